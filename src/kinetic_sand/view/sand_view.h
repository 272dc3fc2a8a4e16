// Draws a sand world in the studio. It only reads the world, whose surface must be up to date.
#pragma once

#include <optional>

#include "engine/studio/studio.h"
#include "kinetic_sand/sim/sand_world.h"
#include "kinetic_sand/view/clump_table.h"
#include "kinetic_sand/view/grain_volume.h"
#include "kinetic_sand/view/mesh_mirror.h"

namespace pokeable::kinetic_sand {

struct KnifePose {
  /// The bottom of the cutting edge.
  glm::vec3 tip_cm{0.0f};
  glm::vec2 heading{1.0f, 0.0f};
};

/// What is shown besides the world itself.
struct Staging {
  std::optional<KnifePose> knife;
  bool show_layers = true;
  /// From 0 to 1 as the fallen sand flies back into the loaf.
  float gathered = 0.0f;
};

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
  void create_props();
  void upload(const Staging& staging);
  void draw_scene(studio::Pass pass, gpu::Bindings bindings, bool with_knife);

  gpu::Device& device_;
  const SandWorld& world_;
  studio::Studio studio_;
  MeshMirror resting_;
  MeshMirror clumps_;
  ClumpTable clump_table_;
  GrainVolume grain_;
  gpu::Texture wood_;
  gpu::Sampler tiling_sampler_;
  gpu::Sampler wood_sampler_;
  gpu::Buffer uniforms_;
  gpu::Buffer crumb_vertices_;
  std::vector<SpeckVertex> staged_crumbs_;
  /// The rim's grains come first, then the crumbs that lie still.
  std::size_t lying_crumb_vertices_ = 0;
  gpu::Buffer prop_vertices_;
  gpu::Buffer prop_indices_;
  std::uint32_t tray_index_count_ = 0;
  std::uint32_t prop_index_count_ = 0;
  Pipelines surface_pipelines_;
  Pipelines speck_pipelines_;
  Pipelines prop_pipelines_;
  bool has_uploaded_ = false;
};

}  // namespace pokeable::kinetic_sand
