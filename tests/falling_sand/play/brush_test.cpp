// What a mouse, a pen and fingers do to the world.
#include <gtest/gtest.h>

#include "tests/falling_sand/play/hosted_world.h"

namespace pokeable::falling_sand {
namespace {

using enum PointerPhase;

constexpr PointerEvent hovering{.button = PointerButton::none};
constexpr PointerEvent right_button{.button = PointerButton::secondary};

PointerEvent finger(int id, double time_s = 0.0) {
  return {.id = id, .kind = PointerKind::touch, .time_s = time_s};
}

PointerEvent pen(float pressure) {
  return {.id = 9, .kind = PointerKind::pen, .pressure = pressure};
}

class Brushes : public testing::Test {
 protected:
  Cursor cursor() { return host.toy().look().cursor; }

  BlankWorld host;
};

TEST_F(Brushes, FastStrokeLeavesNoGapForWaterToPass) {
  host.drag({-20, 40}, {130, 70});
  host.call("fill", {"Water", 0, 0, 108, 20});
  host.call("step", {300});
  for (int x = 0; x < 108; ++x) {
    EXPECT_EQ(host.at(x, 107), "Empty") << x;
  }
}

TEST_F(Brushes, StrokeHookDoesWhatAPointerDoes) {
  BlankWorld scripted;
  for (BlankWorld* each : {&host, &scripted}) {
    each->toy().set_tool("Sand");
  }
  host->set("brushSize", 3);
  host.drag({10, 20}, {70, 45});
  scripted.call("stroke", {Value::array({Value::array({10, 20}), Value::object({{"x", 70}, {"y", 45}})}), 3});
  EXPECT_GT(host.count("Sand"), 300);
  EXPECT_EQ(scripted.hash(), host.hash());
  EXPECT_EQ(scripted.tick(), 0);
  EXPECT_EQ(scripted.setting("brushSize"), 0.0);
}

TEST_F(Brushes, HeldBrushPoursEveryTickAtAnyRefreshRateUntilItLifts) {
  const auto poured = [](int frames_per_second) {
    BlankWorld pouring;
    pouring->set_tool("Sand");
    pouring->set("paused", false);
    pouring.send(down, {50, 5});
    pouring.play(1.0, frames_per_second);
    pouring.send(up, {50, 5});
    const int grains = pouring.count("Sand");
    pouring.play(0.5, frames_per_second);
    EXPECT_EQ(pouring.count("Sand"), grains);
    return grains;
  };
  EXPECT_GE(poured(60), 15);
  EXPECT_EQ(poured(20), poured(144));
}

TEST_F(Brushes, RightDragErasesWhateverTheToolAndKeepsIt) {
  host.call("fill", {"Wood", 0, 50, 108, 1});
  host->set_tool("Meteor");
  host->set("shape", "fill");
  host.drag({10, 50}, {29, 50}, right_button);
  EXPECT_EQ(host.count("Wood"), 88);
  EXPECT_EQ(host.count("Meteor"), 0);
  EXPECT_EQ(host.state()["tool"], Value("Meteor"));
}

TEST_F(Brushes, KeyChangesTheMaterialInMidStroke) {
  host.send(down, {10, 50});
  host.send(move, {20, 50});
  host->key("8");
  host.send(up, {30, 50});
  EXPECT_EQ(host.at(15, 50), "Stone");
  EXPECT_EQ(host.at(25, 50), "Wood");
  EXPECT_EQ(host.inspect()["undoSteps"], Value(1));
}

TEST_F(Brushes, LineShowsAsAnOutlineAndIsDrawnOnRelease) {
  host->set("shape", "line");
  host.send(down, {10, 20});
  host.send(move, {90, 90});
  host.send(move, {39, 20});
  EXPECT_EQ(cursor(), (Cursor{Cursor::Shape::line, {10.5f, 20.5f}, {39.5f, 20.5f}, 0.5f}));
  EXPECT_EQ(host.count("Stone"), 0);
  host.send(up, {39, 20});
  EXPECT_EQ(host.count("Stone"), 30);
}

TEST_F(Brushes, BoxCoversBothCornersWhicheverWayItIsDragged) {
  host->set("shape", "box");
  host.send(down, {29, 10});
  host.send(move, {20, 14});
  EXPECT_EQ(cursor(), (Cursor{Cursor::Shape::box, {20.0f, 10.0f}, {30.0f, 15.0f}}));
  host.send(up, {20, 14});
  EXPECT_EQ(host.count("Stone"), 50);
  EXPECT_EQ(host.at(20, 10), "Stone");
  EXPECT_EQ(host.at(29, 14), "Stone");
}

TEST_F(Brushes, CancelledBoxLeavesNothingAndNothingToUndo) {
  host->set("shape", "box");
  host.send(down, {10, 10});
  host.send(move, {40, 40});
  host.send(cancel, {40, 40});
  EXPECT_EQ(host.count("Stone"), 0);
  EXPECT_EQ(host.inspect()["undoSteps"], Value(0));
  EXPECT_EQ(cursor(), Cursor{});
}

TEST_F(Brushes, WhatIsLighterThanWaterPaintsUnderItButFireDoesNot) {
  for (const char* shape : {"brush", "line"}) {
    host->set("shape", shape);
    for (const std::string material : {"Oil", "Algae", "Steam", "Fire"}) {
      host.call("fill", {"Water", 0, 0, 108, 108});
      host.call("fill", {"Sand", 15, 50, 1, 1});
      host->set_tool(material);
      host.drag({10, 50}, {20, 50});
      EXPECT_EQ(host.count(material.c_str()), material == "Fire" ? 0 : 10) << material << " by " << shape;
      EXPECT_EQ(host.count("Sand"), 1);
    }
  }
}

TEST_F(Brushes, FloodFillStopsAtAWall) {
  host.drag({0, 100}, {107, 100});
  host->set_tool("Water");
  host->set("shape", "fill");
  host.drag({50, 104}, {50, 20});
  EXPECT_EQ(host.count("Water"), 7 * 108);
}

TEST_F(Brushes, OutlineFollowsAHoveringMouseUntilItLeaves) {
  host->set("brushSize", 4);
  host.send(move, {7, 8}, hovering);
  EXPECT_EQ(cursor(), (Cursor{Cursor::Shape::line, {7.5f, 8.5f}, {7.5f, 8.5f}, 4.5f}));
  host->key("m");
  EXPECT_EQ(cursor().shape, Cursor::Shape::cross);
  host.send(leave, {7, 8}, hovering);
  EXPECT_EQ(cursor(), Cursor{});
  EXPECT_EQ(host.count("Empty"), 108 * 108);
}

TEST_F(Brushes, WheelAndBracketsSizeTheBrushWithinItsRange) {
  host->wheel({.delta_px = -120.0f});
  host->key("]");
  host->key("]", /*is_repeat=*/true);
  EXPECT_EQ(host.setting("brushSize"), 3.0);
  for (int nudge = 0; nudge < 10; ++nudge) {
    host->wheel({.delta_px = 4.0f});
  }
  EXPECT_EQ(host.setting("brushSize"), 2.0) << "a trackpad's small steps add up";
  for (const auto& [key, limit] : {std::pair{"]", largest_radius}, {"[", 0}}) {
    for (int press = 0; press < 40; ++press) {
      host->key(key);
    }
    EXPECT_EQ(host.setting("brushSize"), limit);
  }
  EXPECT_EQ(host.inspect()["zoom"], Value(1));
}

TEST_F(Brushes, PenPaintsWiderTheHarderItIsPressed) {
  host->set("brushSize", 10);
  const auto dab = [&](const PointerEvent& pointer) {
    host.call("clear");
    host.drag({50, 50}, {50, 50}, pointer);
    return host.count("Stone");
  };
  const int by_mouse = dab({.pressure = 1.0f});
  EXPECT_EQ(dab(pen(0.5f)), by_mouse);
  EXPECT_LT(dab(pen(0.1f)), by_mouse / 4);
  EXPECT_GT(dab(pen(1.0f)), by_mouse * 2);
}

TEST_F(Brushes, SecondFingerTakesBackTheFirstOnesDabAndKeepsWhatCanBeRedone) {
  host.drag({1, 1}, {9, 1});
  host.call("undo");
  const std::string before = host.hash();
  host.send(down, {40, 50}, finger(1));
  EXPECT_EQ(host.count("Stone"), 1);
  host.send(down, {60, 50}, finger(2, 0.1));
  host.send(up, {60, 50}, finger(2, 0.3));
  host.send(move, {30, 30}, finger(1, 0.4));
  host.send(up, {30, 30}, finger(1, 0.5));
  EXPECT_EQ(host.hash(), before);
  EXPECT_EQ(host.inspect()["redoSteps"], Value(1));
}

TEST_F(Brushes, SecondFingerKeepsALongStroke) {
  host.send(down, {10, 50}, finger(1));
  host.send(move, {39, 50}, finger(1, 2.0));
  host.send(down, {60, 50}, finger(2, 2.1));
  EXPECT_EQ(host.count("Stone"), 30);
}

TEST_F(Brushes, FingerDropsACreatureOnLiftingAndNotWhenItPinches) {
  host->set_tool("Bird");
  host.send(down, {40, 50}, finger(1));
  host.send(down, {60, 50}, finger(2, 3.0));
  host.send(up, {40, 50}, finger(1, 3.1));
  host.send(up, {60, 50}, finger(2, 3.1));
  EXPECT_EQ(host.state()["creatures"].size(), 0u);
  host.drag({40, 50}, {40, 50}, finger(1, 4.0));
  EXPECT_EQ(host.state()["creatures"].size(), 1u);
}

TEST_F(Brushes, HandThatRestsBesideAPenLeavesNoMark) {
  host.send(down, {90, 90}, finger(1));
  host.send(down, {10, 10}, pen(0.5f));
  host.send(down, {95, 95}, finger(2));
  host.send(move, {80, 80}, finger(1));
  host.send(up, {19, 10}, pen(0.5f));
  host.send(up, {80, 80}, finger(1));
  EXPECT_EQ(host.count("Stone"), 10);
  EXPECT_EQ(host.inspect()["zoom"], Value(1));
}

TEST_F(Brushes, EachCreatureToolDropsOneWhereItIsPressed) {
  host.call("fill", {"Water", 0, 60, 108, 48});
  std::vector<Value> expected;
  for (const auto& [kind, y] : {std::pair{"Ant", 10}, {"Bird", 20}, {"Fish", 80}}) {
    host->set_tool(kind);
    host.drag({30, y}, {70, y});
    expected.push_back(Value::object({{"kind", kind}, {"x", 30}, {"y", y}}));
  }
  EXPECT_EQ(host.state()["creatures"], Value::array(expected));
}

TEST_F(Brushes, EachDisasterToolCallsOne) {
  for (const char* tool : {"Meteor", "Tsunami", "Gamma ray"}) {
    host->set_tool(tool);
    host.drag({30, 70}, {60, 70});
  }
  const State& state = host.toy().world().state();
  EXPECT_GT(host.count("Meteor"), 0);
  EXPECT_EQ(state.tsunamis.size(), 1u);
  ASSERT_EQ(state.gamma_rays.size(), 1u);
  EXPECT_EQ(state.gamma_rays[0].x, 30);
}

TEST_F(Brushes, HeldMeteorCallsAnotherEveryHalfSecondWhereThePointerIs) {
  host.call("newWorld", {300, 900});
  host->set_tool("Meteor");
  host.send(down, {20, 890});
  host.call("step", {20});
  EXPECT_EQ(host.count("Meteor"), 1);
  host.send(move, {280, 890});
  host.call("step", {50});
  host.send(up, {280, 890});
  host.call("step", {40});
  EXPECT_EQ(host.count("Meteor"), 3);
  const auto& meteors = host.toy().world().state().debris;
  EXPECT_LT(meteors[0].velocity.x, 0);
  EXPECT_GT(meteors[2].velocity.x, 0);
  EXPECT_EQ(host.inspect()["undoSteps"], Value(1));
}

TEST_F(Brushes, WindBlowsTheWayItIsSweptHoweverOftenTheMouseReports) {
  const auto gust_after = [](int stride) {
    BlankWorld swept;
    swept->set_tool("Wind");
    swept.send(down, {60, 50});
    for (int x = 60 - stride; x >= 48; x -= stride) {
      swept.send(move, {x, 50});
    }
    swept.call("step");
    return swept.toy().world().state().wind.gust({54, 50});
  };
  EXPECT_LT(gust_after(1).x, 0);
  EXPECT_EQ(gust_after(1), gust_after(12));
}

}  // namespace
}  // namespace pokeable::falling_sand
