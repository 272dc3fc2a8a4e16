// Finds the clumps' contacts and settles them, with their joints, by sequential impulses.
//
// Nothing bounces and nothing springs back: contacts only stop approach, and joints only resist movement, up
// to their strength. That is what makes a jointed slab bend and tear like damp sand.
#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "kinetic_sand/sim/grid/sand_grid.h"
#include "kinetic_sand/sim/rubble/sphere_grid.h"

namespace pokeable::kinetic_sand {

constexpr int clump_capacity = 1536;

class ClumpSolver {
 public:
  ClumpSolver();

  /// Changes the free clumps' velocities, and frees a held clump that leans into resting sand.
  void solve(const SandGrid& grid, const SphereGrid& spheres, std::span<Clump> clumps,
             std::span<const Joint> joints);

 private:
  struct Body {
    glm::vec3 velocity{0.0f};
    float inverse_mass = 0.0f;
    glm::vec3 spin{0.0f};
    float inverse_inertia = 0.0f;

    void push(const glm::vec3& impulse, const glm::vec3& arm) {
      velocity += impulse * inverse_mass;
      spin += glm::cross(arm, impulse) * inverse_inertia;
    }
  };

  /// A point where two bodies meet. Impulses act on the second, and their opposites on the first.
  struct Meeting {
    int first;
    int second;
    glm::vec3 first_arm;
    glm::vec3 second_arm;
    glm::vec3 normal;
  };

  struct Contact {
    Meeting at;
    float least_parting_speed;
    float normal_mass;
    float sliding_mass;
    float pressing_impulse = 0.0f;
    glm::vec3 friction_impulse{0.0f};
  };

  struct Bond {
    Meeting at;
    glm::mat3 mass;
    float most_impulse;
    float most_twist;
    glm::vec3 impulse{0.0f};
    glm::vec3 twist{0.0f};
  };

  void load_bodies(std::span<const Clump> clumps);
  void prepare_bonds(std::span<const Clump> clumps, std::span<const Joint> joints);
  void find_ground_contacts(const SandGrid& grid, const SphereGrid& spheres, std::span<Clump> clumps);
  void find_clump_contacts(const SphereGrid& spheres, std::span<Clump> clumps);
  void add_contact(const Meeting& at, float gap_cm, bool pushes_apart);
  void relax(Contact& contact);
  void relax(Bond& bond);
  [[nodiscard]] glm::vec3 parting_velocity(const Meeting& at) const;
  void apply(const Meeting& at, const glm::vec3& impulse);

  std::vector<Body> bodies_;
  std::vector<Contact> contacts_;
  std::vector<Bond> bonds_;
  /// By pair of clumps. Jointed clumps fit so closely that their spheres overlap, so they do not collide.
  std::vector<std::bitset<clump_capacity>> jointed_;
};

}  // namespace pokeable::kinetic_sand
