#include <filesystem>
#include <fstream>
#include <iterator>

#include "falling_sand/sim/saving/keeping.h"
#include "falling_sand/sim/saving/sections.h"
#include "tests/falling_sand/probes.h"
#include "tests/falling_sand/scripts.h"

namespace pokeable::falling_sand {
namespace {

using Places = std::vector<Point>;

MaterialId define(World& world, const std::string& update, const std::string& fields = "") {
  return load_plugin(world, plugin_source("Gel", update, fields));
}

void dot(World& world, MaterialId material, Point place) {
  world.fill(material, place, {1, 1});
}

/// The messages since the last call, each ending its line.
std::string messages_of(World& world) {
  std::string lines;
  for (const ScriptMessage& message : world.take_script_messages()) {
    lines += (message.is_error ? "error: " : "") + message.text + "\n";
  }
  return lines;
}

std::string refusal_of(std::string_view source) {
  return read_plugin(source, "bad.rhai").error;
}

MaterialId load_example(World& world, const std::string& name) {
  std::ifstream file(std::filesystem::path(__FILE__).parent_path() / "../../plugins" / (name + ".rhai"));
  return load_plugin(world, {std::istreambuf_iterator<char>(file), {}});
}

TEST(PluginInfo, GivesTheMaterialItsLooksAndWeightOrTheDefaults) {
  World world({4, 4});
  const Material plain = world.materials()[define(world, "")];
  EXPECT_EQ(plain.looks.colour, 0x28c8a0U);
  EXPECT_EQ(plain.looks.jitter, 0);
  EXPECT_EQ(plain.looks.glow, 0.0f);
  EXPECT_EQ(plain.moves.density, 128);

  const Material full =
      world.materials()[define(world, "", "jitter: 999, density: 90.0, glow: true, extra: 1")];
  EXPECT_EQ(full.looks.jitter, 255);
  EXPECT_GT(full.looks.glow, 0.0f);
  EXPECT_EQ(full.moves.density, 90);
  EXPECT_EQ(world.materials()[define(world, "", "movable: false")].moves.density, immovable);
  EXPECT_EQ(world.materials()[define(world, "", "density: 0")].moves.density, 1);
}

TEST(PluginInfo, WhatIsWrongIsNamed) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "bad.rhai: a plugin needs `fn info()`"},
      {"fn info() { 3 }", "must return a map"},
      {"fn info() { #{ color: [1, 2, 3] } }", "`name` in `info()`"},
      {plugin_source(" - "), "`name` in `info()`"},
      {plugin_source(std::string(61, 'a')), "at most 60 characters"},
      {R"(fn info() { #{ name: "A", color: [1, 2] } })", "`color` in `info()`"},
      {R"(fn info() { #{ name: "A", color: "red" } })", "`color` in `info()`"},
      {"fn update(x) {}", "`update` must take two parameters"},
      {plugin_source("A", "  let = 3;"), "bad.rhai:3:7: "},
      {"fn info() {\n loop {} }", "operations"},
      {std::string("\x89PNG\0\0\0\1\2\3\0\0", 12), "not a text file"},
      {std::string(300'000, ' '), "limit of 256 KiB"}};
  for (const auto& [source, cause] : cases) {
    EXPECT_NE(refusal_of(source).find(cause), std::string::npos) << cause << " in " << refusal_of(source);
  }
}

TEST(PluginInfo, ABadOptionalFieldTakesItsDefaultAsInSandyWithAWarning) {
  const Plugin plugin =
      read_plugin(plugin_source("A", "", R"(density: "heavy", movable: 0)"), "a.rhai").plugin;
  ASSERT_TRUE(plugin.script);
  EXPECT_EQ(plugin.script->material.moves.density, 128);
  EXPECT_EQ(plugin.script->warning,
            "a.rhai: `density` in `info()` is ignored, as it is not a number from 0 to 255");
}

TEST(PluginFiles, LoadAlikeHoweverTheyWereSaved) {
  const std::string clean = plugin_source("Cr\u00e8me", "\tpowder(x, y);");
  std::string crlf;
  std::string latin;
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char byte : clean) {
    crlf += byte == '\n' ? "\r\n" : std::string(1, byte);
    if (byte == '\xc3') continue;
    latin += byte == '\xa8' ? '\xe8' : byte;
    little += {latin.back(), '\0'};
    big += {'\0', latin.back()};
  }
  for (const std::string& saved : {"\xef\xbb\xbf" + crlf, latin, little, big}) {
    const auto [plugin, error] = read_plugin(saved, "a.rhai");
    ASSERT_EQ(error, "");
    EXPECT_EQ(plugin.name(), "Cr\u00e8me");
    EXPECT_EQ(plugin.script->source, clean);
  }
}

TEST(PluginNames, ANamesakeOfABuiltInLoadsBesideItAndScriptsFindWhatSandyWouldGive) {
  World world({4, 4});
  const MaterialId acid = load_plugin(world, plugin_source("Acid"));
  const MaterialId water = load_plugin(world, plugin_source("water", R"(print(material_id("Water"));)"));
  const MaterialId asker = load_plugin(world, plugin_source("\u00c9ther", R"-(
      print(["ACID", "Water", "wet soil", "TNT", "\u00e9ther", "water (plugin)", "Gold"].map(|n| material_id(n)));)-"));
  EXPECT_EQ(world.materials()[acid].name, "Acid (plugin)");
  EXPECT_EQ(world.materials().find("Acid"), id::acid);
  dot(world, water, {0, 3});
  dot(world, asker, {0, 0});
  world.step();
  EXPECT_EQ(messages_of(world), "26\n[25, 3, 12, 24, 27, 26, -1]\n");
}

TEST(Plugins, LoadingANameAgainKeepsItsCellsAndGivesThemItsNewWays) {
  World world({8, 30}, 1, calm);
  const MaterialId gel = define(world, "", "movable: false");
  lay(world, gel, 1, 20);
  world.step(10);
  ASSERT_EQ(height_at(world, 0, gel), 21);
  EXPECT_EQ(load_plugin(world, plugin_source("GEL", "powder(x, y);")), gel);
  world.step(60);
  EXPECT_EQ(count(world, gel), 8);
  EXPECT_LE(spread_of(world, gel).last.y - spread_of(world, gel).first.y, 1);
  EXPECT_EQ(spread_of(world, gel).last.y, 29);
}

TEST(HostFunctions, ReadAndWriteAtOnceAndIgnoreWhatIsNotThere) {
  World world({6, 5}, 1, calm);
  const MaterialId gel = define(world, R"(
      set(0, 0, 2); set(-1, 0, 2); set(6, 0, 2); set(1 << 32, 1, 2); set(1, 0, 99); set(1, 0, -1); set(1, 0, 258);
      powder(-1, 9); liquid(1 << 40, 0, 3); gas(0, -5, 3); solid();
      print([width(), height(), get(0, 0), get(1, 0), get(-1, 0), get(0, 5), get(x, y)]);
      print([neighbor(x, y, 8), neighbor(x, y, 3), neighbor(0, 0, 255), neighbor(-1, 0, 2)]);
      print([try_move(x, y, x + 1, y), try_move(x, y, 9, 9), react(x, y, 8, 99), emit(x, y, -1, 1)]);)");
  dot(world, gel, {3, 3});
  dot(world, id::wood, {4, 3});
  world.step();
  EXPECT_EQ(messages_of(world),
            "[6, 5, 2, 0, 0, 0, 25]\n[[4, 3], [], [], []]\n[false, false, false, false]\n");
  EXPECT_EQ(count(world, air), 27);
}

TEST(HostFunctions, ReactChangesBothCellsAndTransformOnlyItsOwn) {
  for (const auto& [function, stones] : {std::pair("react", 2), std::pair("transform", 1)}) {
    World world({6, 5}, 1, calm);
    const MaterialId gel = define(world, "print(" + std::string(function) + "(x, y, 8, 2));");
    dot(world, gel, {1, 4});
    dot(world, id::wood, {2, 4});
    dot(world, gel, {3, 3});
    world.step();
    EXPECT_EQ(messages_of(world), "true\nfalse\n");
    EXPECT_EQ(count(world, id::stone), stones);
    EXPECT_EQ(places_of(world, gel), (Places{{3, 3}}));
  }
}

TEST(HostFunctions, EmitAndTheCoinKeepToTheirOdds) {
  World world({300, 300}, 1, calm);
  const MaterialId gel = define(world, "emit(x, y, 2, 4); if rand_bool() { set(x, y, 8); }");
  for (int number = 0; number < 2500; ++number) {
    dot(world, gel, 4 * Point(number % 50, number / 50) + 1);
  }
  world.step();
  EXPECT_NEAR(count(world, id::stone), 625, 80);
  EXPECT_NEAR(count(world, id::wood), 1250, 90);
}

TEST(ScriptPass, GivesACellOneTurnWhicheverWayItMovesOrSpreads) {
  for (const Point way : compass) {
    const std::string target = "x + " + std::to_string(way.x) + ", y + " + std::to_string(way.y);
    World world({41, 41}, 1, calm);
    const MaterialId gel = define(world, "try_move(x, y, " + target + ");");
    dot(world, gel, {20, 20});
    world.step(7);
    EXPECT_EQ(places_of(world, gel), (Places{Point(20, 20) + 7 * way}));
    define(world, "set(" + target + ", get(x, y));");
    world.step(5);
    EXPECT_EQ(count(world, gel), 6);
  }
}

TEST(ScriptPass, TopLevelConstantsFollowTheWorld) {
  World world({6, 5});
  const MaterialId gel = load_plugin(
      world, "const SEEN = [width(), material_id(\"Late\")];\n" + plugin_source("Gel", "print(SEEN);"));
  for (const int width : {6, 9}) {
    world.reset({width, 5}, 1);
    dot(world, gel, {1, 1});
    world.step();
    load_plugin(world, plugin_source("Late"));
  }
  EXPECT_EQ(messages_of(world), "[6, -1]\n[9, 26]\n");
}

TEST(StockMovements, PowderHeapsLiquidLevelsAndGasRises) {
  const auto spread_after = [](const std::string& update, int ticks, const Settings& settings = calm,
                               const std::string& fields = "") {
    World world({120, 80}, 1, settings);
    const MaterialId gel = define(world, update, fields);
    lay(world, id::stone, 1, 79);
    world.fill(gel, {50, 30}, {20, 18});
    world.step(ticks);
    EXPECT_EQ(count(world, gel), 360) << update;
    EXPECT_EQ(messages_of(world), "");
    return spread_of(world, gel);
  };
  constexpr Settings strict{.ambient_wind = 0.0f, .strict_step = true};
  for (const auto& [settings, fields] : {std::pair(calm, ""), {strict, ""}, {calm, "movable: false"}}) {
    const Spread heap = spread_after("powder(x, y);", 200, settings, fields);
    EXPECT_EQ(heap.last.y, 79);
    EXPECT_LT(heap.first.y, 72);
    EXPECT_NEAR(heap.middle.x, 59.5, 2.0);
    EXPECT_GE(spread_after("liquid(x, y, 4);", 1500, settings, fields).first.y, 75);
    EXPECT_LT(spread_after("gas(x, y, 2);", 200, settings, fields).middle.y, 8.0);
  }
  EXPECT_LT(spread_after("liquid(x, y, 0);", 200).first.y, 72);
  EXPECT_EQ(spread_after("solid();", 50).first, Point(50, 30));
  EXPECT_EQ(spread_after("powder(x, y);", 200, {.gravity = -1.0f}).first.y, 1);
  const auto width_at_speed = [&](const std::string& speed) {
    const Spread puddle = spread_after("liquid(x, y, " + speed + ");", 30);
    return puddle.last.x - puddle.first.x;
  };
  EXPECT_GT(width_at_speed("8"), width_at_speed("1") + 20);
}

TEST(StockMovements, TheScriptSeesItsStepAndACellThatCallsNoneStays) {
  World world({9, 60}, 1, calm);
  const MaterialId gel = define(world, "if y < 10 { powder(x, y); print(get(x, y)); }");
  dot(world, gel, {4, 9});
  world.step();
  const Places after_one = places_of(world, gel);
  world.step(20);
  EXPECT_EQ(messages_of(world), "0\n");
  EXPECT_EQ(places_of(world, gel), after_one);
}

TEST(StockMovements, DensityDecidesWhatFloatsAndWhatSinks) {
  const auto is_over = [](const std::string& update, const std::string& fields, MaterialId other,
                          bool starts_over) {
    World world({20, 40}, 1, calm);
    const MaterialId gel = define(world, update, fields);
    lay(world, starts_over ? other : gel, 8);
    lay(world, starts_over ? gel : other, 8, 8);
    world.step(400);
    return spread_of(world, gel).middle.y < spread_of(world, other).middle.y;
  };
  EXPECT_TRUE(is_over("liquid(x, y, 4);", "density: 90", id::water, false));
  EXPECT_FALSE(is_over("liquid(x, y, 4);", "density: 90", id::oil, true));
  EXPECT_TRUE(is_over("powder(x, y);", "density: 60", id::water, false));
  EXPECT_FALSE(is_over("powder(x, y);", "density: 200", id::sand, true));
  EXPECT_TRUE(is_over("solid();", "", id::sand, false));
  EXPECT_FALSE(is_over("solid();", "movable: false", id::sand, false));
}

TEST(ScriptErrors, AreReportedOnceAndTheMaterialLiesStillUntilItIsLoadedAgain) {
  const std::pair<std::string, std::string> cases[] = {{"x / 0;", "zero"},
                                                       {"explode(x);", "explode"},
                                                       {"loop {}", "operations"},
                                                       {"update(x, y);", "32"},
                                                       {R"(let s = "a"; loop { s += s; })", "string"},
                                                       {"let a = [1]; loop { a += a; }", "items"}};
  for (const auto& [fault, cause] : cases) {
    World world({20, 60}, 1, calm);
    const MaterialId gel = define(world, "if y > 30 { " + fault + " } liquid(x, y, 2);");
    lay(world, gel, 5, 50);
    ASSERT_TRUE(happens_within(world, 100, [&] { return world.plugins()[0].is_stopped; })) << fault;
    const Places stopped = places_of(world, gel);
    world.step(30);
    EXPECT_EQ(places_of(world, gel), stopped);
    const std::string messages = messages_of(world);
    EXPECT_TRUE(messages.starts_with("error: Gel has stopped. test.rhai:3:")) << messages;
    EXPECT_NE(messages.find(cause), std::string::npos) << messages;
    EXPECT_EQ(std::ranges::count(messages, '\n'), 1);

    define(world, "liquid(x, y, 2);");
    world.step(200);
    EXPECT_EQ(spread_of(world, gel).last.y, 59);
  }
}

TEST(ScriptBudget, BoundsATickAndEveryCellStillGetsItsTurn) {
  World world({20, 10}, 1, calm);
  const MaterialId gel = define(world, "for i in 0..30000 {} set(x, y, 2);");
  lay(world, gel, 10);
  world.step();
  EXPECT_GE(world.script_operations(), script_operations_per_tick);
  EXPECT_LT(world.script_operations(), script_operations_per_tick + 101'000);
  EXPECT_GT(count(world, gel), 100);

  // These never leave, so the pass must carry on from where it stopped.
  define(world, "for i in 0..30000 {} if y == 0 { set(x, y, 8); }");
  lay(world, gel, 10);
  EXPECT_TRUE(appears_within(world, 10, id::wood));
}

/// Every example, a script that runs out of budget, and one that fails.
void crowd_with_plugins(World& world) {
  world.generate(3);
  for (const char* name : {"gunpowder", "slime", "marsh-gas", "crystal"}) {
    load_example(world, name);
  }
  const MaterialId slow = load_plugin(world, plugin_source("Slow", "for i in 0..50000 {} powder(x, y);"));
  load_plugin(world, plugin_source("Frail", "if y > 20 { throw; } powder(x, y);"));
  for (MaterialId material = id::tnt + 1; material <= slow + 1; ++material) {
    world.fill(material, {10 + 14 * (material - id::tnt), 5}, {13, 12});
  }
}

TEST(Plugins, GiveTheSameWorldWithEveryEngineAndAcrossASave) {
  constexpr Point size{130, 80};
  World fast(size);
  World reference(size, 1, {}, {.is_reference = true});
  World threaded(size, 1, {}, {.threads = 2});
  for (World* world : {&fast, &reference, &threaded}) {
    crowd_with_plugins(*world);
    Random random(5);
    for (int round = 0; round < 4; ++round) {
      meddle(*world, random);
      world->step(5);
    }
  }
  EXPECT_EQ(reference.hash(), fast.hash());
  EXPECT_EQ(threaded.hash(), fast.hash());
  ASSERT_NE(fast.state().script_progress, 0);
  ASSERT_TRUE(fast.plugins().back().is_stopped);

  World opened({1, 1});
  load_plugin(opened, plugin_source("Other"));
  const OpenedFile file = open_world_file(save_world(fast));
  ASSERT_EQ(file.error, "");
  file.pour_into(opened);
  fast.step(15);
  opened.step(15);
  EXPECT_EQ(opened.hash(), fast.hash());
  EXPECT_EQ(opened.counts(), fast.counts());
}

TEST(Plugins, KeepTheirCellsWhenALaterReleaseHasAMaterialOfTheirName) {
  // As a release with no TNT would have written it.
  const std::vector<PluginRecord> records{{"TNT", "tnt.rhai", plugin_source("TNT")}};
  saving::MaterialTable table = saving::table_of(records);
  table.erase(table.begin() + id::tnt);
  State state({1, 1}, 1);
  state.grid.set(state.grid.index({0, 0}), {static_cast<MaterialId>(table.size() - 1), 128});

  const OpenedFile file = open_world_file(saving::seal(saving::write_sections(state, {}, records, table)));
  ASSERT_EQ(file.error, "");
  World world({1, 1});
  file.pour_into(world);
  EXPECT_EQ(world.materials()[world.material_at({0, 0})].name, "TNT (plugin)");
}

TEST(Plugins, AreNotMistakenForMaterialsThatAProgramAdded) {
  World world({2, 1});
  const MaterialId salt = world.add_material({.name = "Salt"}).value();
  dot(world, load_plugin(world, plugin_source("Gel")), {0, 0});
  EXPECT_EQ(open_world_file(save_world(world)).error, "");
  dot(world, salt, {1, 0});
  EXPECT_NE(open_world_file(save_world(world)).error.find("unknown material, \"Salt\""), std::string::npos);
}

TEST(Plugins, AWorldWhosePluginsCannotLoadIsRefused) {
  const State state({4, 4}, 1);
  const auto refusal = [&](std::vector<PluginRecord> records) {
    return open_world_file(write_world(state, {}, records)).error;
  };
  EXPECT_NE(refusal({{"A", "a.rhai", "fn ("}}).find("broken. a.rhai:1:"), std::string::npos);
  EXPECT_EQ(refusal({{"A", "a.rhai", plugin_source("A")}, {"B", "b.rhai", plugin_source("A")}}),
            "This world is corrupt: two of its plugins are named A.");
}

TEST(Examples, GunpowderCarriesAFlameAndMarshGasBurns) {
  for (const char* name : {"gunpowder", "marsh-gas"}) {
    World world({80, 12}, 1, calm);
    const MaterialId fuel = load_example(world, name);
    lay(world, id::stone, 1, 11);
    lay(world, fuel, 4);
    world.step(60);
    ASSERT_EQ(count(world, fuel), 320);
    world.fill(id::fire, {0, 1}, {2, 11});
    EXPECT_TRUE(happens_within(world, 200, [&] { return count(world, fuel) < 30; })) << name;
  }
}

TEST(Examples, SlimeClingsToACeilingAndCrystalBranchesThroughWater) {
  World world({60, 60}, 1, calm);
  const MaterialId slime = load_example(world, "slime");
  lay(world, id::stone, 1, 59);
  world.fill(slime, {20, 1}, {20, 5});
  world.step(200);
  EXPECT_EQ(spread_of(world, slime).first.y, 1);
  EXPECT_EQ(spread_of(world, slime).last.y, 59);

  const MaterialId crystal = load_example(world, "crystal");
  lay(world, id::water, 60);
  dot(world, crystal, {30, 59});
  world.step(900);
  EXPECT_LT(spread_of(world, crystal).first.y, 40);
  EXPECT_GT(count(world, id::water), 2000);
  EXPECT_EQ(messages_of(world), "");
}

}  // namespace
}  // namespace pokeable::falling_sand
