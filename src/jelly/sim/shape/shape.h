// What a piece is when nothing bends it: a distance field in rest space, negative inside.
//
// Each cell of the lattice has its own samples, and a margin of them surrounds the cells. The outermost
// samples are always outside, so the surface is always closed.
#pragma once

#include <cstdint>
#include <glm/gtc/type_precision.hpp>

#include "engine/core/maths.h"
#include "jelly/sim/shape/grid.h"
#include "jelly/sim/units.h"

namespace pokeable::jelly {

inline constexpr int sample_margin = samples_per_cell / 2;

/// What the jelly at a sample is. The view reads this as a texel.
struct Grain {
  /// The material position, from -1 to 1 about the middle of the moulded cube.
  glm::u8vec3 origin{128};
  /// Above `smooth`, how torn the surface near here is. Below it, how much a merge has just filled it in.
  std::uint8_t finish = smooth;

  static constexpr std::uint8_t smooth = 128;
  /// As glassy as the mould's own faces, but it can be told from them.
  static constexpr std::uint8_t cut = 140;
  static constexpr std::uint8_t torn = 255;
  /// The filling that a finish of 0 stands for.
  static constexpr float deepest_filling = 0.08f;

  static glm::u8vec3 pack(const glm::vec3& material) {
    return glm::clamp(127.5f * material + 128.0f, 0.0f, 255.0f);
  }
  glm::vec3 material() const { return glm::vec3(origin) / 127.5f - 1.0f; }
};

inline glm::vec3 sample_position(const glm::ivec3& sample) {
  return (glm::vec3(sample) + 0.5f) * sample_size;
}
inline glm::ivec3 cell_at(const glm::vec3& rest) {
  // Rounding down is a call into the system's library on some platforms. Truncating is not.
  constexpr int far_below = 1024;
  return glm::ivec3(rest * (1.0f / cell_size) + static_cast<float>(far_below)) - far_below;
}
inline glm::ivec3 cell_of_sample(const glm::ivec3& sample) {
  static_assert(samples_per_cell == 4);
  return sample >> 2;
}
inline Box samples_of(const Box& cells) {
  return Box{cells.low * samples_per_cell, cells.size * samples_per_cell}.grown(sample_margin);
}
/// The share of a sample's own little cube that is jelly.
inline float coverage(float distance) {
  return saturate(0.5f - distance / sample_size);
}

/// The union of two fields, with a fillet about `width` across.
inline float smooth_min(float first, float second, float width) {
  const float overlap = std::max(width - std::abs(first - second), 0.0f);
  return std::min(first, second) - overlap * overlap * (0.25f / width);
}
inline float smooth_max(float first, float second, float width) {
  return -smooth_min(-first, -second, width);
}

struct Shape {
  Box cells;
  Grid<float> distances;
  Grid<Grain> grains;

  /// Empty space over those cells.
  explicit Shape(const Box& cell_box);

  /// These reach beyond the samples too.
  float distance(const glm::vec3& rest) const;
  glm::vec3 outwards(const glm::vec3& rest) const;
  /// Never a blend of jelly from the two sides of a seam.
  Grain grain(const glm::vec3& rest) const;

  float volume() const;
  /// Moves the whole surface out by that distance, or in.
  void swell(float distance);
  /// Swells it until it holds that much.
  void fit_volume(float wanted);
  /// A copy of what lies in and around those cells.
  Shape part(const Box& cell_box) const;

 private:
  void seal();
};

}  // namespace pokeable::jelly
