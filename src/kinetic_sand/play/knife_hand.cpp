#include "kinetic_sand/play/knife_hand.h"

#include <utility>

#include "kinetic_sand/play/aiming.h"
#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

/// The model follows the blade this quickly, which smooths the jumps that aiming makes.
constexpr float follow_s = 0.012f;
constexpr float turn_s = 0.035f;

/// A rise in the stroke's height of more than this restarts the cut on the new level.
constexpr float level_change_cm = 0.4f;
constexpr float run_up_cm = 0.6f;
constexpr float aim_step_cm = 0.4f;
constexpr int most_aim_steps = 150;
/// A level that the eye is not this far above is seen too nearly edge on to aim at.
constexpr float least_eye_clearance_cm = 1.5f;
constexpr float wall_slope_cm = 1.2f;

}  // namespace

void KnifeHand::clear() {
  is_pressed_ = false;
  lift_.put_away();
  has_caught_up_ = true;
}

void KnifeHand::press(glm::vec2 point_cm) {
  is_pressed_ = true;
  hand_cm_ = point_cm;
  shown_.tip_cm = at_height(point_cm, 0.0f);
  lift_.enter();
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
  if (!hit || hit->y <= stroke_height_cm_) {
    if (ray.origin.y < stroke_height_cm_ + least_eye_clearance_cm) return {hit ? plan(*hit) : hand_cm_, true};
    return {at_level(ray, stroke_height_cm_), false};
  }
  stroke_height_cm_ = hit->y;
  const glm::vec2 onwards = normalize_or(plan(ray.direction), glm::vec2(0.0f));
  const bool on_wall =
      surface_height(world_.grid(), column_at(plan(*hit) + onwards * cell_cm)) > hit->y + wall_slope_cm;
  const bool is_edge_on = ray.origin.y < hit->y + least_eye_clearance_cm;
  return {plan(*hit) - (on_wall ? onwards * run_up_cm : glm::vec2(0.0f)), on_wall || is_edge_on};
}

void KnifeHand::press(const studio::Ray& ray) {
  stroke_height_cm_ = 0.0f;
  last_ray_ = ray;
  const Aim target = aim(ray);
  press(target.point_cm);
  if (target.cannot_cut) world_.knife().raise();
}

void KnifeHand::drag(const studio::Ray& ray, float elapsed_s) {
  if (!is_pressed_) return;
  // A flick can cross the whole loaf between two events, so the rays in between are tried too.
  const studio::Ray from = last_ray_;
  const float swept_cm = glm::distance(from.direction, ray.direction) * glm::length(ray.origin);
  const int steps = std::min(1 + floor_to_int(swept_cm / aim_step_cm), most_aim_steps);
  for (int step = 1; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    follow({glm::mix(from.origin, ray.origin, share),
            glm::normalize(glm::mix(from.direction, ray.direction, share))},
           elapsed_s / static_cast<float>(steps));
  }
}

void KnifeHand::follow(const studio::Ray& ray, float elapsed_s) {
  const float height_before_cm = stroke_height_cm_;
  const Aim target = aim(ray);
  if (target.cannot_cut) {
    world_.knife().raise();
  } else if (!world_.knife().is_down() || stroke_height_cm_ > height_before_cm + level_change_cm) {
    // On the new level the last position lies outside the sand, so the blade enters through the wall.
    const glm::vec2 from_cm = at_level(last_ray_, stroke_height_cm_);
    const glm::vec2 backwards = normalize_or(from_cm - target.point_cm, glm::vec2(0.0f));
    world_.knife().run_up(from_cm + backwards * run_up_cm, from_cm);
  }
  last_ray_ = ray;
  drag(target.point_cm, elapsed_s);
}

void KnifeHand::animate(float elapsed_s) {
  lift_.advance(elapsed_s, is_pressed_);
  if (!is_pressed_) {
    has_caught_up_ = true;
    return;
  }
  const Knife& knife = world_.knife();
  const glm::vec2 blade_cm = knife.is_down() ? knife.position_cm() : hand_cm_;
  const glm::vec2 heading = knife.is_down() ? normalize_or(knife.heading(), shown_.heading) : shown_.heading;
  const glm::vec2 tip_cm = glm::mix(plan(shown_.tip_cm), blade_cm, saturate(elapsed_s / follow_s));
  shown_.heading = turned_towards(shown_.heading, heading, saturate(elapsed_s / turn_s));
  // It rides over the rim rather than through it.
  const float clearance_cm = nearest_tray_wall(tip_cm).clearance_cm;
  const float trailing_clearance_cm = nearest_tray_wall(tip_cm - shown_.heading * 3.0f).clearance_cm;
  const float over_rim = smooth_ramp(1.2f, 0.0f, std::min(clearance_cm, trailing_clearance_cm));
  shown_.tip_cm = at_height(tip_cm, over_rim * (tray_rim_height_cm + 0.2f));
  has_caught_up_ =
      glm::distance(tip_cm, blade_cm) < 0.005f && glm::distance(shown_.heading, heading) < 0.005f;
}

std::optional<KnifePose> KnifeHand::pose() const {
  if (lift_.is_out_of_sight()) return std::nullopt;
  return KnifePose{shown_.tip_cm + lift_.offset_cm(), shown_.heading};
}

bool ScriptedStroke::advance(KnifeHand& hand) {
  if (!std::exchange(has_begun_, true)) hand.press(walker_.position_cm());
  const bool goes_on = walker_.walk(speed_cm_s_ * tick_s, [&](float length_cm) {
    hand.drag(walker_.position_cm(), length_cm / speed_cm_s_);
  });
  if (!goes_on) hand.release();
  return goes_on;
}

void slice(SandWorld& world, KnifeHand& hand, std::vector<glm::vec2> points_cm, float speed_cm_s,
           const std::function<void()>& step) {
  ScriptedStroke stroke(std::move(points_cm), speed_cm_s);
  for (bool cutting = true; cutting;) {
    cutting = stroke.advance(hand);
    if (step) {
      step();
    } else {
      world.step();
      hand.animate(tick_s);
    }
  }
}

}  // namespace pokeable::kinetic_sand
