// A piece as the triangles that are drawn. Unlike an `Obstacle` it is exact however the piece is bent, but it
// takes too long to build for a piece that moves.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/lanes.h"
#include "jelly/sim/shape/mesh.h"

namespace pokeable::jelly {

struct Overlap {
  /// From the nearest triangle, and negative outside.
  float depth;
  glm::vec3 outwards;
  /// Of a corner of that triangle.
  glm::vec3 rest;
};

class DrawnSolid {
 public:
  /// The mesh must outlast it.
  DrawnSolid(const Mesh& mesh, std::vector<glm::vec3> vertices);

  std::span<const glm::vec3> vertices() const { return vertices_; }
  /// Nothing if the point is outside, and further than `reach`. Any depth over a cell counts as a cell.
  std::optional<Overlap> overlap_at(const glm::vec3& point, float reach) const;
  /// 0 outside.
  float depth_of(const glm::vec3& point) const;

 private:
  struct Bounds {
    Lanes low;
    Lanes high;
  };
  struct Nearest {
    std::uint32_t triangle;
    glm::vec3 point;
  };

  std::array<glm::vec3, 3> corners_of(std::uint32_t triangle) const;
  Box columns_under(const Bounds& bounds) const;
  std::span<const std::uint32_t> triangles_in(const glm::ivec3& column) const;
  void sort_into_columns();
  bool holds(const glm::vec3& point) const;
  std::optional<Nearest> nearest_within(const glm::vec3& point, float reach) const;

  const Mesh& mesh_;
  std::vector<glm::vec3> vertices_;
  Bounds bounds_;
  std::vector<Bounds> triangle_bounds_;
  /// Space is divided into upright columns. Each has a run of `column_triangles_`: those that may cross it.
  struct Run {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };
  Grid<Run> columns_;
  std::vector<std::uint32_t> column_triangles_;
};

}  // namespace pokeable::jelly
