#include "jelly/sim/shape/regions.h"

#include "engine/core/disjoint_sets.h"
#include "jelly/sim/units.h"

namespace pokeable::jelly {
namespace {

struct Rows {
  std::vector<Region::Run> runs;
  /// Where each row's runs start, and after the last row, how many there are.
  std::vector<std::size_t> starts;
};

Rows find_runs(const Grid<float>& distances, Side side) {
  const Box& box = distances.box;
  const auto belongs = [&](float value) { return (value < 0.0f) == (side == Side::inside); };
  Rows rows;
  for_each_place({box.low, {1, box.size.y, box.size.z}}, [&](const glm::ivec3& row) {
    rows.starts.push_back(rows.runs.size());
    const float* begin = &distances[row];
    const float* end = begin + box.size.x;
    for (const float* first = std::find_if(begin, end, belongs); first != end;) {
      const float* after = std::find_if_not(first, end, belongs);
      rows.runs.push_back({row + glm::ivec3(first - begin, 0, 0), static_cast<int>(after - first)});
      first = std::find_if(after, end, belongs);
    }
  });
  rows.starts.push_back(rows.runs.size());
  return rows;
}

void join_rows(const Rows& rows, std::size_t row, std::size_t other_row, DisjointSets& sets) {
  for (std::size_t index = rows.starts[row]; index < rows.starts[row + 1]; ++index) {
    for (std::size_t other = rows.starts[other_row]; other < rows.starts[other_row + 1]; ++other) {
      const int lead = rows.runs[other].first.x - rows.runs[index].first.x;
      if (lead < rows.runs[index].length && -lead < rows.runs[other].length) sets.join(index, other);
    }
  }
}

}  // namespace

std::vector<Region> find_regions(const Grid<float>& distances, Side side) {
  const Rows rows = find_runs(distances, side);
  const auto rows_per_layer = static_cast<std::size_t>(distances.box.size.y);
  DisjointSets sets(rows.runs.size());
  for (std::size_t row = 0; row + 1 < rows.starts.size(); ++row) {
    if (row % rows_per_layer != 0) join_rows(rows, row, row - 1, sets);
    if (row >= rows_per_layer) join_rows(rows, row, row - rows_per_layer, sets);
  }

  std::vector<Region> regions;
  std::vector<std::size_t> region_of(rows.runs.size());
  for (std::size_t index = 0; index < rows.runs.size(); ++index) {
    const Region::Run& run = rows.runs[index];
    const Box samples{run.first, {run.length, 1, 1}};
    if (sets.leader(index) == index) {
      region_of[index] = regions.size();
      regions.push_back({.side = side, .samples = samples});
    }
    Region& region = regions[region_of[sets.leader(index)]];
    region.runs.push_back(run);
    region.samples = region.samples.joined(samples);
    region.sample_count += run.length;
  }
  return regions;
}

const Region& largest_of(const std::vector<Region>& regions) {
  return *std::ranges::max_element(regions, {}, &Region::sample_count);
}

void flip_region(const Region& region, Grid<float>& distances) {
  for (const Region::Run& run : region.runs) {
    const Box samples = distances.box.shared_with({run.first, {run.length, 1, 1}});
    for_each_place(samples, [&](const glm::ivec3& sample) {
      float& value = distances[sample];
      value = (sample_size + std::abs(value)) * (region.side == Side::inside ? 1.0f : -1.0f);
    });
  }
}

Shape extract(const Shape& shape, const std::vector<Region>& regions, const Region& kept) {
  // Jelly in the margin stays there. Cells of its own would be nearly empty, and cost as much as full ones.
  const auto cell_of = [&](const glm::ivec3& sample) { return shape.cells.nearest(cell_of_sample(sample)); };
  Shape part = shape.part(Box::spanning(cell_of(kept.samples.low), cell_of(kept.samples.last())));
  for (const Region& other : regions) {
    if (&other != &kept) flip_region(other, part.distances);
  }
  return part;
}

}  // namespace pokeable::jelly
