// A copy of a mesh pool on the device, with the loose grains of each mesh. Only what changed is sent.
#pragma once

#include <vector>

#include "engine/gpu/device.h"
#include "kinetic_sand/view/grain_cache.h"

namespace pokeable::kinetic_sand {

class MeshMirror {
 public:
  /// A mesh whose grains do not fit in `grain_capacity` goes without them.
  MeshMirror(gpu::Device& device, const MeshPool& pool, GrainCache& grain_cache, std::uint32_t mesh_capacity,
             std::uint32_t grain_capacity);

  /// Each mesh is strewn afresh at its next update.
  void set_graininess(const Graininess& graininess);
  /// Call this for every slot, with an empty mesh for one that is not in use.
  void update(std::size_t slot, const Mesh& mesh);

  void draw_surfaces(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const;
  void draw_grains(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const;

 private:
  struct Sent {
    Mesh mesh;
    Range grains;
    bool is_stale = false;
  };

  Range replace_grains(Range old, const Mesh& mesh);
  void send_indices(Range range);
  void send_grains(std::uint32_t first, std::span<const SpeckVertex> vertices);

  gpu::Device& device_;
  const MeshPool& pool_;
  GrainCache& grain_cache_;
  Graininess graininess_;
  gpu::Buffer vertices_;
  gpu::Buffer indices_;
  gpu::Buffer grains_;
  RangeAllocator grain_ranges_;
  std::vector<Sent> sent_;
  std::vector<SpeckVertex> staged_grains_;
  std::vector<SpeckVertex> grain_corners_;
};

}  // namespace pokeable::kinetic_sand
