// The keys, the palette, the settings and the hooks.
#include <gtest/gtest.h>

#include <limits>

#include "tests/falling_sand/play/hosted_world.h"
#include "tests/falling_sand/scripts.h"

namespace pokeable::falling_sand {
namespace {

TEST(Keys, PickTheirTools) {
  BlankWorld host;
  const std::vector<std::pair<const char*, const char*>> tools{
      {"1", "Sand"}, {"2", "Stone"},  {"3", "Water"},   {"4", "Lava"},      {"5", "Oil"},
      {"6", "Fire"}, {"7", "Soil"},   {"8", "Wood"},    {"9", "Leaves"},    {"0", "Eraser"},
      {"w", "Wind"}, {"M", "Meteor"}, {"t", "Tsunami"}, {"x", "Gamma ray"}, {"Backspace", "Eraser"},
      {"a", "Ant"},  {"b", "Bird"},   {"f", "Fish"}};
  for (const auto& [key, tool] : tools) {
    EXPECT_TRUE(host->key(key));
    EXPECT_EQ(host.state()["tool"].string(), tool) << key;
  }
}

TEST(Keys, NoTwoControlsShareOne) {
  BlankWorld host;
  for (const Control& control : host->controls().all()) {
    std::vector<std::string> keys = control.other_keys;
    if (!control.key.empty()) keys.push_back(control.key);
    for (const std::string& key : keys) {
      EXPECT_EQ(host->controls().find_by_key(key), &control) << key;
    }
  }
}

TEST(Keys, HoldingDoesNotRepeatWhatWouldFlickerOrFillTheHistory) {
  BlankWorld host;
  for (const char* key : {" ", "c", "g", "r", "h", "d"}) {
    EXPECT_FALSE(host->key(key, /*is_repeat=*/true)) << key;
  }
}

TEST(Seeds, TypedSeedWaitsForGenerateAndRandomShowsTheOneThatItUsed) {
  HostedWorld host({.paused = true});
  host->set("seed", 42);
  host.drag({5, 5}, {9, 9});
  EXPECT_EQ(host.inspect()["seed"], Value(1));
  host->key("g");
  EXPECT_EQ(host.hash(), HostedWorld({.seed = 42}).hash());

  host->key("r");
  const auto picked = static_cast<std::uint32_t>(host.setting("seed"));
  EXPECT_NE(picked, 42u);
  EXPECT_EQ(host.hash(), HostedWorld({.seed = picked}).hash());
}

TEST(Seeds, RandomDependsOnWhenItIsPressed) {
  BlankWorld early;
  BlankWorld late;
  late.play(0.1);
  early->key("r");
  late->key("r");
  EXPECT_NE(early.setting("seed"), late.setting("seed"));
}

TEST(Palette, EveryPaintableMaterialHasAToolOfItsColourThatPaintsIt) {
  BlankWorld host;
  const std::span<const Material> listed = host.toy().world().materials().all();
  for (const Material& material : std::vector(listed.begin(), listed.end())) {
    if (material.category == Category::none) continue;
    host.call("clear");
    ASSERT_TRUE(host->set_tool(material.name).ok()) << material.name;
    host.call("stroke", {Value::array({Value::array({50, 50})}), 4});
    EXPECT_GT(host.count(material.name.c_str()), 0) << material.name;
    EXPECT_EQ(host->controls().tool()->swatch, material.looks.colour);
  }
  EXPECT_EQ(host->set_tool("Rain").error, "Unknown tool \"Rain\"");
}

TEST(Palette, APluginJoinsItsShelfAndEverySettingStays) {
  BlankWorld host;
  host->set("speed", 3);
  ASSERT_TRUE(host.call("loadPlugin", {plugin_source("Speed")}).value["ok"].boolean());
  EXPECT_EQ(host->controls().revision(), 1);
  EXPECT_EQ(host.state()["tool"], Value("Stone"));
  EXPECT_EQ(host.setting("speed"), 3.0);

  ASSERT_TRUE(host->set_tool("Speed").ok());
  EXPECT_EQ(host->controls().tool()->section, "Plugins");
  host.drag({1, 1}, {5, 1});
  EXPECT_EQ(host.count("Speed"), 5);
}

TEST(Settings, EachReachesTheWorldAndResetBringsThemAllBack) {
  HostedWorld host;
  const Value defaults = host.call("settings").value;
  EXPECT_EQ(host.toy().world().settings(), Settings{});
  for (const SettingInfo& info : setting_infos()) {
    const float other = info.read(Settings{}) == info.max ? info.min : info.max;
    ASSERT_TRUE(host->set(info.name, other).ok()) << info.name;
    EXPECT_EQ(info.read(host.toy().world().settings()), other) << info.name;
  }
  host->set("speed", 5);
  host->set("style", "fuzzy");
  host->set("grainNoise", false);
  EXPECT_EQ(host.toy().look().style, Style::fuzzy);
  EXPECT_FALSE(host.toy().look().has_grain);

  const std::string before = host.hash();
  host->press("resetSettings");
  EXPECT_EQ(host.toy().world().settings(), Settings{});
  EXPECT_EQ(host.call("settings").value, defaults);
  EXPECT_EQ(host.hash(), before);
}

TEST(Settings, ReducedMotionMakesThePictureGentle) {
  EXPECT_TRUE(WorldToy({.reduced_motion = true}).look().is_gentle);
  EXPECT_FALSE(WorldToy({}).look().is_gentle);
}

TEST(Hooks, NewWorldIsEmptyAtTickZeroWhateverCameBefore) {
  HostedWorld host;
  host.call("generate", {5});
  host.call("step", {3});
  host.call("newWorld", {108, 108});
  const Value state = host.state();
  EXPECT_EQ(state["tick"], Value(0));
  EXPECT_EQ(state["creatures"], Value::array());
  EXPECT_EQ(state["counts"]["Empty"], Value(108 * 108));
  EXPECT_EQ(state["counts"]["Wet Soil"], Value(0));
  EXPECT_EQ(host.hash(), BlankWorld().hash());
  EXPECT_EQ(host.inspect()["undoSteps"], Value(0));
}

TEST(Hooks, NumbersOutOfRangeAreClamped) {
  BlankWorld host;
  host.call("fill", {"wet_soil", -10, 100, 1e12, 1e12});
  EXPECT_EQ(host.count("Wet Soil"), 8 * 108);
  EXPECT_EQ(host.at(-5, 9999), "Wet Soil");
  host.call("fill", {"Ice", 50, 50, -9, 9});
  EXPECT_EQ(host.count("Ice"), 0);
  host.call("stroke", {Value::array({Value::array({-1e300, 5}), Value::array({1e300, 5})}), -3});
  EXPECT_EQ(host.count("Stone"), 108);
  host.call("step", {-4});
  EXPECT_EQ(host.tick(), 0);
  host.call("newWorld", {0, -7});
  EXPECT_EQ(host.toy().world().size(), Point(1, 1));
  host.call("newWorld", {1e9, 1e9});
  EXPECT_EQ(host.toy().world().size(), Point(longest_side, most_cells / longest_side));
}

TEST(Hooks, BadArgumentsAreNamedAndChangeNothing) {
  BlankWorld host;
  const Value before = host.inspect();
  const Value half_a_point = Value::array({Value::array({1, 1}), Value::array({2})});
  EXPECT_EQ(host.call("fill", {"Cheese", 0, 0, 1, 1}).error, "fill: unknown material \"Cheese\"");
  EXPECT_EQ(host.call("fill", {3, 0, 0, 1, 1}).error, "fill: material must be a name, such as \"Sand\"");
  EXPECT_EQ(host.call("fill", {"Sand", 0, 0, 1}).error, "fill: height must be a number");
  EXPECT_EQ(host.call("stroke", {Value::array()}).error,
            "stroke: points must be a list of at least one [x, y]");
  EXPECT_EQ(host.call("stroke", {half_a_point}).error, "stroke: point 1 must be [x, y] or {x, y}");
  EXPECT_EQ(host.call("newWorld", {"wide", 9}).error, "newWorld: width must be a number");
  EXPECT_EQ(host.call("generate", {"hills"}).error, "generate: seed must be a number");
  EXPECT_EQ(host.call("get", {1}).error, "get: y must be a number");
  EXPECT_EQ(host.call("step", {std::numeric_limits<double>::quiet_NaN()}).error,
            "step: NaN is not a finite number");
  EXPECT_EQ(host.call("seek", {1}).error, "seek: only the demo has a timeline; open the page with demo=1");
  EXPECT_EQ(host.inspect(), before);
}

TEST(Style, BlobbyHasASecondSpelling) {
  HostedWorld host;
  EXPECT_FALSE(host->set("style", "").ok());
  EXPECT_TRUE(host->set("style", "bloby").ok());
  EXPECT_EQ(host.toy().look().style, Style::blobby);
}

}  // namespace
}  // namespace pokeable::falling_sand
