// Draws the strands of a tear.
#pragma once

#include "engine/gpu/device.h"
#include "jelly/sim/jelly_world.h"
#include "jelly/view/shown_skins.h"

namespace pokeable::jelly {

class StrandLayer {
 public:
  /// `picture` has the formats of the pass that this is drawn in.
  StrandLayer(gpu::Device& device, gpu::PipelineDesc picture);

  void update(gpu::Device& device, const JellyWorld& world, const ShownSkins& skins);
  void draw(gpu::Device& device, const gpu::Bindings& bindings) const;

 private:
  gpu::Pipeline pipeline_;
  gpu::Buffer horns_;
  gpu::Buffer indices_;
  std::uint32_t index_count_ = 0;
  std::uint32_t horn_count_ = 0;
};

}  // namespace pokeable::jelly
