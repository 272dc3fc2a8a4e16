#include <gtest/gtest.h>

#include <limits>

#include "hosts/wasm/value_codec.h"
#include "tests/engine/test_card/test_card.h"

namespace pokeable {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST(LaunchOptions, ReadsEveryOption) {
  const LaunchOptions options =
      parse_launch_options("?test=1&demo=1&t=1.5&paused=1&seed=42&renderer=webgl2&quality=medium");
  EXPECT_TRUE(options.test && options.demo && options.paused && options.force_webgl2);
  EXPECT_EQ(options.frozen_time_s, 1.5);
  EXPECT_EQ(options.seed, 42u);
  EXPECT_EQ(options.quality, Quality::medium);
}

TEST(LaunchOptions, IgnoresBadValues) {
  for (const char* query : {"", "?&&=&", "test=0&demo&paused=yes&renderer=metal&quality=ultra", "t=&seed=",
                            "t=nan&seed=-1", "t=1e999&seed=99999999999", "t=-1&seed=1.5", "t=2s"}) {
    const LaunchOptions options = parse_launch_options(query);
    EXPECT_FALSE(options.test || options.demo || options.paused || options.force_webgl2) << query;
    EXPECT_FALSE(options.frozen_time_s || options.seed || options.quality) << query;
  }
}

TEST(LaunchOptions, PhoneGetsTheCoarseGridUnlessTheUrlSaysOtherwise) {
  const auto is_coarse = [](const char* query, bool is_phone) {
    LaunchOptions options = parse_launch_options(query);
    options.is_phone = is_phone;
    return options.wants_coarse_grid();
  };
  EXPECT_TRUE(is_coarse("grid=huge", true));
  EXPECT_FALSE(is_coarse("grid=huge", false));
  EXPECT_TRUE(is_coarse("grid=coarse", false));
  EXPECT_FALSE(is_coarse("grid=fine", true));
}

TEST(Viewport, CapsThePixelRatioAndNeverHasNoPixels) {
  EXPECT_EQ(make_viewport({390, 844}, 3.0f).pixel_size, glm::ivec2(780, 1688));
  EXPECT_EQ(make_viewport({4096, 1000}, 2.0f).pixel_size, glm::ivec2(4096, 1000));
  EXPECT_EQ(make_viewport({0, 0}, 0.25f).pixel_size, glm::ivec2(1, 1));
}

TEST(Names, IgnoreCaseAndSeparatorsButNothingElse) {
  EXPECT_TRUE(same_name("slumpSpeed", " Slump-speed_"));
  EXPECT_FALSE(same_name("slump", "slumpSpeed"));
  EXPECT_FALSE(same_name("slumpSpeed", "slumpSpeee"));
}

TEST(Names, AliasFindsItsControlAndAnEmptyNameFindsNone) {
  const Controls controls({{.kind = ControlKind::toggle, .name = "glow"},
                           {.kind = ControlKind::toggle, .name = "grey", .alias = "gray"}});
  EXPECT_EQ(controls.find("Gray"), &controls.all()[1]);
  EXPECT_EQ(controls.find("gray", ControlKind::toggle), &controls.all()[1]);
  EXPECT_EQ(controls.find(""), nullptr);
}

TEST(Controls, NewListKeepsTheValuesOfThoseThatStay) {
  const Control pen{.kind = ControlKind::tool, .name = "pen"};
  const Control pencil{.kind = ControlKind::tool, .name = "pencil"};
  const Control width{.kind = ControlKind::slider, .name = "width"};
  const Control undo{.kind = ControlKind::button, .name = "undo"};
  Controls controls({pen, pencil, width, undo});
  controls.assign(*controls.find("pencil"), 1.0);
  controls.assign(*controls.find("width"), 0.7);
  controls.enable("undo", false);

  controls.replace({{.kind = ControlKind::tool, .name = "chalk"}, undo, width, pencil, pen});
  EXPECT_EQ(controls.tool()->name, "pencil");
  EXPECT_EQ(controls.value("width"), 0.7);
  EXPECT_FALSE(controls.find("undo")->is_enabled);

  controls.replace({pen, width});
  EXPECT_EQ(controls.tool()->name, "pen");
  EXPECT_EQ(controls.revision(), 2);
}

TEST(ValueCodec, GivesBackWhatWasEncodedAndLeavesWhatFollows) {
  const Value value = Value::object({{"list", Value::array({1.5, true, {}, "é"})}, {"far", infinity}});
  std::vector<std::byte> bytes;
  encode_value(value, bytes);
  bytes.push_back(std::byte{7});
  std::span<const std::byte> rest = bytes;
  EXPECT_EQ(decode_value(rest), value);
  EXPECT_EQ(rest.size(), 1u);
}

TEST(Value, MissingPartsReadAsTheFallback) {
  const Value point = Value::array({Value::object({{"x", 2}})});
  EXPECT_EQ(point[0]["x"].number(), 2.0);
  EXPECT_EQ(point[0]["z"].number(-1.0), -1.0);
  EXPECT_TRUE(point[3]["x"].is_null());
  EXPECT_TRUE(point["x"].is_null());
}

class ToyControls : public testing::Test {
 protected:
  Value state(std::string_view field) { return toy->call("state", {}).value[field]; }

  std::unique_ptr<Toy> toy = test_card::make_toy({});
};

TEST_F(ToyControls, SliderIsClampedAndReportsOnlyRealChanges) {
  EXPECT_TRUE(toy->set("Red glow", 7).ok());
  EXPECT_TRUE(toy->set("red_glow", 9).ok());
  const Value setting = toy->call("settings", {}).value[0];
  EXPECT_EQ(setting["value"], Value(1.0));
  EXPECT_EQ(setting["default"], Value(0.4));
  EXPECT_EQ(state("changes"), Value(1));
}

TEST_F(ToyControls, BadInputIsNamedAndChangesNothing) {
  EXPECT_EQ(toy->set("wetness", 1).error, "Unknown setting \"wetness\"");
  EXPECT_EQ(toy->set("redGlow", -infinity).error, "redGlow: -Infinity is not a finite number");
  EXPECT_EQ(toy->set("redGlow", "high").error, "redGlow takes a number");
  EXPECT_EQ(toy->set_tool("cinema").error, "Unknown tool \"cinema\"");
  EXPECT_EQ(toy->call("juggle", {}).error, "Unknown command \"juggle\"");
  EXPECT_EQ(toy->call("echo", Value::array({Value::array({1, infinity})})).error,
            "echo: Infinity is not a finite number");
  EXPECT_EQ(state("changes"), Value(0));
}

TEST_F(ToyControls, KeysWorkToolsSwitchesAndButtons) {
  for (const char* key : {"2", "2", " ", "N", "c", "Escape"}) {
    EXPECT_TRUE(toy->key(key)) << key;
  }
  EXPECT_FALSE(toy->key("Escape"));
  EXPECT_FALSE(toy->key(""));
  EXPECT_EQ(state("tool"), Value("softBrush"));
  EXPECT_EQ(state("paused"), Value(true));
  EXPECT_EQ(state("cards"), Value(1));
}

TEST_F(ToyControls, HeldKeyAndChordDoNotWorkAPlainShortcut) {
  EXPECT_FALSE(toy->key("n", /*is_repeat=*/true));
  EXPECT_FALSE(toy->key("Ctrl+n"));
  EXPECT_EQ(state("cards"), Value(0));
}

TEST_F(ToyControls, ChoiceGoesByNameOrIndexAndItsKeyGoesRound) {
  const auto chosen = [&] { return toy->controls().chosen("probe"); };
  EXPECT_TRUE(toy->set("probe", "Extra wide").ok());
  EXPECT_EQ(chosen(), 1u);
  toy->key("t");
  EXPECT_EQ(chosen(), 0u);
  toy->set("probe", 9);
  EXPECT_EQ(toy->set("probe", "blunt").error, "Unknown probe \"blunt\": it takes one of fine, extraWide");
  EXPECT_EQ(toy->set("probe", true).error, "probe takes one of fine, extraWide");

  const Value setting = toy->call("settings", {}).value[3];
  EXPECT_EQ(setting["value"], Value("extraWide"));
  EXPECT_EQ(setting["options"], Value::array({"fine", "extraWide"}));
  EXPECT_EQ(state("changes"), Value(3));
}

TEST_F(ToyControls, ResetRestoresSlidersButNotSwitches) {
  toy = test_card::make_toy({.paused = true});
  toy->set("redGlow", 0.9);
  toy->press("reset");
  EXPECT_EQ(toy->controls().value("redGlow"), 0.4);
  EXPECT_TRUE(toy->controls().is_on("paused"));
}

}  // namespace
}  // namespace pokeable
