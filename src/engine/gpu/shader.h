// A shader as the build leaves it: one WGSL source, its GLSL translation, and the resources it uses.
// The build writes these into "<room>/shaders.h", one constant in pokeable::shaders per WGSL file.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace pokeable::gpu {

enum class SlotKind : std::uint8_t {
  uniforms,
  texture_2d,
  texture_3d,
  depth_texture,
  sampler,
  comparison_sampler
};

// One @binding of @group(0) that an entry point reaches.
struct ShaderSlot {
  std::uint32_t binding = 0;
  SlotKind kind = SlotKind::uniforms;
  int sampler_binding = -1;           // For a texture: its sampler, or -1 if only textureLoad reads it.
  const char* vertex_name = nullptr;  // Its name in each GLSL stage; null where that stage has no use for it.
  const char* fragment_name = nullptr;

  bool is_texture() const {
    return kind == SlotKind::texture_2d || kind == SlotKind::texture_3d || kind == SlotKind::depth_texture;
  }
};

struct Shader {
  const char* name = "";
  std::string_view wgsl;
  std::string_view glsl_vertex;
  std::string_view glsl_fragment;
  bool has_fragment_stage = true;  // A shader for depth-only passes may leave out fs_main.
  std::span<const ShaderSlot> slots;
};

}  // namespace pokeable::gpu
