// Draws a world. The picture depends only on the world, the look and the size.
//
// Four passes have a texel for each cell: what covers it, the dye of a plugin's gas, what it emits, and then
// its colour, which reads the others blurred. A last pass enlarges that in the chosen style.
#pragma once

#include "engine/gpu/device.h"
#include "engine/toy/render_level.h"
#include "falling_sand/sim/world.h"
#include "falling_sand/view/cell_image.h"
#include "falling_sand/view/look.h"

namespace pokeable::falling_sand {

class WorldView {
 public:
  explicit WorldView(gpu::Device& device);

  void resize(glm::ivec2 screen_pixels, glm::vec2 css_size);
  void set_level(const RenderLevel& level);
  /// Also presents the picture.
  void draw(const World& world, const Look& look);
  /// Whether the last picture would differ at another tick, though nothing had moved.
  bool shimmers() const { return image_.has_liquid(); }

 private:
  void fit_world(Point size);
  void upload(const World& world, const Look& look);
  /// Each pass reads what it needs of these.
  gpu::Bindings bindings(gpu::Texture source) const;
  void filter(gpu::Pipeline pipeline, const gpu::Bindings& bindings, const gpu::PassDesc& pass);
  void draw_dye(const World& world, const gpu::Bindings& of_cells);
  void blur(gpu::Texture texture, int levels);

  gpu::Device& device_;
  RenderLevel level_;
  glm::ivec2 screen_pixels_{1};
  glm::ivec2 picture_size_{1};
  glm::vec2 css_size_{1.0f};
  Point world_size_{0};
  CellImage image_;

  gpu::Buffer uniforms_;
  gpu::Sampler sampler_;
  gpu::Sampler tiling_sampler_;
  gpu::Texture noise_;
  gpu::Texture palette_;
  gpu::Texture cells_;
  gpu::Texture shade_;
  gpu::Texture cover_;
  /// The hue of the gases. It is left blank while no plugin is a gas.
  gpu::Texture dye_;
  bool is_dye_blank_ = false;
  gpu::Texture glow_;
  gpu::Texture colours_;
  gpu::Texture picture_;
  gpu::Pipeline cover_pipeline_;
  gpu::Pipeline dye_pipeline_;
  gpu::Pipeline glow_pipeline_;
  gpu::Pipeline halving_pipeline_;
  gpu::Pipeline bloom_pipeline_;
  gpu::Pipeline colour_pipeline_;
  gpu::Pipeline picture_pipeline_;
};

}  // namespace pokeable::falling_sand
