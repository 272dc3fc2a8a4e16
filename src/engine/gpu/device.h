// The device interface: what a view needs of WebGPU or OpenGL ES 3, and nothing that only one has.
//
// Conventions are WebGPU's on every back end: clip-space y points up, depth runs from 0 to 1, and
// texture row 0 is the top. Calls take effect in order, and writes happen between passes, not inside one.
//
// This class owns the handle pools and checks each call, so a mistake reads the same on every back end,
// the null one included: it is printed to standard error, counted, and the call is skipped.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "engine/gpu/descriptors.h"

namespace pokeable::gpu {

// Pool sizes. Handle ids are below these; creating one too many is an error and gives the empty handle.
inline constexpr std::size_t max_buffers = 256;
inline constexpr std::size_t max_textures = 64;
inline constexpr std::size_t max_samplers = 16;
inline constexpr std::size_t max_pipelines = 64;

std::size_t bytes_per_texel(Format format);
int mip_extent(int extent, int mip_level);

class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  Buffer create_buffer(const BufferDesc& desc);
  Texture create_texture(const TextureDesc& desc);
  Sampler create_sampler(const SamplerDesc& desc);
  Pipeline create_pipeline(const PipelineDesc& desc);

  // Frees the resource and empties the handle. An empty handle is left alone.
  void destroy(Buffer& buffer);
  void destroy(Texture& texture);

  // The offset and the size are multiples of 4.
  void write_buffer(Buffer buffer, std::span<const std::byte> bytes, std::size_t byte_offset = 0);
  // Rows are tightly packed. The 16f formats take half floats.
  void write_texture(Texture texture, std::span<const std::byte> bytes, TextureRegion region = {});

  void begin_pass(const PassDesc& pass);
  void draw(const Draw& call);
  void end_pass();

  // Ends the frame by stretching an rgba8 render target over the screen.
  void present(Texture picture);

  int error_count() const { return error_count_; }

 protected:
  // The resource for each of a shader's slots, in the order of Shader::slots.
  using SlotBindings = std::span<const Binding>;

  const BufferDesc& desc_of(Buffer buffer) const { return buffers_[buffer.id]; }
  const TextureDesc& desc_of(Texture texture) const { return textures_[texture.id]; }
  const PipelineDesc& desc_of(Pipeline pipeline) const { return pipelines_[pipeline.id]; }
  // How many bytes a uniform binding exposes.
  std::size_t bound_size(const Binding& binding) const;
  // Reports `problem` unless the condition holds, and returns the condition.
  bool require(bool condition, const char* subject, const char* problem);

 private:
  // A back end receives only calls that passed the checks.
  virtual void on_create(Buffer buffer, const BufferDesc& desc) = 0;
  virtual void on_create(Texture texture, const TextureDesc& desc) = 0;
  virtual void on_create(Sampler sampler, const SamplerDesc& desc) = 0;
  virtual void on_create(Pipeline pipeline, const PipelineDesc& desc) = 0;
  virtual void on_destroy(Buffer buffer) = 0;
  virtual void on_destroy(Texture texture) = 0;
  virtual void on_write(Buffer buffer, std::span<const std::byte> bytes, std::size_t byte_offset) = 0;
  virtual void on_write(Texture texture, std::span<const std::byte> bytes, const TextureRegion& region) = 0;
  virtual void on_begin_pass(const PassDesc& pass) = 0;
  // Left out when a draw differs from the one before it in the pass only by its indices or counts.
  virtual void on_bind(const Draw& call, SlotBindings bindings) = 0;
  virtual void on_draw(const Draw& call) = 0;
  virtual void on_end_pass(const PassDesc& pass) = 0;
  virtual void on_present(Texture picture) = 0;

  // Descriptors by handle id. Id 0 is never given out.
  template <typename Desc, std::size_t Capacity>
  class Pool {
   public:
    std::uint32_t add(const Desc& desc) {
      for (std::uint32_t id = 1; id < Capacity; ++id) {
        if (live_[id]) continue;
        live_[id] = true;
        descs_[id] = desc;
        return id;
      }
      return 0;
    }
    void remove(std::uint32_t id) { live_[id] = false; }
    bool holds(std::uint32_t id) const { return id < Capacity && live_[id]; }
    const Desc& operator[](std::uint32_t id) const { return descs_[id]; }

   private:
    std::array<Desc, Capacity> descs_{};
    std::array<bool, Capacity> live_{};
  };

  bool is_buffer(Buffer buffer, BufferUsage usage) const;
  bool is_target(Texture texture) const;
  bool suits_pass(const PipelineDesc& pipeline, const PassDesc& pass) const;
  bool suits_slot(const Binding& binding, const ShaderSlot& slot) const;
  bool has_geometry(const Draw& call, const PipelineDesc& pipeline) const;
  // Returns false if the bindings do not suit the shader.
  bool bind(const Draw& call, const Shader& shader);

  Pool<BufferDesc, max_buffers> buffers_;
  Pool<TextureDesc, max_textures> textures_;
  Pool<SamplerDesc, max_samplers> samplers_;
  Pool<PipelineDesc, max_pipelines> pipelines_;
  std::optional<PassDesc> pass_;
  Draw last_bound_;
  int error_count_ = 0;
};

// The bytes of one struct, and of a vector, array or span, for the write calls.
template <typename Struct>
std::span<const std::byte> bytes_of(const Struct& value) {
  static_assert(!requires { value.data(); }, "use bytes_of_all for a container");
  return std::as_bytes(std::span(&value, 1));
}

template <typename Range>
std::span<const std::byte> bytes_of_all(const Range& values) {
  return std::as_bytes(std::span(values));
}

}  // namespace pokeable::gpu
