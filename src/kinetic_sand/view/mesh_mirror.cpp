#include "kinetic_sand/view/mesh_mirror.h"

namespace pokeable::kinetic_sand {

MeshMirror::MeshMirror(gpu::Device& device, const MeshPool& pool, GrainCache& grain_cache,
                       std::uint32_t mesh_capacity, std::uint32_t grain_capacity)
    : device_(device),
      pool_(pool),
      grain_cache_(grain_cache),
      vertices_(device.create_buffer({.size = pool.vertex_capacity() * sizeof(SurfaceVertex)})),
      indices_(device.create_buffer(
          {.usage = gpu::BufferUsage::index, .size = pool.index_capacity() * sizeof(std::uint32_t)})),
      grains_(device.create_buffer({.size = 3 * sizeof(SpeckVertex) * grain_capacity})),
      grain_ranges_(3 * grain_capacity, mesh_capacity),
      sent_(mesh_capacity) {}

void MeshMirror::set_graininess(const Graininess& graininess) {
  graininess_ = graininess;
  for (Sent& sent : sent_) {
    sent.is_stale = true;
  }
}

void MeshMirror::update(std::size_t slot, const Mesh& mesh) {
  Sent& sent = sent_[slot];
  if (sent.mesh.revision == mesh.revision && !sent.is_stale) return;
  if (sent.mesh.indices_revision != mesh.indices_revision) {
    // The old range now holds zeros or another mesh. Either way the pool has what belongs there.
    if (sent.mesh.indices.first != mesh.indices.first || sent.mesh.indices.count > mesh.indices.count) {
      send_indices(sent.mesh.indices);
    }
    send_indices(mesh.indices);
  }
  if (mesh.vertices.count > 0) {
    device_.write_buffer(vertices_, gpu::bytes_of_all(pool_.vertices(mesh)),
                         mesh.vertices.first * sizeof(SurfaceVertex));
  }

  sent = {mesh, replace_grains(sent.grains, mesh)};
}

Range MeshMirror::replace_grains(Range old, const Mesh& mesh) {
  grain_ranges_.release(old);
  staged_grains_.clear();
  grain_cache_.strew(pool_.vertices(mesh), graininess_, staged_grains_);
  const Range fresh =
      grain_ranges_.allocate(static_cast<std::uint32_t>(3 * staged_grains_.size())).value_or(Range{});
  if (fresh.count > 0) send_grains(fresh.first, corners_of(staged_grains_, grain_corners_));
  // A fresh range starts at the start of a gap, so what it leaves of the old one is its end, or all of it.
  const std::uint32_t first_left =
      fresh.first <= old.first ? std::clamp(fresh.end(), old.first, old.end()) : old.first;
  staged_grains_.assign(old.end() - first_left, {});
  send_grains(first_left, staged_grains_);
  return fresh;
}

void MeshMirror::send_indices(Range range) {
  if (range.count == 0) return;
  device_.write_buffer(indices_, gpu::bytes_of_all(pool_.indices().subspan(range.first, range.count)),
                       range.first * sizeof(std::uint32_t));
}

void MeshMirror::send_grains(std::uint32_t first, std::span<const SpeckVertex> vertices) {
  if (vertices.empty()) return;
  device_.write_buffer(grains_, gpu::bytes_of_all(vertices), first * sizeof(SpeckVertex));
}

void MeshMirror::draw_surfaces(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
  if (pool_.indices_in_use() == 0) return;
  device_.draw({.pipeline = pipeline,
                .bindings = bindings,
                .vertex_buffers = {{vertices_}},
                .index_buffer = indices_,
                .count = pool_.indices_in_use()});
}

void MeshMirror::draw_grains(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
  if (grain_ranges_.high_water() == 0) return;
  device_.draw({.pipeline = pipeline,
                .bindings = bindings,
                .vertex_buffers = {{grains_}},
                .count = grain_ranges_.high_water()});
}

}  // namespace pokeable::kinetic_sand
