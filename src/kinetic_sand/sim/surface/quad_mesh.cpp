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

/// From the cell that names a cube to each of its corners.
constexpr std::array<CellId, 8> corner_steps = [] {
  std::array<CellId, 8> steps{};
  for (int corner = 0; corner < 8; ++corner) {
    steps[corner] = cell_id((corner & 1) + (corner >> 2) * column_stride, ((corner >> 1) & 1) - 1);
  }
  return steps;
}();

/// A table of every cube would never be in the cache. In this one a chunk's cubes seldom share a bucket, and
/// neighbours along x lie side by side.
constexpr int bucket_columns = 4096;
constexpr int bucket_rows = 16;
constexpr int bucket_count = bucket_columns * bucket_rows;

int bucket_of(CellId cube) {
  return (row_of(cube) & (bucket_rows - 1)) * bucket_columns + (column_of(cube) & (bucket_columns - 1));
}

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

QuadMesh::Node::Node(const SandGrid& grid, CellId own_cube, int corner, std::int32_t next)
    : dual(find_dual_vertex(grid, column_of(own_cube), row_of(own_cube) - 1, corner)),
      cube(own_cube),
      next_in_bucket(next) {}

QuadMesh::QuadMesh() : buckets_(bucket_count) {
  nodes_.reserve(usual_node_limit);
  quads_.reserve(usual_node_limit);
  quad_vertices_.reserve(usual_node_limit);
  vertices_.reserve(usual_node_limit);
  vertex_nodes_.reserve(usual_node_limit);
  indices_.reserve(6 * usual_node_limit);
}

void QuadMesh::clear() {
  for (const Node& node : nodes_) {
    buckets_[bucket_of(node.cube)] = 0;
  }
  nodes_.clear();
  quads_.clear();
  quad_vertices_.clear();
  vertices_.clear();
  vertex_nodes_.clear();
  indices_.clear();
}

inline std::int32_t QuadMesh::find_node(const SandGrid& grid, CellId cube, int corner) {
  for (std::int32_t node = buckets_[bucket_of(cube)] - 1; node >= 0; node = nodes_[node].next_in_bucket) {
    if (nodes_[node].cube == cube && (nodes_[node].dual.corners >> corner & 1U) != 0) return node;
  }
  return add_node(grid, cube, corner);
}

[[gnu::noinline]] std::int32_t QuadMesh::add_node(const SandGrid& grid, CellId cube, int corner) {
  std::int32_t& bucket = buckets_[bucket_of(cube)];
  nodes_.emplace_back(grid, cube, corner, bucket - 1);
  bucket = static_cast<std::int32_t>(nodes_.size());
  return bucket - 1;
}

QuadMesh::Quad QuadMesh::find_nodes(const SandGrid& grid, CellId cell, int link) {
  Quad quad;
  for (int turn = 0; turn < 4; ++turn) {
    const int corner = corners_around[link][turn];
    quad[turn] = find_node(grid, cell - corner_steps[corner], corner);
  }
  return quad;
}

[[gnu::noinline]] void QuadMesh::split_off_vertex(const SandGrid& grid, std::int32_t node, int slot) {
  const DualVertex& dual = nodes_[node].dual;
  const Column& column = grid.column(column_of(dual.cell));
  const int row = row_of(dual.cell);
  const bool on_knife_face = slot != natural_slot && slot != broken_slot;
  const glm::vec3 normal = on_knife_face ? at_height(dual.face_normals[slot - first_knife_slot], 0.0f) : up;
  const float looseness = on_knife_face ? 0.75f * dual.face_roughness : 1.0f;
  const glm::vec2 home_offset = dual.travelled ? column.home_offset_cm : glm::vec2(0.0f);
  // A natural vertex gets its normal once all of its quads are known.
  const glm::i8vec4 packed = slot == natural_slot ? glm::i8vec4(0) : pack_normal(normal, looseness);
  // Both sides of a knife face's edge must rise together, so neither counts as having landed.
  const float landed_s = dual.face_count > 0 ? 0.0f : static_cast<float>(dual.landed_tick) * tick_s;
  nodes_[node].split_vertices[slot] = static_cast<std::int32_t>(vertices_.size());
  vertex_nodes_.push_back(node);
  vertices_.push_back({.position_cm = dual.position_cm,
                       .home_cm = dual.position_cm + at_height(home_offset, 0.0f),
                       .normal = packed,
                       .home_normal = {glm::i8vec3(packed), on_knife_face ? 127 : 0},
                       .colour_shares = dual.colour_shares,
                       .landed_s = landed_s,
                       .owner = static_cast<std::uint16_t>(column_of(dual.cell)),
                       .marked = static_cast<std::uint8_t>(has_row(column.moving, row)),
                       .travelled = static_cast<std::uint8_t>(dual.travelled),
                       .chip = dual.chip,
                       .skin = dual.skin});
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
    if (nodes_[quad[turn]].split_vertices[slot] < 0) split_off_vertex(grid, quad[turn], slot);
    corners[turn] = nodes_[quad[turn]].split_vertices[slot];
  }
  if (kind == QuadKind::natural) {
    add_to_normals(quad);
  }
  quads_.push_back(quad);
  quad_vertices_.push_back(corners);
  return quad;
}

bool QuadMesh::is_broken_node(std::int32_t node) const {
  return nodes_[node].split_vertices[broken_slot] >= 0;
}

bool QuadMesh::is_broken_vertex(std::size_t vertex) const {
  return nodes_[vertex_nodes_[vertex]].split_vertices[broken_slot] == static_cast<std::int32_t>(vertex);
}

void QuadMesh::finish() {
  indices_.resize(6 * quad_vertices_.size());
  auto index = indices_.begin();
  for (const auto [first, second, third, fourth] : quad_vertices_) {
    for (const std::uint32_t vertex : {first, second, third, first, third, fourth}) {
      *index++ = vertex;
    }
  }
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
