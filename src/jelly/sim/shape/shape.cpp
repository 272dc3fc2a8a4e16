#include "jelly/sim/shape/shape.h"

#include "engine/core/lanes.h"

namespace pokeable::jelly {
namespace {

constexpr float far_outside = 0.3f;

/// The eight samples around a point, and how far the point lies beyond all samples.
struct Neighbourhood {
  glm::ivec3 first;
  glm::vec3 within;
  float beyond;
};

[[gnu::always_inline]] inline Neighbourhood neighbourhood_of(const Box& samples, const glm::vec3& rest) {
  // Counted from the first sample, a place is never negative, so truncating it rounds it down.
  const Lanes place = to_lanes(rest) * (1.0f / sample_size) - to_lanes(samples.low) - 0.5f;
  const Lanes held = lane_min(lane_max(place, splat(0.0f)), to_lanes(samples.size) - 1.001f);
  const LaneMask first = to_ints(held);
  return {samples.low + glm::ivec3(first[0], first[1], first[2]),
          to_vec3(held - __builtin_convertvector(first, Lanes)),
          glm::length(to_vec3(place - held)) * sample_size};
}

}  // namespace

Shape::Shape(const Box& cell_box)
    : cells(cell_box), distances(samples_of(cell_box), far_outside), grains(samples_of(cell_box)) {}

float Shape::distance(const glm::vec3& rest) const {
  const Neighbourhood around = neighbourhood_of(distances.box, rest);
  const glm::ivec3 stride = distances.strides();
  const auto edge = [&](const float* start) { return blend(start[0], start[1], around.within.x); };
  const auto face = [&](const float* start) {
    return blend(edge(start), edge(start + stride.y), around.within.y);
  };
  const float* start = &distances[around.first];
  return blend(face(start), face(start + stride.z), around.within.z) + around.beyond;
}

glm::vec3 Shape::outwards(const glm::vec3& rest) const {
  const float* start = &distances[neighbourhood_of(distances.box, rest).first];
  const glm::ivec3 stride = distances.strides();
  // The four edges along x, in lanes.
  const Lanes low{start[0], start[stride.y], start[stride.z], start[stride.y + stride.z]};
  const Lanes high{start[1], start[stride.y + 1], start[stride.z + 1], start[stride.y + stride.z + 1]};
  const Lanes sum = low + high;
  const glm::vec3 gradient{lane_sum(high - low), sum[1] + sum[3] - sum[0] - sum[2],
                           sum[2] + sum[3] - sum[0] - sum[1]};
  return normalize_or(gradient, up);
}

Grain Shape::grain(const glm::vec3& rest) const {
  constexpr float widest_step = 0.2f;
  const Neighbourhood around = neighbourhood_of(grains.box, rest);
  const Grain nearest = grains[around.first + glm::ivec3(around.within + 0.5f)];
  glm::vec3 material{0.0f};
  for (int corner = 0; corner < corner_count; ++corner) {
    const glm::vec3 there = grains[around.first + corner_offset(corner)].material();
    if (length_squared(there - nearest.material()) > square(widest_step)) return nearest;
    material += there * corner_weight(corner, around.within);
  }
  return {Grain::pack(material), nearest.finish};
}

float Shape::volume() const {
  double covered = 0.0;
  for (const float value : distances.values) {
    covered += coverage(value);
  }
  return static_cast<float>(covered) * cube(sample_size);
}

void Shape::swell(float distance) {
  for (float& value : distances.values) {
    value -= distance;
  }
  seal();
}

void Shape::fit_volume(float wanted) {
  constexpr int most_rounds = 6;
  constexpr float tolerance = 0.004f;
  for (int round = 0; round < most_rounds; ++round) {
    const float excess = volume() - wanted;
    if (std::abs(excess) < tolerance * wanted) return;
    const auto on_surface = std::ranges::count_if(
        distances.values, [](float value) { return std::abs(value) < 0.5f * sample_size; });
    const float area = std::max(static_cast<float>(on_surface), 1.0f) * square(sample_size);
    swell(std::clamp(-excess / area, -sample_size, sample_size));
  }
}

Shape Shape::part(const Box& cell_box) const {
  Shape copy(cell_box);
  const Box shared = copy.distances.box.shared_with(distances.box);
  for_each_place({shared.low, {1, shared.size.y, shared.size.z}}, [&](const glm::ivec3& row) {
    std::copy_n(&distances[row], shared.size.x, &copy.distances[row]);
    std::copy_n(&grains[row], shared.size.x, &copy.grains[row]);
  });
  copy.seal();
  return copy;
}

void Shape::seal() {
  for (int axis = 0; axis < 3; ++axis) {
    for (const int side : {distances.box.low[axis], distances.box.last()[axis]}) {
      Box face = distances.box;
      face.low[axis] = side;
      face.size[axis] = 1;
      for_each_place(face, [&](const glm::ivec3& sample) {
        distances[sample] = std::max(distances[sample], 0.5f * sample_size);
      });
    }
  }
}

}  // namespace pokeable::jelly
