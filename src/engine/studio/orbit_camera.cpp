#include "engine/studio/orbit_camera.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

namespace pokeable::studio {
namespace {

constexpr glm::vec3 world_up{0.0f, 1.0f, 0.0f};

// Whether what is left of an ease is a small fraction of a pixel.
bool has_arrived(const OrbitPose& pose, const OrbitPose& goal) {
  constexpr float angle_deg = 0.01f;
  const float length = goal.distance * 1e-4f;
  return std::abs(pose.yaw_deg - goal.yaw_deg) < angle_deg &&
         std::abs(pose.pitch_deg - goal.pitch_deg) < angle_deg &&
         std::abs(pose.distance - goal.distance) < length && glm::distance(pose.target, goal.target) < length;
}

}  // namespace

OrbitCamera::OrbitCamera(const OrbitSettings& settings)
    : settings_(settings), pose_(settings.home), goal_(settings.home) {}

void OrbitCamera::resize(glm::vec2 size_css_px) {
  size_ = glm::max(size_css_px, 1.0f);
  changed_ = true;
}

void OrbitCamera::orbit(glm::vec2 drag_css_px) {
  OrbitPose goal = goal_;
  goal.yaw_deg -= drag_css_px.x * settings_.orbit_deg_per_px;
  goal.pitch_deg += drag_css_px.y * settings_.orbit_deg_per_px;
  aim_for(within_limits(goal));
}

void OrbitCamera::zoom(float distance_factor, glm::vec3 towards) {
  const OrbitPose& home = settings_.home;
  OrbitPose goal = goal_;
  goal.distance *= distance_factor;
  goal = within_limits(goal);
  if (goal.distance < goal_.distance) {
    goal.target = glm::mix(towards, goal_.target, goal.distance / goal_.distance);
  } else if (goal.distance > goal_.distance) {
    const float way_left = home.distance - goal.distance;
    const float share_left = way_left > 0.0f ? way_left / (home.distance - goal_.distance) : 0.0f;
    goal.target = glm::mix(home.target, goal_.target, share_left);
  }
  aim_for(goal);
}

void OrbitCamera::reset() {
  aim_for(settings_.home);
}

void OrbitCamera::set_pose(const OrbitPose& pose) {
  goal_ = within_limits(pose);
  changed_ = changed_ || pose_ != goal_;
  pose_ = goal_;
}

bool OrbitCamera::advance(float elapsed_s) {
  if (pose_ != goal_) {
    const float share = 1.0f - std::exp(-elapsed_s / settings_.ease_time_s);
    pose_.target = glm::mix(pose_.target, goal_.target, share);
    pose_.yaw_deg = glm::mix(pose_.yaw_deg, goal_.yaw_deg, share);
    pose_.pitch_deg = glm::mix(pose_.pitch_deg, goal_.pitch_deg, share);
    pose_.distance = glm::mix(pose_.distance, goal_.distance, share);
    if (has_arrived(pose_, goal_)) pose_ = goal_;
    changed_ = true;
  }
  return std::exchange(changed_, false);
}

glm::vec3 OrbitCamera::eye() const {
  const float yaw = glm::radians(pose_.yaw_deg);
  const float pitch = glm::radians(pose_.pitch_deg);
  const glm::vec3 outwards{std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
  return pose_.target + outwards * pose_.distance;
}

float OrbitCamera::tan_half_fov_y() const {
  const float height = std::max(settings_.framed_height, settings_.framed_width * size_.y / size_.x);
  return 0.5f * height / settings_.home.distance;
}

glm::mat4 OrbitCamera::view() const {
  return glm::lookAtRH(eye(), pose_.target, world_up);
}

glm::mat4 OrbitCamera::projection() const {
  const float fov_y = 2.0f * std::atan(tan_half_fov_y());
  return glm::perspectiveRH_ZO(fov_y, size_.x / size_.y, settings_.near_plane, settings_.far_plane);
}

glm::mat4 OrbitCamera::view_projection() const {
  return projection() * view();
}

Ray OrbitCamera::ray_through(glm::vec2 css_px) const {
  const glm::vec3 origin = eye();
  const glm::vec3 forward = glm::normalize(pose_.target - origin);
  const glm::vec3 right = glm::normalize(glm::cross(forward, world_up));
  const glm::vec3 up = glm::cross(right, forward);
  const glm::vec2 slope = (2.0f * css_px - size_) / size_.y * tan_half_fov_y();
  return {origin, glm::normalize(forward + right * slope.x - up * slope.y)};
}

glm::vec2 OrbitCamera::project(glm::vec3 point) const {
  const glm::vec4 clip = view_projection() * glm::vec4(point, 1.0f);
  return 0.5f * size_ * glm::vec2(1.0f + clip.x / clip.w, 1.0f - clip.y / clip.w);
}

OrbitPose OrbitCamera::within_limits(OrbitPose pose) const {
  pose.yaw_deg = std::clamp(pose.yaw_deg, settings_.min_yaw_deg, settings_.max_yaw_deg);
  pose.pitch_deg = std::clamp(pose.pitch_deg, settings_.min_pitch_deg, settings_.max_pitch_deg);
  pose.distance = std::clamp(pose.distance, settings_.min_distance, settings_.max_distance);
  return pose;
}

void OrbitCamera::aim_for(const OrbitPose& goal) {
  goal_ = goal;
  if (settings_.reduced_motion) set_pose(goal);
}

}  // namespace pokeable::studio
