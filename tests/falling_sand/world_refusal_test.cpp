// A file that cannot be opened gets a message that names the cause.
#include <gtest/gtest.h>

#include <climits>
#include <cmath>

#include "falling_sand/sim/saving/packing.h"
#include "falling_sand/sim/saving/sections.h"
#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand::saving {
namespace {

constexpr Point size{20, 12};
const std::vector<PluginRecord> plugins{{"Gel", "gel.rhai", "// Gel"}};

/// It has one of everything.
State sound_state() {
  World world(size);
  world.fill(id::sand, {0, 8}, {20, 4});
  State state = world.snapshot();
  state.debris.add({Fine(300), Fine(0), state.grid[{0, 8}]});
  state.creatures.add({});
  state.saplings.add({.foot = {3, 3}, .height = 12});
  state.tsunamis.add({.front = {0, 8}, .height = 3});
  state.gamma_rays.add({.radius = 2});
  state.flashes.add({.centre = {3, 3}, .radius = 9});
  return state;
}

Buffer sound_file() {
  return write_world(sound_state(), {}, plugins);
}

Buffer with_section(std::string_view name, const Buffer& content) {
  std::vector<Section> sections = unseal(sound_file()).sections;
  std::erase_if(sections, [&](const Section& section) { return section.tag == name; });
  sections.push_back({std::string(name), content});
  return seal(sections);
}

Buffer with_table(const MaterialTable& table) {
  return seal(write_sections(sound_state(), {}, plugins, table));
}

testing::AssertionResult is_refused(const Buffer& file, std::string_view words) {
  const WorldReading reading = read_world(file);
  if (!reading.world && reading.error.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << (reading.world ? "It was accepted" : reading.error);
}

TEST(WorldRefusal, SparesTheFileThatTheseTestsSpoil) {
  EXPECT_EQ(read_world(sound_file()).error, "");
}

TEST(WorldRefusal, TheChecksumIsTheStandardOne) {
  EXPECT_EQ(checksum_of(Buffer{'1', '2', '3', '4', '5', '6', '7', '8', '9'}), 0xcbf43926U);
}

TEST(WorldRefusal, AFileCutAnywhereIsTruncated) {
  const Buffer file = sound_file();
  for (auto end = file.begin() + 1; end != file.end(); ++end) {
    ASSERT_TRUE(is_refused({file.begin(), end}, "truncated")) << end - file.begin();
  }
}

TEST(WorldRefusal, AFileWithAnyByteChangedOrAddedIsCorrupt) {
  Buffer file = sound_file();
  for (std::size_t at = 0; at < file.size(); ++at) {
    const bool is_in_name = (at >= 1 && at <= 4) || at == 7;
    file[at] ^= 1 << at % 8;
    ASSERT_TRUE(is_refused(file, is_in_name ? "not a Falling Sand world" : "corrupt")) << at;
    file[at] ^= 1 << at % 8;
  }
  file.push_back(0);
  EXPECT_TRUE(is_refused(file, "corrupt"));
}

TEST(WorldRefusal, AFileWhoseLineEndingsWereChangedWasCopiedAsText) {
  Buffer file = sound_file();
  std::erase(file, '\r');
  EXPECT_TRUE(is_refused(file, "as text"));
}

TEST(WorldRefusal, AnEmptyOrForeignFileIsNoWorld) {
  EXPECT_TRUE(is_refused({}, "empty"));
  EXPECT_TRUE(is_refused({0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n', 0, 0}, "not a Falling Sand world"));
  EXPECT_TRUE(is_refused({'S', 'A', 'N', 'D'}, "not a Falling Sand world"));
}

TEST(WorldRefusal, ALaterVersionOrAnUnknownEssentialSectionIsNewer) {
  EXPECT_TRUE(is_refused(seal({}, format_version + 1), "newer version of Falling Sand: it has format 2"));
  EXPECT_TRUE(is_refused(with_section("MOON", {}), "newer"));
}

TEST(WorldRefusal, ASectionThatIsMissingRepeatedShortOrLongIsCorrupt) {
  const std::vector<Section> sound = unseal(sound_file()).sections;
  for (const auto& [name, content] : sound) {
    std::vector<Section> sections = sound;
    sections.push_back({name, content});
    EXPECT_TRUE(is_refused(seal(sections), "corrupt")) << name;
    std::erase_if(sections, [&](const Section& section) { return section.tag == name; });
    EXPECT_TRUE(is_refused(seal(sections), "corrupt: it has no " + name));
    EXPECT_TRUE(is_refused(with_section(name, {content.begin(), content.end() - 1}), "corrupt")) << name;
    Buffer longer = content;
    longer.push_back(0);
    EXPECT_TRUE(is_refused(with_section(name, longer), "corrupt")) << name;
  }
}

TEST(WorldRefusal, AWorldOverTheLimitsIsTooLarge) {
  const auto of_size = [](Point cells) {
    RecordWriter outline;
    outline.fields(cells, 1U, 0U, 0U, 0);
    return with_section(tag::world, outline.bytes());
  };
  for (const Point cells : {Point(longest_side + 1, 1), Point(2048, 1153), Point(INT_MAX)}) {
    EXPECT_TRUE(is_refused(of_size(cells), "too large"));
  }
  EXPECT_TRUE(is_refused(of_size({0, 5}), "corrupt"));

  const Buffer sound = sound_file();
  RecordWriter header;
  header.append(BufferView(sound).first(13));
  header.fields(static_cast<std::uint32_t>(most_world_file_bytes), 0U);
  header.field(checksum_of(header.bytes()));
  EXPECT_TRUE(is_refused(header.bytes(), "too large"));
}

TEST(WorldRefusal, ACountOverItsLimitIsCorrupt) {
  RecordWriter count;
  count.field(INT_MAX);
  for (const std::string_view name : {tag::settings, tag::plugins, tag::materials, tag::actors}) {
    EXPECT_TRUE(is_refused(with_section(name, count.bytes()), "corrupt")) << name;
    EXPECT_TRUE(is_refused(with_section(name, pack(count.bytes())), "corrupt")) << name;
  }
}

TEST(WorldRefusal, AnUnknownMaterialIsNamed) {
  MaterialTable table = table_of(plugins);
  table[id::sand].name = "Moon Dust";
  EXPECT_TRUE(is_refused(with_table(table), "unknown material, \"Moon Dust\""));
}

TEST(WorldRefusal, AMaterialThatIsUnlistedOrListedTwiceIsCorrupt) {
  MaterialTable table = table_of(plugins);
  table.push_back({"wet_soil"});
  EXPECT_TRUE(is_refused(with_table(table), "corrupt"));
  table.resize(1);
  EXPECT_TRUE(is_refused(with_table(table), "does not list"));
}

TEST(WorldRefusal, APluginThatBreaksItsRulesIsCorrupt) {
  const PluginRecord spoilt[] = {{"sand"},
                                 {""},
                                 {"Gel\xff"},
                                 {"Gel", "\xed\xa0\x80"},
                                 {"Gel", "", "// \xc0\x80"},
                                 {std::string(most_name_bytes + 1, 'a')},
                                 {"Gel", "", std::string(most_plugin_source_bytes + 1, ' ')}};
  for (const PluginRecord& plugin : spoilt) {
    EXPECT_TRUE(is_refused(write_world(sound_state(), {}, {&plugin, 1}), "corrupt")) << &plugin - spoilt;
  }
}

TEST(WorldRefusal, ASettingThatIsNotFiniteIsCorrupt) {
  EXPECT_TRUE(is_refused(write_world(sound_state(), {.gravity = NAN}, {}), "settings"));
  EXPECT_TRUE(is_refused(write_world(sound_state(), {.air_drag = INFINITY}, {}), "settings"));
}

TEST(WorldRefusal, ACellThatDoesNotFitItsMaterialIsCorrupt) {
  const auto gel = static_cast<MaterialId>(table_of({}).size());
  const Cell misfits[] = {{air, 1},
                          {air, 0, motion::of(Phase::liquid)},
                          {id::sand, 149, motion::of(Phase::powder)},
                          {id::sand, 150, motion::of(Phase::liquid)},
                          {id::stone, 100},
                          {id::stone, immovable, 1},
                          {id::smoke, 6, motion::of(Phase::gas) | 3},
                          {gel, 0},
                          {gel, immovable, motion::of(Phase::powder)},
                          {wall, immovable}};
  for (const Cell& cell : misfits) {
    State on_grid = sound_state();
    on_grid.grid.set(on_grid.grid.index(size - 1), cell);
    EXPECT_TRUE(is_refused(write_world(on_grid, {}, plugins), "corrupt: a cell")) << &cell - misfits;
    State in_flight = sound_state();
    in_flight.debris[0].cell = cell;
    EXPECT_TRUE(is_refused(write_world(in_flight, {}, plugins), "corrupt")) << &cell - misfits;
  }
}

TEST(WorldRefusal, AnyNumberFarOutOfItsRangeIsCorrupt) {
  State state = sound_state();
  Debris& debris = state.debris[0];
  Creature& ant = state.creatures[0];
  Sapling& tree = state.saplings[0];
  Tsunami& wave = state.tsunamis[0];
  GammaRay& ray = state.gamma_rays[0];
  Flash& flash = state.flashes[0];
  int* const numbers[] = {&state.script_progress,
                          &debris.position.x,
                          &debris.position.y,
                          &debris.velocity.x,
                          &debris.velocity.y,
                          &ant.position.x,
                          &ant.position.y,
                          &ant.velocity.x,
                          &ant.velocity.y,
                          &ant.facing,
                          &ant.distress,
                          &tree.foot.x,
                          &tree.foot.y,
                          &tree.height,
                          &tree.age,
                          &wave.front.x,
                          &wave.front.y,
                          &wave.heading,
                          &wave.height,
                          &wave.age,
                          &wave.loan,
                          &ray.x,
                          &ray.radius,
                          &ray.depth,
                          &ray.age,
                          &flash.centre.x,
                          &flash.centre.y,
                          &flash.radius,
                          &flash.age};
  for (int* const& number : numbers) {
    for (const int extreme : {INT_MIN, -10'000, INT_MAX}) {
      const int sound = std::exchange(*number, extreme);
      EXPECT_TRUE(is_refused(write_world(state, {}, {}), "corrupt"))
          << &number - numbers << " as " << extreme;
      *number = sound;
    }
  }
}

TEST(WorldRefusal, AnImpossibleTemperatureGustOrSpeciesIsCorrupt) {
  for (const int heat : {INT16_MIN, heat_of(-273) - 1, most_heat + 1, INT16_MAX}) {
    State state = sound_state();
    state.grid.heat[state.grid.index({4, 4})] = static_cast<Heat>(heat);
    EXPECT_TRUE(is_refused(write_world(state, {}, {}), "temperature")) << heat;
  }
  State gusty = sound_state();
  gusty.wind.set_gust_in({1, 1}, {0, Wind::strongest_gust + 1});
  EXPECT_TRUE(is_refused(write_world(gusty, {}, {}), "gust"));
  State alien = sound_state();
  alien.creatures[0].species = static_cast<Species>(3);
  EXPECT_TRUE(is_refused(write_world(alien, {}, {}), "creature"));
}

}  // namespace
}  // namespace pokeable::falling_sand::saving
