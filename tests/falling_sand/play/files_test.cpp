#include "tests/falling_sand/play/hosted_world.h"
#include "tests/falling_sand/scripts.h"

namespace pokeable::falling_sand {
namespace {

Value call_with(HostedWorld& host, const char* hook, const std::string& bytes,
                std::vector<Value> others = {}) {
  others.insert(others.begin(), Value());
  const Result result = host->call(hook, Value::array(others), std::as_bytes(std::span(bytes)));
  return result.ok() ? result.value : Value(result.error);
}

std::string add_plugin(HostedWorld& host, const std::string& name, const std::string& update = "") {
  return host.call("loadPlugin", {plugin_source(name, update)}).value["name"].string();
}

TEST(Opening, BringsSettingsAndPluginsAndUndoTakesThemBack) {
  BlankWorld maker;
  maker->set("gravity", 0.123456789);
  add_plugin(maker, "Gel", "liquid(x, y, 3);");
  maker.call("fill", {"Gel", 10, 10, 30, 30});
  maker.call("step", {9});
  const std::string file = maker.call("save").value.string();

  HostedWorld host({.paused = true});
  host->set_tool(add_plugin(host, "Mine"));
  host.drag({5, 5}, {40, 5});
  host->set("airDrag", 0.7);
  const Value state_before = host.state();
  const Value settings_before = host.call("settings").value;
  ASSERT_EQ(call_with(host, "load", file), Value::object({{"ok", true}, {"error", ""}}));
  EXPECT_EQ(host.count("Mine"), -1);
  EXPECT_EQ(host.state()["tool"], Value("Sand"));
  EXPECT_EQ(host.setting("airDrag"), 0.3);

  host.call("undo");
  EXPECT_EQ(host.state()["hash"], state_before["hash"]);
  EXPECT_EQ(host.state()["counts"], state_before["counts"]);
  EXPECT_EQ(host.call("settings").value, settings_before);

  host.call("redo");
  host.call("step", {40});
  maker.call("step", {40});
  EXPECT_EQ(host.hash(), maker.hash());
}

TEST(Opening, ARefusedFileIsNamedAndChangesNothing) {
  HostedWorld host;
  const std::string file = host.call("save").value.string();
  host.call("clear");
  const Value before = host.inspect();
  const Value result = call_with(host, "load", file.substr(0, file.size() / 2), {"half.sand"});
  EXPECT_FALSE(result["ok"].boolean(true));
  EXPECT_TRUE(result["error"].string().starts_with("half.sand: "));
  EXPECT_TRUE(host->toasts().is_warning(result["error"].string()));
  EXPECT_FALSE(host.call("loadPlugin", {"fn ("}).value["ok"].boolean(true));
  EXPECT_EQ(call_with(host, "loadPicture", "abc", {1, 1}),
            Value("loadPicture: pixels must be a Uint8Array of four bytes for each pixel"));
  EXPECT_EQ(host.inspect(), before);
}

TEST(Opening, ResumingKeepsTheSettingsAndLeavesNothingToUndo) {
  BlankWorld maker;
  maker.call("fill", {"Wood", 1, 1, 5, 5});
  HostedWorld host;
  host->set("gravity", 0.5);
  ASSERT_TRUE(call_with(host, "resume", maker.call("save").value.string())["ok"].boolean());
  EXPECT_EQ(host.hash(), maker.hash());
  EXPECT_EQ(host.toy().world().settings().gravity, 0.5f);
  EXPECT_EQ(host.inspect()["undoSteps"], Value(0));
}

TEST(Opening, AWorldsSettingsNeverBecomeThePersonsOwn) {
  BlankWorld maker;
  maker->set("gravity", -0.5);
  const std::string file = maker.call("save").value.string();
  HostedWorld host;
  host->set("airDrag", 0.7);
  call_with(host, "load", file);
  host->set("blastForce", 0.25);
  host.call("undo");
  host.call("redo");
  EXPECT_EQ(host.call("ownSettings").value, Value::object({{"airDrag", 0.7}, {"blastForce", 0.25}}));
  host.call("resetSettings");
  EXPECT_EQ(host.call("ownSettings").value, Value::object());
}

TEST(Opening, ResumingBringsTheSettingsWhenAsked) {
  BlankWorld maker;
  maker->set("gravity", -0.5);
  HostedWorld host;
  ASSERT_TRUE(call_with(host, "resume", maker.call("save").value.string(), {true})["ok"].boolean());
  EXPECT_EQ(host.toy().world().settings(), maker.toy().world().settings());
  EXPECT_EQ(host.setting("gravity"), -0.5);
  EXPECT_EQ(host.inspect()["undoSteps"], Value(0));
}

TEST(Opening, ResumingLetsWhatThePersonHasSetSinceWin) {
  BlankWorld maker;
  maker->set("gravity", -0.5);
  maker->set("airDrag", 0.9);
  HostedWorld host;
  host->set("airDrag", 0.7);
  host->set("blastForce", 0.25);
  const Value own_when_kept = Value::object({{"gravity", -0.5}, {"airDrag", 0.7}});
  call_with(host, "resume", maker.call("save").value.string(), {true, own_when_kept});
  const Settings& settings = host.toy().world().settings();
  EXPECT_EQ(settings.blast_force, 0.25f) << "set since";
  EXPECT_EQ(settings.gravity, 1.0f) << "reset since";
  EXPECT_EQ(settings.air_drag, 0.9f) << "the world's is the newer";
  EXPECT_EQ(host.setting("blastForce"), 0.25);
}

TEST(PluginPalette, NoPluginTakesTheNameOfAToolOrAMaterial) {
  BlankWorld host;
  const std::vector<Control> built_in(host->controls().all().begin(), host->controls().all().end());
  for (const Control& tool : built_in) {
    if (tool.kind != ControlKind::tool) continue;
    EXPECT_EQ(add_plugin(host, tool.name), tool.name + " (plugin)");
  }
  EXPECT_EQ(add_plugin(host, "empty"), "empty (plugin)");
}

TEST(PluginPalette, HasRoomFor64AndRemovingThemCanBeUndone) {
  BlankWorld host;
  for (int number = 0; number < 64; ++number) {
    ASSERT_NE(add_plugin(host, "Gel " + std::to_string(number)), "");
  }
  EXPECT_EQ(host.call("loadPlugin", {plugin_source("More")}).value["error"],
            Value("plugin.rhai: a world has room for 64 plugins, and no more"));
  host->set_tool(add_plugin(host, "Gel 63"));
  host.drag({1, 1}, {5, 1});
  host.call("removePlugins");
  EXPECT_EQ(host.count("Empty"), 108 * 108);
  EXPECT_FALSE(host->set_tool("Gel 63").ok());
  host.call("undo");
  EXPECT_EQ(host.count("Gel 63"), 5);
}

TEST(SlowScripts, SlowTheWorldRatherThanTheFrame) {
  BlankWorld host;
  host.call("fill", {add_plugin(host, "Slow", "for i in 0..20000 {}"), 0, 0, 108, 108});
  host->set("speed", 20);
  host->set("paused", false);
  host.play(1.0, 5);
  EXPECT_EQ(host.tick(), 5);
}

}  // namespace
}  // namespace pokeable::falling_sand
