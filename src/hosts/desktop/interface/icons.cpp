#include "hosts/desktop/interface/icons.h"

#include <GLES3/gl3.h>

#include <sstream>

#include "hosts/desktop/graphics/svg.h"

namespace pokeable::desktop {
namespace {

std::string svg_of(const Icon& icon, float stroke) {
  std::ostringstream svg;
  svg << R"(<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">)"
      << R"(<path fill="#fff" fill-opacity="0.16" d=")" << icon.tint << R"("/>)"
      << R"(<path fill="none" stroke="#fff" stroke-linecap="round" stroke-linejoin="round" stroke-width=")"
      << stroke << R"(" d=")" << icon.outline << R"("/></svg>)";
  return svg.str();
}

}  // namespace

IconTextures::~IconTextures() {
  for (const auto& [key, texture] : textures_) {
    glDeleteTextures(1, &texture);
  }
}

std::uint32_t IconTextures::of(const Icon& icon, int side_pixels, float stroke) {
  std::uint32_t& texture = textures_[{icon.outline, icon.tint, side_pixels, stroke}];
  if (texture != 0) return texture;
  glGenTextures(1, &texture);
  const Surface drawing = draw_svg(svg_of(icon, stroke), side_pixels);
  if (!drawing) return texture;
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, drawing->w, drawing->h, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               drawing->pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  // Or else the black of its empty texels would darken its edges.
  for (const GLenum channel : {GL_TEXTURE_SWIZZLE_R, GL_TEXTURE_SWIZZLE_G, GL_TEXTURE_SWIZZLE_B}) {
    glTexParameteri(GL_TEXTURE_2D, channel, GL_ONE);
  }
  return texture;
}

}  // namespace pokeable::desktop
