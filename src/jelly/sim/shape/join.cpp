#include "jelly/sim/shape/join.h"

#include "jelly/sim/shape/mould.h"
#include "jelly/sim/shape/regions.h"

namespace pokeable::jelly {
namespace {

constexpr float fillet_width = 0.12f;

std::uint8_t filled_finish(float filling) {
  return static_cast<std::uint8_t>(Grain::smooth * (1.0f - saturate(filling / Grain::deepest_filling)));
}

}  // namespace

Shape blend_shapes(const Shape& base, const Shape& added, const Fitting& fitting, const Box& cells) {
  Shape blended = base.part(cells);
  for (Grain& grain : blended.grains.values) {
    grain.finish = std::max(grain.finish, Grain::smooth);
  }
  const Box inner = blended.distances.box.grown(-1);
  const Box near = samples_of(fitted_cells(added, fitting).grown(1)).shared_with(inner);
  for_each_place(near, [&](const glm::ivec3& sample) {
    const glm::vec3 rest = sample_position(sample);
    const float to_added = added.distance(fitting.backwards(rest));
    if (to_added > fillet_width) return;
    const bool is_in_base = base.distances.box.holds(sample);
    const float to_base = is_in_base ? base.distances[sample] : base.distance(rest);
    const float distance = smooth_min(to_base, to_added, fillet_width);
    blended.distances[sample] = distance;

    Grain& grain = blended.grains[sample];
    if (to_added < to_base) {
      grain = added.grain(fitting.backwards(rest));
      grain.finish = std::max(grain.finish, Grain::smooth);
    } else if (!is_in_base) {
      grain = base.grain(rest);
    }
    const float filling = std::min(to_base, to_added) - distance;
    if (filling > 0.1f * sample_size) grain.finish = filled_finish(filling);
  });
  return blended;
}

void trim_to_mould(Shape& shape, CubeSize size, const Box& cells) {
  for_each_place(samples_of(cells).shared_with(shape.distances.box), [&](const glm::ivec3& sample) {
    std::uint8_t& finish = shape.grains[sample].finish;
    if (finish >= Grain::smooth) return;
    const float excess = mould_distance(sample_position(sample), size) - shape.distances[sample];
    if (excess <= 0.0f) return;
    shape.distances[sample] += excess;
    finish =
        filled_finish(Grain::deepest_filling * (1.0f - static_cast<float>(finish) / Grain::smooth) - excess);
  });
}

Shape whole_again(Shape healed, CubeSize size) {
  trim_to_mould(healed, size, healed.cells);
  Shape cube = moulded_cube(size);
  for_each_place(cube.grains.box.shared_with(healed.grains.box), [&](const glm::ivec3& sample) {
    cube.grains[sample].finish = std::min(healed.grains[sample].finish, Grain::smooth);
  });
  return cube;
}

Shape solid_core(Shape shape, float volume) {
  const std::vector<Region> airs = find_regions(shape.distances, Side::outside);
  // The first is the open air, since the first sample is outside.
  for (std::size_t index = 1; index < airs.size(); ++index) {
    flip_region(airs[index], shape.distances);
  }
  const std::vector<Region> regions = find_regions(shape.distances, Side::inside);
  Shape core = extract(shape, regions, largest_of(regions));
  core.fit_volume(volume);
  return core;
}

Box fitted_cells(const Shape& shape, const Fitting& fitting) {
  glm::vec3 low{1e9f};
  glm::vec3 high{-1e9f};
  for (const Region& region : find_regions(shape.distances, Side::inside)) {
    for (const Region::Run& run : region.runs) {
      for (const int along : {0, run.length - 1}) {
        const glm::vec3 end = fitting.forwards(sample_position(run.first + glm::ivec3(along, 0, 0)));
        low = glm::min(low, end);
        high = glm::max(high, end);
      }
    }
  }
  return Box::spanning(cell_at(low), cell_at(high));
}

}  // namespace pokeable::jelly
