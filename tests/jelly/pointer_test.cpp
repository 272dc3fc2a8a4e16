// What taps and quick strokes of a pointer do.
#include <gtest/gtest.h>

#include "tests/jelly/hosted_jelly.h"

namespace pokeable::jelly {
namespace {

void send(HostedJelly& toy, PointerPhase phase, glm::vec2 position) {
  toy->pointer({.phase = phase, .position = position});
}

/// With the tremor of a real mouse.
void tap(HostedJelly& toy, const glm::vec3& point) {
  const glm::vec2 pixel = toy.project(point);
  send(toy, PointerPhase::down, pixel);
  send(toy, PointerPhase::move, pixel + 2.0f);
  toy.call("step", {0.1});
  send(toy, PointerPhase::up, pixel + 2.0f);
}

/// Into three slabs, one on another, with Smoosh in hand. The middle one is the thickest.
void stack_three_slabs(HostedJelly& toy) {
  toy.call("setView", {0, 6, 15, 0, 0.5, 0});
  for (const float height : {0.2f, 0.68f}) {
    toy.cut(toy.project({-1.0f, height, 0.0f}), toy.project({1.0f, height, 0.0f}));
  }
  toy.call("step", {3});
  toy.call("setTool", {"smoosh"});
}

double height_of_smallest(HostedJelly& toy) {
  const Value pieces = toy.inspect()["pieces"];
  const auto volume = [](const Value& piece) { return piece["volume"].number(); };
  return std::ranges::min(pieces.items(), {}, volume)["centre"][1].number();
}

/// One coordinate of each of two pieces.
glm::vec2 centres_along(HostedJelly& toy, int axis) {
  const Value pieces = toy.inspect()["pieces"];
  return {pieces[0]["centre"][axis].number(), pieces[1]["centre"][axis].number()};
}

TEST(JellyPointer, APullUpOrSidewaysTearsWithinASquareWindow) {
  constexpr std::array<glm::vec3, 5> grips{{{0.0f, 0.5f, 0.5f},
                                            {0.5f, 0.5f, 0.0f},
                                            {0.0f, 1.0f, 0.0f},
                                            {0.48f, 0.5f, 0.48f},
                                            {0.45f, 0.95f, 0.45f}}};
  constexpr std::array<glm::vec2, 3> sides{{{0.0f, 540.0f}, {1080.0f, 540.0f}, {540.0f, 0.0f}}};
  for (const glm::vec3& grip : grips) {
    for (const glm::vec2& side : sides) {
      HostedJelly toy;
      toy.drag(toy.project(grip), side, 900.0);
      EXPECT_EQ(toy.pieces(), 2) << "grip " << &grip - grips.data() << ", side " << &side - sides.data();
    }
  }
}

TEST(JellyPointer, TwoTapsChooseWhichPiecesMerge) {
  for (const auto& [second_height, height_left] : {std::pair(0.08f, 0.82), std::pair(0.82f, 0.08)}) {
    HostedJelly toy;
    stack_three_slabs(toy);
    tap(toy, {0.0f, 0.42f, 0.5f});
    toy.call("step", {0.5});
    ASSERT_EQ(toy.pieces(), 3);
    tap(toy, {0.0f, second_height, 0.5f});
    toy.call("step", {1.5});
    ASSERT_EQ(toy.pieces(), 2);
    EXPECT_NEAR(height_of_smallest(toy), height_left, 0.1);
  }
}

TEST(JellyPointer, TwoTapsMergeOnlyTwoWhenTheFirstIsOnTheEndOfAStack) {
  HostedJelly toy;
  stack_three_slabs(toy);
  tap(toy, {0.0f, 0.82f, 0.5f});
  toy.call("step", {0.5});
  tap(toy, {0.0f, 0.42f, 0.5f});
  toy.call("step", {1.8});
  ASSERT_EQ(toy.pieces(), 2);
  EXPECT_NEAR(height_of_smallest(toy), 0.08, 0.1);
}

TEST(JellyPointer, EveryStrokeOfTheKnifeInAPauseCutsWhenPlayResumes) {
  HostedJelly toy;
  toy.call("setView", {0, 6, 15, 0, 0.5, 0});
  toy.call("setTool", {"knife"});
  toy->set("paused", true);
  const auto stroke = [&](const glm::vec3& from, const glm::vec3& to) {
    send(toy, PointerPhase::down, toy.project(from));
    send(toy, PointerPhase::move, toy.project(to));
    send(toy, PointerPhase::up, toy.project(to));
    toy.play(0.1);
  };
  stroke({0.0f, 1.4f, 0.0f}, {0.0f, -0.2f, 0.0f});
  stroke({-1.0f, 0.5f, 0.0f}, {1.0f, 0.5f, 0.0f});
  toy->set("paused", false);
  toy.play(0.3);
  EXPECT_EQ(toy.pieces(), 4);
}

TEST(JellyPointer, OneTapAmongSeveralPiecesMergesAfterAMoment) {
  HostedJelly toy;
  stack_three_slabs(toy);
  tap(toy, {0.0f, 0.42f, 0.5f});
  toy.call("step", {2.2});
  EXPECT_EQ(toy.pieces(), 2);
}

TEST(JellyPointer, ATremblingTapDoesNotCarryAPieceToTheOneBehindIt) {
  HostedJelly toy;
  toy.call("setView", {90, 10, 8, 0, 0.5, 0});
  toy.cut(toy.project({0.0f, 1.3f, 0.0f}), toy.project({0.0f, -0.2f, 0.0f}));
  toy.call("step", {3});
  toy.call("setView", {0, 10, 8, 0, 0.5, 0});
  toy.call("setTool", {"smoosh"});
  const glm::vec2 before = centres_along(toy, 2);
  const glm::vec2 pixel = toy.project({0.0f, 0.5f, 0.5f});
  send(toy, PointerPhase::down, pixel);
  send(toy, PointerPhase::move, pixel + 2.0f);
  toy.call("step", {0.3});
  EXPECT_LT(glm::distance(centres_along(toy, 2), before), 0.03f);
}

TEST(JellyPointer, TheKnifeSwishesDuringItsStrokeWhichAChangeOfToolDoesNotUndo) {
  HostedJelly toy;
  const auto swishes = [&] { return toy.call("sounds").value["swish"].number(); };
  toy.call("setTool", {"knife"});
  send(toy, PointerPhase::down, {540.0f, 200.0f});
  send(toy, PointerPhase::move, {540.0f, 500.0f});
  toy.call("step", {0.1});
  EXPECT_EQ(swishes(), 1.0);
  send(toy, PointerPhase::up, {540.0f, 900.0f});
  toy.call("setTool", {"poke"});
  toy.call("step", {0.2});
  EXPECT_EQ(toy.pieces(), 2);
  EXPECT_EQ(swishes(), 1.0);
}

/// A press on the cube's top in cinema, by a mouse that trembles.
void press_in_cinema(HostedJelly& toy, double held_s) {
  const glm::vec2 pixel = toy.project({0.0f, 0.95f, 0.0f});
  const std::vector<PointerEvent> events{
      {.phase = PointerPhase::down, .position = pixel, .time_s = 0.1},
      {.phase = PointerPhase::move, .position = pixel + 2.0f, .time_s = 0.15},
      {.phase = PointerPhase::up, .position = pixel + 2.0f, .time_s = 0.1 + held_s}};
  toy->set("cinema", true);
  toy.play(1.0, 60, events);
}

TEST(JellyPointer, TheTapThatLeavesCinemaDoesNothingElse) {
  for (const std::string_view tool : {"poke", "stretch", "fling", "smoosh"}) {
    for (const bool paused : {false, true}) {
      SCOPED_TRACE(testing::Message() << tool << (paused ? ", paused" : ", running"));
      HostedJelly toy({.paused = paused});
      const std::string fresh = toy.hash();
      toy->set_tool(tool);
      press_in_cinema(toy, 0.43);
      EXPECT_FALSE(toy->controls().is_on("cinema"));
      toy.call("step", {0.1});
      EXPECT_EQ(toy.hash(), fresh);
    }
  }
}

TEST(JellyPointer, AHoldWorksInCinemaAndStaysThere) {
  HostedJelly toy;
  toy->set_tool("poke");
  press_in_cinema(toy, 5.0);
  EXPECT_TRUE(toy->controls().is_on("cinema"));
  EXPECT_GT(toy.state()["maxStretch"].number(), 15.0);
}

TEST(JellyPointer, AChunkThatIsFlickedOffIsThrown) {
  const auto reach_after = [](double ms) {
    HostedJelly toy;
    toy.drag(toy.project({0.45f, 0.9f, 0.45f}), toy.project({1.5f, 1.7f, 0.0f}), ms);
    toy.call("step", {0.4});
    EXPECT_EQ(toy.pieces(), 2);
    const glm::vec2 centres = centres_along(toy, 0);
    return std::max(centres[0], centres[1]);
  };
  EXPECT_GT(reach_after(120.0), reach_after(1500.0) + 1.0f);
}

}  // namespace
}  // namespace pokeable::jelly
