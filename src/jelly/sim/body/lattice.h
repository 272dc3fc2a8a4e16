// The coarse cells that simulate a shape, and the nodes at their corners.
//
// The cells are joined face to face. One that the surface passes through counts by how full it is, so two
// pieces from one cut each have a copy of the cells along it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/lanes.h"
#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

using NodeIndex = std::uint16_t;

/// A point of the jelly as a blend of one cell's nodes.
struct Embedding {
  std::array<NodeIndex, corner_count> nodes;
  std::array<float, corner_count> weights;
};

class Lattice {
 public:
  struct Cell {
    glm::ivec3 place;
    std::array<NodeIndex, corner_count> nodes;
    /// The jelly that it stands for, in cells.
    float fill;

    glm::vec3 rest() const { return (glm::vec3(place) + 0.5f) * cell_size; }
    /// Its mass and stiffness. A nearly empty cell counts for more, or its nodes would be flung about.
    float weight() const { return std::max(fill, 0.35f); }
  };
  struct Node {
    glm::ivec3 place;
    /// In masses of a full cell.
    float mass;

    glm::vec3 rest() const { return glm::vec3(place) * cell_size; }
  };

  /// The cells' fills add up to `volume`.
  Lattice(const Shape& shape, float volume);

  const std::vector<Cell>& cells() const { return cells_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  /// For every corner of the shape's box, the node that is there or else a near one.
  const Grid<NodeIndex>& nearest_nodes() const { return nearest_nodes_; }
  std::optional<NodeIndex> node_at(const glm::ivec3& place) const;

  /// The cell that holds a rest position, or else a near one.
  const Cell& cell_near(Lanes rest) const {
    const Box& box = nearest_cells_.box;
    const Lanes place = rest * (1.0f / cell_size) - to_lanes(box.low);
    const Lanes held = lane_min(lane_max(place, splat(0.0f)), to_lanes(box.size) - 0.5f);
    const LaneMask within = to_ints(held);
    return cells_[nearest_cells_.values[(within[2] * box.size.y + within[1]) * box.size.x + within[0]]];
  }
  /// A point outside the cells is extrapolated from a near one.
  Embedding embed(const glm::vec3& rest) const;

 private:
  std::vector<Cell> cells_;
  std::vector<Node> nodes_;
  Grid<std::uint16_t> nearest_cells_;
  Grid<NodeIndex> nearest_nodes_;
};

}  // namespace pokeable::jelly
