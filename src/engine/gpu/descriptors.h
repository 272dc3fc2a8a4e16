// The handles and descriptor structs of the device interface. Every field has a default, so a caller
// names only what differs. The order of each enum is mirrored in hosts/web/webgpu/formats.ts.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/gpu/fixed_list.h"
#include "engine/gpu/shader.h"

namespace pokeable::gpu {

inline constexpr std::size_t max_vertex_buffers = 4;
inline constexpr std::size_t max_vertex_attributes = 12;
inline constexpr std::size_t max_bindings = 24;
inline constexpr std::uint32_t uniform_offset_alignment = 256;
inline constexpr std::uint32_t max_uniform_bytes = 16384;  // Per binding; all that WebGL2 promises.

// Names a resource on the device that made it. The default handle names nothing.
template <typename Tag>
struct Handle {
  std::uint32_t id = 0;
  explicit operator bool() const { return id != 0; }
  bool operator==(const Handle&) const = default;
};
using Buffer = Handle<struct BufferTag>;
using Texture = Handle<struct TextureTag>;
using Sampler = Handle<struct SamplerTag>;
using Pipeline = Handle<struct PipelineTag>;

enum class BufferUsage : std::uint8_t { vertex, index, uniform };  // Indices are 32-bit.

struct BufferDesc {
  BufferUsage usage = BufferUsage::vertex;
  std::size_t size = 0;  // Bytes. A new buffer holds zeros.
};

// rgba32f is read with textureLoad only and is never a target. A depth texture is read through a
// comparison sampler, or with textureLoad when the shader declares it as texture_2d<f32>.
enum class Format : std::uint8_t { none, r8, rgba8, r16f, rgba16f, rgba32f, depth };

struct TextureDesc {
  Format format = Format::rgba8;
  int width = 1;
  int height = 1;
  int depth = 1;  // More than 1 makes a 3D texture.
  int mip_levels = 1;
  int samples = 1;  // 1 or 4. A multisampled target is resolved, never read by a shader.
  bool render_target = false;
};

// A box of texels in one mip level, row 0 on top. A size of 0 reaches to that level's edge.
struct TextureRegion {
  int mip_level = 0;
  int x = 0;
  int y = 0;
  int z = 0;
  int width = 0;
  int height = 0;
  int depth = 0;
};

enum class Filter : std::uint8_t { nearest, linear, mipmap };  // mipmap is trilinear.
enum class Wrap : std::uint8_t { clamp, repeat };

struct SamplerDesc {
  Filter filter = Filter::linear;
  Wrap wrap = Wrap::clamp;
  int anisotropy = 1;    // Applies to Filter::mipmap.
  bool compare = false;  // A sampler_comparison: gives 1 where the reference is at most the stored depth.
};

// The shader reads float and norm formats as f32, sint as i32 and uint as u32.
enum class VertexFormat : std::uint8_t {
  float32,
  float32x2,
  float32x3,
  float32x4,
  snorm8x4,
  unorm8x4,
  snorm16x4,
  sint16x4,
  uint8x4,
  uint16x2,
  uint16x4
};

struct VertexAttribute {
  std::uint32_t location = 0;
  VertexFormat format = VertexFormat::float32x3;
  std::uint32_t offset = 0;
};

enum class Step : std::uint8_t { vertex, instance };

struct VertexLayout {
  std::uint32_t stride = 0;
  Step step = Step::vertex;
  FixedList<VertexAttribute, max_vertex_attributes> attributes;
};

enum class Topology : std::uint8_t { triangles, triangle_strip };
enum class Cull : std::uint8_t { none, back, front };  // Front faces are counter-clockwise on screen.
enum class DepthTest : std::uint8_t { always, less, less_equal, equal, greater };
enum class Blend : std::uint8_t { none, alpha, premultiplied, additive, multiply };

// The formats and the sample count must match those of the passes that the pipeline draws in.
struct PipelineDesc {
  Shader shader;
  FixedList<VertexLayout, max_vertex_buffers> vertex_layouts;
  Topology topology = Topology::triangles;
  Format colour_format = Format::rgba8;  // Format::none in a depth-only pass.
  Format depth_format = Format::none;
  int samples = 1;
  Cull cull = Cull::none;
  DepthTest depth_test = DepthTest::less;
  bool depth_write = true;
  int depth_bias = 0;  // In the depth buffer's smallest steps.
  float depth_bias_slope = 0.0f;
  Blend blend = Blend::none;
  bool alpha_to_coverage = false;
  // The shader has `override IS_FINAL`. A page on WebGPU may draw with that false until the rest has
  // compiled.
  bool has_draft = false;
};

// A multisampled pass with a `resolve` target keeps only the resolved colour: its samples and its depth
// are discarded, which spares a tiled GPU writing them out.
struct PassDesc {
  Texture colour;
  int mip_level = 0;  // Of `colour`.
  Texture resolve;
  Texture depth;
  bool clear_colour = true;  // False draws over what is there.
  std::array<float, 4> clear_value = {0.0f, 0.0f, 0.0f, 1.0f};
  bool clear_depth = true;  // To 1, the far plane.
};

inline constexpr int all_mip_levels = -1;

// A resource for one @binding number: {0, uniforms}, {1, texture}, {2, sampler}.
struct Binding {
  enum class Kind : std::uint8_t { buffer, texture, sampler };

  Binding() = default;
  // The offset is a multiple of uniform_offset_alignment.
  Binding(std::uint32_t binding, Buffer buffer, std::uint32_t byte_offset = 0)
      : number(binding), id(buffer.id), offset(byte_offset) {}
  // With one level named, the shader sees only that level, and the pass may draw into another.
  Binding(std::uint32_t binding, Texture texture, int only_mip_level = all_mip_levels)
      : number(binding), kind(Kind::texture), id(texture.id), mip_level(only_mip_level) {}
  Binding(std::uint32_t binding, Sampler sampler) : number(binding), kind(Kind::sampler), id(sampler.id) {}

  std::uint32_t number = 0;
  Kind kind = Kind::buffer;
  std::uint32_t id = 0;
  std::uint32_t offset = 0;
  int mip_level = all_mip_levels;

  bool operator==(const Binding&) const = default;
};
using Bindings = FixedList<Binding, max_bindings>;

struct VertexSource {
  Buffer buffer;
  std::uint32_t offset = 0;  // Bytes, a multiple of 4.

  bool operator==(const VertexSource&) const = default;
};

struct Draw {
  Pipeline pipeline;
  Bindings bindings;  // Those that the shader does not use are ignored.
  FixedList<VertexSource, max_vertex_buffers> vertex_buffers;  // One per vertex layout, in order.
  Buffer index_buffer;
  std::uint32_t first = 0;  // First index, or first vertex when there is no index buffer.
  std::uint32_t count = 0;
  std::uint32_t instances = 1;
};

}  // namespace pokeable::gpu
