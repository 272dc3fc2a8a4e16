// What must stay true through any number of random gestures, and once the sand has come to rest after them.
#include <gtest/gtest.h>

#include <algorithm>

#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/grid/region.h"
#include "kinetic_sand/sim/measures.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int ticks_between_checks = 12;

bool hangs_in_the_air(const SandGrid& grid, const Crumb& crumb) {
  const bool on_floor = crumb.position_cm.y <= crumb.radius_cm;
  return !on_floor && !sphere_against(grid, crumb.position_cm, crumb.radius_cm, cell_cm);
}

class Soak {
 public:
  Soak(std::uint32_t seed, const Material& material)
      : world_({.seed = seed, .dinosaur_seed = seed}), random_(seed) {
    world_.material() = material;
    world_.update_surface(true);
    fresh_mass_ = mass_by_colour(world_);
    fresh_volume_cm3_ = drawn_volume_cm3(world_);
  }

  void run(int cuts) {
    for (int cut = 0; cut < cuts; ++cut) {
      player_.make(random_cut(random_));
      player_.wait(random_wait_s(random_));
    }
    expect_whole_and_at_rest();
  }

  /// Every tool, with the sliders thrown from end to end. Once, late on, the tray is smoothed.
  void run_all_tools(float seconds) {
    const auto elapsed_share = [&] { return static_cast<float>(world_.tick()) * tick_s / seconds; };
    for (bool has_smoothed = false; elapsed_share() < 1.0f;) {
      world_.material() = {.cohesion = 0.5f * static_cast<float>(random_.below(3)),
                           .slump_speed = std::array{0.25f, 1.0f, 3.0f}[random_.below(3)]};
      player_.use_random_tool(random_);
      player_.wait(random_.chance(0.5f) ? 0.0f : random_wait_s(random_));
      if (elapsed_share() > 0.8f && !std::exchange(has_smoothed, true)) world_.smooth_tray();
    }
    expect_whole_and_at_rest();
  }

 private:
  void expect_whole_and_at_rest() {
    EXPECT_TRUE(player_.run_until_asleep());
    check_sand();
    EXPECT_EQ(first_unbalanced_tick_, 0U) << "the mass of a colour changed";
    EXPECT_EQ(most_outside_, 0) << "sand left the tray";
    EXPECT_LT(std::abs(worst_volume_error_), 0.02)
        << worst_volume_error_ << " at tick " << worst_volume_tick_;
    EXPECT_GT(disturbed_share(world_), 0.2) << "too little was done to test anything";
    expect_at_rest();
  }

  void step() {
    world_.step();
    if (world_.tick() % ticks_between_checks == 0) check_sand();
  }

  void check_sand() {
    if (first_unbalanced_tick_ == 0 && mass_by_colour(world_) != fresh_mass_) {
      first_unbalanced_tick_ = world_.tick();
    }
    most_outside_ = std::max(most_outside_, mass_outside_tray(world_));
    world_.update_surface(true);
    const double error = drawn_volume_cm3(world_) / fresh_volume_cm3_ - 1.0;
    ASSERT_TRUE(std::isfinite(error)) << "at tick " << world_.tick();
    if (std::abs(error) > std::abs(worst_volume_error_)) {
      worst_volume_error_ = error;
      worst_volume_tick_ = world_.tick();
    }
  }

  void expect_at_rest() {
    EXPECT_EQ(total(world_.tools().carried()), 0) << "a tool has kept some sand";
    EXPECT_EQ(count_cells(SupportSearch().find_unsupported(world_.grid())), 0);
    EXPECT_TRUE(std::ranges::none_of(world_.rubble().clumps(), &Clump::has_mass));
    const auto hangs = [this](const Crumb& crumb) { return hangs_in_the_air(world_.grid(), crumb); };
    EXPECT_EQ(std::ranges::count_if(world_.crumbs().all(), hangs), 0) << "crumbs hang in the air";

    const std::uint64_t asleep = state_hash(world_);
    Player(world_).wait(10.0f);
    EXPECT_EQ(state_hash(world_), asleep);
    EXPECT_EQ(world_.awake_count(), 0);
  }

  SandWorld world_;
  Player player_{world_, [this] { step(); }};
  Random random_;
  Mass fresh_mass_{0};
  double fresh_volume_cm3_ = 0.0;

  std::uint32_t first_unbalanced_tick_ = 0;
  int most_outside_ = 0;
  double worst_volume_error_ = 0.0;
  std::uint32_t worst_volume_tick_ = 0;
};

TEST(RandomCuts, AHundredKeepTheSandWholeAndLeaveItAtRest) {
  Soak(1, {}).run(100);
}

TEST(RandomCuts, KeepDrySandWholeAndLeaveItAtRest) {
  Soak(2, {.cohesion = 0.0f}).run(25);
}

TEST(RandomCuts, KeepWetSandWholeAndLeaveItAtRest) {
  Soak(3, {.cohesion = 1.0f}).run(25);
}

// A loaf is a low heap after twenty cuts, so most of what can go wrong needs a fresh one.
TEST(RandomCuts, KeepFreshLoavesWholeAndLeaveThemAtRest) {
  for (std::uint32_t seed = 4; seed < 8; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Soak(seed, {}).run(12);
  }
}

TEST(AllTools, FiveMinutesKeepTheSandWholeAndLeaveItAtRest) {
  Soak(11, {}).run_all_tools(300.0f);
}

TEST(AllTools, KeepFreshLoavesWholeAndLeaveThemAtRest) {
  for (std::uint32_t seed = 12; seed < 15; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Soak(seed, {}).run_all_tools(40.0f);
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand
