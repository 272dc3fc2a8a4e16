// Builds a surface from the links that cross it: each link gives one quad between four dual vertices.
// The resting sand's chunks and the clumps are both built here, so a slab looks the same the moment before
// and the moment after it becomes clumps.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kinetic_sand/sim/surface/dual_vertex.h"
#include "kinetic_sand/sim/surface/mesh_pool.h"

namespace pokeable::kinetic_sand {

enum class QuadKind : std::uint8_t {
  natural,  ///< Between sand and air.
  knife,    ///< On a cut face.
  broken,   ///< Between two clumps, or a clump and what it broke from.
};

class QuadMesh {
 public:
  struct Node {
    Node(const SandGrid& grid, CellId own_cube, int corner, std::int32_t next);

    DualVertex dual;
    /// The sum over its natural quads.
    glm::vec3 natural_normal{0.0f};
    /// A node is split along creases into a natural vertex, two knife vertices and a broken one.
    std::array<std::int32_t, 4> split_vertices{-1, -1, -1, -1};
    /// The cell of its cube's corner 2.
    CellId cube;
    std::int32_t next_in_bucket;
  };
  using Quad = std::array<std::int32_t, 4>;

  QuadMesh();

  void clear();

  /// Adds the quad across a solid cell's link, and returns its nodes.
  Quad add_quad(const SandGrid& grid, CellId cell, int link, QuadKind kind);
  /// Counts a natural quad of a neighbouring mesh towards the normals, so that no seam shows between them.
  void add_neighbouring_quad(const SandGrid& grid, CellId cell, int link);
  /// Lists the triangles, and gives the natural vertices their normals.
  void finish();

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<Quad>& quads() const { return quads_; }
  /// The node that each vertex was split from.
  [[nodiscard]] const std::vector<std::int32_t>& vertex_nodes() const { return vertex_nodes_; }
  [[nodiscard]] const std::vector<std::uint32_t>& indices() const { return indices_; }
  [[nodiscard]] bool is_broken_node(std::int32_t node) const;
  [[nodiscard]] bool is_broken_vertex(std::size_t vertex) const;
  std::vector<SurfaceVertex>& vertices() { return vertices_; }

 private:
  Quad find_nodes(const SandGrid& grid, CellId cell, int link);
  std::int32_t find_node(const SandGrid& grid, CellId cube, int corner);
  std::int32_t add_node(const SandGrid& grid, CellId cube, int corner);
  void split_off_vertex(const SandGrid& grid, std::int32_t node, int slot);
  void add_to_normals(const Quad& quad);

  /// Each has its first node plus one, or zero.
  std::vector<std::int32_t> buckets_;
  std::vector<Node> nodes_;
  std::vector<Quad> quads_;
  std::vector<std::array<std::uint32_t, 4>> quad_vertices_;
  std::vector<SurfaceVertex> vertices_;
  std::vector<std::int32_t> vertex_nodes_;
  std::vector<std::uint32_t> indices_;
};

/// The way that a node's knife face or natural surface looks. Zero deep in the sand.
inline glm::vec3 face_normal(const QuadMesh::Node& node) {
  if (node.dual.face_count > 0) return at_height(node.dual.face_normals[0], 0.0f);
  return normalize_or(node.natural_normal, glm::vec3(0.0f));
}

/// The cells of a column that show a natural or a knife quad across one of their links.
struct Exposure {
  Rows natural;
  Rows knife;
};

Exposure exposure(const SandGrid& grid, ColumnId id, int link);

}  // namespace pokeable::kinetic_sand
