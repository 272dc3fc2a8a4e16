#include "kinetic_sand/play/scripted_gestures.h"

#include "engine/toy/tap_watcher.h"
#include "kinetic_sand/play/path_walker.h"

namespace pokeable::kinetic_sand {

void ScriptedGestures::press(const glm::vec2& point_cm, float seconds) {
  begin(ToolKind::hand, point_cm);
  stay(seconds);
  end();
}

void ScriptedGestures::lift(const glm::vec2& point_cm, std::span<const glm::vec2> path_cm) {
  constexpr float rising_s = 0.4f;
  constexpr float steadying_s = 0.25f;
  begin(ToolKind::hand, point_cm);
  hand_.drag(point_cm);
  wait(rising_s);
  walk(point_cm, path_cm, carrying_cm_s);
  wait(steadying_s);
  end();
}

void ScriptedGestures::mold(const glm::vec2& point_cm, bool is_held) {
  constexpr float tapped_s = 0.1f;
  constexpr float held_s = 0.9f;
  begin(ToolKind::mold, point_cm);
  stay(is_held ? held_s : tapped_s);
  end();
}

void ScriptedGestures::tow(ToolKind tool, std::span<const glm::vec2> points_cm, float speed_cm_s) {
  begin(tool, points_cm.front());
  walk(points_cm.front(), points_cm, speed_cm_s);
  end();
}

void ScriptedGestures::begin(ToolKind tool, const glm::vec2& point_cm) {
  hand_.pick_up(tool);
  hand_.press(point_cm);
}

void ScriptedGestures::stay(float seconds) {
  constexpr auto longest_tap_s = static_cast<float>(tap_s);
  wait(std::min(seconds, longest_tap_s));
  if (seconds < longest_tap_s) return;
  hand_.hold();
  wait(seconds - longest_tap_s);
}

void ScriptedGestures::wait(float seconds) {
  for (int tick = round_to_int(seconds * ticks_per_second); tick > 0; --tick) {
    step_();
  }
}

void ScriptedGestures::walk(glm::vec2 from_cm, std::span<const glm::vec2> points_cm, float speed_cm_s) {
  std::vector<glm::vec2> path_cm{from_cm};
  path_cm.insert(path_cm.end(), points_cm.begin(), points_cm.end());
  PathWalker walker(std::move(path_cm));
  while (walker.walk(speed_cm_s * tick_s)) {
    hand_.drag(walker.position_cm());
    step_();
  }
  hand_.drag(walker.position_cm());
}

void ScriptedGestures::end() {
  hand_.release();
  while (world_.tools().is_busy()) {
    step_();
  }
}

}  // namespace pokeable::kinetic_sand
