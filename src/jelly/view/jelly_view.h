// Draws the jelly, its light on the plate, and the studio around it.
//
// A frame first sums the jelly's thickness over the ground, and turns that into a map of coloured shade, with
// caustics on top. Rays are traced through the jelly to that map. The picture puts the jelly's surface over
// what they found, and goes through the lens.
#pragma once

#include <optional>
#include <span>

#include "engine/studio/orbit_camera.h"
#include "engine/toy/render_level.h"
#include "jelly/view/lattice_layer.h"
#include "jelly/view/piece_textures.h"
#include "jelly/view/strand_layer.h"
#include "jelly/view/tableware.h"

namespace pokeable::jelly {

class JellyView {
 public:
  /// The quality fixes the multisampling, which is built into the pipelines.
  JellyView(gpu::Device& device, Quality quality);

  void resize(glm::ivec2 screen_pixels);
  void set_level(const RenderLevel& level);
  /// With `jelly_moved` false, the last frame's shade and lattice are used again.
  void draw(const JellyWorld& world, const studio::OrbitCamera& camera, const Look& look, bool jelly_moved);

 private:
  /// The two that are slowest to compile are begun first.
  struct Pipelines {
    gpu::Pipeline tracing;
    gpu::Pipeline jelly;
    gpu::Pipeline ground;
    gpu::Pipeline thickness;
    gpu::Pipeline halve;
    gpu::Pipeline shade;
    gpu::Pipeline caustics;
    gpu::Pipeline entries;
    gpu::Pipeline backdrop;
    gpu::Pipeline glare;
    gpu::Pipeline camera;
  };

  gpu::PipelineDesc picture_formats() const;
  Pipelines create_pipelines();
  void remake(gpu::Texture& texture, gpu::TextureDesc desc);
  void size_maps();
  gpu::Bindings bindings(gpu::Texture source = {}) const;
  void fill(gpu::Texture target, gpu::Pipeline pipeline, const gpu::Bindings& inputs, int mip_level = 0);
  void blur_into_levels(gpu::Texture texture, int levels);
  void draw_shade();
  void trace_interior();
  void draw_picture(std::span<const int> piece_order, bool shows_lattice);
  void draw_through_lens(bool glows);

  gpu::Device& device_;
  int samples_;
  RenderLevel level_;
  glm::ivec2 screen_size_{1};
  glm::ivec2 picture_size_{1};
  int glare_levels_ = 1;
  /// What the ground and shade maps were last drawn with.
  std::optional<Palette> mapped_palette_;

  Pipelines pipelines_;
  ShownSkins skins_;
  PieceTextures pieces_;
  Tableware tableware_;
  StrandLayer strands_;
  LatticeLayer lattice_;
  gpu::Buffer scene_;
  gpu::Buffer piece_list_;
  gpu::Sampler sampler_;
  gpu::Texture ground_;
  gpu::Texture thickness_;
  gpu::Texture shade_;
  gpu::Texture entries_;
  gpu::Texture entries_depth_;
  gpu::Texture traced_;
  gpu::Texture multisampled_;
  gpu::Texture depth_;
  gpu::Texture picture_;
  gpu::Texture glare_;
  gpu::Texture finished_;
};

}  // namespace pokeable::jelly
