// A pipeline in OpenGL's terms: a linked program, and the loose state that goes with it.
#pragma once

#include <GLES3/gl3.h>

#include <string>

#include "engine/gpu/descriptors.h"

namespace pokeable::gpu {

// The nth uniform slot of the shader reads buffer index n, and its nth texture slot reads texture unit n.
// On failure, `log` receives what the compiler said.
GLuint link_program(const Shader& shader, std::string& log);

void apply_pipeline_state(const PipelineDesc& pipeline);

}  // namespace pokeable::gpu
