// GlDevice's resources: making, filling and freeing them.
#include <algorithm>

#include "engine/gpu/gl/gl_device.h"
#include "engine/gpu/gl/gl_formats.h"
#include "engine/gpu/gl/gl_pipeline.h"

namespace pokeable::gpu {
namespace {

constexpr GLenum texture_max_anisotropy = 0x84FE;  // EXT_texture_filter_anisotropic

// WebGL fixes a buffer's role by the target it is first bound to.
GLenum gl_target(BufferUsage usage) {
  if (usage == BufferUsage::index) return GL_ELEMENT_ARRAY_BUFFER;
  return usage == BufferUsage::uniform ? GL_UNIFORM_BUFFER : GL_ARRAY_BUFFER;
}

// Every filter selects a mip level, as WebGPU's do, so that textureSampleLevel agrees.
GLint minification_filter(Filter filter) {
  if (filter == Filter::nearest) return GL_NEAREST_MIPMAP_NEAREST;
  return filter == Filter::linear ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
}

GLuint make_sampler(const SamplerDesc& desc) {
  GLuint name = 0;
  glGenSamplers(1, &name);
  glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, minification_filter(desc.filter));
  glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, desc.filter == Filter::nearest ? GL_NEAREST : GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glSamplerParameteri(name, axis, desc.wrap == Wrap::repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
  if (desc.compare) {
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
  }
  if (desc.filter == Filter::mipmap && desc.anisotropy > 1) {
    glSamplerParameterf(name, texture_max_anisotropy, static_cast<float>(desc.anisotropy));
  }
  return name;
}

}  // namespace

GlDevice::GlDevice() {
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glFrontFace(GL_CW);
  glDisable(GL_DITHER);
  sampler_names_[0] = make_sampler({.filter = Filter::nearest});
  framebuffers_.reserve(max_textures);
}

GlDevice::~GlDevice() {
  for (std::uint32_t id = 1; id < max_textures; ++id) {
    if (texture_names_[id] != 0) GlDevice::on_destroy(Texture{id});
  }
  glDeleteBuffers(max_buffers, buffer_names_.data());
  glDeleteSamplers(max_samplers, sampler_names_.data());
  std::ranges::for_each(programs_, glDeleteProgram);
}

void GlDevice::on_create(Buffer buffer, const BufferDesc& desc) {
#ifdef __wasm__
  const std::vector<std::byte> zeros;  // WebGL clears new buffers itself, and wasm memory never shrinks.
#else
  const std::vector<std::byte> zeros(desc.size);
#endif
  glGenBuffers(1, &buffer_names_[buffer.id]);
  glBindBuffer(gl_target(desc.usage), buffer_names_[buffer.id]);
  // A driver may keep a dynamic buffer in the CPU's memory, and a mesh is read far more than it is written.
  const GLenum hint = desc.usage == BufferUsage::uniform ? GL_DYNAMIC_DRAW : GL_STATIC_DRAW;
  glBufferData(gl_target(desc.usage), static_cast<GLsizeiptr>(desc.size), zeros.data(), hint);
}

void GlDevice::on_create(Texture texture, const TextureDesc& desc) {
  Name& name = texture_names_[texture.id];
  const GLenum storage = gl_format(desc.format).storage;
  if (desc.samples > 1) {
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc.samples, storage, desc.width, desc.height);
    return;
  }
  exposed_mip_level_[texture.id] = all_mip_levels;
  glGenTextures(1, &name);
  glBindTexture(gl_target(desc), name);
  bound_.textures = {};
  if (desc.depth > 1) {
    glTexStorage3D(GL_TEXTURE_3D, desc.mip_levels, storage, desc.width, desc.height, desc.depth);
  } else {
    glTexStorage2D(GL_TEXTURE_2D, desc.mip_levels, storage, desc.width, desc.height);
  }
}

void GlDevice::on_create(Sampler sampler, const SamplerDesc& desc) {
  sampler_names_[sampler.id] = make_sampler(desc);
}

void GlDevice::on_create(Pipeline pipeline, const PipelineDesc& desc) {
  unfinished_.emplace_back(pipeline, start_linking(desc.shader));
  programs_[pipeline.id] = unfinished_.back().second.program;
}

void GlDevice::finish_pipelines() {
  for (const auto& [pipeline, linking] : std::exchange(unfinished_, {})) {
    const Shader& shader = desc_of(pipeline).shader;
    const std::string log = finish_linking(linking, shader);
    require(log.empty(), shader.name, log.c_str());
    current_pipeline_ = {};
  }
}

void GlDevice::on_destroy(Buffer buffer) {
  glDeleteBuffers(1, &buffer_names_[buffer.id]);
  buffer_names_[buffer.id] = 0;
  bound_.uniforms = {};
}

void GlDevice::on_destroy(Texture texture) {
  const auto uses_texture = [&](const Framebuffer& framebuffer) {
    return framebuffer.attachments.colour == texture || framebuffer.attachments.depth == texture;
  };
  for (const Framebuffer& framebuffer : framebuffers_) {
    if (uses_texture(framebuffer)) glDeleteFramebuffers(1, &framebuffer.name);
  }
  std::erase_if(framebuffers_, uses_texture);

  if (desc_of(texture).samples > 1) {
    glDeleteRenderbuffers(1, &texture_names_[texture.id]);
  } else {
    glDeleteTextures(1, &texture_names_[texture.id]);
  }
  texture_names_[texture.id] = 0;
}

void GlDevice::on_write(Buffer buffer, std::span<const std::byte> bytes, std::size_t byte_offset) {
  const GLenum target = gl_target(desc_of(buffer).usage);
  glBindBuffer(target, buffer_names_[buffer.id]);
  glBufferSubData(target, static_cast<GLintptr>(byte_offset), static_cast<GLsizeiptr>(bytes.size()),
                  bytes.data());
}

void GlDevice::on_write(Texture texture, std::span<const std::byte> bytes, const TextureRegion& region) {
  const TextureDesc& desc = desc_of(texture);
  const GlTextureFormat format = gl_format(desc.format);
  glBindTexture(gl_target(desc), texture_names_[texture.id]);
  bound_.textures = {};
  if (desc.depth > 1) {
    glTexSubImage3D(GL_TEXTURE_3D, region.mip_level, region.x, region.y, region.z, region.width,
                    region.height, region.depth, format.channels, format.type, bytes.data());
  } else {
    glTexSubImage2D(GL_TEXTURE_2D, region.mip_level, region.x, region.y, region.width, region.height,
                    format.channels, format.type, bytes.data());
  }
}

}  // namespace pokeable::gpu
