// GlDevice's frames: passes, draws and presenting.
#include <algorithm>

#include "engine/gpu/gl/gl_device.h"
#include "engine/gpu/gl/gl_formats.h"
#include "engine/gpu/gl/gl_pipeline.h"

namespace pokeable::gpu {
namespace {

constexpr std::uint32_t attribute_locations = 16;

// GL takes an offset into a bound buffer in the place of a pointer.
const void* as_pointer(std::uintptr_t byte_offset) {
  return reinterpret_cast<const void*>(byte_offset);  // NOLINT(performance-no-int-to-ptr)
}

void point_attribute(const VertexAttribute& attribute, const VertexLayout& layout, std::uint32_t offset) {
  const GlVertexFormat format = gl_format(attribute.format);
  const auto stride = static_cast<GLsizei>(layout.stride);
  const void* start = as_pointer(offset + attribute.offset);
  if (format.is_integer()) {
    glVertexAttribIPointer(attribute.location, format.components, format.type, stride, start);
  } else {
    glVertexAttribPointer(attribute.location, format.components, format.type, format.normalised, stride,
                          start);
  }
  glVertexAttribDivisor(attribute.location, layout.step == Step::instance ? 1 : 0);
}

}  // namespace

void GlDevice::set_screen(int width, int height, std::uint32_t framebuffer) {
  screen_width_ = width;
  screen_height_ = height;
  screen_framebuffer_ = framebuffer;
}

void GlDevice::on_begin_pass(const PassDesc& pass) {
  const TextureDesc& target = desc_of(pass.colour ? pass.colour : pass.depth);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_for({pass.colour, pass.mip_level, pass.depth}));
  glViewport(0, 0, mip_extent(target.width, pass.mip_level), mip_extent(target.height, pass.mip_level));
  if (pass.colour && pass.clear_colour) glClearBufferfv(GL_COLOR, 0, pass.clear_value.data());
  if (pass.depth && pass.clear_depth) {
    constexpr std::array<float, 4> far_plane{1.0f};
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_DEPTH, 0, far_plane.data());
  }
  current_pipeline_ = {};
}

void GlDevice::on_bind(const Draw& call, SlotBindings bindings) {
  if (!unfinished_.empty()) finish_pipelines();
  const PipelineDesc& pipeline = desc_of(call.pipeline);
  if (call.pipeline != current_pipeline_) {
    glUseProgram(programs_[call.pipeline.id]);
    apply_pipeline_state(pipeline);
    current_pipeline_ = call.pipeline;
  }
  bind_resources(pipeline.shader, bindings);
  bind_vertex_buffers(pipeline, call);
}

void GlDevice::on_draw(const Draw& call) {
  const GLenum mode =
      desc_of(call.pipeline).topology == Topology::triangles ? GL_TRIANGLES : GL_TRIANGLE_STRIP;
  const auto count = static_cast<GLsizei>(call.count);
  const auto instances = static_cast<GLsizei>(call.instances);
  if (call.index_buffer) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer_names_[call.index_buffer.id]);
    glDrawElementsInstanced(mode, count, GL_UNSIGNED_INT, as_pointer(call.first * sizeof(GLuint)), instances);
  } else {
    glDrawArraysInstanced(mode, static_cast<GLint>(call.first), count, instances);
  }
}

void GlDevice::on_end_pass(const PassDesc& pass) {
  if (!pass.resolve) return;
  const Name resolved = framebuffer_for({.colour = pass.resolve});
  const Name multisampled = framebuffer_for({pass.colour, 0, pass.depth});
  const TextureDesc& size = desc_of(pass.resolve);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
  glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  constexpr auto spent = std::to_array<GLenum>({GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT});
  glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, spent.size(), spent.data());
}

void GlDevice::on_present(Texture picture) {
  const TextureDesc& size = desc_of(picture);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_for({.colour = picture}));
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen_framebuffer_);
  glBlitFramebuffer(0, 0, size.width, size.height, 0, screen_height_, screen_width_, 0, GL_COLOR_BUFFER_BIT,
                    GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, screen_framebuffer_);
  // The host may draw with the same context before the next frame.
  bound_ = {};
}

GlDevice::Name GlDevice::framebuffer_for(const Attachments& attachments) {
  const auto known = std::ranges::find(framebuffers_, attachments, &Framebuffer::attachments);
  if (known != framebuffers_.end()) return known->name;

  Name name = 0;
  glGenFramebuffers(1, &name);
  glBindFramebuffer(GL_FRAMEBUFFER, name);
  attach(GL_COLOR_ATTACHMENT0, attachments.colour, attachments.mip_level);
  attach(GL_DEPTH_ATTACHMENT, attachments.depth, 0);
  require(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE, "begin_pass",
          "this GPU cannot draw into these targets");
  framebuffers_.push_back({attachments, name});
  return name;
}

void GlDevice::attach(std::uint32_t attachment_point, Texture texture, int mip_level) {
  if (!texture) return;
  const Name name = texture_names_[texture.id];
  if (desc_of(texture).samples > 1) {
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment_point, GL_RENDERBUFFER, name);
  } else {
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment_point, GL_TEXTURE_2D, name, mip_level);
  }
}

void GlDevice::bind_resources(const Shader& shader, SlotBindings bindings) {
  GLuint buffer_index = 0;
  GLuint texture_unit = 0;
  for (std::size_t index = 0; index < bindings.size(); ++index) {
    const ShaderSlot& slot = shader.slots[index];
    const Binding& binding = bindings[index];
    if (slot.kind == SlotKind::uniforms) {
      if (std::exchange(bound_.uniforms[buffer_index], binding) != binding) {
        glBindBufferRange(GL_UNIFORM_BUFFER, buffer_index, buffer_names_[binding.id],
                          static_cast<GLintptr>(binding.offset),
                          static_cast<GLsizeiptr>(bound_size(binding)));
      }
      ++buffer_index;
    } else if (slot.is_texture()) {
      const auto sampler =
          std::ranges::find(bindings, static_cast<std::uint32_t>(slot.sampler_binding), &Binding::number);
      const Name name = sampler_names_[sampler == bindings.end() ? 0 : sampler->id];
      if (std::exchange(bound_.samplers[texture_unit], name) != name) glBindSampler(texture_unit, name);
      bind_texture(binding, texture_unit++);
    }
  }
}

// GL has no texture views. Narrowing the texture's own range of levels does the same job.
void GlDevice::bind_texture(const Binding& binding, std::uint32_t unit) {
  const Name name = texture_names_[binding.id];
  const bool is_exposed =
      std::exchange(exposed_mip_level_[binding.id], binding.mip_level) == binding.mip_level;
  if (std::exchange(bound_.textures[unit], name) == name && is_exposed) return;
  const TextureDesc& desc = desc_of(Texture{binding.id});
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(gl_target(desc), name);
  if (is_exposed) return;
  const bool whole = binding.mip_level == all_mip_levels;
  glTexParameteri(gl_target(desc), GL_TEXTURE_BASE_LEVEL, whole ? 0 : binding.mip_level);
  glTexParameteri(gl_target(desc), GL_TEXTURE_MAX_LEVEL, whole ? desc.mip_levels - 1 : binding.mip_level);
}

void GlDevice::bind_vertex_buffers(const PipelineDesc& pipeline, const Draw& call) {
  std::uint32_t wanted = 0;
  for (std::size_t index = 0; index < call.vertex_buffers.size(); ++index) {
    const VertexLayout& layout = pipeline.vertex_layouts[index];
    const VertexSource& source = call.vertex_buffers[index];
    glBindBuffer(GL_ARRAY_BUFFER, buffer_names_[source.buffer.id]);
    for (const VertexAttribute& attribute : layout.attributes) {
      point_attribute(attribute, layout, source.offset);
      wanted |= 1u << attribute.location;
    }
  }
  for (GLuint location = 0; location < attribute_locations; ++location) {
    const std::uint32_t bit = 1u << location;
    if ((wanted & ~enabled_attributes_ & bit) != 0) glEnableVertexAttribArray(location);
    if ((~wanted & enabled_attributes_ & bit) != 0) glDisableVertexAttribArray(location);
  }
  enabled_attributes_ = wanted;
}

}  // namespace pokeable::gpu
