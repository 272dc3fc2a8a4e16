// The demo's loop.
#include <gtest/gtest.h>

#include "tests/falling_sand/play/hosted_world.h"

namespace pokeable::falling_sand {
namespace {

std::string hash_at(double time_s) {
  return HostedWorld({.demo = true, .frozen_time_s = time_s}).hash();
}

TEST(Demo, DependsOnTheTimeAloneAndWraps) {
  const std::string expected = hash_at(3.0);
  for (const int frames_per_second : {7, 144}) {
    HostedWorld host({.demo = true});
    host->resize(make_viewport({390.0f, 844.0f}, 2.0f));
    host.play(3.0, frames_per_second);
    EXPECT_EQ(host.hash(), expected) << frames_per_second;
  }
  HostedWorld sought({.demo = true, .frozen_time_s = 5.0});
  sought.call("seek", {3.0 + 2 * Demo::loop_s});
  sought.play(0.5);
  EXPECT_EQ(sought.hash(), expected);
}

TEST(Demo, ShowsEachOfItsActs) {
  HostedWorld host({.demo = true});
  const State& state = host.toy().world().state();
  const int first_sand = host.count("Sand");
  const int first_leaves = host.count("Leaves");
  host.call("seek", {2.2});
  EXPECT_GT(host.count("Sand"), first_sand + 500);
  host.call("seek", {4.5});
  EXPECT_GT(host.count("Steam"), 20);
  EXPECT_LT(host.count("Leaves"), first_leaves - 50);
  EXPECT_GT(host.count("TNT"), 200);
  host.call("seek", {5.2});
  EXPECT_EQ(host.count("TNT"), 0);
  EXPECT_GT(state.debris.size(), 100u);
  host.call("seek", {5.7});
  EXPECT_GT(host.count("Meteor"), 0);
  host.call("seek", {7.5});
  EXPECT_FALSE(state.gamma_rays.empty());
  host.call("seek", {9.0});
  EXPECT_FALSE(state.tsunamis.empty());
}

TEST(Demo, LastFrameIsNearlyTheFirst) {
  HostedWorld host({.demo = true});
  const Grid& grid = host.toy().world().state().grid;
  const std::vector<MaterialId> first = grid.material;
  host.call("seek", {Demo::loop_s - 1.0 / ticks_per_second});
  int changed = 0;
  for (std::size_t index = 0; index < first.size(); ++index) {
    changed += grid.material[index] != first[index] ? 1 : 0;
  }
  EXPECT_LT(changed, grid.size.x * grid.size.y / 100);
}

TEST(Demo, FillsAWindowOfAnyShape) {
  HostedWorld host({.demo = true});
  for (const glm::vec2 window : {glm::vec2(1920, 1080), glm::vec2(390, 844)}) {
    host->resize(make_viewport(window, 1.0f));
    const auto [origin, cell_px] = host.toy().look().framing;
    const glm::vec2 end = origin + cell_px * glm::vec2(host.toy().world().size());
    EXPECT_LT(std::max(origin.x, origin.y), 0.01f);
    EXPECT_GT(end.x, window.x - 0.01f);
    EXPECT_NEAR(end.y, window.y, 0.01f);
  }
}

TEST(Demo, TakesNoInputAndItsHooksSayWhy) {
  HostedWorld host({.demo = true, .paused = true});
  const std::string before = host.hash();
  host.drag({200, 100}, {210, 100});
  host->key("c");
  host.play(0.5);
  EXPECT_EQ(host.call("clear").error,
            "clear: the demo's world cannot be changed; open the page without demo=1");
  EXPECT_FALSE(host.call("newWorld", {9, 9}).ok());
  EXPECT_EQ(host.hash(), before);
}

}  // namespace
}  // namespace pokeable::falling_sand
