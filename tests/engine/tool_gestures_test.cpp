#include "engine/studio/tool_gestures.h"

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <utility>

namespace pokeable::studio {
namespace {

using enum PointerPhase;

class Gestures : public testing::Test {
 protected:
  Gestures() { camera_.resize({400.0f, 400.0f}); }

  void touch(PointerPhase phase, int finger, glm::vec2 position, double time_s = 0.0) {
    gestures_.pointer({phase, finger, PointerButton::primary, PointerKind::touch, position, time_s});
  }
  void mouse(PointerPhase phase, glm::vec2 position, PointerButton button = PointerButton::primary) {
    gestures_.pointer({phase, 0, button, PointerKind::mouse, position});
  }
  // What the tool has seen since the last call.
  std::string seen() { return std::exchange(seen_, {}); }
  bool camera_moved() const { return camera_.pose() != OrbitSettings{}.home; }

  void record(const ToolEvent& event) {
    constexpr std::array names{"hover", "leave", "press", "drag", "release", "cancel"};
    seen_ += std::string(event.is_pinch ? "pinch-" : "") + names[static_cast<int>(event.phase)];
    seen_ += event.is_tap ? "-tap " : " ";
    position_ = event.position;
  }

  bool on_background_ = false;
  bool takes_pinch_ = false;
  bool ignores_tremor_ = false;
  std::string seen_;
  glm::vec2 position_{0.0f};
  OrbitCamera camera_{{.reduced_motion = true}};
  ToolGestures gestures_{camera_,
                         {.is_background = [this](const Ray&) { return on_background_; },
                          .find_focus = [](glm::vec2) { return glm::vec3(0.0f); },
                          .takes_pinch = [this](const Ray&) { return takes_pinch_; },
                          .ignores_tremor = [this] { return ignores_tremor_; },
                          .use_tool = [this](const ToolEvent& event) { record(event); }}};
};

TEST_F(Gestures, HoverEndsWithAPressOrALeave) {
  mouse(move, {100, 100}, PointerButton::none);
  mouse(down, {100, 100});
  mouse(move, {102, 100});
  mouse(up, {150, 100});
  mouse(move, {160, 100}, PointerButton::none);
  mouse(leave, {400, 100}, PointerButton::none);
  mouse(leave, {400, 100}, PointerButton::none);
  EXPECT_EQ(seen(), "hover leave press drag release hover leave ");
  EXPECT_FALSE(camera_moved());
}

TEST_F(Gestures, TapIsShortAndStaysClose) {
  const auto press = [&](float farthest_px, double seconds) {
    touch(down, 1, {100, 100});
    touch(move, 1, {100 + farthest_px, 100});
    touch(up, 1, {100, 100}, seconds);
    return seen();
  };
  EXPECT_EQ(press(5.5f, 0.44), "press release-tap ");
  EXPECT_EQ(press(5.5f, 0.46), "press release ");
  EXPECT_EQ(press(6.5f, 0.1), "press drag release ");
}

TEST_F(Gestures, AToolMayHaveTheTremorOfAMouseIgnored) {
  ignores_tremor_ = true;
  mouse(down, {100, 100});
  mouse(move, {105, 100});
  EXPECT_EQ(seen(), "press ");
  mouse(move, {107, 100});
  mouse(move, {101, 100});
  EXPECT_EQ(seen(), "drag drag ");
}

TEST_F(Gestures, CancelIsNoTapKeepsTheLastPositionAndLeavesNothingBehind) {
  touch(down, 1, {100, 100});
  touch(cancel, 1, {0, 0});
  EXPECT_EQ(position_, glm::vec2(100, 100));
  touch(down, 2, {200, 100});
  touch(up, 2, {200, 100});
  EXPECT_EQ(seen(), "press cancel press release-tap ");
}

TEST_F(Gestures, BackgroundAndTheRightButtonGoToTheCamera) {
  for (const PointerButton button : {PointerButton::primary, PointerButton::secondary}) {
    camera_.reset();
    on_background_ = button == PointerButton::primary;
    mouse(down, {100, 100}, button);
    mouse(move, {150, 100}, button);
    mouse(up, {150, 100}, button);
    EXPECT_EQ(seen(), "");
    EXPECT_TRUE(camera_moved());
  }
}

TEST_F(Gestures, TwoFingersThatTheToolDeclinesZoomAndLeaveNoMark) {
  touch(down, 1, {150, 200});
  touch(move, 1, {147, 201});
  touch(down, 2, {250, 200});
  touch(move, 2, {350, 200});
  touch(up, 2, {350, 200});
  touch(up, 1, {147, 201});
  EXPECT_EQ(seen(), "press cancel ");
  EXPECT_LT(camera_.pose().distance, 0.6f * OrbitSettings{}.home.distance);
}

TEST_F(Gestures, PinchThatTheToolTakesIsOneStrokeBetweenTheFingers) {
  takes_pinch_ = true;
  touch(down, 1, {150, 200});
  touch(down, 2, {250, 200});
  EXPECT_EQ(position_, glm::vec2(200, 200));
  touch(down, 3, {20, 20});
  touch(move, 3, {60, 60});
  touch(move, 2, {210, 100});
  EXPECT_EQ(position_, glm::vec2(180, 150));
  touch(up, 1, {150, 200});
  touch(move, 2, {300, 300});
  touch(up, 2, {300, 300});
  touch(up, 3, {60, 60});
  EXPECT_EQ(seen(), "press cancel pinch-press pinch-drag pinch-release ");
  EXPECT_FALSE(camera_moved());

  touch(down, 4, {150, 200});
  EXPECT_EQ(seen(), "press ");
}

TEST_F(Gestures, SecondFingerInMidDragIsNoPinch) {
  takes_pinch_ = true;
  touch(down, 1, {100, 200});
  touch(move, 1, {160, 200});
  touch(down, 2, {250, 200});
  touch(move, 2, {250, 260});
  EXPECT_EQ(seen(), "press drag cancel ");
  EXPECT_TRUE(camera_moved());
}

TEST_F(Gestures, DroppedStrokeIsHeardOfNoMore) {
  mouse(down, {100, 100});
  gestures_.drop_stroke();
  mouse(move, {150, 100});
  mouse(up, {150, 100});
  EXPECT_EQ(seen(), "press ");
  EXPECT_FALSE(camera_moved());
}

}  // namespace
}  // namespace pokeable::studio
