#include "kinetic_sand/sim/surface/quad_mesh.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int natural_slot = 0;
constexpr int first_knife_slot = 1;
constexpr int broken_slot = 3;
constexpr std::size_t usual_node_limit = 8192;

/// The corner that a cell is in each of the four cubes around one of its links, anticlockwise from outside.
constexpr std::array<std::array<int, 4>, link_count> corners_around{{
    {6, 4, 0, 2},
    {3, 1, 5, 7},
    {3, 2, 0, 1},
    {5, 4, 6, 7},
    {5, 1, 0, 4},
    {6, 2, 3, 7},
}};

}  // namespace

Exposure exposure(const SandGrid& grid, ColumnId id, int link) {
  const Column& column = grid.column(id);
  if (link == link_up) {
    return {column.solid & (~(column.solid >> 1U) | (column.moving ^ (column.moving >> 1U))), 0};
  }
  if (link == link_down) {
    return {column.solid & (~(column.solid << 1U) | (column.moving ^ (column.moving << 1U))) & ~row_bit(0),
            0};
  }
  const Rows parted = ~grid.bonded(id, link) | (column.moving ^ grid.column(id + side_step[link]).moving);
  return {column.solid & parted & ~column.cut[link], column.cut[link]};
}

QuadMesh::QuadMesh() : cube_nodes_(cell_count) {
  nodes_.reserve(usual_node_limit);
  quads_.reserve(usual_node_limit);
  vertices_.reserve(usual_node_limit);
  vertex_nodes_.reserve(usual_node_limit);
  indices_.reserve(6 * usual_node_limit);
}

void QuadMesh::clear() {
  for (const Node& node : nodes_) {
    cube_nodes_[node.cube] = 0;
  }
  nodes_.clear();
  quads_.clear();
  vertices_.clear();
  vertex_nodes_.clear();
  indices_.clear();
}

std::int32_t QuadMesh::find_node(const SandGrid& grid, ColumnId column, int row, int corner) {
  const CellId cube = cell_id(column, row + 1);
  const std::int32_t first = cube_nodes_[cube] - 1;
  for (std::int32_t node = first; node >= 0; node = nodes_[node].next_in_cube) {
    if (has_row(nodes_[node].dual.corners, corner)) {
      return node;
    }
  }
  nodes_.push_back(
      {find_dual_vertex(grid, column, row, corner), glm::vec3(0.0f), {-1, -1, -1, -1}, cube, first});
  cube_nodes_[cube] = static_cast<std::int32_t>(nodes_.size());
  return cube_nodes_[cube] - 1;
}

QuadMesh::Quad QuadMesh::find_nodes(const SandGrid& grid, CellId cell, int link) {
  Quad quad;
  for (int turn = 0; turn < 4; ++turn) {
    const int corner = corners_around[link][turn];
    const ColumnId column = column_of(cell) - (corner & 1) - (corner >> 2) * column_stride;
    quad[turn] = find_node(grid, column, row_of(cell) - ((corner >> 1) & 1), corner);
  }
  return quad;
}

std::uint32_t QuadMesh::split_vertex(const SandGrid& grid, std::int32_t node, int slot) {
  std::int32_t& vertex = nodes_[node].split_vertices[slot];
  if (vertex >= 0) {
    return vertex;
  }
  const DualVertex& dual = nodes_[node].dual;
  const Column& column = grid.column(column_of(dual.cell));
  const int row = row_of(dual.cell);
  const bool on_knife_face = slot != natural_slot && slot != broken_slot;
  const glm::vec3 normal = on_knife_face ? at_height(dual.face_normals[slot - first_knife_slot], 0.0f) : up;
  const float looseness = on_knife_face ? 0.75f * dual.face_roughness : 1.0f;
  const glm::vec2 home_offset = dual.travelled ? column.home_offset_cm : glm::vec2(0.0f);
  // A natural vertex gets its normal once all of its quads are known.
  const glm::i8vec4 packed = slot == natural_slot ? glm::i8vec4(0) : pack_normal(normal, looseness);
  vertex = static_cast<std::int32_t>(vertices_.size());
  vertex_nodes_.push_back(node);
  vertices_.push_back({.position_cm = dual.position_cm,
                       .home_cm = dual.position_cm + at_height(home_offset, 0.0f),
                       .normal = packed,
                       .home_normal = {glm::i8vec3(packed), on_knife_face ? 127 : 0},
                       .colour_shares = dual.colour_shares,
                       .landed_s = on_knife_face ? 0.0f : static_cast<float>(dual.landed_tick) * tick_s,
                       .owner = static_cast<std::uint16_t>(column_of(dual.cell)),
                       .marked = static_cast<std::uint8_t>(has_row(column.moving, row)),
                       .travelled = static_cast<std::uint8_t>(dual.travelled),
                       .chip = dual.chip,
                       .skin = dual.skin});
  return vertex;
}

void QuadMesh::add_to_normals(const Quad& quad) {
  const auto corner = [&](int turn) { return nodes_[quad[turn]].dual.position_cm; };
  const glm::vec3 area = glm::cross(corner(2) - corner(0), corner(3) - corner(1));
  for (const std::int32_t node : quad) {
    nodes_[node].natural_normal += area;
  }
}

void QuadMesh::add_neighbouring_quad(const SandGrid& grid, CellId cell, int link) {
  add_to_normals(find_nodes(grid, cell, link));
}

QuadMesh::Quad QuadMesh::add_quad(const SandGrid& grid, CellId cell, int link, QuadKind kind) {
  const Quad quad = find_nodes(grid, cell, link);
  std::array<std::uint32_t, 4> corners{};
  for (int turn = 0; turn < 4; ++turn) {
    int slot = kind == QuadKind::natural ? natural_slot : broken_slot;
    if (kind == QuadKind::knife) {
      const DualVertex& dual = nodes_[quad[turn]].dual;
      const glm::vec2 normal = grid.column(column_of(cell)).faces[link].normal;
      const bool on_second_face = dual.face_count > 1 && glm::dot(dual.face_normals[1], normal) >
                                                             glm::dot(dual.face_normals[0], normal);
      slot = first_knife_slot + (on_second_face ? 1 : 0);
    }
    corners[turn] = split_vertex(grid, quad[turn], slot);
  }
  if (kind == QuadKind::natural) {
    add_to_normals(quad);
  }
  quads_.push_back(quad);
  indices_.insert(indices_.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
  return quad;
}

bool QuadMesh::is_broken_node(std::int32_t node) const {
  return nodes_[node].split_vertices[broken_slot] >= 0;
}

bool QuadMesh::is_broken_vertex(std::size_t vertex) const {
  return nodes_[vertex_nodes_[vertex]].split_vertices[broken_slot] == static_cast<std::int32_t>(vertex);
}

void QuadMesh::finish() {
  for (const Node& node : nodes_) {
    if (node.split_vertices[natural_slot] >= 0) {
      SurfaceVertex& vertex = vertices_[node.split_vertices[natural_slot]];
      const glm::vec3 normal = normalize_or(node.natural_normal, up);
      vertex.normal = pack_normal(normal, node.dual.looseness);
      vertex.home_normal = {glm::i8vec3(vertex.normal), 0};
    }
  }
}

}  // namespace pokeable::kinetic_sand
