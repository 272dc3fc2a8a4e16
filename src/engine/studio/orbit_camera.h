// A camera that circles a target within limits, and converts between the world and CSS pixels.
//
// Input moves a goal pose, and `advance` eases the shown pose towards it. The ease ends exactly on the
// goal, so a camera left alone stops asking for frames.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <vector>

#include "engine/toy/input.h"

namespace pokeable::studio {

// At yaw 0 the eye is on the +z side of the target. Positive yaw moves it towards +x, positive pitch up.
struct OrbitPose {
  glm::vec3 target{0.0f};
  float yaw_deg = 0.0f;
  float pitch_deg = 30.0f;
  float distance = 10.0f;

  bool operator==(const OrbitPose&) const = default;
};

// Lengths are in world units.
struct OrbitSettings {
  OrbitPose home;
  float min_yaw_deg = -70.0f;
  float max_yaw_deg = 70.0f;
  // Within those, a drag turns no further than this from home, either way.
  float drag_reach_deg = std::numeric_limits<float>::max();
  float min_pitch_deg = 12.0f;
  float max_pitch_deg = 70.0f;
  float min_distance = 2.0f;
  float max_distance = 12.0f;
  // At the home distance, a rectangle of this size around the target just fits the window.
  float framed_width = 5.0f;
  float framed_height = 5.0f;
  // Where that would take a wider lens than this, the eye backs away instead.
  float widest_tan_half_fov = std::numeric_limits<float>::max();
  float near_plane = 0.1f;
  float far_plane = 100.0f;
  float orbit_deg_per_px = 0.3f;
  float ease_time_s = 0.07f;    // The time constant of the ease.
  bool reduced_motion = false;  // Moves happen at once.
  // With insets, the home view fits these points into what they leave free, in place of that rectangle.
  std::vector<glm::vec3> subject;
};

struct Ray {
  glm::vec3 origin;
  glm::vec3 direction;  // Unit length.
};

class OrbitCamera {
 public:
  explicit OrbitCamera(const OrbitSettings& settings);

  void resize(glm::vec2 size_css_px);
  // Turns and zooms the lens so that the subject fills what the insets leave free.
  // This eases too, unless `at_once`.
  void set_insets(const Insets& insets, bool at_once = false);

  // The scene follows the drag.
  void orbit(glm::vec2 drag_css_px);
  // Multiplies the distance. Zooming in keeps `towards` where it is on screen; zooming out brings the
  // target back, reaching home together with the distance.
  void zoom(float distance_factor, glm::vec3 towards);
  // Eases back to the home pose.
  void reset();
  // Jumps to a pose, within the limits.
  void set_pose(const OrbitPose& pose);

  // Returns whether the view has changed since the last call.
  bool advance(float elapsed_s);

  const OrbitPose& pose() const { return pose_; }
  // The pose's distance, or more where the eye has backed away.
  float distance() const { return pose_.distance * framing_.backing; }
  glm::vec3 eye() const;
  glm::vec3 forward() const;  // Through the middle of the window.
  float tan_half_fov_y() const;
  glm::mat4 view() const;
  glm::mat4 projection() const;  // Depth runs from 0 to 1.
  glm::mat4 view_projection() const;

  // CSS pixels count from the top left.
  Ray ray_through(glm::vec2 css_px) const;
  glm::vec2 project(glm::vec3 point) const;

 private:
  // How the target is shown in the window.
  struct Framing {
    glm::vec2 offset{0.0f};  // From the middle, rightwards and down, in halves of the window's height.
    float tan_half_fov_y = 1.0f;
    float backing = 1.0f;  // Multiplies the pose's distance.

    bool operator==(const Framing&) const = default;
  };

  Framing wanted_framing() const;
  Framing fit_subject(Framing framing, glm::vec2 centre_px, glm::vec2 free_px) const;
  void ease_framing(float elapsed_s);
  OrbitPose within_limits(OrbitPose pose) const;
  void aim_for(const OrbitPose& goal);

  OrbitSettings settings_;
  OrbitPose pose_;
  OrbitPose goal_;
  glm::vec2 size_{1.0f};
  Insets insets_;
  Framing framing_;
  Framing framing_goal_;
  bool changed_ = false;
};

}  // namespace pokeable::studio
