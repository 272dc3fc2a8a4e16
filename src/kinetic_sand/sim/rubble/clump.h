// A piece of sand that has broken free. It moves as a rigid body made of a few spheres, but squashes for
// good and wears round, so that it lands like something soft.
#pragma once

#include <array>
#include <cstdint>

#include <glm/gtc/quaternion.hpp>

#include "kinetic_sand/sim/grid/mass.h"
#include "kinetic_sand/sim/rubble/pace.h"
#include "kinetic_sand/sim/surface/mesh_pool.h"

namespace pokeable::kinetic_sand {

enum class ClumpState : std::uint8_t {
  unused,
  waiting,   ///< Meshed, but its sand is still in the grid.
  held,      ///< Part of a slab that has cracked and not yet let go.
  free,      ///< Falling, or coming to rest.
  rejoined,  ///< Its sand is back in the grid. It stays in view until the grid's surface has taken over.
  retired,   ///< Out of view, and kept only so that the sand can be gathered up again.
};

/// One of the cells that a clump was made from, relative to its centre. They colour it when it rejoins.
struct ClumpCell {
  glm::i8vec4 half_cells;
  CellMass mass;
};

struct ClumpSphere {
  glm::vec3 centre_cm;
  float radius_cm;
};

constexpr int most_spheres = 20;
constexpr float largest_sphere_cm = 0.7f;

struct Clump {
  ClumpState state = ClumpState::unused;
  Mass mass{0};

  glm::vec3 position_cm{0.0f};
  glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
  /// Permanent deformation, before the rotation. Keeps the volume.
  glm::mat3 squash{1.0f};
  glm::vec3 velocity_cm_s{0.0f};
  glm::vec3 spin_rad_s{0.0f};

  /// 0 is the shape that fitted its neighbours, and 1 is rounded and lumpy.
  float wear = 0.0f;
  /// The wear along its main cracks, which open while it is still held.
  float crack = 0.0f;
  /// The way it presses while it is held, or zero.
  glm::vec2 lean_direction{0.0f};

  /// Its centre in the coordinates of its mesh.
  glm::vec3 home_cm{0.0f};
  float radius_cm = 0.0f;
  float mesh_volume_cm3 = 0.0f;
  Mesh mesh;
  Range cells;
  std::array<ClumpSphere, most_spheres> spheres{};
  int sphere_count = 0;

  /// The clumps of one plate of a slab hold together until they land.
  int plate = 0;
  /// It falls to crumbs as soon as it comes loose.
  bool is_fragile = false;
  /// It is part of a slab's top edge, and falls to crumbs before the slab lets go.
  bool is_brink = false;
  int joints_at_first = 0;
  int joints_left = 0;
  int mass_to_shed = 0;
  /// Flattening that an impact has earned and that is still to come, along its axis.
  glm::vec3 pending_squash{0.0f};
  float squashed = 0.0f;
  /// The share of its spheres' size that counts against the ground, which it sinks into.
  float ground_share = 1.0f;
  bool has_landed = false;
  bool touches_ground = false;
  bool touches_anything = false;
  /// The change of velocity that contacts and joints gave it in the last step.
  glm::vec3 jolt_cm_s{0.0f};
  float free_s = 0.0f;
  float landed_s = 0.0f;
  float still_s = 0.0f;
  glm::vec3 still_at_cm{0.0f};
  std::uint32_t rejoined_tick = 0;
  /// A hand has worked it soft, so it flattens much further when it lands.
  bool was_lifted = false;

  /// Lets a held clump go. However fast it crept, it leaves no faster than it could have toppled.
  void release() {
    constexpr float fastest_cm_s = 9.0f;
    constexpr float fastest_rad_s = 2.5f;
    if (state != ClumpState::held) return;
    state = ClumpState::free;
    velocity_cm_s = limit_length(velocity_cm_s, fastest_cm_s);
    spin_rad_s = limit_length(spin_rad_s, fastest_rad_s);
  }

  [[nodiscard]] bool has_mass() const { return state == ClumpState::held || state == ClumpState::free; }
  [[nodiscard]] float wear_at(const SurfaceVertex& vertex) const {
    return vertex.marked != 0 ? std::max(wear, crack) : wear;
  }

  /// Takes offsets from `home_cm` to offsets from `position_cm`. A worn clump shrinks as it sheds.
  [[nodiscard]] glm::mat3 shape() const {
    const float size = cube_root(static_cast<float>(total(mass)) * cm3_per_mass / mesh_volume_cm3);
    return glm::mat3_cast(rotation) * squash * blend(1.0f, size, wear);
  }
  [[nodiscard]] glm::vec3 place(const glm::mat3& current_shape, const SurfaceVertex& vertex) const {
    return position_cm +
           current_shape * (glm::mix(vertex.home_cm, vertex.position_cm, wear_at(vertex)) - home_cm);
  }
};

/// What is left of the bonds between two clumps. It yields under load without springing back, and breaks once
/// it has yielded far enough.
struct Joint {
  int first = 0;
  int second = 0;
  /// Offsets from each clump's `home_cm`.
  glm::vec3 first_anchor_cm{0.0f};
  glm::vec3 second_anchor_cm{0.0f};
  /// From the first clump to the second.
  glm::vec3 normal{0.0f};
  float area_cm2 = 0.0f;
  /// Relative to ordinary sand.
  float strength = 1.0f;
};

}  // namespace pokeable::kinetic_sand
