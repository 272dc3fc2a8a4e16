// The loose grains and clods that are drawn on a slab as it slides and cracks.
#include "kinetic_sand/view/specks.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

std::vector<SpeckVertex> specks_on_cracked_slab(SpeckPlace place, const Graininess& graininess = {}) {
  SandWorld world;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  player.wait_until([&] { return world.rubble().count(ClumpState::held) > 0; });
  std::vector<SpeckVertex> specks;
  for (const Clump& clump : world.rubble().clumps()) {
    strew_grains(world.rubble().meshes().vertices(clump.mesh), graininess, specks);
  }
  std::erase_if(specks, [&](const SpeckVertex& speck) { return speck.place != place || speck.corner != 0; });
  return specks;
}

TEST(Specks, SlabTakesClodsAlongItsFoot) {
  const std::vector<SpeckVertex> clods = specks_on_cracked_slab(SpeckPlace::ground);
  EXPECT_GT(clods.size(), 200U);
  for (const SpeckVertex& clod : clods) {
    ASSERT_LT(clod.anchor, 0.0f);
    ASSERT_NEAR(clod.position_cm.y, bed_rows * cell_cm, cell_cm);
  }
}

TEST(Specks, ClotsLineCracksRightUpToTheTop) {
  const auto is_at_top = [](const SpeckVertex& speck) { return speck.position_cm.y > loaf_top_cm - 0.3f; };
  EXPECT_GT(std::ranges::count_if(specks_on_cracked_slab(SpeckPlace::crack), is_at_top), 100);
}

TEST(Specks, FinestGrainsAreLeftOutOnlyWhereTheyAreSmallerThanAPixel) {
  EXPECT_TRUE(finest_grains_show(0.035f));
  EXPECT_FALSE(finest_grains_show(0.055f));
  const auto all = static_cast<double>(specks_on_cracked_slab(SpeckPlace::skin).size());
  const std::vector<SpeckVertex> grains = specks_on_cracked_slab(SpeckPlace::skin, {.has_finest = false});
  EXPECT_NEAR(static_cast<double>(grains.size()) / all, 0.45, 0.1);
}

}  // namespace
}  // namespace pokeable::kinetic_sand
