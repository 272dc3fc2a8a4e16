// Boxes of whole-numbered places, and a value for each place in one.
#pragma once

#include <cstddef>
#include <glm/glm.hpp>
#include <vector>

namespace pokeable::jelly {

struct Box {
  glm::ivec3 low{0};
  glm::ivec3 size{0};

  /// The smallest box that holds both places.
  static Box spanning(const glm::ivec3& first, const glm::ivec3& last) { return {first, last - first + 1}; }

  glm::ivec3 last() const { return low + size - 1; }
  int count() const { return size.x * size.y * size.z; }
  bool holds(const glm::ivec3& place) const { return nearest(place) == place; }
  glm::ivec3 nearest(const glm::ivec3& place) const { return glm::clamp(place, low, last()); }
  Box grown(int margin) const { return {low - margin, size + 2 * margin}; }
  Box joined(const Box& other) const {
    return spanning(glm::min(low, other.low), glm::max(last(), other.last()));
  }
  Box shared_with(const Box& other) const {
    const glm::ivec3 first = glm::max(low, other.low);
    return {first, glm::max(glm::min(last(), other.last()) - first + 1, 0)};
  }
  bool operator==(const Box&) const = default;
};

/// Visits every place in the order in which a grid stores them.
template <typename Visit>
void for_each_place(const Box& box, Visit visit) {
  const glm::ivec3 end = box.low + box.size;
  for (int z = box.low.z; z < end.z; ++z) {
    for (int y = box.low.y; y < end.y; ++y) {
      for (int x = box.low.x; x < end.x; ++x) {
        visit(glm::ivec3(x, y, z));
      }
    }
  }
}

/// Corner k of a cube is offset by bit 0 of k in x, bit 1 in y and bit 2 in z.
inline constexpr int corner_count = 8;
inline glm::ivec3 corner_offset(int corner) {
  return {corner & 1, (corner >> 1) & 1, corner >> 2};
}
/// The share of that corner in a point `within` the cube.
inline float corner_weight(int corner, const glm::vec3& within) {
  return ((corner & 1) != 0 ? within.x : 1.0f - within.x) * ((corner & 2) != 0 ? within.y : 1.0f - within.y) *
         ((corner & 4) != 0 ? within.z : 1.0f - within.z);
}

inline glm::ivec3 axis_step(int axis) {
  return corner_offset(1 << axis);
}

template <typename Value>
struct Grid {
  Box box;
  std::vector<Value> values;

  Grid() = default;
  explicit Grid(const Box& places, const Value& fill = {}) : box(places), values(places.count(), fill) {}

  std::size_t index(const glm::ivec3& place) const {
    const glm::ivec3 within = place - box.low;
    return (within.z * box.size.y + within.y) * box.size.x + within.x;
  }
  /// How far apart neighbours along each axis are stored.
  glm::ivec3 strides() const { return {1, box.size.x, box.size.x * box.size.y}; }
  Value& operator[](const glm::ivec3& place) { return values[index(place)]; }
  const Value& operator[](const glm::ivec3& place) const { return values[index(place)]; }
};

}  // namespace pokeable::jelly
