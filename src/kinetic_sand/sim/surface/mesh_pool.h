// The triangles of the sand's surfaces, in pools sized at start and laid out as the renderer wants them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "engine/core/byte_lanes.h"
#include "engine/core/maths.h"
#include "engine/core/range_allocator.h"

namespace pokeable::kinetic_sand {

/// Even the flat faces of fallen sand are this loose. Mirrored in shaders/surface_vertex.wgsl.
constexpr float scuffed_looseness = 0.25f;
/// These two are mirrored there too.
constexpr int deepest_chip = 127;
constexpr float deepest_chip_cm = 0.11f;
/// Too shallow to see. It marks the edges of a cut face other than its top.
constexpr int upright_edge_chip = 1;

/// One vertex of the resting sand or of a clump.
struct SurfaceVertex {
  /// Resting sand: where it is drawn. Clump: its worn shape, rounded and lumpy.
  glm::vec3 position_cm;
  /// Where this sand was in the fresh loaf. The grain is fixed here, and unworn clumps fit together here.
  glm::vec3 home_cm;
  /// The normal at `position_cm`, then how loose the sand is there.
  glm::i8vec4 normal;
  /// The normal at `home_cm`, then 127 on a knife face. Elsewhere that is 0, or on a clump minus how
  /// loose the sand was before it wore.
  glm::i8vec4 home_normal;
  glm::u8vec4 colour_shares;
  /// Resting sand: when fallen sand arrived here, or 0. Clump: negative.
  float landed_s;
  /// Clump: its index. Resting sand: its column.
  std::uint16_t owner;
  /// Clump: 1 on a main crack. Resting sand: 1 on a moving block.
  std::uint8_t marked;
  /// Resting sand: 1 where the column's home offset applies.
  std::uint8_t travelled : 1;
  /// How far the top edge of a cut is drawn chipped away, up to `deepest_chip`. No sand is missing.
  std::uint8_t chip : 7;
  /// How far a tool has smoothed the surface, how far it has cracked it, and its column's `Drag`.
  glm::u8vec4 skin{0, 0, 128, 128};
};

[[gnu::always_inline]] inline glm::i8vec4 pack_normal(const glm::vec3& normal, float extra) {
  return pack_bytes<glm::i8vec4>(to_ints(lane_floor(to_lanes(normal, extra) * 127.0f + 0.5f)));
}
inline glm::vec3 unpack_normal(const glm::i8vec4& packed) {
  return glm::vec3(packed) / 127.0f;
}

struct Mesh {
  Range vertices;
  Range indices;
  /// The first changes whenever the mesh does, and the second only when its triangles do.
  std::uint32_t revision = 0;
  std::uint32_t indices_revision = 0;
};

/// Indices count from the start of the pool, and unused ones are zero, so one draw covers every mesh.
class MeshPool {
 public:
  MeshPool(std::uint32_t vertex_capacity, std::uint32_t mesh_capacity);

  /// Replaces a mesh. `indices` count from the start of `vertices`. In a full pool the mesh is left empty
  /// and the answer is false.
  bool store(Mesh& mesh, std::span<const SurfaceVertex> vertices, std::span<const std::uint32_t> indices);
  void release(Mesh& mesh);
  /// Follow any change to these with `note_edited`.
  std::span<SurfaceVertex> edit(const Mesh& mesh);
  void note_edited(Mesh& mesh) { mesh.revision = ++revision_; }

  [[nodiscard]] std::span<const SurfaceVertex> vertices() const { return vertices_; }
  [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_; }
  [[nodiscard]] std::span<const SurfaceVertex> vertices(const Mesh& mesh) const {
    return vertices().subspan(mesh.vertices.first, mesh.vertices.count);
  }
  [[nodiscard]] std::span<const std::uint32_t> indices(const Mesh& mesh) const {
    return indices().subspan(mesh.indices.first, mesh.indices.count);
  }
  [[nodiscard]] std::size_t vertex_capacity() const { return vertices_.capacity(); }
  [[nodiscard]] std::size_t index_capacity() const { return indices_.capacity(); }
  [[nodiscard]] std::uint32_t indices_in_use() const { return index_ranges_.high_water(); }
  [[nodiscard]] std::uint32_t free_vertices() const { return vertex_ranges_.free_count(); }

 private:
  std::vector<SurfaceVertex> vertices_;
  std::vector<std::uint32_t> indices_;
  RangeAllocator vertex_ranges_;
  RangeAllocator index_ranges_;
  std::uint32_t revision_ = 0;
};

/// The volume between triangles and the floor, which for a surface that is closed, or open only at the floor,
/// is the volume inside it. `position_of` gives a vertex's place from its index.
template <typename PositionOf>
double volume_under(std::span<const std::uint32_t> indices, PositionOf position_of) {
  double sixfold = 0.0;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const glm::vec3 a = position_of(indices[first]);
    const glm::vec3 b = position_of(indices[first + 1]);
    const glm::vec3 c = position_of(indices[first + 2]);
    sixfold += (a.y + b.y + c.y) * glm::cross(b - a, c - a).y;
  }
  return sixfold / 6.0;
}

}  // namespace pokeable::kinetic_sand
