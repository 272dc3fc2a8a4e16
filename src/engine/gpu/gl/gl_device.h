// The device on OpenGL ES 3.0, which is also WebGL2. The context must be current for the device's whole
// life, and must be able to render to half floats (EXT_color_buffer_float).
//
// The translated shaders flip clip-space y, so every texture is stored top row first as in WebGPU. This
// device therefore treats clockwise as front, and flips the picture once, in `present`.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/gpu/device.h"

namespace pokeable::gpu {

struct LinkingProgram {
  std::uint32_t program = 0;
  std::uint32_t vertex_shader = 0;
  std::uint32_t fragment_shader = 0;
};

class GlDevice final : public Device {
 public:
  GlDevice();
  ~GlDevice() override;

  // Where `present` draws: the window by default, or a framebuffer object of the caller's.
  void set_screen(int width, int height, std::uint32_t framebuffer = 0);

 private:
  using Name = std::uint32_t;  // GLuint

  struct Attachments {
    Texture colour;
    int mip_level = 0;
    Texture depth;
    bool operator==(const Attachments&) const = default;
  };

  struct Framebuffer {
    Attachments attachments;
    Name name = 0;
  };

  // What GL has been told, by index or unit, so that it is not told again. Each call costs far more in a
  // page.
  struct Bound {
    std::array<Binding, max_bindings> uniforms;
    std::array<Name, max_bindings> textures{};
    std::array<Name, max_bindings> samplers{};
  };

  void on_create(Buffer buffer, const BufferDesc& desc) override;
  void on_create(Texture texture, const TextureDesc& desc) override;
  void on_create(Sampler sampler, const SamplerDesc& desc) override;
  void on_create(Pipeline pipeline, const PipelineDesc& desc) override;
  void on_destroy(Buffer buffer) override;
  void on_destroy(Texture texture) override;
  void on_write(Buffer buffer, std::span<const std::byte> bytes, std::size_t byte_offset) override;
  void on_write(Texture texture, std::span<const std::byte> bytes, const TextureRegion& region) override;
  void on_begin_pass(const PassDesc& pass) override;
  void on_bind(const Draw& call, SlotBindings bindings) override;
  void on_draw(const Draw& call) override;
  void on_end_pass(const PassDesc& pass) override;
  void on_present(Texture picture) override;

  void finish_pipelines();
  Name framebuffer_for(const Attachments& attachments);
  void attach(std::uint32_t attachment_point, Texture texture, int mip_level);
  void bind_resources(const Shader& shader, SlotBindings bindings);
  void bind_texture(const Binding& binding, std::uint32_t unit);
  void bind_vertex_buffers(const PipelineDesc& pipeline, const Draw& call);

  std::array<Name, max_buffers> buffer_names_{};
  std::array<Name, max_textures> texture_names_{};  // A multisampled texture is a renderbuffer.
  std::array<int, max_textures> exposed_mip_level_{};
  std::array<Name, max_samplers> sampler_names_{};  // Entry 0 serves textures that are only loaded.
  std::array<Name, max_pipelines> programs_{};
  std::vector<std::pair<Pipeline, LinkingProgram>> unfinished_;
  std::vector<Framebuffer> framebuffers_;

  Pipeline current_pipeline_;
  Bound bound_;
  std::uint32_t enabled_attributes_ = 0;  // One bit per location.
  int screen_width_ = 1;
  int screen_height_ = 1;
  Name screen_framebuffer_ = 0;
};

}  // namespace pokeable::gpu
