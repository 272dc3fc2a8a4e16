// A rectangle in points, which a layout cuts pieces from.
#pragma once

#include <glm/glm.hpp>

namespace pokeable::desktop {

struct Box {
  glm::vec2 low{0.0f};
  glm::vec2 high{0.0f};

  static Box at(glm::vec2 corner, glm::vec2 size) { return {corner, corner + size}; }
  static Box around(glm::vec2 middle, glm::vec2 size) { return at(middle - 0.5f * size, size); }

  glm::vec2 size() const { return high - low; }
  float width() const { return high.x - low.x; }
  float height() const { return high.y - low.y; }
  glm::vec2 middle() const { return 0.5f * (low + high); }
  bool holds(glm::vec2 point) const { return glm::clamp(point, low, high) == point; }
  Box inset(float across, float down) const {
    return {low + glm::vec2(across, down), high - glm::vec2(across, down)};
  }
  Box inset(float each_side) const { return inset(each_side, each_side); }
  Box moved(glm::vec2 offset) const { return {low + offset, high + offset}; }

  // Each of these returns the piece, and leaves the rest less the gap.

  Box cut_top(float length, float gap = 0.0f) {
    const Box piece{low, {high.x, low.y + length}};
    low.y += length + gap;
    return piece;
  }
  Box cut_bottom(float length, float gap = 0.0f) {
    const Box piece{{low.x, high.y - length}, high};
    high.y -= length + gap;
    return piece;
  }
  Box cut_left(float length, float gap = 0.0f) {
    const Box piece{low, {low.x + length, high.y}};
    low.x += length + gap;
    return piece;
  }
  Box cut_right(float length, float gap = 0.0f) {
    const Box piece{{high.x - length, low.y}, high};
    high.x -= length + gap;
    return piece;
  }

  /// One of `count` equal columns.
  Box column(std::size_t index, std::size_t count, float gap) const {
    const float pitch = (width() + gap) / static_cast<float>(count);
    return at({low.x + pitch * static_cast<float>(index), low.y}, {pitch - gap, height()});
  }
};

}  // namespace pokeable::desktop
