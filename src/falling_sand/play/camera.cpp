#include "falling_sand/play/camera.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace pokeable::falling_sand {
namespace {

constexpr float most_crop_px = 6.0f;

}  // namespace

void Camera::set_world_size(Point cells) {
  if (glm::vec2(cells) == world_size_) return;
  world_size_ = cells;
  show_whole();
}

void Camera::show_whole() {
  zoom_ = 1.0f;
  focus_ = {world_size_.x / 2.0f, world_size_.y};
}

void Camera::fill_clearing() {
  show_whole();
  const glm::vec2 fits = clearing_size() / world_size_;
  zoom_ = std::max(fits.x, fits.y) / whole_cell_px();
}

void Camera::zoom_by(float factor, glm::vec2 anchor) {
  pinch(anchor, anchor, factor);
}

void Camera::pan_by(glm::vec2 travel) {
  pinch(clearing_middle(), clearing_middle() + travel, 1.0f);
}

void Camera::pinch(glm::vec2 from, glm::vec2 to, float factor) {
  const glm::vec2 held = place_at(from);
  zoom_ = std::clamp(zoom_ * factor, 1.0f, std::max(largest_cell_px / whole_cell_px(), 1.0f));
  focus_ = held + (clearing_middle() - to) / (zoom_ * whole_cell_px());
}

Framing Camera::framing() const {
  const float cell_px = zoom_ * whole_cell_px();
  const glm::vec2 spare = clearing_size() - cell_px * world_size_;
  const glm::vec2 wanted = clearing_size() / 2.0f - cell_px * focus_;
  const glm::vec2 offset{spare.x >= 0.0f ? spare.x / 2.0f : std::clamp(wanted.x, spare.x, 0.0f),
                         spare.y >= 0.0f ? spare.y : std::clamp(wanted.y, spare.y, 0.0f)};
  return {clearing_corner() + offset, cell_px};
}

// A captured pointer can be any distance outside the window.
Point Camera::cell_at(glm::vec2 position) const {
  return glm::floor(glm::clamp(place_at(position), -float{furthest_cell}, float{furthest_cell}));
}

glm::vec2 Camera::position_of(glm::vec2 place) const {
  const auto [origin, cell_px] = framing();
  return origin + cell_px * place;
}

glm::vec2 Camera::clearing_size() const {
  return glm::max(window_ - clearing_corner() - glm::vec2(insets_.right, insets_.bottom), 1.0f);
}

glm::vec2 Camera::place_at(glm::vec2 position) const {
  const auto [origin, cell_px] = framing();
  return (position - origin) / cell_px;
}

float Camera::whole_cell_px() const {
  const glm::vec2 fits = clearing_size() / world_size_;
  // Whole cells never fit a window exactly. Part of the top row is given up, rather than leave a sliver bare.
  const float excess_px = (fits.x - fits.y) * world_size_.y;
  return excess_px < std::min(fits.x, most_crop_px) ? fits.x : fits.y;
}

}  // namespace pokeable::falling_sand
