// Draws a sand world in the studio. It only reads the world, whose unposed surface must be up to date.
#pragma once

#include <optional>

#include "engine/studio/studio.h"
#include "kinetic_sand/sim/sand_world.h"
#include "kinetic_sand/view/clump_table.h"
#include "kinetic_sand/view/mesh_mirror.h"
#include "kinetic_sand/view/models/grain_volume.h"
#include "kinetic_sand/view/pose_table.h"
#include "kinetic_sand/view/prop_set.h"

namespace pokeable::kinetic_sand {

class SandView {
 public:
  SandView(gpu::Device& device, const SandWorld& world, Quality quality);

  void resize(glm::ivec2 screen_pixels) { studio_.resize(screen_pixels); }
  void set_level(const RenderLevel& level) { studio_.set_level(level); }
  /// `scene_moved` is false when only the camera has moved since the last frame.
  void draw(const studio::OrbitCamera& camera, const Staging& staging, bool scene_moved);

 private:
  /// A model is drawn one way in the picture and another in the passes that shade it.
  struct Pipelines {
    gpu::Pipeline picture;
    gpu::Pipeline caster;
  };

  void create_pipelines();
  void fit_grains_to(const studio::OrbitCamera& camera);
  void upload_sand(const Staging& staging);
  void upload_uniforms(const Staging& staging, const glm::vec3& eye_cm);
  void draw_scene(studio::Pass pass, gpu::Bindings bindings);

  gpu::Device& device_;
  const SandWorld& world_;
  studio::Studio studio_;
  GrainCache grain_cache_;
  MeshMirror resting_;
  MeshMirror clumps_;
  ClumpTable clump_table_;
  PoseTable pose_table_;
  sand_models::GrainVolume grain_;
  gpu::Texture wood_;
  gpu::Sampler tiling_sampler_;
  gpu::Buffer uniforms_;
  gpu::Buffer crumb_vertices_;
  std::vector<SpeckVertex> staged_crumbs_;
  std::vector<SpeckVertex> crumb_corners_;
  /// The rim's grains come first, then the crumbs that lie still.
  std::size_t lying_crumb_count_ = 0;
  PropSet props_;
  Graininess graininess_;
  float pixel_cm_ = 0.0f;
  Pipelines surface_pipelines_;
  Pipelines speck_pipelines_;
  Pipelines prop_pipelines_;
  gpu::Pipeline ghost_pipeline_;
  bool has_uploaded_ = false;
};

}  // namespace pokeable::kinetic_sand
