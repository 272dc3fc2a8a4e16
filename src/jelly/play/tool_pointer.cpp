#include "jelly/play/tool_pointer.h"

#include <utility>

#include "jelly/play/jelly_voices.h"

namespace pokeable::jelly {
namespace {

constexpr float tap_strength = 0.7f;
constexpr float shortest_slice_px = 30.0f;
constexpr float trail_fading_s = 0.25f;
constexpr float loudest_throw = 12.0f;
constexpr float quietest_throw = 2.5f;
/// A pointer this fast is ahead of a hand that is still pulling.
constexpr float slowest_flick = 5.0f;
constexpr float fastest_flick = 7.0f;
constexpr float velocity_smoothing_s = 0.05f;

}  // namespace

void ToolPointer::apply(Tool tool, const studio::ToolEvent& event) {
  using studio::ToolPhase;
  if (event.phase == ToolPhase::cancel) return drop_stroke();
  if (tool == Tool::knife) return use_knife(event);
  if (event.phase == ToolPhase::press) return grab(tool, event);
  if (!grabbed_) return;
  if (tool != Tool::poke && !event.is_tap && !event.is_still) {
    lead_hand(tool == Tool::stretch ? pulled_to(event.ray) : carried_to(tool, event.ray), event.time_s);
  }
  if (event.phase == ToolPhase::release) let_go(tool, event.is_tap);
}

void ToolPointer::lead_hand(const glm::vec3& goal, double time_s) {
  world_.hand().move_to(goal);
  const auto elapsed_s = static_cast<float>(time_s - lead_.time_s);
  if (elapsed_s <= 0.0f) return;
  const glm::vec3 velocity = (goal - lead_.goal) / elapsed_s;
  lead_ = {goal, glm::mix(lead_.velocity, velocity, saturate(elapsed_s / velocity_smoothing_s)), time_s};
}

void ToolPointer::use_knife(const studio::ToolEvent& event) {
  if (event.phase == studio::ToolPhase::press) {
    first_ray_ = event.ray;
    trail_ = {event.position, event.position, 1.0f};
    is_slicing_ = true;
    has_swished_ = false;
  }
  if (!is_slicing_) return;
  trail_.end = event.position;
  const bool is_long_enough = glm::distance(trail_.start, trail_.end) >= shortest_slice_px;
  if (is_long_enough && !std::exchange(has_swished_, true)) sounds_.play(Voice::swish);
  if (event.phase != studio::ToolPhase::release) return;
  is_slicing_ = false;
  if (is_long_enough) world_.slice({event.ray.origin, first_ray_.direction, event.ray.direction});
}

bool ToolPointer::fade_trail(float elapsed_s) {
  if (is_slicing_ || trail_.opacity == 0.0f) return false;
  trail_.opacity = std::max(trail_.opacity - elapsed_s / trail_fading_s, 0.0f);
  return true;
}

void ToolPointer::poke(const Spot& spot, float strength) {
  world_.poke(spot, strength);
  sounds_.play(Voice::squish, blend(0.3f, 1.0f, strength));
}

void ToolPointer::grab(Tool tool, const studio::ToolEvent& press) {
  const studio::Ray& ray = press.ray;
  grabbed_ = pick_to_grab(world_.pieces(), ray.origin, ray.direction);
  if (!grabbed_) return;
  first_ray_ = ray;
  depth_ = glm::distance(grabbed_->position, ray.origin);
  beneath_ = 0;
  lead_ = {.goal = grabbed_->position, .time_s = press.time_s};
  if (tool == Tool::poke) return poke(*grabbed_, tap_strength);
  if (tool == Tool::stretch) return world_.pinch(*grabbed_);
  world_.lift(*grabbed_);
}

void ToolPointer::let_go(Tool tool, bool is_tap) {
  grabbed_.reset();
  world_.finger().release();
  if (tool == Tool::smoosh) return world_.put_down(beneath_, is_tap);
  if (world_.hand().is_pulling() && glm::length(lead_.velocity) > slowest_flick) {
    sounds_.play(Voice::whoosh, fastest_flick / loudest_throw);
    return world_.hand().throw_when_torn(limit_length(lead_.velocity, fastest_flick));
  }
  const Piece* held = world_.pieces().find(world_.hand().held());
  const float speed = held != nullptr ? glm::length(held->body.motion().velocity) : 0.0f;
  if (speed > quietest_throw && !world_.hand().is_pulling())
    sounds_.play(Voice::whoosh, speed / loudest_throw);
  world_.hand().release();
}

void ToolPointer::drop_stroke() {
  is_slicing_ = false;
  if (!grabbed_) return;
  grabbed_.reset();
  world_.hand().move_to(world_.hand().position());
  world_.hand().release();
  world_.finger().release();
}

glm::vec3 ToolPointer::at_depth(const studio::Ray& ray, float depth) const {
  return ray.origin + ray.direction * (depth / std::max(glm::dot(ray.direction, first_ray_.direction), 0.2f));
}

// The hand stays under the pointer. It also comes towards the viewer as far as it must for a drag across the
// jelly to pull it out rather than plough into it.
glm::vec3 ToolPointer::pulled_to(const studio::Ray& ray) const {
  constexpr float least_outward_share = 0.6f;
  constexpr float furthest_forward = 0.9f;
  const glm::vec3 level = at_depth(ray, depth_);
  const glm::vec3 drag = level - grabbed_->position;
  const float shortfall = least_outward_share * glm::length(drag) - glm::dot(drag, grabbed_->outwards);
  const float facing = std::max(-glm::dot(ray.direction, grabbed_->outwards), 0.6f);
  return level - ray.direction * std::clamp(shortfall / facing, 0.0f, furthest_forward);
}

// The screen has no depth. So with Smoosh, the piece goes to just in front of whatever other piece is under
// the pointer, and with either tool it comes forward rather than go through the plate.
glm::vec3 ToolPointer::carried_to(Tool tool, const studio::Ray& ray) {
  const Piece* held = world_.pieces().find(world_.hand().held());
  if (held == nullptr) return grabbed_->position;
  if (tool == Tool::smoosh) {
    const std::optional<Spot> under = pick_roughly(world_.pieces(), ray.origin, ray.direction, held->id);
    beneath_ = under ? under->piece : 0;
    if (under) depth_ = glm::dot(under->position - ray.origin, first_ray_.direction) - 1.1f * held->size();
  }
  const glm::vec3 goal = at_depth(ray, depth_);
  const float lowest = std::min(grabbed_->position.y, 0.7f * held->size());
  if (goal.y >= lowest || ray.direction.y >= 0.0f) return goal;
  return goal - ray.direction * ((goal.y - lowest) / ray.direction.y);
}

}  // namespace pokeable::jelly
