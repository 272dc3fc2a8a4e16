#include <gtest/gtest.h>

#include <cmath>

#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

Value point(const Value& x, const Value& z) {
  return Value::array({x, z});
}

TEST(Hooks, BadCallNamesItsCauseAndChangesNothing) {
  struct BadCall {
    const char* hook;
    std::vector<Value> arguments;
    const char* cause;
  };
  const Value path = Value::array({point(0, -6), point(0, 6)});
  const std::vector<BadCall> bad_calls{
      {"slice", {}, "points"},
      {"slice", {Value::array()}, "points"},
      {"slice", {Value::array({point(0, -6), point(0, 6), point("left", 0)})}, "point 2"},
      {"slice", {Value::array({point(0, -6), point(0, NAN)})}, "NaN"},
      {"slice", {path, "brisk"}, "brisk"},
      {"slice", {Value::array({point(-50, 0), point(50, 0)}), 0.5}, "at most"},
      {"step", {"long"}, "seconds"},
      {"step", {INFINITY}, "Infinity"},
      {"heightAt", {1}, "z must"},
      {"project", {1, "high", 2}, "y must"},
      {"seek", {1}, "demo"},
      {"setView", {10, 20}, "distance"},
      {"set", {"wetness", 1}, "wetness"},
      {"set", {"cohesion", NAN}, "NaN"},
      {"setTool", {"spoon"}, "spoon"},
  };

  // In mid-collapse, where one stray tick would show.
  HostedToy toy;
  toy.slice(crosswise_cut(2.0f));
  toy.call("step", {1.5});
  const auto everything = [&] {
    return Value::array({toy.inspect(), toy.call("state").value, toy.call("settings").value,
                         toy.call("project", {5, 5, 5}).value});
  };
  const Value before = everything();
  for (const BadCall& bad : bad_calls) {
    const std::string error = toy.call(bad.hook, bad.arguments).error;
    EXPECT_NE(error.find(bad.cause), std::string::npos) << bad.hook << " said \"" << error << '"';
    EXPECT_EQ(everything(), before) << bad.hook << ", " << bad.cause;
  }
}

TEST(Hooks, SliceTakesAsLongAsItsSpeedSaysEvenWhilePaused) {
  for (const auto& [speed, speed_cm_s] : {std::pair<Value, double>{"slow", 15}, {"fast", 120}, {30, 30}}) {
    HostedToy toy({.paused = true});
    const Value path = Value::array({point(8, -7.5), Value::object({{"x", 8}, {"z", 7.5}})});
    ASSERT_TRUE(toy.call("slice", {path, speed}).ok());
    EXPECT_NEAR(toy.inspect()["tick"].number(), 15.0 / speed_cm_s * ticks_per_second, 1.0);
    EXPECT_EQ(toy.slices(), 1.0);
  }
}

TEST(Hooks, ShortStepsAddUpToALongOne) {
  HostedToy toy({.paused = true});
  for (int step = 0; step < 1000; ++step) {
    toy.call("step", {0.001});
  }
  EXPECT_EQ(toy.inspect()["tick"].number(), ticks_per_second);
}

TEST(Hooks, SlidersReachTheSand) {
  const auto ticks_until_falling = [](const char* slider, double value) {
    HostedToy toy;
    EXPECT_TRUE(toy.call("set", {slider, value}).ok());
    toy.slice(lengthwise_cut(3.0f));
    for (int step = 0; step < 100 && toy.call("state").value["clumpsFalling"].number() == 0.0; ++step) {
      toy.call("step", {0.1});
    }
    return toy.inspect()["tick"].number();
  };
  EXPECT_LT(ticks_until_falling("Cohesion", 0.0), ticks_until_falling("Cohesion", 1.0));
  EXPECT_LT(ticks_until_falling("Slump speed", 3.0), ticks_until_falling("Slump speed", 0.25));
}

TEST(Hooks, NewBlockInMidCollapseLeavesNoTraceOfTheOld) {
  const auto slice_new_block = [](HostedToy& toy) {
    toy.call("newBlock");
    toy.call("step", {1.0});
    toy.slice(crosswise_cut(3.0f));
    toy.call("step", {3.0});
    return toy.inspect();
  };
  HostedToy used;
  used.slice(lengthwise_cut(3.0f));
  used.call("step", {2.0});
  HostedToy fresh;
  EXPECT_EQ(slice_new_block(used), slice_new_block(fresh));
}

}  // namespace
}  // namespace pokeable::kinetic_sand
