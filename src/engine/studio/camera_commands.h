// The commands that every toy with an orbit camera has.
#pragma once

#include "engine/studio/orbit_camera.h"
#include "engine/toy/command_arguments.h"

namespace pokeable::studio {

Value to_value(const glm::vec2& pixel);

/// `project(x, y, z)`: CSS pixels.
Result project_command(const OrbitCamera& camera, CommandArguments& arguments);
/// `setView(yaw, pitch, distance, x, y, z)`. The target stays above the floor, and within `reach` of the
/// origin.
Result set_view_command(OrbitCamera& camera, CommandArguments& arguments, const glm::vec3& reach);

}  // namespace pokeable::studio
