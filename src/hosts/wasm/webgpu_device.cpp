#include "hosts/wasm/webgpu_device.h"

#include <vector>

#include "hosts/wasm/value_codec.h"

namespace pokeable::gpu {
namespace page {

using Id = std::uint32_t;

// Descriptors travel as encoded values. What happens every frame travels as plain numbers.
#define IMPORT(name) __attribute__((import_module("webgpu"), import_name(name)))
IMPORT("createBuffer") void create_buffer(Id id, BufferUsage usage, std::size_t size);
IMPORT("createTexture") void create_texture(Id id, const std::byte* desc);
IMPORT("createSampler") void create_sampler(Id id, const std::byte* desc);
IMPORT("createPipeline") void create_pipeline(Id id, const std::byte* desc);
IMPORT("destroyBuffer") void destroy_buffer(Id id);
IMPORT("destroyTexture") void destroy_texture(Id id);
IMPORT("writeBuffer") void write_buffer(Id id, const std::byte* bytes, std::size_t size, std::size_t offset);
IMPORT("writeTexture")
void write_texture(Id id, const std::byte* bytes, std::size_t size, const TextureRegion*);
IMPORT("beginPass")
void begin_pass(Id colour, int mip_level, Id resolve, Id depth, const float* clear_value, bool clear_depth);
IMPORT("setPipeline") void set_pipeline(Id id, const std::int32_t* bindings, std::size_t word_count);
IMPORT("setVertexBuffer") void set_vertex_buffer(std::size_t slot, Id id, std::uint32_t offset);
IMPORT("draw") void draw(Id index_buffer, std::uint32_t first, std::uint32_t count, std::uint32_t instances);
IMPORT("endPass") void end_pass();
IMPORT("present") void present(Id picture);
#undef IMPORT

}  // namespace page

namespace {

static_assert(sizeof(TextureRegion) == 7 * sizeof(std::int32_t), "the page reads a region as seven words");

template <typename Enum>
Value index_of(Enum choice) {
  return static_cast<int>(choice);
}

std::vector<std::byte> encoded(const Value& value) {
  std::vector<std::byte> bytes;
  encode_value(value, bytes);
  return bytes;
}

Value describe_slots(const Shader& shader) {
  Value slots = Value::array();
  for (const ShaderSlot& slot : shader.slots) {
    slots.push(Value::object({{"binding", slot.binding},
                              {"kind", index_of(slot.kind)},
                              {"samplerBinding", slot.sampler_binding},
                              {"inVertex", slot.vertex_name != nullptr},
                              {"inFragment", slot.fragment_name != nullptr}}));
  }
  return slots;
}

Value describe_vertex_layouts(const PipelineDesc& desc) {
  Value layouts = Value::array();
  for (const VertexLayout& layout : desc.vertex_layouts) {
    Value attributes = Value::array();
    for (const VertexAttribute& attribute : layout.attributes) {
      attributes.push(Value::object({{"location", attribute.location},
                                     {"format", index_of(attribute.format)},
                                     {"offset", attribute.offset}}));
    }
    layouts.push(Value::object({{"stride", layout.stride},
                                {"perInstance", layout.step == Step::instance},
                                {"attributes", attributes}}));
  }
  return layouts;
}

class WebGpuDevice final : public Device {
  void on_create(Buffer buffer, const BufferDesc& desc) override {
    page::create_buffer(buffer.id, desc.usage, desc.size);
  }

  void on_create(Texture texture, const TextureDesc& desc) override {
    const Value fields = Value::object({{"format", index_of(desc.format)},
                                        {"width", desc.width},
                                        {"height", desc.height},
                                        {"depth", desc.depth},
                                        {"mipLevels", desc.mip_levels},
                                        {"samples", desc.samples},
                                        {"renderTarget", desc.render_target}});
    page::create_texture(texture.id, encoded(fields).data());
  }

  void on_create(Sampler sampler, const SamplerDesc& desc) override {
    const Value fields = Value::object({{"smooth", desc.filter != Filter::nearest},
                                        {"mipmap", desc.filter == Filter::mipmap},
                                        {"repeat", desc.wrap == Wrap::repeat},
                                        {"anisotropy", desc.anisotropy},
                                        {"compare", desc.compare}});
    page::create_sampler(sampler.id, encoded(fields).data());
  }

  void on_create(Pipeline pipeline, const PipelineDesc& desc) override {
    const Value fields = Value::object({{"name", desc.shader.name},
                                        {"wgsl", desc.shader.wgsl},
                                        {"hasFragmentStage", desc.shader.has_fragment_stage},
                                        {"slots", describe_slots(desc.shader)},
                                        {"vertexLayouts", describe_vertex_layouts(desc)},
                                        {"strip", desc.topology == Topology::triangle_strip},
                                        {"colourFormat", index_of(desc.colour_format)},
                                        {"depthFormat", index_of(desc.depth_format)},
                                        {"samples", desc.samples},
                                        {"cull", index_of(desc.cull)},
                                        {"depthTest", index_of(desc.depth_test)},
                                        {"depthWrite", desc.depth_write},
                                        {"depthBias", desc.depth_bias},
                                        {"depthBiasSlope", desc.depth_bias_slope},
                                        {"blend", index_of(desc.blend)},
                                        {"alphaToCoverage", desc.alpha_to_coverage},
                                        {"hasDraft", desc.has_draft}});
    page::create_pipeline(pipeline.id, encoded(fields).data());
  }

  void on_destroy(Buffer buffer) override { page::destroy_buffer(buffer.id); }
  void on_destroy(Texture texture) override { page::destroy_texture(texture.id); }

  void on_write(Buffer buffer, std::span<const std::byte> bytes, std::size_t byte_offset) override {
    page::write_buffer(buffer.id, bytes.data(), bytes.size(), byte_offset);
  }

  void on_write(Texture texture, std::span<const std::byte> bytes, const TextureRegion& region) override {
    page::write_texture(texture.id, bytes.data(), bytes.size(), &region);
  }

  void on_begin_pass(const PassDesc& pass) override {
    const float* clear_value = pass.clear_colour ? pass.clear_value.data() : nullptr;
    page::begin_pass(pass.colour.id, pass.mip_level, pass.resolve.id, pass.depth.id, clear_value,
                     pass.clear_depth);
  }

  void on_bind(const Draw& call, SlotBindings bindings) override {
    // Two words a slot: the handle, then a buffer's offset or a texture's mip level.
    FixedList<std::int32_t, 2 * max_bindings> words;
    for (const Binding& binding : bindings) {
      const bool is_buffer = binding.kind == Binding::Kind::buffer;
      words.push_back(static_cast<std::int32_t>(binding.id));
      words.push_back(is_buffer ? static_cast<std::int32_t>(binding.offset) : binding.mip_level);
    }
    page::set_pipeline(call.pipeline.id, words.begin(), words.size());
    for (std::size_t slot = 0; slot < call.vertex_buffers.size(); ++slot) {
      page::set_vertex_buffer(slot, call.vertex_buffers[slot].buffer.id, call.vertex_buffers[slot].offset);
    }
  }

  void on_draw(const Draw& call) override {
    page::draw(call.index_buffer.id, call.first, call.count, call.instances);
  }

  void on_end_pass(const PassDesc& /*pass*/) override { page::end_pass(); }
  void on_present(Texture picture) override { page::present(picture.id); }
};

}  // namespace

std::unique_ptr<Device> make_webgpu_device() {
  return std::make_unique<WebGpuDevice>();
}

}  // namespace pokeable::gpu
