#include "kinetic_sand/sim/surface/mesh_pool.h"

#include <algorithm>

namespace pokeable::kinetic_sand {
namespace {

/// A closed mesh of quads has a quad, and so six indices, for each vertex.
constexpr std::uint32_t indices_per_vertex = 6;

}  // namespace

MeshPool::MeshPool(std::uint32_t vertex_capacity, std::uint32_t mesh_capacity)
    : vertex_ranges_(vertex_capacity, mesh_capacity),
      index_ranges_(vertex_capacity * indices_per_vertex, mesh_capacity) {
  // Memory that is only reserved costs nothing at start.
  vertices_.reserve(vertex_capacity);
  indices_.reserve(std::size_t{vertex_capacity} * indices_per_vertex);
}

bool MeshPool::store(Mesh& mesh, std::span<const SurfaceVertex> vertices,
                     std::span<const std::uint32_t> indices) {
  release(mesh);
  const auto vertex_range = vertex_ranges_.allocate(static_cast<std::uint32_t>(vertices.size()));
  const auto index_range = index_ranges_.allocate(static_cast<std::uint32_t>(indices.size()));
  if (!vertex_range || !index_range) {
    vertex_ranges_.release(vertex_range.value_or(Range{}));
    index_ranges_.release(index_range.value_or(Range{}));
    return false;
  }
  mesh.vertices = *vertex_range;
  mesh.indices = *index_range;
  vertices_.resize(std::max<std::size_t>(vertices_.size(), vertex_range->end()));
  indices_.resize(std::max<std::size_t>(indices_.size(), index_range->end()));
  std::ranges::copy(vertices, vertices_.begin() + mesh.vertices.first);
  std::ranges::transform(indices, indices_.begin() + mesh.indices.first,
                         [first = mesh.vertices.first](std::uint32_t index) { return first + index; });
  return true;
}

void MeshPool::release(Mesh& mesh) {
  std::fill_n(indices_.begin() + mesh.indices.first, mesh.indices.count, 0);
  vertex_ranges_.release(mesh.vertices);
  index_ranges_.release(mesh.indices);
  ++revision_;
  mesh = {.revision = revision_, .indices_revision = revision_};
}

std::span<SurfaceVertex> MeshPool::edit(const Mesh& mesh) {
  return std::span(vertices_).subspan(mesh.vertices.first, mesh.vertices.count);
}

}  // namespace pokeable::kinetic_sand
