#include "engine/studio/camera_commands.h"

namespace pokeable::studio {
namespace {

constexpr double far = 1e4;

}  // namespace

Value to_value(const glm::vec2& pixel) {
  return Value::array({pixel.x, pixel.y});
}

Result project_command(const OrbitCamera& camera, CommandArguments& arguments) {
  const double x = arguments.number(0, "x", -far, far);
  const double y = arguments.number(1, "y", -far, far);
  const double z = arguments.number(2, "z", -far, far);
  return arguments.failure().value_or(to_value(camera.project({x, y, z})));
}

Result set_view_command(OrbitCamera& camera, CommandArguments& arguments, const glm::vec3& reach) {
  OrbitPose pose;
  pose.yaw_deg = static_cast<float>(arguments.number(0, "yaw", -far, far));
  pose.pitch_deg = static_cast<float>(arguments.number(1, "pitch", -far, far));
  pose.distance = static_cast<float>(arguments.number(2, "distance", 0.0, far));
  pose.target.x = static_cast<float>(arguments.number(3, "x", -reach.x, reach.x));
  pose.target.y = static_cast<float>(arguments.number(4, "y", 0.0, reach.y));
  pose.target.z = static_cast<float>(arguments.number(5, "z", -reach.z, reach.z));
  if (arguments.failure()) return *arguments.failure();
  camera.set_pose(pose);
  return {};
}

}  // namespace pokeable::studio
