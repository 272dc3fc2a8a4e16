#include "engine/gpu/gl/gl_pipeline.h"

#include <array>

namespace pokeable::gpu {
namespace {

GLuint compile(GLenum stage, std::string_view source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.data();
  const auto length = static_cast<GLint>(source.size());
  glShaderSource(shader, 1, &text, &length);
  glCompileShader(shader);
  return shader;
}

std::string info_log(GLuint object, decltype(glGetShaderInfoLog) read) {
  std::array<char, 2048> text{};
  read(object, text.size(), nullptr, text.data());
  return text.data();
}

void assign_slots(GLuint program, const Shader& shader) {
  GLuint buffer_index = 0;
  GLint texture_unit = 0;
  glUseProgram(program);
  for (const ShaderSlot& slot : shader.slots) {
    for (const char* name : {slot.vertex_name, slot.fragment_name}) {
      if (name == nullptr) continue;
      if (slot.is_texture()) {
        glUniform1i(glGetUniformLocation(program, name), texture_unit);
      } else if (const GLuint block = glGetUniformBlockIndex(program, name); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, buffer_index);
      }
    }
    if (slot.is_texture()) ++texture_unit;
    if (slot.kind == SlotKind::uniforms) ++buffer_index;
  }
}

void set_enabled(GLenum capability, bool enabled) {
  if (enabled) {
    glEnable(capability);
  } else {
    glDisable(capability);
  }
}

void apply_blend(Blend blend) {
  set_enabled(GL_BLEND, blend != Blend::none);
  switch (blend) {
    case Blend::none:
      break;
    case Blend::alpha:
      glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
      break;
    case Blend::premultiplied:
      glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
      break;
    case Blend::additive:
      glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE);
      break;
    case Blend::multiply:
      glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE);
      break;
  }
}

}  // namespace

LinkingProgram start_linking(const Shader& shader) {
  const GLuint vertex = compile(GL_VERTEX_SHADER, shader.glsl_vertex);
  const GLuint fragment = compile(GL_FRAGMENT_SHADER, shader.glsl_fragment);
  const GLuint program = glCreateProgram();
  glAttachShader(program, vertex);
  glAttachShader(program, fragment);
  glLinkProgram(program);
  return {program, vertex, fragment};
}

std::string finish_linking(const LinkingProgram& linking, const Shader& shader) {
  const auto [program, vertex, fragment] = linking;
  std::string log;
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    log = "the GLSL did not link: " + info_log(vertex, glGetShaderInfoLog) +
          info_log(fragment, glGetShaderInfoLog) + info_log(program, glGetProgramInfoLog);
  } else {
    assign_slots(program, shader);
  }
  glDeleteShader(vertex);
  glDeleteShader(fragment);
  return log;
}

void apply_pipeline_state(const PipelineDesc& pipeline) {
  constexpr auto depth_functions =
      std::to_array<GLenum>({GL_ALWAYS, GL_LESS, GL_LEQUAL, GL_EQUAL, GL_GREATER});
  set_enabled(GL_CULL_FACE, pipeline.cull != Cull::none);
  glCullFace(pipeline.cull == Cull::front ? GL_FRONT : GL_BACK);
  set_enabled(GL_DEPTH_TEST, pipeline.depth_format != Format::none);
  glDepthFunc(depth_functions[static_cast<std::size_t>(pipeline.depth_test)]);
  glDepthMask(pipeline.depth_write ? GL_TRUE : GL_FALSE);
  set_enabled(GL_POLYGON_OFFSET_FILL, pipeline.depth_bias != 0 || pipeline.depth_bias_slope != 0.0f);
  glPolygonOffset(pipeline.depth_bias_slope, static_cast<float>(pipeline.depth_bias));
  set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, pipeline.alpha_to_coverage);
  apply_blend(pipeline.blend);
}

}  // namespace pokeable::gpu
