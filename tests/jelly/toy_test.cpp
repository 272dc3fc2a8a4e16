// The whole toy: its hooks, its clock, its commentary, and what it asks of the GPU.
#include <gtest/gtest.h>

#include "jelly/play/jelly_controls.h"
#include "tests/jelly/hosted_jelly.h"

namespace pokeable::jelly {
namespace {

constexpr const char* egg = "Good as new. Nobody will know.";

int times_said(HostedJelly& toy, std::string_view words) {
  const Value toasts = toy.call("toasts").value;
  return static_cast<int>(std::ranges::count(toasts.items(), words, &Value::string));
}

int times_played(HostedJelly& toy, std::string_view sound) {
  return static_cast<int>(toy.call("sounds").value[sound].number());
}

TEST(JellyHooks, ItStartsAsOneCubeAtRestWithStretchInHand) {
  HostedJelly toy;
  const Value state = toy.state();
  EXPECT_EQ(state["tool"].string(), "stretch");
  EXPECT_EQ(state["pieceSizes"], Value::array({100.0}));
  EXPECT_NEAR(state["volume"].number(), 100.0, 0.5);
  EXPECT_EQ(state["bondsBroken"].number(), 0.0);
  EXPECT_EQ(state["kinetic"].number(), 0.0);
  EXPECT_FALSE(state["busy"].boolean(true));
}

TEST(JellyHooks, APhoneStartsWithTheSmallCubeUnlessTheUrlSaysOtherwise) {
  const auto size_with = [](const LaunchOptions& options) { return size_of(make_toy(options)->controls()); };
  EXPECT_EQ(size_with({}), CubeSize::medium);
  EXPECT_EQ(size_with({.is_phone = true}), CubeSize::small);
  EXPECT_EQ(size_with({.is_phone = true, .grid = GridFineness::fine}), CubeSize::medium);
  EXPECT_NE(HostedJelly({.is_phone = true}).hash(), HostedJelly().hash());
}

TEST(JellyHooks, ABadCallNamesItsCauseAndChangesNothing) {
  HostedJelly toy;
  const std::string before = toy.hash();
  const auto error_of = [&](const char* hook, std::vector<Value> arguments) {
    return toy.call(hook, std::move(arguments)).error;
  };
  EXPECT_EQ(error_of("poke", {500, "middle"}), "poke: y must be a number");
  EXPECT_EQ(error_of("cut", {0, 0, 900}), "cut: y1 must be a number");
  EXPECT_EQ(error_of("fling", {1, 0, 5, 0}), "fling: piece must be a whole number from 0 to 0");
  EXPECT_NE(error_of("drag", {500, 500, std::nan(""), 0}), "");
  EXPECT_NE(error_of("set", {"colour", "beige"}).find("beige"), std::string::npos);
  EXPECT_NE(error_of("seek", {1}).find("demo"), std::string::npos);
  EXPECT_EQ(toy.hash(), before);
}

TEST(JellyHooks, GesturesWorkWhilePausedAndWhateverTheTool) {
  HostedJelly toy({.paused = true});
  toy.tear_off_the_corner();
  EXPECT_EQ(toy.pieces(), 2);
  toy.call("setTool", {"fling"});
  toy.cut({380.0f, 200.0f}, {380.0f, 900.0f});
  EXPECT_EQ(toy.pieces(), 3);
  const std::string paused = toy.hash();
  toy.play(1.0);
  EXPECT_EQ(toy.hash(), paused);
  toy.call("reset");
  EXPECT_EQ(toy.pieces(), 1);
}

TEST(JellyHooks, AShortKnifeStrokeDoesNothing) {
  HostedJelly toy;
  const glm::vec2 middle = toy.project({0.0f, 0.5f, 0.0f});
  toy.cut(middle, middle + glm::vec2(0.0f, 28.0f));
  EXPECT_EQ(toy.pieces(), 1);
  toy.cut(middle, middle + glm::vec2(0.0f, 90.0f));
  EXPECT_EQ(toy.pieces(), 2);
}

TEST(JellyHooks, TheKnifeCutsFromEveryCameraAngle) {
  for (int turn = 0; turn < 8; ++turn) {
    HostedJelly toy;
    toy.call("setView", {-140 + 45 * turn, 6 + 10 * turn, 6, 0, 0.5, 0});
    toy.cut({300.0f, 300.0f}, {780.0f, 780.0f});
    const Value sizes = toy.state()["pieceSizes"];
    ASSERT_EQ(sizes.size(), 2U);
    EXPECT_NEAR(sizes.items()[0].number(), 50.0, 6.0);
  }
}

TEST(JellyHooks, ResetKeepsTheVolumeOfPiecesThatWereMergedAwayFromHome) {
  HostedJelly toy;
  toy.dice(6);
  toy.smoosh_everything();
  toy.call("step", {2});
  toy->press("reset");
  for (int frame = 0; frame < 48; ++frame) {
    toy.frame(1.0 / 60.0);
    ASSERT_NEAR(toy.state()["volume"].number(), 100.0, 3.0) << frame;
  }
}

TEST(JellyClock, AGentleDragGivesTheSameStateAtAnyFrameRate) {
  std::vector<std::string> hashes;
  for (const int frames_per_second : {15, 60, 144}) {
    HostedJelly toy;
    const glm::vec2 corner = toy.project({0.45f, 0.9f, 0.45f});
    toy.play(1.0, frames_per_second, drag_events(corner, corner + glm::vec2(70.0f, -50.0f)));
    EXPECT_TRUE(toy.state()["busy"].boolean());
    hashes.push_back(toy.hash());
  }
  EXPECT_EQ(hashes[0], hashes[1]);
  EXPECT_EQ(hashes[2], hashes[1]);
}

TEST(JellyClock, SlowMotionIsAQuarterSpeedAndATearSlowsForAMoment) {
  HostedJelly slowed;
  slowed.call("set", {"slowMotion", true});
  slowed.play(2.0);
  EXPECT_NEAR(slowed.inspect()["tick"].number(), 60.0, 1.0);

  HostedJelly torn;
  torn.play(2.0, 60, drag_events(torn.project({0.45f, 0.9f, 0.45f}), torn.project({1.5f, 1.7f, 0.0f})));
  ASSERT_EQ(torn.pieces(), 2);
  EXPECT_NEAR(torn.inspect()["tick"].number(), 210.0, 15.0);
}

TEST(Commentary, EachFirstIsSaidOnceAndEveryActionSounds) {
  HostedJelly toy;
  const glm::vec2 corner = toy.project({0.45f, 0.9f, 0.45f});
  toy.call("poke", {corner.x - 90.0f, corner.y + 90.0f});
  toy.drag(corner, corner + glm::vec2(60.0f, -40.0f));
  toy.call("step", {2});
  EXPECT_EQ(toy.call("toasts").value.size(), 0U);
  toy.tear_off_the_corner();
  toy.call("fling", {0, 0, 6, 0});
  toy.call("step", {2});
  toy.dice(10);
  toy.smoosh_everything();
  toy.call("step", {1});  // The last seam has to close.
  toy.call("reset");
  for (const char* words : {"First tear!", "First slice!", "10 pieces", "Back in one piece"}) {
    EXPECT_EQ(times_said(toy, words), 1) << words;
  }
  for (const char* sound : {"squish", "creak", "rip", "snap", "swish", "schlup", "whoosh", "thud", "bloop",
                            "squelch", "pop", "slump", "slurp", "hop"}) {
    EXPECT_GT(times_played(toy, sound), 0) << sound;
  }
}

TEST(Commentary, TheEggNeedsTwentyPiecesAllSmooshedBack) {
  HostedJelly toy;
  toy.dice(8);
  ASSERT_LT(toy.pieces(), 20);
  toy.smoosh_everything();
  toy.call("step", {1});
  toy.call("reset");
  toy.dice(20);
  toy.call("reset");
  toy.call("step", {2});
  EXPECT_EQ(times_said(toy, egg), 0);

  toy.dice(20);
  toy.smoosh_everything();
  toy.call("step", {5});
  EXPECT_EQ(times_said(toy, egg), 1);
  EXPECT_EQ(times_played(toy, "chord"), 1);
  const Value cube = toy.inspect()["pieces"].items()[0];
  EXPECT_NEAR(cube["highest"].number(), HostedJelly().inspect()["pieces"].items()[0]["highest"].number(),
              0.02);
}

TEST(JellyDrawing, PlayCreatesNothingAndMakesNoError) {
  HostedJelly toy;
  const int at_start = toy.device().counts().creations;
  for (const char* option : {"xray", "fruitBits", "glow"}) {
    toy.call("set", {option, true});
  }
  toy.call("set", {"size", "large"});
  toy.play(2.0);
  toy.tear_off_the_corner();
  toy.play(0.2);
  toy.dice(48);
  ASSERT_EQ(toy.pieces(), 48);
  toy.play(0.2);
  toy.call("set", {"size", "small"});
  toy.play(1.0);
  EXPECT_EQ(toy.device().counts().creations, at_start);
  EXPECT_EQ(toy.device().error_count(), 0);
}

TEST(JellyDrawing, ItStopsAtRestUnlessColaFizzes) {
  HostedJelly toy;
  toy.play(0.1);
  EXPECT_EQ(toy.frames_drawn_in(1.0), 0);
  toy.call("set", {"colour", "cola"});
  EXPECT_EQ(toy.frames_drawn_in(1.0), 60);
}

TEST(JellyHooks, ACutBreaksTheBondsThatCrossItsPlane) {
  HostedJelly toy;
  toy.call("setView", {0, 10, 15, 0.05, 0.5, 0});
  toy.cut(toy.project({0.05f, 1.3f, 0.0f}), toy.project({0.05f, -0.2f, 0.0f}));
  EXPECT_EQ(toy.state()["bondsBroken"].number(), 11 * 11);
  toy.call("reset");
  EXPECT_EQ(toy.state()["bondsBroken"].number(), 0.0);
}

}  // namespace
}  // namespace pokeable::jelly
