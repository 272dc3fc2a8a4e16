// The world's shape, and where it is in the window.
#include <gtest/gtest.h>

#include "tests/falling_sand/play/hosted_world.h"

namespace pokeable::falling_sand {
namespace {

void expect_near(glm::vec2 actual, glm::vec2 expected) {
  EXPECT_LT(glm::distance(actual, expected), 0.01f) << actual.x << ", " << actual.y;
}

TEST(Opening, WorldHasAbout200000CellsAndFillsWhatTheCardLeaves) {
  for (const glm::vec2 window : {glm::vec2(1440, 900), glm::vec2(390, 844), glm::vec2(3840, 2160)}) {
    WorldToy toy({});
    toy.resize(make_viewport(window, 1.0f));
    toy.set_insets({.bottom = 140.0f});
    const glm::vec2 size = toy.world().size();
    const auto [origin, cell_px] = toy.look().framing;
    EXPECT_NEAR(size.x * size.y, 200'000, 2'000);
    expect_near(origin + cell_px * size, {window.x, window.y - 140.0f});
    EXPECT_NEAR(origin.x, 0.0f, 0.01f);
    EXPECT_NEAR(origin.y, -cell_px / 2.0f, cell_px / 2.0f);
    EXPECT_FALSE(toy.world().state().creatures.empty());
    EXPECT_FALSE(toy.controls().find("undo")->is_enabled);
  }
}

TEST(Opening, HiddenFrameStillGetsAUsableWorld) {
  for (const glm::vec2 window : {glm::vec2(0, 0), glm::vec2(5000, 1), glm::vec2(1, 5000)}) {
    WorldToy toy({});
    toy.resize(make_viewport(window, 1.0f));
    toy.set_insets({.bottom = 140.0f});
    EXPECT_GT(std::min(toy.world().size().x, toy.world().size().y), 200);
  }
}

TEST(Opening, SeedOptionPicksTheWorldAndFillsTheBox) {
  HostedWorld first({.seed = 4'000'000'000});
  HostedWorld other;
  EXPECT_EQ(first.setting("seed"), 4e9);
  EXPECT_NE(first.hash(), other.hash());
  other.call("generate", {4e9});
  EXPECT_EQ(first.hash(), other.hash());
}

TEST(Window, ResizeNeverChangesTheWorld) {
  HostedWorld host;
  const std::string before = host.hash();
  const Framing framing = host.toy().look().framing;
  host->resize(make_viewport({200.0f, 90.0f}, 1.0f));
  host->set_insets({.bottom = 50.0f});
  EXPECT_NEAR(host.pixel_of({0, host.toy().world().size().y - 1}).y, 40.0f, 0.1f);
  host->resize(make_viewport({1080.0f, 1080.0f}, 1.0f));
  host->set_insets({});
  EXPECT_EQ(host.hash(), before);
  EXPECT_EQ(host.toy().look().framing, framing);
}

TEST(Window, SizeChoiceMakesANewWorldOfThatSize) {
  HostedWorld host;
  host->set("worldSize", "small");
  EXPECT_EQ(host.toy().world().size(), Point(224, 224));
  host->resize(make_viewport({1000.0f, 500.0f}, 1.0f));
  host->press("reshape");
  EXPECT_EQ(host.toy().world().size(), Point(316, 158));
  host->set("worldSize", "huge");
  EXPECT_EQ(host.toy().world().size(), Point(2048, 1024));
  EXPECT_GT(host.count("Stone"), 0);
}

TEST(Zoom, PinchKeepsThePlaceUnderThePointerAndLeavesTheBrushAlone) {
  BlankWorld host;
  const glm::vec2 pointer = host.pixel_of({30, 70});
  for (int notch = 0; notch < 4; ++notch) {
    host->wheel({.position = pointer, .delta_px = -100.0f, .is_pinch = true});
  }
  EXPECT_GT(host.inspect()["zoom"].number(), 2.0);
  expect_near(host.pixel_of({30, 70}), pointer);
  EXPECT_EQ(host.setting("brushSize"), 0.0);
  host.drag({33, 72}, {33, 72});
  EXPECT_EQ(host.at(33, 72), "Stone");
}

TEST(Zoom, StopsAtTheWholeWorldAndAtLargeCells) {
  BlankWorld host;
  for (int press = 0; press < 30; ++press) {
    host->key("=");
  }
  EXPECT_FLOAT_EQ(host.toy().look().framing.cell_px, Camera::largest_cell_px);
  host->key("v");
  host->key("-");
  EXPECT_EQ(host.toy().look().framing, (Framing{{0.0f, 0.0f}, 10.0f}));
}

TEST(Pan, MiddleDragMovesTheWorldAsFarAsItsEdgeAndStraightBack) {
  BlankWorld host;
  host->key("+");
  const auto send = [&](PointerPhase phase, glm::vec2 position) {
    host->pointer({.phase = phase, .button = PointerButton::middle, .position = position});
    return host.toy().look().framing.origin;
  };
  const glm::vec2 origin = send(PointerPhase::down, {500, 500});
  expect_near(send(PointerPhase::move, {540, 470}), origin + glm::vec2(40, -30));
  expect_near(send(PointerPhase::move, {9000, 9000}), {0, 0});
  expect_near(send(PointerPhase::move, {8990, 8980}), {-10, -20});
  send(PointerPhase::up, {8990, 8980});
  EXPECT_EQ(host.count("Stone"), 0);
}

TEST(Pan, TwoFingersKeepTheirCellsUnderThem) {
  BlankWorld host;
  const auto send = [&](PointerPhase phase, int id, glm::vec2 position) {
    host->pointer({.phase = phase, .id = id, .kind = PointerKind::touch, .position = position});
  };
  send(PointerPhase::down, 1, host.pixel_of({40, 50}));
  send(PointerPhase::down, 2, host.pixel_of({60, 50}));
  send(PointerPhase::move, 1, {250, 505});
  send(PointerPhase::move, 2, {850, 505});
  expect_near(host.pixel_of({40, 50}), {250, 505});
  expect_near(host.pixel_of({60, 50}), {850, 505});
}

}  // namespace
}  // namespace pokeable::falling_sand
