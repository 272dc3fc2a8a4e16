// The daylight studio that the 3D toys stand in: a seamless sweep, one large key light and a soft sky.
//
// A frame is four passes over the same geometry. The first, from the key light, gives soft shadows. The
// second, from overhead, gives a map of heights and colours, from which `shaders/sky.wgsl` works out how
// much sky each point sees and what colour of light bounces onto it. The third gives the depths and normals
// that the camera sees, from which the shadows are worked out once a pixel. The last is the picture, which
// then goes through the lens.
#pragma once

#include <cstdint>
#include <functional>

#include "engine/gpu/device.h"
#include "engine/studio/orbit_camera.h"
#include "engine/toy/render_level.h"

namespace pokeable::studio {

/// Colours are linear, and lengths are in world units.
struct StudioSettings {
  glm::vec3 towards_key{0.0f, 1.0f, 0.0f};
  glm::vec3 key_colour{1.0f};
  /// The tangent of the key light's angular radius.
  float key_size = 0.15f;
  glm::vec3 sky_colour{0.5f};
  /// The light that comes back up from the table.
  glm::vec3 ground_colour{0.5f};
  glm::vec3 sweep_albedo{0.8f};
  float table_height = 0.0f;
  /// Everything that casts a shadow is within this distance of the origin.
  float stage_radius = 1.0f;
  /// The radius of the lens, as a share of the distance in focus: a photographer stops down for a close-up.
  float aperture = 0.0f;
};

/// `see_through` follows the sweep, in the picture's own pass and formats.
enum class Pass : std::uint8_t { key_light, overhead, camera_depth, picture, see_through };

/// A toy's own bindings start here.
inline constexpr std::uint32_t first_free_binding = 4;

class Studio {
 public:
  /// Called within each pass, with the bindings that the studio's shader parts need.
  using DrawScene = std::function<void(Pass, const gpu::Bindings&)>;

  /// The quality gives the first level, and fixes the multisampling, which is built into the pipelines.
  Studio(gpu::Device& device, const StudioSettings& settings, Quality quality);

  /// These complete a description with the formats of the picture pass, or of the others.
  gpu::Pipeline create_picture_pipeline(gpu::PipelineDesc desc);
  gpu::Pipeline create_caster_pipeline(gpu::PipelineDesc desc);

  void resize(glm::ivec2 screen_pixels);
  /// Resizes the targets that the change affects, and creates nothing else.
  void set_level(const RenderLevel& level);
  /// With `scene_moved` false, the last frame's shadows and heights are used again.
  void draw(const OrbitCamera& camera, bool scene_moved, const DrawScene& draw_scene);

  const RenderLevel& level() const { return level_; }
  float pixel_width_in_focus(const OrbitCamera& camera) const;

 private:
  float pixel_angle(const OrbitCamera& camera) const;
  void size_key_maps();
  void write_uniforms(const OrbitCamera& camera);
  void draw_maps(const DrawScene& draw_scene);
  void blur_heights();
  void draw_camera_depth(const DrawScene& draw_scene);
  void filter(gpu::Pipeline pipeline, const gpu::Bindings& bindings, gpu::Texture target, int mip_level = 0);
  gpu::Binding uniforms_for(Pass pass) const;
  gpu::Bindings bindings_for(Pass pass) const;

  gpu::Device& device_;
  StudioSettings settings_;
  RenderLevel level_;
  int samples_;
  glm::ivec2 screen_size_{1};
  glm::ivec2 picture_size_{1};
  bool has_maps_ = false;

  gpu::Buffer uniforms_;
  gpu::Texture key_distances_;
  gpu::Texture key_depth_;
  gpu::Texture heights_;
  gpu::Texture heights_depth_;
  gpu::Sampler smooth_sampler_;
  gpu::Sampler shadow_sampler_;
  gpu::Texture multisampled_;
  gpu::Texture picture_depth_;
  gpu::Texture picture_;
  gpu::Texture camera_view_;
  gpu::Texture camera_view_depth_;
  gpu::Texture broad_shades_;
  gpu::Texture shades_;
  gpu::Texture through_lens_;
  gpu::Pipeline halving_pipeline_;
  gpu::Pipeline sweep_pipeline_;
  gpu::Pipeline sweep_caster_pipeline_;
  gpu::Pipeline broad_shade_pipeline_;
  gpu::Pipeline shade_pipeline_;
  gpu::Pipeline lens_pipeline_;
};

}  // namespace pokeable::studio
