#include "engine/gpu/device.h"

#include <algorithm>
#include <cstdio>

namespace pokeable::gpu {
namespace {

// A mistake in a frame repeats sixty times a second, and the first few reports say it all.
constexpr int max_printed_errors = 20;

// Gives a zero `size` its meaning, and says whether the span then lies within the extent.
bool fit_span(int start, int& size, int extent) {
  if (size == 0) size = extent - start;
  return start >= 0 && size > 0 && start + size <= extent;
}

}  // namespace

std::size_t bytes_per_texel(Format format) {
  switch (format) {
    case Format::none:
      return 0;
    case Format::r8:
      return 1;
    case Format::r16f:
      return 2;
    case Format::rgba8:
    case Format::depth:
      return 4;
    case Format::rgba16f:
      return 8;
    case Format::rgba32f:
      return 16;
  }
  return 0;
}

int mip_extent(int extent, int mip_level) {
  return std::max(1, extent >> mip_level);
}

bool Device::require(bool condition, const char* subject, const char* problem) {
  if (!condition && ++error_count_ <= max_printed_errors) {
    std::fprintf(stderr, "gpu: %s: %s\n", subject, problem);
  }
  return condition;
}

Buffer Device::create_buffer(const BufferDesc& desc) {
  if (!require(desc.size > 0, "create_buffer", "the size is zero")) return {};
  // GL rounds a uniform block up to 16 bytes, and refuses a shorter buffer.
  const BufferDesc padded{desc.usage, (desc.size + 15) / 16 * 16};
  const Buffer buffer{buffers_.add(padded)};
  if (require(buffer.id != 0, "create_buffer", "the pool is full")) on_create(buffer, padded);
  return buffer;
}

Texture Device::create_texture(const TextureDesc& desc) {
  const char* subject = "create_texture";
  const int longest = std::max({desc.width, desc.height, desc.depth});
  const bool has_size = std::min({desc.width, desc.height, desc.depth, desc.mip_levels}) > 0;
  const bool can_be_target = desc.depth == 1 && desc.format != Format::rgba32f;
  const bool can_multisample = desc.samples == 4 && desc.render_target && desc.mip_levels == 1;
  if (!require(has_size && desc.format != Format::none, subject, "it has no size or no format") ||
      !require(desc.mip_levels < 32 && (longest >> (desc.mip_levels - 1)) > 0, subject, "too many levels") ||
      !require(!desc.render_target || can_be_target, subject, "3D and rgba32f cannot be targets") ||
      !require(desc.samples == 1 || can_multisample, subject, "only one-level targets take 4 samples")) {
    return {};
  }
  const Texture texture{textures_.add(desc)};
  if (require(texture.id != 0, subject, "the pool is full")) on_create(texture, desc);
  return texture;
}

Sampler Device::create_sampler(const SamplerDesc& desc) {
  const Sampler sampler{samplers_.add(desc)};
  if (require(sampler.id != 0, "create_sampler", "the pool is full")) on_create(sampler, desc);
  return sampler;
}

Pipeline Device::create_pipeline(const PipelineDesc& desc) {
  const char* subject = desc.shader.name;
  const bool fills_target = desc.shader.has_fragment_stage || desc.colour_format == Format::none;
  if (!require(fills_target, subject, "a colour target needs fs_main") ||
      !require(!desc.alpha_to_coverage || desc.samples > 1, subject, "alpha to coverage needs 4 samples")) {
    return {};
  }
  const Pipeline pipeline{pipelines_.add(desc)};
  if (require(pipeline.id != 0, subject, "the pipeline pool is full")) on_create(pipeline, desc);
  return pipeline;
}

void Device::destroy(Buffer& buffer) {
  if (!buffer || !require(buffers_.holds(buffer.id) && !pass_, "destroy", "no such buffer, or in a pass"))
    return;
  on_destroy(buffer);
  buffers_.remove(buffer.id);
  buffer = {};
}

void Device::destroy(Texture& texture) {
  if (!texture) return;
  if (!require(textures_.holds(texture.id) && !pass_, "destroy", "no such texture, or in a pass")) return;
  on_destroy(texture);
  textures_.remove(texture.id);
  texture = {};
}

void Device::write_buffer(Buffer buffer, std::span<const std::byte> bytes, std::size_t byte_offset) {
  const char* subject = "write_buffer";
  if (require(!pass_, subject, "a pass is open") &&
      require(buffers_.holds(buffer.id), subject, "no such buffer") &&
      require(byte_offset % 4 == 0 && bytes.size() % 4 == 0, subject, "not aligned to 4 bytes") &&
      require(byte_offset + bytes.size() <= desc_of(buffer).size, subject, "past the end") &&
      !bytes.empty()) {
    on_write(buffer, bytes, byte_offset);
  }
}

void Device::write_texture(Texture texture, std::span<const std::byte> bytes, TextureRegion region) {
  const char* subject = "write_texture";
  if (!require(!pass_, subject, "a pass is open")) return;
  if (!require(textures_.holds(texture.id), subject, "no such texture")) return;
  const TextureDesc& desc = desc_of(texture);
  const int level = region.mip_level;
  const bool inside = level >= 0 && level < desc.mip_levels &&
                      fit_span(region.x, region.width, mip_extent(desc.width, level)) &&
                      fit_span(region.y, region.height, mip_extent(desc.height, level)) &&
                      fit_span(region.z, region.depth, mip_extent(desc.depth, level));
  const std::size_t size = bytes_per_texel(desc.format) * region.width * region.height * region.depth;
  if (require(desc.format != Format::depth && desc.samples == 1, subject, "only passes can fill it") &&
      require(inside, subject, "the region is outside the texture") &&
      require(bytes.size() == size, subject, "the bytes do not match the region")) {
    on_write(texture, bytes, region);
  }
}

void Device::begin_pass(const PassDesc& pass) {
  const char* subject = "begin_pass";
  if (!require(!pass_, subject, "a pass is open")) return;
  if (!require(pass.colour || pass.depth, subject, "there is nothing to draw into")) return;
  for (const Texture target : {pass.colour, pass.resolve, pass.depth}) {
    if (target && !require(is_target(target), subject, "a texture is not a render target")) return;
  }
  const TextureDesc& first = desc_of(pass.colour ? pass.colour : pass.depth);
  if (!require(pass.mip_level >= 0 && pass.mip_level < first.mip_levels, subject, "no such level")) return;
  for (const Texture other : {pass.resolve, pass.depth}) {
    if (!other) continue;
    const bool same_size = desc_of(other).width == mip_extent(first.width, pass.mip_level) &&
                           desc_of(other).height == mip_extent(first.height, pass.mip_level);
    if (!require(same_size, subject, "the targets differ in size")) return;
  }
  const bool can_resolve = pass.colour && first.samples > 1 && desc_of(pass.resolve).samples == 1 &&
                           desc_of(pass.resolve).format == first.format;
  if (!require(!pass.resolve || can_resolve, subject, "the colour cannot be resolved into that texture"))
    return;
  pass_ = pass;
  on_begin_pass(pass);
}

void Device::draw(const Draw& call) {
  if (!pass_) {
    require(false, "draw", "no pass is open");
    return;
  }
  if (!require(pipelines_.holds(call.pipeline.id), "draw", "no such pipeline")) return;
  const PipelineDesc& pipeline = desc_of(call.pipeline);
  const char* subject = pipeline.shader.name;
  if (!require(suits_pass(pipeline, *pass_), subject, "its formats or samples differ from the pass's"))
    return;
  if (call.count == 0 || call.instances == 0) return;
  if (!require(has_geometry(call, pipeline), subject, "a vertex or index buffer is missing or short")) return;

  const bool is_bound = call.pipeline == last_bound_.pipeline && call.bindings == last_bound_.bindings &&
                        call.vertex_buffers == last_bound_.vertex_buffers;
  if (is_bound || bind(call, pipeline.shader)) on_draw(call);
}

bool Device::bind(const Draw& call, const Shader& shader) {
  Bindings used;
  for (const ShaderSlot& slot : shader.slots) {
    const Binding* binding = std::ranges::find(call.bindings, slot.binding, &Binding::number);
    if (binding == call.bindings.end() || !suits_slot(*binding, slot)) {
      std::array<char, 64> problem{};
      std::snprintf(problem.data(), problem.size(), "binding %u is missing or unsuitable", slot.binding);
      return require(false, shader.name, problem.data());
    }
    used.push_back(*binding);
  }
  on_bind(call, {used.begin(), used.size()});
  last_bound_ = call;
  return true;
}

void Device::end_pass() {
  require(pass_.has_value(), "end_pass", "no pass is open");
  if (pass_) on_end_pass(*pass_);
  pass_.reset();
  last_bound_.pipeline = {};
}

void Device::present(Texture picture) {
  const bool presentable =
      is_target(picture) && desc_of(picture).format == Format::rgba8 && desc_of(picture).samples == 1;
  if (require(!pass_, "present", "a pass is open") &&
      require(presentable, "present", "the picture is not a single-sampled rgba8 target")) {
    on_present(picture);
  }
}

std::size_t Device::bound_size(const Binding& binding) const {
  return std::min<std::size_t>(buffers_[binding.id].size - binding.offset, max_uniform_bytes);
}

bool Device::is_buffer(Buffer buffer, BufferUsage usage) const {
  return buffers_.holds(buffer.id) && desc_of(buffer).usage == usage;
}

bool Device::is_target(Texture texture) const {
  return textures_.holds(texture.id) && desc_of(texture).render_target;
}

bool Device::suits_pass(const PipelineDesc& pipeline, const PassDesc& pass) const {
  const auto matches = [&](Texture target, Format format) {
    if (!target) return format == Format::none;
    return desc_of(target).format == format && desc_of(target).samples == pipeline.samples;
  };
  return matches(pass.colour, pipeline.colour_format) && matches(pass.depth, pipeline.depth_format);
}

bool Device::suits_slot(const Binding& binding, const ShaderSlot& slot) const {
  if (slot.kind == SlotKind::uniforms) {
    return binding.kind == Binding::Kind::buffer && is_buffer({binding.id}, BufferUsage::uniform) &&
           binding.offset % uniform_offset_alignment == 0 && binding.offset < buffers_[binding.id].size;
  }
  if (slot.kind == SlotKind::sampler || slot.kind == SlotKind::comparison_sampler) {
    return binding.kind == Binding::Kind::sampler && samplers_.holds(binding.id) &&
           samplers_[binding.id].compare == (slot.kind == SlotKind::comparison_sampler);
  }
  if (binding.kind != Binding::Kind::texture || !textures_.holds(binding.id)) return false;
  const TextureDesc& texture = textures_[binding.id];
  if (texture.samples > 1 || binding.mip_level >= texture.mip_levels) return false;
  if (slot.kind == SlotKind::depth_texture) return texture.format == Format::depth;
  const bool filterable = texture.format != Format::rgba32f && texture.format != Format::depth;
  return (texture.depth > 1) == (slot.kind == SlotKind::texture_3d) &&
         (filterable || slot.sampler_binding < 0);
}

bool Device::has_geometry(const Draw& call, const PipelineDesc& pipeline) const {
  if (call.vertex_buffers.size() != pipeline.vertex_layouts.size()) return false;
  for (const VertexSource& source : call.vertex_buffers) {
    if (!is_buffer(source.buffer, BufferUsage::vertex)) return false;
    if (source.offset % 4 != 0 || source.offset >= desc_of(source.buffer).size) return false;
  }
  if (!call.index_buffer) return true;
  return is_buffer(call.index_buffer, BufferUsage::index) &&
         call.first + call.count <= desc_of(call.index_buffer).size / sizeof(std::uint32_t);
}

}  // namespace pokeable::gpu
