// The smallest pieces that have mass: specks of one colour, from a grain's width to half a centimetre.
//
// A crumb that lands in the open lies there, asleep, since the grid could not show anything so small. It
// joins the grid when it lands on a heap of others, when it is buried, or when the pool runs short.
// Fines are crumbs that stand for a pinch of separate grains. They join the grid wherever they come to rest,
// which is what builds drifts of loose sand.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/hash.h"
#include "kinetic_sand/sim/grid/packing.h"
#include "kinetic_sand/sim/rubble/sphere_grid.h"

namespace pokeable::kinetic_sand {

enum class CrumbState : std::uint8_t {
  moving,
  asleep,
  sinking,  ///< Shrinking from view, before its sand goes into the grid.
};

struct Crumb {
  static constexpr int sinking_ticks = 16;

  glm::vec3 position_cm;
  glm::vec3 velocity_cm_s;
  /// Where it was in the fresh loaf.
  glm::vec3 home_cm;
  float radius_cm;
  std::uint16_t mass;
  std::uint16_t age_ticks;
  std::uint8_t colour;
  /// Tells one crumb's outline from another's.
  std::uint8_t look;
  CrumbState state;
  /// How long it has been buried or sinking.
  std::uint8_t state_ticks;
  bool is_fines;

  /// 1, falling to 0 as it sinks.
  [[nodiscard]] float presence() const {
    return state == CrumbState::sinking ? 1.0f - square(static_cast<float>(state_ticks) / sinking_ticks)
                                        : 1.0f;
  }
};

struct CrumbBirth {
  glm::vec3 position_cm;
  glm::vec3 velocity_cm_s;
  glm::vec3 home_cm;
  bool is_fines = false;
};

class Crumbs {
 public:
  /// In a full pool, new crumbs go straight into the grid beneath them.
  static constexpr std::size_t capacity = 9000;

  Crumbs(SandGrid& grid, Packer& packer);

  void clear(std::uint32_t seed);

  /// Turns `mass` into crumbs of many sizes, spread over `spread_cm`.
  void scatter(Mass mass, const CrumbBirth& birth, float spread_cm);
  /// Takes one crumb of `colour`, of at most `limit`, out of `stock`, and returns its mass.
  int shed(Mass& stock, int colour, int limit, const CrumbBirth& birth);

  /// Removes the sleeping crumbs whose place passes a test, and returns their sand.
  template <typename Test>
  Mass take_sleepers(Test lies_there) {
    Mass taken{0};
    std::erase_if(crumbs_, [&](const Crumb& crumb) {
      if (crumb.state != CrumbState::asleep || !lies_there(crumb.position_cm)) return false;
      --sleepers_[column_at(plan(crumb.position_cm))];
      taken[crumb.colour] += crumb.mass;
      return true;
    });
    return taken;
  }

  void step(const SphereGrid& spheres, std::uint32_t tick);

  [[nodiscard]] std::span<const Crumb> all() const { return crumbs_; }
  [[nodiscard]] int awake_count() const { return awake_count_; }

 private:
  void move(Crumb& crumb, const SphereGrid& spheres);
  void meet_ground(Crumb& crumb, const glm::vec3& before_cm);
  void come_to_rest(Crumb& crumb);
  void check_sleepers();

  SandGrid& grid_;
  Packer& packer_;
  Random random_;
  std::vector<Crumb> crumbs_;
  /// By column: how many crumbs lie asleep on it.
  std::vector<std::uint8_t> sleepers_;
  std::uint32_t tick_ = 0;
  std::uint32_t checked_grid_revision_ = 0;
  int awake_count_ = 0;
};

}  // namespace pokeable::kinetic_sand
