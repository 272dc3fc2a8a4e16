#include <atomic>
#include <cstdlib>

#include "tests/falling_sand/probes.h"

namespace {

std::atomic<int> allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace pokeable::falling_sand {
namespace {

TEST(Materials, KeepTheIdsThatScriptsUse) {
  const std::vector<std::string> expected{"Empty",  "Sand",  "Stone",  "Water", "Lava", "Oil",      "Fire",
                                          "Soil",   "Wood",  "Leaves", "Cloud", "Rain", "Wet Soil", "Seeds",
                                          "Meteor", "Algae", "Dirt",   "Rock",  "Ice",  "Acid",     "Plant",
                                          "Grass",  "Steam", "Smoke",  "TNT"};
  const World world({1, 1});
  for (std::size_t id = 0; id < expected.size(); ++id) {
    EXPECT_EQ(world.materials()[static_cast<MaterialId>(id)].name, expected[id]);
  }
  EXPECT_EQ(world.materials().find("wet_soil"), id::wet_soil);
  EXPECT_EQ(world.materials().find("Mercury"), std::nullopt);
}

TEST(Materials, ANewOneFallsSinksAndReactsFromItsDefinitionAlone) {
  const Material salt{.name = "Salt",
                      .moves = {.phase = Phase::powder, .density = 140},
                      .reactions = {{.with = {id::ice}, .becomes = id::empty, .other_becomes = id::water}}};
  for (const Engine& engine : {Engine{}, Engine{.is_reference = true}}) {
    World world({10, 40}, 1, calm, engine);
    const MaterialId added = *world.add_material(salt);
    lay(world, id::ice, 5);
    lay(world, id::oil, 10, 5);
    lay(world, added, 1, 35);
    EXPECT_TRUE(vanishes_within(world, 300, added));
    EXPECT_GT(count(world, id::water), 5);
  }
}

TEST(Materials, ThereIsRoomFor255) {
  World world({4, 4});
  while (world.add_material({.name = "More"})) {
  }
  EXPECT_EQ(world.materials().all().size(), 255U);
}

TEST(Ticks, AllocateNothing) {
  for (const Engine& engine : {Engine{}, Engine{.is_reference = true}, Engine{.threads = 2}}) {
    const int at_start = allocations;
    World world({130, 80}, 1, {}, engine);
    ASSERT_GT(allocations, at_start);
    world.generate(1);
    Random random(1);
    for (int round = 0; round < 80; ++round) {
      meddle(world, random);
      const int before = allocations;
      world.step(5);
      ASSERT_EQ(allocations, before) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace pokeable::falling_sand
