// Undo and redo.
#include <gtest/gtest.h>

#include "tests/falling_sand/play/hosted_world.h"

namespace pokeable::falling_sand {
namespace {

TEST(Undo, WalksBackAndForthThroughEveryKindOfChange) {
  HostedWorld host({.paused = true});
  std::vector<std::string> hashes{host.hash()};
  const auto note = [&] {
    EXPECT_NE(host.hash(), hashes.back());
    hashes.push_back(host.hash());
  };
  host.drag({20, 20}, {90, 30});
  host.call("step", {10});
  note();
  for (const char* key : {"c", "g", "r"}) {
    host->key(key);
    note();
  }
  host->set("worldSize", "small");
  note();
  host.call("fill", {"Ice", 5, 5, 9, 9});
  note();

  for (std::size_t step = hashes.size() - 1; step > 0; --step) {
    host->key("Ctrl+z");
    EXPECT_EQ(host.hash(), hashes[step - 1]) << step;
  }
  for (std::size_t step = 1; step < hashes.size(); ++step) {
    host->key(step % 2 == 0 ? "Ctrl+y" : "Ctrl+Shift+Z");
    EXPECT_EQ(host.hash(), hashes[step]) << step;
  }
}

TEST(Undo, BringsBackTheSeedTheSizeAndTheFraming) {
  HostedWorld host({.seed = 7});
  const Framing framing = host.toy().look().framing;
  host.call("generate", {8});
  host->set("worldSize", "small");
  host.call("undo");
  host.call("undo");
  EXPECT_EQ(host.setting("seed"), 7.0);
  EXPECT_EQ(host->controls().chosen("worldSize"), 1u);
  EXPECT_EQ(host.toy().look().framing, framing);
}

TEST(Undo, ButtonsAreEnabledOnlyWithSomethingToDoAndHarmlessOtherwise) {
  BlankWorld host;
  const auto enabled = [&] {
    return std::pair{host->controls().find("undo")->is_enabled, host->controls().find("redo")->is_enabled};
  };
  const std::string blank = host.hash();
  host.call("undo");
  host.call("redo");
  EXPECT_EQ(host.hash(), blank);
  EXPECT_EQ(enabled(), std::pair(false, false));
  host.drag({1, 1}, {5, 1});
  EXPECT_EQ(enabled(), std::pair(true, false));
  host.call("undo");
  EXPECT_EQ(enabled(), std::pair(false, true));
  host.drag({1, 9}, {5, 9});
  EXPECT_EQ(enabled(), std::pair(true, false));
}

TEST(Undo, InMidStrokeTakesBackThatStrokeAndEndsIt) {
  BlankWorld host;
  host.send(PointerPhase::down, {10, 10});
  host.send(PointerPhase::move, {20, 10});
  host->key("Ctrl+z");
  host.send(PointerPhase::move, {30, 10});
  host.call("step", {3});
  host.send(PointerPhase::up, {30, 10});
  EXPECT_EQ(host.count("Stone"), 0);
  host.call("redo");
  EXPECT_EQ(host.count("Stone"), 11);
}

TEST(History, DropsTheOldestStepsToKeepToItsBudget) {
  constexpr std::size_t budget = 8 << 20;
  World world({500, 400});
  History history(budget);
  for (int edit = 0; edit < 20; ++edit) {
    history.record(snapshot_of(world));
    world.fill(1, {edit, 0}, {1, 1});
    EXPECT_LE(history.bytes(), budget);
  }
  ASSERT_EQ(history.undo_steps(), 4u);
  for (int step = 0; step < 10; ++step) {
    history.undo(world);
  }
  EXPECT_EQ(world.counts()[1], 16);
  EXPECT_LE(history.bytes(), budget);
}

TEST(History, KeepsOneStepOfAWorldThatIsLargerThanTheBudget) {
  World world({64, 64});
  History history(1);
  history.record(snapshot_of(world));
  world.fill(1, {0, 0}, {2, 2});
  history.undo(world);
  EXPECT_EQ(world.counts()[1], 0);
  history.redo(world);
  EXPECT_EQ(world.counts()[1], 4);
}

}  // namespace
}  // namespace pokeable::falling_sand
