#include "kinetic_sand/play/knife_hand.h"

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float lowering_s = 0.09f;
constexpr float lifting_s = 0.36f;
constexpr float lifted_cm = 42.0f;
/// The model follows the blade this quickly, which smooths the jumps that aiming makes.
constexpr float follow_s = 0.012f;
constexpr float turn_s = 0.035f;

/// A rise in the stroke's height of more than this restarts the cut on the new level.
constexpr float level_change_cm = 0.4f;
constexpr float run_up_cm = 0.6f;
constexpr float wall_slope_cm = 1.2f;

glm::vec2 at_level(const studio::Ray& ray, float height_cm) {
  constexpr float least_descent = 0.05f;
  return plan(ray.origin +
              ray.direction * ((ray.origin.y - height_cm) / std::max(-ray.direction.y, least_descent)));
}

}  // namespace

void KnifeHand::clear() {
  is_pressed_ = false;
  lift_ = 1.0f;
  has_caught_up_ = true;
}

void KnifeHand::press(glm::vec2 point_cm) {
  constexpr float entering_lift = 0.45f;
  is_pressed_ = true;
  hand_cm_ = point_cm;
  shown_.tip_cm = at_height(point_cm, 0.0f);
  lift_ = std::min(lift_, entering_lift);
  world_.knife().lower(point_cm);
}

void KnifeHand::drag(glm::vec2 point_cm, float elapsed_s) {
  hand_cm_ = point_cm;
  has_caught_up_ = false;
  world_.knife().drag_to(point_cm, elapsed_s);
}

void KnifeHand::release() {
  is_pressed_ = false;
  world_.knife().raise();
}

// Following the surface itself would kink a straight drag wherever it stepped on or off the loaf. So a stroke
// stays on the level of the highest sand that it has met, and the cut appears under the pointer on the top.
KnifeHand::Aim KnifeHand::aim(const studio::Ray& ray) {
  const std::optional<glm::vec3> hit = cast_ray(world_.grid(), ray.origin, ray.direction);
  if (!hit || hit->y <= stroke_height_cm_) return {at_level(ray, stroke_height_cm_), false};
  stroke_height_cm_ = hit->y;
  const glm::vec2 onwards = normalize_or(plan(ray.direction), glm::vec2(0.0f));
  const bool on_wall =
      surface_height(world_.grid(), column_at(plan(*hit) + onwards * cell_cm)) > hit->y + wall_slope_cm;
  return {plan(*hit) - (on_wall ? onwards * run_up_cm : glm::vec2(0.0f)), on_wall};
}

void KnifeHand::press(const studio::Ray& ray) {
  stroke_height_cm_ = 0.0f;
  last_ray_ = ray;
  const Aim target = aim(ray);
  press(target.point_cm);
  if (target.on_wall) world_.knife().raise();
}

void KnifeHand::drag(const studio::Ray& ray, float elapsed_s) {
  if (!is_pressed_) return;
  const float height_before_cm = stroke_height_cm_;
  const Aim target = aim(ray);
  if (target.on_wall) {
    world_.knife().raise();
  } else if (!world_.knife().is_down() || stroke_height_cm_ > height_before_cm + level_change_cm) {
    // On the new level the last position lies outside the sand, so the blade enters through the wall.
    const glm::vec2 from_cm = at_level(last_ray_, stroke_height_cm_);
    const glm::vec2 backwards = normalize_or(from_cm - target.point_cm, glm::vec2(0.0f));
    world_.knife().hop_to(from_cm + backwards * run_up_cm);
    world_.knife().drag_to(from_cm, 0.0f);
  }
  last_ray_ = ray;
  drag(target.point_cm, elapsed_s);
}

void KnifeHand::animate(float elapsed_s) {
  lift_ = saturate(lift_ + elapsed_s / (is_pressed_ ? -lowering_s : lifting_s));
  if (!is_pressed_) {
    has_caught_up_ = true;
    return;
  }
  const Knife& knife = world_.knife();
  const glm::vec2 blade_cm = knife.is_down() ? knife.position_cm() : hand_cm_;
  const glm::vec2 heading = knife.is_down() ? normalize_or(knife.heading(), shown_.heading) : shown_.heading;
  const glm::vec2 tip_cm = glm::mix(plan(shown_.tip_cm), blade_cm, saturate(elapsed_s / follow_s));
  shown_.heading =
      normalize_or(glm::mix(shown_.heading, heading, saturate(elapsed_s / turn_s)), perpendicular(heading));
  // It rides over the rim rather than through it.
  const float clearance_cm = nearest_tray_wall(tip_cm).clearance_cm;
  const float trailing_clearance_cm = nearest_tray_wall(tip_cm - shown_.heading * 3.0f).clearance_cm;
  const float over_rim = smooth_ramp(1.2f, 0.0f, std::min(clearance_cm, trailing_clearance_cm));
  shown_.tip_cm = at_height(tip_cm, over_rim * (tray_rim_height_cm + 0.2f));
  has_caught_up_ =
      glm::distance(tip_cm, blade_cm) < 0.005f && glm::distance(shown_.heading, heading) < 0.005f;
}

std::optional<KnifePose> KnifeHand::pose() const {
  if (lift_ == 1.0f) return std::nullopt;
  return KnifePose{shown_.tip_cm + up * (lifted_cm * square(lift_)), shown_.heading};
}

bool ScriptedStroke::advance(KnifeHand& hand) {
  if (next_point_ == 0) {
    position_cm_ = points_cm_[next_point_++];
    hand.press(position_cm_);
  }
  float left_cm = speed_cm_s_ * tick_s;
  while (next_point_ < points_cm_.size()) {
    const glm::vec2 onwards = points_cm_[next_point_] - position_cm_;
    const float step_cm = std::min(glm::length(onwards), left_cm);
    position_cm_ += limit_length(onwards, step_cm);
    hand.drag(position_cm_, step_cm / speed_cm_s_);
    if (step_cm == left_cm) return true;
    left_cm -= step_cm;
    ++next_point_;
  }
  hand.release();
  return false;
}

void slice(SandWorld& world, KnifeHand& hand, std::vector<glm::vec2> points_cm, float speed_cm_s) {
  ScriptedStroke stroke(std::move(points_cm), speed_cm_s);
  for (bool cutting = true; cutting;) {
    cutting = stroke.advance(hand);
    world.step();
    hand.animate(tick_s);
  }
}

}  // namespace pokeable::kinetic_sand
