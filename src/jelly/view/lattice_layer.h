// X-ray: draws the lattice and its broken bonds over the jelly.
#pragma once

#include "engine/gpu/device.h"
#include "jelly/view/shown_skins.h"

namespace pokeable::jelly {

class LatticeLayer {
 public:
  /// `picture` has the formats of the pass that this is drawn in.
  LatticeLayer(gpu::Device& device, gpu::PipelineDesc picture);

  void update(gpu::Device& device, const Pieces& pieces, const ShownSkins& skins);
  void draw(gpu::Device& device, const gpu::Bindings& bindings) const;

 private:
  gpu::Pipeline pipeline_;
  gpu::Buffer edges_;
  std::uint32_t edge_count_ = 0;
};

}  // namespace pokeable::jelly
