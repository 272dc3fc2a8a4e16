// The picture that a toy draws into, off screen, so that it can be shown again under a changing interface, or
// read back. An OpenGL ES 3 context must be current for all of its life.
#pragma once

#include <cstdint>

#include "engine/gpu/gl/gl_device.h"
#include "engine/toy/input.h"
#include "hosts/desktop/files/pictures.h"

namespace pokeable::desktop {

class Canvas {
 public:
  /// Fails if the driver lacks something that the toys need.
  Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  gpu::Device& device() { return device_; }
  glm::ivec2 size() const { return size_; }
  void resize(glm::ivec2 pixels);

  /// Stretches it over the window, which it leaves as the target.
  void show(glm::ivec2 window_pixels) const;
  /// `corner` is the top left.
  Image read(glm::ivec2 corner, glm::ivec2 size) const;

 private:
  gpu::GlDevice device_;
  glm::ivec2 size_{0};
  std::uint32_t framebuffer_ = 0;
  std::uint32_t pixels_ = 0;
  /// So that one toy's vertex state never reaches the next.
  std::uint32_t vertex_array_ = 0;
};

}  // namespace pokeable::desktop
