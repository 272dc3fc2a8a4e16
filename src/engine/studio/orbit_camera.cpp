#include "engine/studio/orbit_camera.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

namespace pokeable::studio {
namespace {

constexpr glm::vec3 world_up{0.0f, 1.0f, 0.0f};
constexpr float most_inset_share = 0.82f;
constexpr float furthest_backing = 4.0f;
constexpr float steepest_tilt_deg = 88.0f;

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
    : settings_(settings), pose_(settings.home), goal_(settings.home) {
  framing_ = framing_goal_ = wanted_framing();
}

void OrbitCamera::resize(glm::vec2 size_css_px) {
  size_ = glm::max(size_css_px, 1.0f);
  framing_ = framing_goal_ = wanted_framing();
  changed_ = true;
}

void OrbitCamera::set_insets(const Insets& insets, bool at_once) {
  insets_ = insets;
  framing_goal_ = wanted_framing();
  if (!at_once && !settings_.reduced_motion) return;
  changed_ = changed_ || framing_ != framing_goal_;
  framing_ = framing_goal_;
}

OrbitCamera::Framing OrbitCamera::wanted_framing() const {
  const glm::vec2 before{insets_.left, insets_.top};
  const glm::vec2 after{insets_.right, insets_.bottom};
  // In a window too small for its interface, the subject goes under it rather than shrink to nothing.
  const glm::vec2 honoured = glm::min(most_inset_share * size_ / glm::max(before + after, 1.0f), 1.0f);
  const glm::vec2 free_px = size_ - honoured * (before + after);

  const float height =
      std::max(settings_.framed_height * (size_.y / free_px.y), settings_.framed_width * size_.y / free_px.x);
  const float tan_half_fov = 0.5f * height / settings_.home.distance;
  const float backing = std::clamp(tan_half_fov / settings_.widest_tan_half_fov, 1.0f, furthest_backing);
  const Framing framing{honoured * (before - after) / size_.y, tan_half_fov / backing, backing};
  if (insets_ == Insets{} || settings_.subject.size() < 2) return framing;
  return fit_subject(framing, honoured * before + 0.5f * free_px, free_px);
}

// Off the lens's axis, perspective stretches the subject, so the fit is found by looking and correcting.
OrbitCamera::Framing OrbitCamera::fit_subject(Framing framing, glm::vec2 centre_px, glm::vec2 free_px) const {
  constexpr int rounds = 8;
  OrbitCamera trial = *this;
  trial.pose_ = settings_.home;
  for (int round = 0; round < rounds; ++round) {
    trial.framing_ = framing;
    glm::vec2 least = trial.project(settings_.subject.front());
    glm::vec2 most = least;
    for (const glm::vec3& point : settings_.subject) {
      least = glm::min(least, trial.project(point));
      most = glm::max(most, trial.project(point));
    }
    const glm::vec2 filled = (most - least) / free_px;
    const float shrink = std::max(filled.x, filled.y);
    const glm::vec2 beside_target = (0.5f * (least + most) - trial.project(settings_.home.target)) / shrink;
    framing.offset = (2.0f * (centre_px - beside_target) - size_) / size_.y;
    framing.tan_half_fov_y *= shrink;
  }
  return framing;
}

void OrbitCamera::ease_framing(float elapsed_s) {
  if (framing_ == framing_goal_) return;
  const float share = 1.0f - std::exp(-elapsed_s / settings_.ease_time_s);
  framing_.offset = glm::mix(framing_.offset, framing_goal_.offset, share);
  framing_.tan_half_fov_y = glm::mix(framing_.tan_half_fov_y, framing_goal_.tan_half_fov_y, share);
  framing_.backing = glm::mix(framing_.backing, framing_goal_.backing, share);

  constexpr float unseen = 2e-4f;
  const float shift_left = glm::distance(framing_.offset, framing_goal_.offset);
  const float zoom_left = std::abs(framing_.tan_half_fov_y / framing_goal_.tan_half_fov_y - 1.0f) +
                          std::abs(framing_.backing / framing_goal_.backing - 1.0f);
  if (shift_left < unseen && zoom_left < unseen) framing_ = framing_goal_;
  changed_ = true;
}

void OrbitCamera::orbit(glm::vec2 drag_css_px) {
  OrbitPose goal = goal_;
  goal.yaw_deg -= drag_css_px.x * settings_.orbit_deg_per_px;
  // A view that was set beyond a drag's reach comes back without a jump.
  const float least_deg = std::min(settings_.home.yaw_deg - settings_.drag_reach_deg, goal_.yaw_deg);
  const float most_deg = std::max(settings_.home.yaw_deg + settings_.drag_reach_deg, goal_.yaw_deg);
  goal.yaw_deg = std::clamp(goal.yaw_deg, least_deg, most_deg);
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
  ease_framing(elapsed_s);
  return std::exchange(changed_, false);
}

glm::vec3 OrbitCamera::eye() const {
  const float yaw = glm::radians(pose_.yaw_deg);
  const float pitch = glm::radians(pose_.pitch_deg);
  const glm::vec3 outwards{std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
  return pose_.target + outwards * distance();
}

// The camera pans and tilts, but never rolls, until the target lies along `seen` in its own axes.
glm::vec3 OrbitCamera::forward() const {
  if (framing_.offset == glm::vec2(0.0f)) return glm::normalize(pose_.target - eye());
  const glm::vec3 seen = glm::normalize(glm::vec3(framing_.offset * framing_.tan_half_fov_y, 1.0f));
  // The target is `drop` below the eye for each unit of distance: drop = seen.z sin(tilt) + seen.y cos(tilt).
  const float drop = std::sin(glm::radians(pose_.pitch_deg));
  const float tilt =
      std::min(std::asin(std::min(drop / std::hypot(seen.y, seen.z), 1.0f)) - std::atan2(seen.y, seen.z),
               glm::radians(steepest_tilt_deg));
  const float level_reach = seen.z * std::cos(tilt) - seen.y * std::sin(tilt);
  const float pan = glm::radians(pose_.yaw_deg) + std::atan2(seen.x, level_reach);
  return -glm::vec3(std::sin(pan) * std::cos(tilt), std::sin(tilt), std::cos(pan) * std::cos(tilt));
}

float OrbitCamera::tan_half_fov_y() const {
  return framing_.tan_half_fov_y;
}

glm::mat4 OrbitCamera::view() const {
  const bool is_centred = framing_.offset == glm::vec2(0.0f);
  return glm::lookAtRH(eye(), is_centred ? pose_.target : eye() + forward() * pose_.distance, world_up);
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
  const glm::vec3 ahead = forward();
  const glm::vec3 right = glm::normalize(glm::cross(ahead, world_up));
  const glm::vec3 up = glm::cross(right, ahead);
  const glm::vec2 slope = (2.0f * css_px - size_) / size_.y * tan_half_fov_y();
  return {origin, glm::normalize(ahead + right * slope.x - up * slope.y)};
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
