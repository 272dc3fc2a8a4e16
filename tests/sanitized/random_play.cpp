// Ten thousand random inputs to each toy, for AddressSanitizer and UBSan to watch.
// `--gtest_random_seed=N` plays another ten thousand.
#include <gtest/gtest.h>
#include <sanitizer/allocator_interface.h>

#include <cmath>
#include <functional>

#include "falling_sand/play/make_toy.h"
#include "jelly/play/make_toy.h"
#include "kinetic_sand/play/make_coarse_toy.h"
#include "kinetic_sand/play/make_toy.h"
#include "tests/sanitized/random_player.h"

namespace pokeable {
namespace {

constexpr int round_count = 5;
constexpr int inputs_per_round = 2000;
constexpr int inputs_between_checks = 200;
/// Scratch space keeps the size of the largest job so far.
constexpr std::size_t tolerated_growth_bytes = 4'000'000;

struct Checks {
  std::function<void()> at_any_time;
  /// It ends by starting the toy afresh, so that every round leaves it holding the same.
  std::function<void()> after_round;
};

void play(RandomPlayer& player, const Checks& checks) {
  std::size_t bytes_after_first_round = 0;
  for (int round = 0; round < round_count && !testing::Test::HasFailure(); ++round) {
    SCOPED_TRACE(round);
    for (int input = 1; input <= inputs_per_round; ++input) {
      player.give_input();
      if (input % inputs_between_checks == 0) checks.at_any_time();
    }
    player.let_go();
    checks.after_round();
    if (round == 0) bytes_after_first_round = __sanitizer_get_current_allocated_bytes();
  }
  EXPECT_EQ(player.device_errors(), 0);
  EXPECT_LT(__sanitizer_get_current_allocated_bytes(), bytes_after_first_round + tolerated_growth_bytes);
}

std::uint32_t seed() {
  return GTEST_FLAG_GET(random_seed);
}

void expect_every_grain_kept(std::unique_ptr<Toy> sand) {
  RandomPlayer player(std::move(sand), seed());
  const Value fresh = player.call("inspect");
  double most_disturbed = 0.0;
  const auto expect_whole = [&] {
    const Value now = player.call("inspect");
    EXPECT_EQ(now["massByColour"], fresh["massByColour"]);
    EXPECT_EQ(now["outsideTray"].number(), 0.0);
    EXPECT_NEAR(now["meshVolume"].number() / fresh["meshVolume"].number(), 1.0, 0.02);
    most_disturbed = std::max(most_disturbed, now["disturbed"].number());
  };
  const auto expect_rest = [&] {
    player.call("set", {"slumpSpeed", 3});
    player.call("step", {30});
    expect_whole();
    EXPECT_EQ(player.call("inspect")["awake"].number(), 0.0);
    player.call("newBlock");
  };
  play(player, {expect_whole, expect_rest});
  EXPECT_GT(most_disturbed, 20.0) << "too little was done to test anything";
}

TEST(RandomPlay, KeepsEveryGrainOfKineticSand) {
  expect_every_grain_kept(kinetic_sand::make_toy({}));
}

TEST(RandomPlay, KeepsEveryGrainOfCoarseKineticSand) {
  expect_every_grain_kept(coarse_sand::make_toy({.is_phone = true}));
}

TEST(RandomPlay, KeepsTheJellyWholeAndClosed) {
  RandomPlayer player(jelly::make_toy({}), seed());
  double most_pieces = 0.0;
  const auto expect_closed = [&] {
    const Value state = player.call("state");
    most_pieces = std::max(most_pieces, state["pieces"].number());
    EXPECT_TRUE(std::isfinite(state["kinetic"].number()));
    EXPECT_EQ(player.call("inspect")["openEdges"].number(), 0.0);
  };
  const auto expect_rest = [&] {
    player.call("set", {"wobble", 0});
    player.call("step", {30});
    const Value state = player.call("state");
    EXPECT_FALSE(state["busy"].boolean());
    EXPECT_NEAR(state["volume"].number(), 100.0, 3.0);
    EXPECT_EQ(player.call("inspect")["invertedCells"].number(), 0.0);
    player.call("set", {"size", "medium"});
    player.call("reset");
  };
  play(player, {expect_closed, expect_rest});
  EXPECT_GE(most_pieces, 4.0) << "too little was done to test anything";
  EXPECT_LE(most_pieces, 48.0);
}

TEST(RandomPlay, LeavesFallingSandAWorldThatSavesAndOpens) {
  RandomPlayer player(falling_sand::make_toy({.is_phone = true}), seed());
  const std::unique_ptr<Toy> reader = falling_sand::make_toy({});
  const auto expect_valid = [&] {
    const Value file = player.call("save");
    const Result opened = reader->call("resume", Value::array(), std::as_bytes(std::span(file.string())));
    EXPECT_TRUE(opened.value["ok"].boolean()) << opened.value["error"].string();
    EXPECT_EQ(reader->call("inspect", Value::array()).value["hash"], player.call("inspect")["hash"]);
  };
  const auto start_afresh = [&] {
    player.call("newWorld", {250, 200});
    player.call("generate");
    player.call("set", {"speed", 1});
  };
  play(player, {expect_valid, start_afresh});
  EXPECT_GT(player.call("inspect")["changes"].number(), 50.0) << "too little was done to test anything";
}

}  // namespace
}  // namespace pokeable
