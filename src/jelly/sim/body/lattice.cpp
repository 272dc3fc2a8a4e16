#include "jelly/sim/body/lattice.h"

#include <bit>

#include "jelly/sim/shape/regions.h"

namespace pokeable::jelly {
namespace {

constexpr std::uint16_t nothing = 0xffff;
/// Emptier cells are left out, as long as the rest hang together.
constexpr float least_useful_fill = 0.04f;

Grid<float> measure_fills(const Shape& shape) {
  Grid<float> fills(shape.cells);
  const float* distance = shape.distances.values.data();
  for_each_place(shape.distances.box, [&](const glm::ivec3& sample) {
    const float covered = coverage(*distance++);
    if (covered > 0.0f)
      fills[shape.cells.nearest(cell_of_sample(sample))] += covered / cube(samples_per_cell);
  });
  return fills;
}

Region cells_worth_keeping(const Grid<float>& fills) {
  std::vector<Region> regions;
  for (const float least_fill : {least_useful_fill, 0.0f}) {
    Grid<float> shortfalls = fills;
    for (float& value : shortfalls.values) {
      value = least_fill - value;
    }
    regions = find_regions(shortfalls, Side::inside);
    if (regions.size() == 1) break;
  }
  return largest_of(regions);
}

/// Spreads each index to the empty places around it, nearest first.
void spread_to_empty_places(Grid<std::uint16_t>& indices) {
  std::vector<glm::ivec3> reached;
  for_each_place(indices.box, [&](const glm::ivec3& place) {
    if (indices[place] != nothing) reached.push_back(place);
  });
  for (std::size_t next = 0; reached.size() < indices.values.size(); ++next) {
    const glm::ivec3 from = reached[next];
    for (int way = 0; way < 6; ++way) {
      const glm::ivec3 to = indices.box.nearest(from + axis_step(way / 2) * (way % 2 == 0 ? 1 : -1));
      if (indices[to] != nothing) continue;
      indices[to] = indices[from];
      reached.push_back(to);
    }
  }
}

}  // namespace

Lattice::Lattice(const Shape& shape, float volume)
    : nearest_cells_(shape.cells, nothing), nearest_nodes_({shape.cells.low, shape.cells.size + 1}, nothing) {
  const Grid<float> fills = measure_fills(shape);
  float total_fill = 0.0f;
  for (const Region::Run& run : cells_worth_keeping(fills).runs) {
    for_each_place({run.first, {run.length, 1, 1}}, [&](const glm::ivec3& place) {
      nearest_cells_[place] = static_cast<std::uint16_t>(cells_.size());
      cells_.push_back({place, {}, fills[place]});
      total_fill += fills[place];
    });
  }
  for (Cell& cell : cells_) {
    cell.fill *= volume / (total_fill * cell_volume);
    for (int corner = 0; corner < corner_count; ++corner) {
      const glm::ivec3 place = cell.place + corner_offset(corner);
      NodeIndex& node = nearest_nodes_[place];
      if (node == nothing) {
        node = static_cast<NodeIndex>(nodes_.size());
        nodes_.push_back({place, 0.0f});
      }
      cell.nodes[corner] = node;
      nodes_[node].mass += cell.weight() / corner_count;
    }
  }
  spread_to_empty_places(nearest_cells_);
  spread_to_empty_places(nearest_nodes_);
}

std::optional<NodeIndex> Lattice::node_at(const glm::ivec3& place) const {
  const NodeIndex node = nearest_nodes_[nearest_nodes_.box.nearest(place)];
  return nodes_[node].place == place ? std::optional(node) : std::nullopt;
}

Embedding Lattice::embed(const glm::vec3& rest) const {
  const Cell& cell = cell_near(to_lanes(rest));
  const Lanes place = to_lanes(rest) / cell_size - to_lanes(cell.place);
  const Lanes within = lane_min(lane_max(place, splat(0.0f)), splat(1.0f));
  // Beyond the cell, only its mean gradient carries on: its twist would grow without bound.
  const Lanes beyond = 0.25f * (place - within);
  // The four corners of a face across z, in lanes.
  constexpr Lanes x_signs{-1.0f, 1.0f, -1.0f, 1.0f};
  constexpr Lanes y_signs{-1.0f, -1.0f, 1.0f, 1.0f};
  const Lanes shares = (0.5f + x_signs * (within[0] - 0.5f)) * (0.5f + y_signs * (within[1] - 0.5f));
  const Lanes carried_on = x_signs * beyond[0] + y_signs * beyond[1];
  const std::array<Lanes, 2> weights{shares * (1.0f - within[2]) + (carried_on - beyond[2]),
                                     shares * within[2] + (carried_on + beyond[2])};
  return {cell.nodes, std::bit_cast<std::array<float, corner_count>>(weights)};
}

}  // namespace pokeable::jelly
