#include "jelly/sim/shape/divide.h"

#include "jelly/sim/shape/regions.h"

namespace pokeable::jelly {
namespace {

/// A sharper edge than this would show the samples as teeth.
constexpr float cut_rounding = 1.6f * sample_size;
/// A tear meets the surface at a slant, and would leave flaps as thin as film.
constexpr float lip_rounding = 3.0f * sample_size;
constexpr float chunk_rounding = 4.2f * sample_size;

float rounding_of(std::uint8_t finish, bool is_within) {
  if (finish != Grain::torn) return cut_rounding;
  return is_within ? chunk_rounding : lip_rounding;
}

Shape one_side(const Shape& whole, const std::vector<float>& partings, float sign, std::uint8_t finish) {
  const float edge_rounding = rounding_of(finish, sign > 0.0f);
  Shape side = whole;
  for (std::size_t index = 0; index < partings.size(); ++index) {
    const float old_face = whole.distances.values[index];
    const float new_face = sign * partings[index];
    side.distances.values[index] = smooth_max(old_face, new_face, edge_rounding);
    std::uint8_t& old_finish = side.grains.values[index].finish;
    const float share_new = saturate(0.5f + (new_face - old_face) / edge_rounding);
    old_finish = static_cast<std::uint8_t>(blend(std::max(old_finish, Grain::smooth), finish, share_new));
  }
  return side;
}

void add_parts(const Shape& side, bool is_within, std::vector<Part>& parts) {
  const std::vector<Region> regions = find_regions(side.distances, Side::inside);
  for (const Region& region : regions) {
    if (static_cast<float>(region.sample_count) * cube(sample_size) < least_piece_volume) continue;
    Shape shape = extract(side, regions, region);
    const float volume = shape.volume();
    parts.push_back({std::move(shape), volume, is_within});
  }
}

}  // namespace

bool sample_next_layer(const Shape& whole, const Parting& parting, std::uint8_t finish,
                       std::vector<float>& partings) {
  const std::vector<float>& distances = whole.distances.values;
  if (partings.size() == distances.size()) return false;
  partings.reserve(distances.size());
  Box layer = whole.distances.box;
  layer.low.z += static_cast<int>(partings.size()) / (layer.size.x * layer.size.y);
  layer.size.z = 1;
  for_each_place(layer, [&](const glm::ivec3& sample) {
    // Well outside the jelly, the parting makes no difference.
    const bool matters = distances[partings.size()] < 1.5f * rounding_of(finish, true);
    partings.push_back(matters ? parting(sample_position(sample)) : 0.0f);
  });
  return true;
}

std::vector<Part> divide(const Shape& whole, float volume, const Parting& parting, std::uint8_t finish,
                         std::vector<float> partings) {
  while (sample_next_layer(whole, parting, finish, partings)) {
  }

  std::vector<Part> parts;
  add_parts(one_side(whole, partings, 1.0f, finish), true, parts);
  if (parts.empty()) return {};
  add_parts(one_side(whole, partings, -1.0f, finish), false, parts);
  if (parts.back().is_within) return {};

  float kept = 0.0f;
  for (const Part& part : parts) {
    kept += part.volume;
  }
  for (Part& part : parts) {
    part.volume *= volume / kept;
    part.mesh = mesh_with_volume(part.shape, part.volume);
  }
  return parts;
}

}  // namespace pokeable::jelly
