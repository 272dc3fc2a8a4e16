#include "jelly/play/tool_pointer.h"

namespace pokeable::jelly {
namespace {

constexpr float tap_strength = 0.7f;

}  // namespace

void ToolPointer::apply(Tool tool, const studio::ToolEvent& event) {
  using enum studio::ToolPhase;
  if (event.phase == press) return begin(tool, event.ray);
  if (!grabbed_) return;
  if (event.phase == cancel) return drop_stroke();
  if (tool != Tool::poke) world_.hand().move_to(pulled_to(event.ray));
  if (event.phase != release) return;
  world_.hand().release();
  world_.finger().release();
  grabbed_.reset();
}

void ToolPointer::drop_stroke() {
  if (!grabbed_) return;
  world_.hand().move_to(world_.hand().position());
  world_.hand().release();
  world_.finger().release();
  grabbed_.reset();
}

void ToolPointer::begin(Tool tool, const studio::Ray& ray) {
  grabbed_ = pick(world_.pieces(), ray.origin, ray.direction);
  first_direction_ = ray.direction;
  if (!grabbed_) return;
  if (tool == Tool::poke) world_.poke(*grabbed_, tap_strength);
  if (tool == Tool::stretch) world_.pinch(*grabbed_);
}

// The hand stays under the pointer. It also comes towards the viewer as far as it must for a drag across the
// jelly to pull it out rather than plough into it.
glm::vec3 ToolPointer::pulled_to(const studio::Ray& ray) const {
  constexpr float least_outward_share = 0.6f;
  constexpr float furthest_forward = 0.9f;
  const float depth = glm::dot(grabbed_->position - ray.origin, first_direction_);
  const glm::vec3 level =
      ray.origin + ray.direction * (depth / std::max(glm::dot(ray.direction, first_direction_), 0.2f));
  const glm::vec3 drag = level - grabbed_->position;
  const float shortfall = least_outward_share * glm::length(drag) - glm::dot(drag, grabbed_->outwards);
  const float facing = std::max(-glm::dot(ray.direction, grabbed_->outwards), 0.6f);
  return level - ray.direction * std::clamp(shortfall / facing, 0.0f, furthest_forward);
}

}  // namespace pokeable::jelly
