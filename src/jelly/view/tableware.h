// The meshes of the plate and the table.
#pragma once

#include "engine/gpu/device.h"

namespace pokeable::jelly {

class Tableware {
 public:
  /// `picture` has the formats of the pass that this is drawn in.
  Tableware(gpu::Device& device, gpu::PipelineDesc picture);

  void draw(gpu::Device& device, const gpu::Bindings& bindings) const;

 private:
  gpu::Pipeline pipeline_;
  gpu::Buffer vertices_;
  gpu::Buffer indices_;
  std::uint32_t index_count_ = 0;
};

}  // namespace pokeable::jelly
