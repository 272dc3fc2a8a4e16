// What OpenGL calls each texture and vertex format.
#pragma once

#include <GLES3/gl3.h>

#include <array>

#include "engine/gpu/descriptors.h"

namespace pokeable::gpu {

struct GlTextureFormat {
  GLenum storage;
  GLenum channels;
  GLenum type;
};

inline GlTextureFormat gl_format(Format format) {
  constexpr auto in_enum_order = std::to_array<GlTextureFormat>({
      {GL_NONE, GL_NONE, GL_NONE},
      {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
      {GL_R16F, GL_RED, GL_HALF_FLOAT},
      {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
      {GL_RGBA32F, GL_RGBA, GL_FLOAT},
      {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT},
  });
  return in_enum_order[static_cast<std::size_t>(format)];
}

struct GlVertexFormat {
  GLint components;
  GLenum type;
  bool normalised = false;

  bool is_integer() const { return type != GL_FLOAT && !normalised; }
};

inline GlVertexFormat gl_format(VertexFormat format) {
  constexpr auto in_enum_order = std::to_array<GlVertexFormat>({
      {1, GL_FLOAT},
      {2, GL_FLOAT},
      {3, GL_FLOAT},
      {4, GL_FLOAT},
      {4, GL_BYTE, true},
      {4, GL_UNSIGNED_BYTE, true},
      {4, GL_SHORT, true},
      {4, GL_SHORT},
      {4, GL_UNSIGNED_BYTE},
      {2, GL_UNSIGNED_SHORT},
      {4, GL_UNSIGNED_SHORT},
  });
  return in_enum_order[static_cast<std::size_t>(format)];
}

inline GLenum gl_target(const TextureDesc& texture) {
  return texture.depth > 1 ? GL_TEXTURE_3D : GL_TEXTURE_2D;
}

}  // namespace pokeable::gpu
