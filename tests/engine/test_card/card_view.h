// Draws a card of 4 x 4 tiles, each of which has its expected colour only if one device feature works.
// tests/browser/card-colours.ts lists them.
#pragma once

#include <glm/vec2.hpp>

#include "engine/gpu/device.h"

namespace pokeable::test_card {

class CardView {
 public:
  explicit CardView(gpu::Device& device);

  void resize(glm::ivec2 size);
  // `glow` is the red of the eighth tile.
  void draw(float glow);

 private:
  void create_buffers();
  void create_textures();
  void create_pipelines();
  void draw_sources();
  void draw_tiles(gpu::Pipeline pipeline, std::uint32_t first_tile, std::uint32_t tile_count,
                  std::uint32_t index_count = 6);

  gpu::Device& device_;
  gpu::Buffer corners_, indices_, tiles_, packed_, tints_;
  gpu::Texture shadow_map_, volume_, table_, chain_, rows_, halves_;
  gpu::Texture samples_, depth_, picture_;
  gpu::Sampler comparing_, trilinear_, repeating_;
  gpu::Pipeline shadow_, next_level_, probes_, formats_;
  gpu::Pipeline fronts_, backs_, translucent_, additive_, covered_;
};

}  // namespace pokeable::test_card
