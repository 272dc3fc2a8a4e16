// The hand, the mold, the rake and the roller under a pointer, and their hooks.
#include <gtest/gtest.h>

#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

const glm::vec3 top_middle_cm{0.0f, loaf_top_cm, 0.0f};
/// Under the palm of a hand on the middle of the loaf, and outside a fingertip's dent.
const glm::vec2 palm_cm{2.6f, -0.2f};

std::vector<PointerEvent> still_press(glm::vec2 position, double seconds,
                                      PointerPhase ending = PointerPhase::up) {
  constexpr double start_s = 0.101;
  return {{.phase = PointerPhase::down, .position = position, .time_s = start_s},
          {.position = position + 3.0f, .time_s = start_s + 0.05},
          {.phase = ending, .position = position + 3.0f, .time_s = start_s + seconds}};
}

struct Pressed {
  HostedToy toy;

  Pressed(std::string_view tool, double seconds, PointerPhase ending = PointerPhase::up,
          const LaunchOptions& options = {})
      : toy(options) {
    toy->set_tool(tool);
    toy.play(2.0, 60, still_press(toy.project(top_middle_cm), seconds, ending));
  }
};

TEST(ToolPointer, APressIsATapFor450MillisecondsAndThenAHold) {
  for (const bool paused : {false, true}) {
    SCOPED_TRACE(paused ? "paused" : "running");
    Pressed tap("hand", 0.43, PointerPhase::up, {.paused = paused});
    EXPECT_LT(tap.toy.height({0.0f, 0.0f}), loaf_top_cm - 1.0);
    EXPECT_GT(tap.toy.height(palm_cm), loaf_top_cm - 0.2);
    EXPECT_LT(Pressed("hand", 0.47, PointerPhase::up, {.paused = paused}).toy.height(palm_cm),
              loaf_top_cm - 0.5);

    EXPECT_GT(Pressed("mold", 0.43, PointerPhase::up, {.paused = paused}).toy.height({0.0f, 0.0f}),
              loaf_top_cm + 1.5);
    EXPECT_LT(Pressed("mold", 0.47, PointerPhase::up, {.paused = paused}).toy.height({0.0f, 0.0f}),
              loaf_top_cm - 0.5);
  }
}

TEST(ToolPointer, ACancelledPressIsNoTap) {
  Pressed mold("mold", 0.2, PointerPhase::cancel);
  EXPECT_EQ(mold.toy.hash(), HostedToy().hash());
  EXPECT_EQ(mold.toy.inspect()["awake"].number(), 0.0);
  EXPECT_GT(Pressed("hand", 0.2, PointerPhase::cancel).toy.height({0.0f, 0.0f}), loaf_top_cm - 0.4);
}

TEST(ToolPointer, TheTapThatLeavesCinemaLeavesNoMark) {
  for (const std::string_view tool : {"knife", "hand", "mold", "rake", "roller"}) {
    for (const bool paused : {false, true}) {
      SCOPED_TRACE(testing::Message() << tool << (paused ? ", paused" : ", running"));
      HostedToy toy({.paused = paused});
      const std::string fresh = toy.hash();
      toy->set_tool(tool);
      toy->set("cinema", true);
      toy.play(1.0, 60, still_press(toy.project(top_middle_cm), 0.43));
      EXPECT_FALSE(toy->controls().is_on("cinema"));
      EXPECT_EQ(toy.hash(), fresh);
    }
  }
}

TEST(ToolPointer, HoldsAndDragsWorkInCinemaAndStayThere) {
  for (const bool paused : {false, true}) {
    SCOPED_TRACE(paused ? "paused" : "running");
    HostedToy holding({.paused = paused});
    holding->set_tool("hand");
    holding->set("cinema", true);
    holding.play(1.0, 60, still_press(holding.project(top_middle_cm), 5.0));
    EXPECT_LT(holding.height(palm_cm), loaf_top_cm - 0.5) << "before the hand lets go";

    HostedToy lifting({.paused = paused});
    lifting->set_tool("hand");
    lifting->set("cinema", true);
    const std::vector<PointerEvent> drag =
        drag_events(lifting.project({-6.0f, loaf_top_cm, 0.0f}), lifting.project(top_middle_cm));
    lifting.play(0.5, 60, drag);
    EXPECT_GT(lifting.inspect()["disturbed"].number(), 1.0) << "sooner than a hold would begin";
    lifting.play(0.5, 60, std::span(drag).last(1));
    EXPECT_TRUE(lifting->controls().is_on("cinema"));
  }
}

TEST(ToolPointer, AStrokeInCinemaGivesTheSameSandAtAnyFrameRate) {
  for (const bool is_drag : {false, true}) {
    const auto hash_at = [&](int frames_per_second) {
      HostedToy toy;
      toy->set_tool("hand");
      toy->set("cinema", true);
      const glm::vec2 from = toy.project({-6.0f, loaf_top_cm, 0.0f});
      toy.play(2.0, frames_per_second,
               is_drag ? drag_events(from, toy.project(top_middle_cm)) : still_press(from, 0.9));
      return toy.hash();
    };
    const std::string usual = hash_at(60);
    EXPECT_EQ(hash_at(15), usual);
    EXPECT_EQ(hash_at(144), usual);
  }
}

TEST(ToolPointer, EachToolGivesTheSameSandAtAnyFrameRate) {
  for (const std::string_view tool : {"hand", "mold", "rake", "roller"}) {
    for (const bool is_drag : {false, true}) {
      if (!is_drag && (tool == "rake" || tool == "roller")) continue;
      const auto hash_at = [&](int frames_per_second) {
        HostedToy toy;
        toy->set_tool(tool);
        const glm::vec2 from = toy.project({-6.0f, loaf_top_cm, 0.0f});
        toy.play(
            2.0, frames_per_second,
            is_drag ? drag_events(from, toy.project({6.0f, loaf_top_cm, 1.0f})) : still_press(from, 0.9));
        return toy.hash();
      };
      const std::string usual = hash_at(60);
      EXPECT_NE(usual, HostedToy().hash()) << tool;
      EXPECT_EQ(hash_at(15), usual) << tool;
      EXPECT_EQ(hash_at(144), usual) << tool;
    }
  }
}

TEST(ToolPointer, PuttingAToolAwayInMidStrokeLosesNoSand) {
  for (const std::string_view tool : {"hand", "mold", "rake", "roller"}) {
    for (const std::string_view key : {"1", "s", "n"}) {
      SCOPED_TRACE(testing::Message() << tool << ", then " << key);
      HostedToy toy;
      const Value fresh = toy.inspect()["massByColour"];
      toy->set_tool(tool);
      std::vector<PointerEvent> events =
          drag_events(toy.project({-6.0f, loaf_top_cm, 0.0f}), toy.project(top_middle_cm));
      events.pop_back();
      toy.play(1.1, 60, events);
      toy->key(key);
      toy.call("step", {10.0});
      EXPECT_EQ(toy.inspect()["massByColour"], fresh);
      EXPECT_EQ(toy.inspect()["awake"].number(), 0.0);
    }
  }
}

TEST(ToolPointer, OnlyTheMoldHasAGhostAndOnlyOverTheSand) {
  HostedToy toy;
  const auto draws_with_pointer_at = [&](glm::vec2 position) {
    toy->pointer({.button = PointerButton::none, .position = position});
    const int before = toy.device().counts().draws;
    toy->draw();
    return toy.device().counts().draws - before;
  };
  const int plain = draws_with_pointer_at(toy.project(top_middle_cm));
  toy->set_tool("mold");
  toy->draw();
  EXPECT_EQ(draws_with_pointer_at(toy.project(top_middle_cm)), plain + 1);
  EXPECT_EQ(draws_with_pointer_at({1.0f, 1.0f}), plain);
}

TEST(ToolHooks, EachPicksUpItsToolAndCreatesNothingOnTheDevice) {
  HostedToy toy;
  const int creations = toy.device().counts().creations;
  const Value path = to_value({{-8.0f, 0.0f}, {8.0f, 0.0f}});
  const auto expect_tool = [&](std::string_view tool, std::string_view hook, std::vector<Value> arguments) {
    const std::string before = toy.hash();
    EXPECT_EQ(toy.call(hook, std::move(arguments)).error, "");
    EXPECT_EQ(toy.call("state").value["tool"].string(), tool);
    EXPECT_NE(toy.hash(), before) << hook;
    toy.play(0.2);
  };
  expect_tool("hand", "press", {0.0, 0.0, 600.0});
  expect_tool("rake", "rake", {path});
  expect_tool("roller", "roll", {path});
  expect_tool("hand", "lift", {0.0, 0.0, path});
  EXPECT_TRUE(toy.call("setMold", {"Castle"}).ok());
  expect_tool("mold", "mold", {6.0, 0.0, false});
  EXPECT_GT(toy.height({6.0f, 0.0f}), loaf_top_cm + 3.0) << "the castle's keep";
  expect_tool("mold", "smoothTray", {});
  EXPECT_EQ(toy.device().counts().creations, creations);
  EXPECT_EQ(toy.device().error_count(), 0);
}

TEST(ToolHooks, BadArgumentsAreNamedAndChangeNothing) {
  HostedToy toy;
  const std::string fresh = toy.hash();
  const auto expect_error = [&](std::string_view hook, std::vector<Value> arguments, std::string_view cause) {
    const std::string error = toy.call(hook, std::move(arguments)).error;
    EXPECT_NE(error.find(cause), std::string::npos) << hook << ": " << error;
  };
  expect_error("setMold", {"pyramid"}, "pyramid");
  expect_error("press", {0.0}, "z must be a number");
  expect_error("press", {0.0, 0.0, "long"}, "ms must be a number");
  expect_error("mold", {0.0, 0.0, "yes"}, "hold must be true or false");
  expect_error("lift", {0.0, 0.0, 3.0}, "points must be a list");
  expect_error("rake", {Value::array()}, "points must be a list");
  std::vector<glm::vec2> endless;
  for (int lap = 0; lap < 100; ++lap) {
    endless.emplace_back(lap % 2 == 0 ? -15.0f : 15.0f, 0.0f);
  }
  expect_error("roll", {to_value(endless)}, "at most 120 s");
  EXPECT_EQ(toy.hash(), fresh);
  EXPECT_EQ(toy.call("state").value["tool"].string(), "knife");
}

}  // namespace
}  // namespace pokeable::kinetic_sand
