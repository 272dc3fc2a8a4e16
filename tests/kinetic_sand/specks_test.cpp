// The loose grains and clods that are drawn on a slab as it slides and cracks.
#include "kinetic_sand/view/specks.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "kinetic_sand/view/grain_cache.h"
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
  std::erase_if(specks, [&](const SpeckVertex& speck) { return speck.place != place; });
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

bool is_same_speck(const SpeckVertex& first, const SpeckVertex& second) {
  return first.position_cm == second.position_cm && first.normal == second.normal &&
         first.colour == second.colour && first.look == second.look && first.place == second.place &&
         first.anchor == second.anchor && first.is_moving == second.is_moving &&
         first.column_or_blur == second.column_or_blur;
}

TEST(Specks, CacheGivesTheSameGrainsAsTheSandMovesAndTheyThin) {
  SandWorld world;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  GrainCache cache;
  for (int frame = 0; frame < 60; ++frame) {
    world.step();
    world.step();
    world.update_surface();
    const Graininess graininess{.density = frame % 20 < 10 ? 1.0f : 0.6f, .has_finest = frame % 10 < 5};
    // A part of the tray fits in the cache, and the whole of it overflows.
    const std::span<const Mesh> meshes = world.surface().meshes();
    for (const Mesh& mesh : frame % 4 == 0 ? meshes : meshes.subspan(meshes.size() / 2, meshes.size() / 8)) {
      std::vector<SpeckVertex> fresh;
      std::vector<SpeckVertex> cached;
      strew_grains(world.surface().pool().vertices(mesh), graininess, fresh);
      cache.strew(world.surface().pool().vertices(mesh), graininess, cached);
      ASSERT_TRUE(std::ranges::equal(fresh, cached, is_same_speck)) << "frame " << frame;
    }
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand
