// The poses of the columns that are wedged open, sliding or leaning, in a texture that the vertex stage
// reads. Their meshes and grains then stay as they are on the device for as long as they move.
#pragma once

#include <vector>

#include "engine/gpu/device.h"
#include "kinetic_sand/sim/surface/pose_field.h"

namespace pokeable::kinetic_sand {

class PoseTable {
 public:
  /// The rectangle of columns that the texture holds, counted from the corner of the grid's margin.
  struct Window {
    glm::ivec2 first{0};
    glm::ivec2 size{0};
  };

  explicit PoseTable(gpu::Device& device);

  void update(const PoseField& poses);

  gpu::Texture texture() const { return texture_; }
  const Window& window() const { return window_; }

 private:
  /// Mirrors `load_pose` in shaders/pose.wgsl.
  struct Entry {
    glm::vec4 slide_and_direction;
    glm::vec4 hinge_and_angle;
    glm::vec4 shear_bend_and_slump;
  };

  static Entry entry_for(const ColumnPose& pose);

  gpu::Device& device_;
  gpu::Texture texture_;
  Window window_;
  std::vector<Entry> entries_;
};

}  // namespace pokeable::kinetic_sand
