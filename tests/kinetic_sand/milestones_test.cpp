// The toasts, the dinosaur, and which sounds each action cues.
#include <gtest/gtest.h>

#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

int times_said(HostedToy& toy, std::string_view text) {
  const Value toasts = toy.call("toasts").value;
  return static_cast<int>(std::ranges::count(toasts.items(), text, &Value::string));
}

void start_again(HostedToy& toy) {
  toy.call("newBlock");
  toy.call("step", {1.0});
}

TEST(Milestones, FirstAndTenthSliceCountOnlyCutsThroughSandAcrossBlocks) {
  HostedToy toy;
  toy.slice({{{-10.0f, 10.0f}, {10.0f, 10.0f}}});
  EXPECT_EQ(times_said(toy, "First slice."), 0) << "that only furrowed the bed";
  for (int slice = 1; slice <= 11; ++slice) {
    toy.slice(crosswise_cut(0.8f));
    EXPECT_EQ(times_said(toy, "First slice."), 1);
    EXPECT_EQ(times_said(toy, "Ten slices."), slice >= 10 ? 1 : 0) << "after " << slice;
    toy.call("newBlock");
  }
}

TEST(Milestones, CleanCutMustBeBothSlowAndLong) {
  HostedToy toy;
  Cut too_short = lengthwise_cut(1.0f, slow_cut_cm_s);
  too_short.points_cm.back().x = loaf_half_size_cm.x - 14.0f;
  for (const Cut& near_miss : {too_short, lengthwise_cut(1.0f, 55.0f)}) {
    toy.slice(near_miss);
    start_again(toy);
  }
  EXPECT_EQ(times_said(toy, "Clean cut."), 0);
  for (int again = 0; again < 2; ++again) {
    toy.slice(lengthwise_cut(1.0f, slow_cut_cm_s));
    EXPECT_EQ(times_said(toy, "Clean cut."), 1);
    start_again(toy);
  }
}

TEST(Milestones, DicedNeedsFourCutSides) {
  HostedToy toy;
  toy.slice(arc_cut({0.0f, 0.0f}, {2.5f, 0.0f}, 6.6f));
  EXPECT_EQ(times_said(toy, "Diced."), 0) << "a cylinder";
  for (int again = 0; again < 2; ++again) {
    start_again(toy);
    for (const Cut& cut : {lengthwise_cut(7.0f), lengthwise_cut(2.0f), crosswise_cut(13.5f)}) {
      toy.slice(cut);
    }
    EXPECT_EQ(times_said(toy, "Diced."), again) << "three sides";
    toy.slice(crosswise_cut(8.5f));
    EXPECT_EQ(times_said(toy, "Diced."), 1);
  }
}

TEST(Milestones, ZenGardenNeedsAWholeTurnOfTheRake) {
  HostedToy toy;
  toy.call("smoothTray");
  const std::vector<glm::vec2> zigzag{{-15, -8}, {-10, 8}, {-5, -8}, {0, 8}, {5, -8}, {10, 8}};
  const std::vector<glm::vec2> to_and_fro{{-10, 0}, {10, 0}, {-10, 0.2f}, {10, 0}, {-10, 0.2f}, {10, 0}};
  for (const auto& near_miss : {spiral({0.0f, 0.0f}, 7.0f, 7.0f, 0.75f), zigzag, to_and_fro}) {
    toy.call("rake", {to_value(near_miss)});
  }
  toy.call("roll", {to_value(spiral({0.0f, 0.0f}, 5.0f, 5.0f, 1.5f))});
  EXPECT_EQ(times_said(toy, "Zen garden."), 0);
  for (const auto& earned :
       {spiral({0.0f, 0.0f}, 7.0f, 7.0f, 1.0f), spiral({0.0f, 0.0f}, 10.0f, 3.0f, -2.0f)}) {
    toy.call("rake", {to_value(earned)});
    EXPECT_EQ(times_said(toy, "Zen garden."), 1);
  }
}

TEST(Milestones, ZenGardenAcceptsACircleDrawnInAFewStraightLines) {
  HostedToy toy;
  std::vector<glm::vec2> corners_cm;
  for (int corner = 0; corner <= 16; ++corner) {
    corners_cm.push_back(direction_at(static_cast<float>(corner) / 16.0f) * 4.0f);
  }
  toy.call("rake", {to_value(corners_cm)});
  EXPECT_EQ(times_said(toy, "Zen garden."), 1);
}

TEST(Milestones, TotalCrumbleNeedsMoreThanHalfOfTheLoafInClumps) {
  HostedToy toy;
  toy.call("smoothTray");
  start_again(toy);
  for (const float thickness_cm : {3.9f, 6.5f, 8.0f}) {
    toy.slice(lengthwise_cut(thickness_cm));
    toy.call("step", {6.0});
    EXPECT_EQ(times_said(toy, "Total crumble."), thickness_cm > 4.5f ? 1 : 0) << thickness_cm;
  }
}

TEST(Milestones, TotalCrumbleCountsLiftedSandButOnlyOnce) {
  HostedToy toy;
  const auto carry = [&](const glm::vec2& from_cm, const glm::vec2& to_cm) {
    toy.call("lift", {from_cm.x, from_cm.y, to_value({to_cm})});
    toy.call("step", {1.0});
  };
  toy.slice(lengthwise_cut(3.9f));
  toy.call("step", {6.0});
  for (const float x_cm : {-9.0f, -6.0f, -3.0f, 0.0f, 3.0f, 6.0f, 9.0f}) {
    carry({x_cm, 7.0f}, {x_cm, 11.0f});
  }
  EXPECT_EQ(times_said(toy, "Total crumble."), 0) << "that sand had already fallen";
  for (const float x_cm : {-8.0f, -4.0f, 0.0f, 4.0f, 8.0f}) {
    carry({x_cm, -2.0f}, {x_cm, -11.0f});
  }
  EXPECT_EQ(times_said(toy, "Total crumble."), 1);
}

glm::vec3 dinosaur_of(HostedToy& toy) {
  const Value place = toy.inspect()["dino"];
  return {place["x"].number(), place["y"].number(), place["z"].number()};
}

bool has_found_dinosaur(HostedToy& toy) {
  return toy.call("state").value["dinoFound"].boolean();
}

Cut cut_across_at(float x_cm) {
  return {{{x_cm, -9.0f}, {x_cm, 9.0f}}};
}

TEST(Dinosaur, IsBuriedSomewhereNewInEachLoafButNotInTheDemo) {
  HostedToy toy;
  glm::vec3 last_cm{0.0f};
  for (int block = 0; block < 6; ++block) {
    const glm::vec3 place_cm = dinosaur_of(toy);
    EXPECT_NE(place_cm, last_cm);
    EXPECT_TRUE(glm::all(glm::lessThan(glm::abs(plan(place_cm)) + 1.4f, loaf_half_size_cm)));
    EXPECT_LT(place_cm.y + 1.2f, loaf_top_cm);
    last_cm = place_cm;
    toy.call("newBlock");
  }
  EXPECT_TRUE(HostedToy({.demo = true}).inspect()["dino"].is_null());
}

TEST(Dinosaur, LiesInAnyQuarterOfTheLoafAndComesOutOnTopWhereverItIs) {
  SandWorld world;
  std::array<int, 4> by_quarter{};
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    world.reset({.dinosaur_seed = seed});
    const glm::vec3 buried_cm = world.dinosaur().position_cm();
    ++by_quarter[(buried_cm.x < 0.0f ? 0 : 1) + (buried_cm.z < 0.0f ? 0 : 2)];
    Player player(world);
    player.make(cut_across_at(buried_cm.x));
    ASSERT_LT(player.wait_until([&] { return world.dinosaur().has_waved(); }), 5.0f) << "seed " << seed;
    EXPECT_GT(world.dinosaur().position_cm().y, loaf_top_cm) << "seed " << seed;
  }
  EXPECT_GE(std::ranges::min(by_quarter), 3);
}

TEST(Dinosaur, IsSomewhereNewOnEachVisitUnlessTheVisitMustRepeat) {
  const auto first_two_places = [](const LaunchOptions& options) {
    HostedToy toy(options);
    const glm::vec3 first_cm = dinosaur_of(toy);
    toy.call("newBlock");
    return std::pair(first_cm, dinosaur_of(toy));
  };
  const auto usual = first_two_places({});
  const auto lucky = first_two_places({.luck = 12345});
  EXPECT_NE(lucky.first, usual.first);
  EXPECT_NE(lucky.second, usual.second);
  EXPECT_EQ(HostedToy({.luck = 12345}).hash(), HostedToy().hash()) << "the loaf is the same";
  EXPECT_EQ(first_two_places({.test = true, .luck = 12345}), usual);
  EXPECT_EQ(first_two_places({.seed = 1, .luck = 12345}), usual);
}

TEST(Dinosaur, StaysHiddenFromANearMissAndComesOutOfACutThroughIt) {
  HostedToy toy;
  toy.slice(cut_across_at(dinosaur_of(toy).x + 2.0f));
  toy.call("step", {6.0});
  EXPECT_FALSE(has_found_dinosaur(toy));
  EXPECT_EQ(times_said(toy, "Oh, hi."), 0);

  toy.slice(cut_across_at(dinosaur_of(toy).x));
  EXPECT_TRUE(has_found_dinosaur(toy));
  EXPECT_EQ(times_said(toy, "Oh, hi."), 0) << "it shows in the face first";
  toy.call("step", {15.0});
  EXPECT_EQ(times_said(toy, "Oh, hi."), 1);
  EXPECT_EQ(toy.call("sounds").value["chime"].number(), 1.0);
  EXPECT_NEAR(dinosaur_of(toy).y, toy.height(plan(dinosaur_of(toy))) + 1.0, 0.01);
  EXPECT_EQ(toy.inspect()["awake"].number(), 0.0);

  toy.call("smoothTray");
  toy.call("step", {1.0});
  EXPECT_NEAR(dinosaur_of(toy).y, toy.height(plan(dinosaur_of(toy))) + 1.0, 0.01)
      << "it comes down with the sand";
  toy.call("newBlock");
  EXPECT_FALSE(has_found_dinosaur(toy));
}

TEST(Dinosaur, SaysHelloAsItWavesAndNotAsItLands) {
  HostedToy toy;
  toy.slice(cut_across_at(dinosaur_of(toy).x));
  constexpr double step_s = 0.05;
  double landed_for_s = 0.0;
  for (int step = 0; step < 200 && times_said(toy, "Oh, hi.") == 0; ++step) {
    EXPECT_EQ(toy.call("sounds").value["chime"].number(), 0.0);
    const glm::vec2 before_cm = plan(dinosaur_of(toy));
    toy.call("step", {step_s});
    landed_for_s = plan(dinosaur_of(toy)) == before_cm ? landed_for_s + step_s : 0.0;
  }
  EXPECT_NEAR(landed_for_s, Dinosaur::arm_raised_s, 2.0 * step_s);
  EXPECT_EQ(toy.call("sounds").value["chime"].number(), 1.0);
}

TEST(Dinosaur, TravelsWithSandThatSlidesOrFalls) {
  for (const float behind_cm : {2.0f, -1.5f}) {
    HostedToy toy;
    const glm::vec3 buried_cm = dinosaur_of(toy);
    toy.slice(behind_cm > 0.0f ? cut_across_at(buried_cm.x - std::copysign(behind_cm, buried_cm.x))
                               : lengthwise_cut(loaf_half_size_cm.y - buried_cm.z + behind_cm));
    toy.call("step", {8.0});
    ASSERT_FALSE(has_found_dinosaur(toy));
    const glm::vec3 moved_cm = dinosaur_of(toy);
    EXPECT_LE(moved_cm.y, toy.height(plan(moved_cm)));
    toy.slice({{{moved_cm.x, -15.0f}, {moved_cm.x, 15.0f}}});
    EXPECT_TRUE(has_found_dinosaur(toy));
  }
}

TEST(Sounds, EachActionCuesItsOwn) {
  HostedToy toy;
  const auto expect_only_after = [&](std::initializer_list<std::string_view> sounds, std::string_view hook,
                                     std::vector<Value> arguments) {
    const Value before = toy.call("sounds").value;
    ASSERT_TRUE(toy.call(hook, std::move(arguments)).ok());
    toy.call("step", {3.0});
    const Value after = toy.call("sounds").value;
    for (const std::string_view sound : sounds) {
      EXPECT_EQ(before[sound].number(), 0.0) << sound << " before " << hook;
      EXPECT_GT(after[sound].number(), 0.0) << sound << " after " << hook;
    }
  };
  const Value along_loaf = to_value({{-9.0f, 0.0f}, {9.0f, 0.0f}});
  expect_only_after({"squelch"}, "press", {0.0, 0.0, 100.0});
  expect_only_after({"pat", "pop"}, "mold", {0.0, 0.0, true});
  expect_only_after({"rake"}, "rake", {along_loaf});
  expect_only_after({"roller"}, "roll", {along_loaf});
  expect_only_after({"thump"}, "newBlock", {});
  expect_only_after({"knife", "slump", "clump", "toast"}, "slice",
                    {to_value(lengthwise_cut(2.0f).points_cm)});
  expect_only_after({"pour", "splat"}, "lift", {-5.0, -1.0, to_value({{-5.0f, -10.0f}})});
  expect_only_after({"sweep"}, "smoothTray", {});
}

}  // namespace
}  // namespace pokeable::kinetic_sand
