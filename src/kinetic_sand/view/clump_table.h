// Every clump's place and wear, in a texture that the vertex stage reads, so that one draw covers them all.
#pragma once

#include <span>
#include <vector>

#include "engine/gpu/device.h"
#include "kinetic_sand/sim/rubble/rubble.h"
#include "kinetic_sand/view/staging.h"

namespace pokeable::kinetic_sand {

/// Where a clump was, up to a tick ago.
Clump rewound(Clump clump, float ago_s);

class ClumpTable {
 public:
  explicit ClumpTable(gpu::Device& device);

  void update(std::span<const Clump> clumps, std::uint32_t tick, const Staging& staging);

  gpu::Texture texture() const { return texture_; }

 private:
  /// Mirrors `load_clump` in shaders/scene.wgsl. All zeros hides a clump.
  struct ClumpEntry {
    glm::vec4 x_and_wear{0.0f};
    glm::vec4 y_and_crack{0.0f};
    glm::vec4 z_and_sunk{0.0f};
    glm::vec4 offset_and_aloft{0.0f};
  };

  static ClumpEntry entry_for(const Clump& clump, float sunk);

  gpu::Device& device_;
  gpu::Texture texture_;
  std::vector<ClumpEntry> entries_;
};

}  // namespace pokeable::kinetic_sand
