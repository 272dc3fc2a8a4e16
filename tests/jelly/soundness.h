// What must hold of any jelly that has been left alone.
#pragma once

#include <gtest/gtest.h>

#include "tests/jelly/scenes.h"

namespace pokeable::jelly {

/// Surfaces that rest on each other are left a little way in, so that no gap shows.
inline constexpr float tolerated_overlap = 0.1f * cell_size;

inline void expect_sound_rest(JellyWorld& world, float within_s = 20.0f) {
  Player player(world);
  player.wait_for_rest(within_s);
  ASSERT_FALSE(world.is_busy());
  EXPECT_EQ(kinetic_energy(world), 0.0f);
  EXPECT_EQ(inverted_cells(world), 0);
  EXPECT_EQ(open_edges(world), 0);
  EXPECT_NEAR(volume_share(world), 1.0f, 0.02f);
  EXPECT_NEAR(drawn_volume_share(world), 1.0f, 0.02f);
  EXPECT_LT(deepest_overlap(world), tolerated_overlap);
  const std::uint64_t at_rest = state_hash(world);
  player.wait(10.0f);
  EXPECT_EQ(state_hash(world), at_rest);
}

}  // namespace pokeable::jelly
