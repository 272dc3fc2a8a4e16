// The hooks that play a whole gesture, and advance the simulation by the time that it takes.
#include "kinetic_sand/play/sand_toy.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float longest_gesture_s = 120.0f;
constexpr double tap_ms = 100.0;

float path_length_cm(std::span<const glm::vec2> points) {
  float length_cm = 0.0f;
  for (std::size_t index = 1; index < points.size(); ++index) {
    length_cm += glm::distance(points[index - 1], points[index]);
  }
  return length_cm;
}

}  // namespace

bool SandToy::begin_gesture(Arguments& arguments, std::string_view tool, float seconds) {
  if (seconds > longest_gesture_s) arguments.complain("a gesture may last at most 120 s");
  if (demo_) arguments.complain("the demo makes its own cut");
  if (arguments.failure()) return false;
  set_tool(tool);
  end_stroke();
  tray_change_.finish();
  scene_moved_ = true;
  return true;
}

Result SandToy::run_slice(Arguments& arguments) {
  std::vector<glm::vec2> points = arguments.points(0);
  const float speed_cm_s = arguments.speed(1);
  if (!begin_gesture(arguments, "knife", path_length_cm(points) / speed_cm_s)) return *arguments.failure();
  slice(world_, hand_, std::move(points), speed_cm_s, [this] { step_world(); });
  hand_.clear();
  return {};
}

Result SandToy::run_press(Arguments& arguments) {
  const glm::vec2 point_cm = arguments.point(0);
  const double milliseconds =
      arguments.value(2).is_null() ? tap_ms : arguments.number(2, "ms", 0.0, 1000.0 * longest_gesture_s);
  const auto seconds = static_cast<float>(milliseconds / 1000.0);
  if (!begin_gesture(arguments, "hand", seconds)) return *arguments.failure();
  script_.press(point_cm, seconds);
  return {};
}

Result SandToy::run_lift(Arguments& arguments) {
  std::vector<glm::vec2> path_cm{arguments.point(0)};
  const Value& path = arguments.value(2);
  if (!path.is_null() && path != Value::array()) {
    const std::vector<glm::vec2> points = arguments.points(2);
    path_cm.insert(path_cm.end(), points.begin(), points.end());
  }
  if (!begin_gesture(arguments, "hand", path_length_cm(path_cm) / ScriptedGestures::carrying_cm_s))
    return *arguments.failure();
  script_.lift(path_cm.front(), path_cm);
  return {};
}

Result SandToy::run_mold(Arguments& arguments) {
  const glm::vec2 point_cm = arguments.point(0);
  const bool is_held = arguments.flag(2, "hold");
  if (!begin_gesture(arguments, "mold", 0.0f)) return *arguments.failure();
  script_.mold(point_cm, is_held);
  return {};
}

Result SandToy::run_rake(Arguments& arguments) {
  return run_tow(arguments, "rake");
}

Result SandToy::run_roll(Arguments& arguments) {
  return run_tow(arguments, "roller");
}

Result SandToy::run_tow(Arguments& arguments, std::string_view tool) {
  const std::vector<glm::vec2> points = arguments.points(0);
  if (!begin_gesture(arguments, tool, path_length_cm(points) / ScriptedGestures::towing_cm_s))
    return *arguments.failure();
  script_.tow(tool_hand_.tool(), points);
  return {};
}

Result SandToy::run_smooth_tray(Arguments& /*arguments*/) {
  Result result = press("smoothTray");
  while (tray_change_.is_busy()) {
    step_world();
  }
  return result;
}

}  // namespace pokeable::kinetic_sand
