#include "jelly/sim/shape/mould.h"

#include "engine/core/noise.h"

namespace pokeable::jelly {
namespace {

// All in shares of the edge.
constexpr float corner_radius = 0.085f;
constexpr float foot_radius = 0.06f;
/// A mould is narrower at the top, so that the jelly comes out, and the jelly then settles into a belly.
constexpr float draft = 0.067f;
constexpr float tuck = 0.03f;
/// Each face is bowed, so that a highlight never floods it.
constexpr float bow = 0.031f;
/// It was turned out a little askew, and has set that way.
constexpr glm::vec3 lean{0.02f, 0.0f, -0.011f};
constexpr float unevenness = 0.014f;

}  // namespace

float mould_distance(const glm::vec3& rest, CubeSize size) {
  const float edge = edge_of(size);
  const float height = saturate(rest.y / edge);
  const glm::vec3 point = rest / edge - lean * square(height);
  const glm::vec2 off_centre = 4.0f * plan(point) * plan(point);
  const float half_width =
      0.518f - draft * smooth_ramp(0.2f, 1.0f, height) - tuck * smooth_ramp(0.26f, -0.1f, height);
  const float top = 1.0f - 0.75f * bow * (off_centre.x + off_centre.y);
  // The edges melt a little, and unevenly, when the mould is warmed to let it go.
  const float melted = 1.0f + 0.45f * noise(off_axis(point) * 2.6f, 9);
  const float radius = blend(foot_radius, corner_radius * melted, smooth_ramp(0.05f, 0.4f, height));

  const glm::vec3 beyond =
      glm::vec3(std::abs(point.x) - half_width + 0.6f * bow * off_centre.y, std::max(point.y - top, -point.y),
                std::abs(point.z) - half_width + 0.6f * bow * off_centre.x) +
      radius;
  const float box =
      glm::length(glm::max(beyond, 0.0f)) - radius + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0f);
  const float share_uneven = smooth_ramp(0.0f, 0.2f, height) * smooth_ramp(0.15f, 0.08f, std::abs(box));
  if (share_uneven == 0.0f) return edge * box;
  return edge * (box + unevenness * share_uneven * noise(off_axis(point) * 3.1f, 5));
}

Shape moulded_cube(CubeSize size) {
  const int cells = cells_along_edge(size);
  const float half_edge = 0.5f * edge_of(size);
  Shape shape({{-cells / 2, 0, -cells / 2}, glm::ivec3(cells)});
  for_each_place(shape.distances.box, [&](const glm::ivec3& sample) {
    const glm::vec3 rest = sample_position(sample);
    shape.distances[sample] = mould_distance(rest, size);
    shape.grains[sample].origin = Grain::pack(rest / half_edge - up);
  });
  // The belly reaches into the margin, whose outermost samples must stay outside.
  return shape.part(shape.cells);
}

}  // namespace pokeable::jelly
