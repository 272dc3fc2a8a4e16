#include "hosts/desktop/graphics/canvas.h"

#include <GLES3/gl3.h>

#include <string_view>

#include "hosts/desktop/base/failure.h"

namespace pokeable::desktop {
namespace {

std::string_view driver_text(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

}  // namespace

Canvas::Canvas() {
  if (driver_text(GL_EXTENSIONS).find("GL_EXT_color_buffer_float") == std::string_view::npos) {
    throw Failure("the graphics driver (" + std::string(driver_text(GL_RENDERER)) +
                  ") cannot draw into floating-point textures");
  }
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(1, &pixels_);
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
}

Canvas::~Canvas() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &pixels_);
  glDeleteVertexArrays(1, &vertex_array_);
}

void Canvas::resize(glm::ivec2 pixels) {
  size_ = pixels;
  glBindRenderbuffer(GL_RENDERBUFFER, pixels_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size_.x, size_.y);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_);
  device_.set_screen(size_.x, size_.y, framebuffer_);
}

void Canvas::show(glm::ivec2 window_pixels) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, window_pixels.x, window_pixels.y, GL_COLOR_BUFFER_BIT,
                    GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image Canvas::read(glm::ivec2 corner, glm::ivec2 size) const {
  const std::size_t row_bytes = std::size_t{4} * size.x;
  std::string bottom_up(row_bytes * size.y, '\0');
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glReadPixels(corner.x, size_.y - corner.y - size.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
               bottom_up.data());
  Image image{.size = size};
  for (int row = size.y - 1; row >= 0; --row) {
    image.rgba.append(bottom_up, row * row_bytes, row_bytes);
  }
  return image;
}

}  // namespace pokeable::desktop
