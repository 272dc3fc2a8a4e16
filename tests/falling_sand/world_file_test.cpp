// A world comes back from its file whole.
#include "falling_sand/sim/saving/world_file.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "falling_sand/sim/saving/packing.h"
#include "falling_sand/sim/saving/sections.h"
#include "falling_sand/sim/saving/validation.h"
#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {
namespace {

using saving::Buffer;

const PluginRecord gel{"Gel", "gel.rhai",
                       "fn info() { #{ name: \"Gel\", color: [40, 200, 160], density: 90 } }\n"
                       "fn update(x, y) { liquid(x, y, 3); }\n"};

Buffer file_of(const World& world) {
  return write_world(world.state(), world.settings(), {});
}

SavedWorld opened(const Buffer& file) {
  const WorldReading reading = read_world(file);
  EXPECT_EQ(reading.error, "");
  return reading.world ? *reading.world : SavedWorld{State({1, 1}, 0)};
}

SavedWorld version_1() {
  std::ifstream file(std::filesystem::path(__FILE__).parent_path() / "worlds/version-1.sand",
                     std::ios::binary);
  return opened(Buffer(std::istreambuf_iterator<char>(file), {}));
}

std::vector<saving::Section> sections_of(const SavedWorld& saved) {
  return saving::unseal(write_world(saved.state, saved.settings, saved.plugins)).sections;
}

/// Before every turn, a second world starts afresh from the first one's file.
template <typename Turn>
void expect_the_same_future(World& world, int turns, Turn turn) {
  for (int number = 0; number < turns; ++number) {
    const SavedWorld saved = opened(file_of(world));
    World resumed({1, 1}, 0, saved.settings);
    resumed.restore(saved.state);
    ASSERT_EQ(resumed.hash(), world.hash()) << "before turn " << number;
    turn(world, number);
    turn(resumed, number);
    ASSERT_EQ(file_of(resumed), file_of(world)) << "after turn " << number;
  }
}

TEST(WorldFile, RunsOnAsIfItHadNeverStoppedWhateverIsGoingOn) {
  for (const Settings& settings : {Settings{}, Settings{.gravity = -0.6f, .ambient_wind = 1.0f},
                                   Settings{.gravity = 0.0f}, Settings{.strict_step = true}}) {
    World world({101, 67}, 1, settings);
    world.generate(3);
    expect_the_same_future(world, 30, [](World& each, int number) {
      Random random(static_cast<std::uint32_t>(number));
      meddle(each, random);
      each.step(7);
    });
  }
}

TEST(WorldFile, TreesGrowOnAndVesselsLevelOn) {
  World world({120, 60}, 1, calm);
  world.fill(id::wet_soil, {0, 56}, {40, 4});
  world.fill(id::seeds, {10, 55}, {20, 1});
  world.fill(id::stone, {50, 10}, {2, 50});
  world.fill(id::stone, {80, 10}, {2, 47});
  world.fill(id::water, {52, 15}, {28, 45});
  bool has_saved_a_sapling = false;
  expect_the_same_future(world, 30, [&](World& each, int /*number*/) {
    has_saved_a_sapling |= !each.state().saplings.empty();
    each.step(9);
  });
  EXPECT_TRUE(has_saved_a_sapling);
  EXPECT_EQ(world.material_at({110, 50}), id::water);
}

TEST(WorldFile, AcceptsEveryStateThatPlayReachesInWorldsOfAnyShape) {
  const Settings violent{.gravity = 2.0f, .air_drag = 0.1f, .blast_force = 1.0f, .blast_reach = 1.0f};
  for (const Point size : {Point(1, 1), Point(2, 150), Point(150, 2), Point(17, 90), Point(64, 48)}) {
    World world(size, 2, violent);
    Random random(5);
    for (int tick = 0; tick < 400; ++tick) {
      if (tick % 4 == 0) meddle(world, random);
      world.step();
      ASSERT_EQ(saving::find_fault(world.state()), "") << size.x << "x" << size.y << " at tick " << tick;
    }
    EXPECT_EQ(hash_of(opened(file_of(world)).state), world.hash());
  }
}

TEST(WorldFile, KeepsNoiseInEveryPlaneAndFullListsWithinItsLimit) {
  State state({61, 47}, 9);
  Random random(1);
  const auto gel_id = static_cast<MaterialId>(saving::table_of({}).size());
  const auto any_cell = [&] {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(random.bits());
    return Cell{gel_id, static_cast<std::uint8_t>(1 + bytes[0] % 254), bytes[1], bytes[2]};
  };
  for (Point place(0); place.y < state.grid.size.y; ++place.y) {
    for (place.x = 0; place.x < state.grid.size.x; ++place.x) {
      state.grid.set(state.grid.index(place), any_cell());
      state.grid.heat[state.grid.index(place)] = static_cast<Heat>(most_heat - random.below(7500));
      state.wind.set_gust_in(place / Wind::patch_size, glm::ivec2(random.below(3073) - 1536));
    }
  }
  const std::size_t plane_bytes = write_world(state, {}, {{gel}}).size();
  EXPECT_LT(plane_bytes, 61U * 47U * 8U);

  const Cell fragment = any_cell();
  while (state.debris.add({{random.below(61 * fine_cell), 0}, {-3000, 3000}, fragment})) {
  }
  while (state.creatures.add({.nature = random.bits()})) {
  }
  EXPECT_EQ(hash_of(opened(write_world(state, {}, {{gel}})).state), hash_of(state));
}

TEST(WorldFile, KeepsEverySettingAndPluginsUpToTheirLimits) {
  Settings settings;
  for (const SettingInfo& info : setting_infos()) {
    info.write(settings, info.read(settings) == info.max ? info.min : info.max);
  }
  std::vector<PluginRecord> plugins;
  while (plugins.size() < most_plugins) {
    plugins.push_back({"Gelée " + std::to_string(plugins.size()), "", "// 砂", plugins.size() % 2 == 0});
  }
  plugins[0] = {std::string(most_name_bytes, 'n'), std::string(most_name_bytes, 'f'),
                std::string(most_plugin_source_bytes, ' ')};
  const SavedWorld saved = opened(write_world(State({3, 3}, 1), settings, plugins));
  EXPECT_EQ(saved.settings, settings);
  EXPECT_EQ(saved.plugins, plugins);
}

TEST(WorldFile, ALandscapeIsSmallEnoughForALink) {
  World world(usual_size);
  world.generate(1);
  world.step(200);
  EXPECT_LT(file_of(world).size(), 20'000U);
}

TEST(WorldFile, APaintedWallCostsAlmostNothing) {
  World world(usual_size);
  const std::size_t empty = file_of(world).size();
  world.fill(id::stone, {100, 100}, {200, 200});
  EXPECT_LT(file_of(world).size(), empty + 100);
}

TEST(WorldFile, SettingsGoByNameAndAreClamped) {
  saving::RecordWriter list;
  list.count(3);
  for (const std::string_view name : {"growthRate", "moonPhase", "airDrag"}) {
    list.text(name);
    list.field(std::bit_cast<std::uint32_t>(0.0f));
  }
  std::vector sections = sections_of({State({3, 3}, 1), {.gravity = 2.0f}});
  std::ranges::find(sections, saving::tag::settings, &saving::Section::tag)->content =
      saving::pack(list.bytes());
  EXPECT_EQ(opened(saving::seal(sections)).settings, (Settings{.air_drag = 0.1f, .growth_rate = 0.0f}));
}

TEST(WorldFile, SectionsMayComeInAnyOrderAndAnOptionalOneIsSkipped) {
  const SavedWorld saved = version_1();
  std::vector sections = sections_of(saved);
  sections.push_back({"note", {1, 2, 3}});
  std::ranges::reverse(sections);
  EXPECT_EQ(hash_of(opened(saving::seal(sections)).state), hash_of(saved.state));
}

TEST(WorldFile, OpensTheSameWithItsMaterialsInAnotherOrder) {
  const SavedWorld saved = version_1();
  saving::MaterialTable table = saving::table_of(saved.plugins);
  table.push_back({"Unused and unknown"});
  std::ranges::reverse(table);
  const auto reversed = [&](MaterialId id) { return static_cast<MaterialId>(table.size() - 1 - id); };
  State state = saved.state;
  for (MaterialId& material : state.grid.material) {
    if (material != wall) material = reversed(material);
  }
  for (std::size_t number = 0; number < state.debris.size(); ++number) {
    state.debris[number].cell.material = reversed(state.debris[number].cell.material);
  }
  const Buffer file = saving::seal(saving::write_sections(state, saved.settings, saved.plugins, table));
  EXPECT_EQ(hash_of(opened(file).state), hash_of(saved.state));
}

// That file must never be written again: it stands for all that people have saved.

TEST(VersionOneFile, HasItsSettingsPluginAndCounters) {
  const auto [state, settings, plugins] = version_1();
  EXPECT_EQ(state.grid.size, Point(72, 48));
  EXPECT_EQ(std::tuple(state.seed, state.tick, state.edits, state.script_progress),
            std::tuple(20261226U, 114U, 39U, 1234));
  EXPECT_EQ(std::tuple(settings.gravity, settings.ambient_wind, settings.blast_reach, settings.air_drag),
            std::tuple(0.75f, 0.9f, 0.1f, 0.3f));
  EXPECT_TRUE(settings.acid_infects_water);
  EXPECT_EQ(settings.water_spread_speed, 9.0f);
  EXPECT_EQ(plugins, std::vector{gel});
}

TEST(VersionOneFile, HasItsCellsHeatAndWind) {
  const SavedWorld saved = version_1();
  const Grid& grid = saved.state.grid;
  const saving::MaterialTable table = saving::table_of(saved.plugins);
  std::map<std::string, int> counts;
  // Each is weighted by the cell's place.
  glm::i64vec4 sums(0);
  for (Point place(0); place.y < grid.size.y; ++place.y) {
    for (place.x = 0; place.x < grid.size.x; ++place.x) {
      const Cell cell = grid[place];
      ++counts[table[cell.material].name];
      const std::int64_t number = place.y * grid.size.x + place.x + 1;
      sums += number * glm::i64vec4(cell.weight, cell.motion, cell.tone, grid.heat[grid.index(place)]);
    }
  }
  const std::map<std::string, int> expected{
      {"Empty", 2868},  {"Sand", 13}, {"Stone", 282}, {"Water", 40}, {"Lava", 4},  {"Oil", 4},
      {"Fire", 80},     {"Soil", 5},  {"Wood", 18},   {"Leaves", 4}, {"Cloud", 4}, {"Rain", 4},
      {"Wet Soil", 23}, {"Seeds", 4}, {"Meteor", 4},  {"Algae", 4},  {"Dirt", 4},  {"Rock", 4},
      {"Ice", 4},       {"Acid", 4},  {"Plant", 4},   {"Grass", 4},  {"Steam", 4}, {"Smoke", 35},
      {"TNT", 4},       {"Gel", 28}};
  EXPECT_EQ(counts, expected);
  EXPECT_EQ(sums, glm::i64vec4(283949353, 53271965, 189953331, 441268470));
  EXPECT_EQ(table[grid[Point(65, 42)].material].name, "Gel");
  EXPECT_EQ(saved.state.wind.gust({24, 11}), Fine(652, 216));
}

TEST(VersionOneFile, HasItsDebrisCreaturesAndEvents) {
  const State state = version_1().state;
  ASSERT_EQ(std::tuple(state.debris.size(), state.creatures.size(), state.saplings.size(),
                       state.tsunamis.size(), state.gamma_rays.size(), state.flashes.size()),
            std::tuple(36U, 3U, 1U, 1U, 1U, 1U));
  const auto [position, velocity, cell] = state.debris[0];
  EXPECT_EQ(std::tuple(position, velocity, saving::table_of({})[cell.material].name, cell.weight, cell.motion,
                       cell.tone),
            std::tuple(Fine(15387, 1753), Fine(67, 555), "Sand", 150, 161, 80));
  const Creature& fish = state.creatures[2];
  EXPECT_EQ(std::tuple(fish.species, fish.nature, fish.position, fish.velocity, fish.facing, fish.distress),
            std::tuple(Species::fish, 3418969293U, Fine(1408, 10431), Fine(0, 42), -1, 2));
  EXPECT_EQ(std::tuple(state.creatures[0].species, state.creatures[1].species),
            std::tuple(Species::ant, Species::bird));
  const Sapling& tree = state.saplings[0];
  EXPECT_EQ(std::tuple(tree.foot, tree.nature, tree.height, tree.age),
            std::tuple(Point(38, 41), 2384809295U, 13, 7));
  const Tsunami& wave = state.tsunamis[0];
  EXPECT_EQ(std::tuple(wave.front, wave.heading, wave.height, wave.age, wave.loan),
            std::tuple(Point(18, 44), 1, 14, 6, 49));
  const GammaRay& ray = state.gamma_rays[0];
  EXPECT_EQ(std::tuple(ray.x, ray.radius, ray.depth, ray.age), std::tuple(50, 2, 46, 2));
  const Flash& flash = state.flashes[0];
  EXPECT_EQ(std::tuple(flash.centre, flash.radius, flash.age), std::tuple(Point(58, 20), 3, 6));
}

}  // namespace
}  // namespace pokeable::falling_sand
