// A pipeline in OpenGL's terms: a linked program, and the loose state that goes with it.
#pragma once

#include <GLES3/gl3.h>

#include <string>

#include "engine/gpu/descriptors.h"
#include "engine/gpu/gl/gl_device.h"

namespace pokeable::gpu {

// A driver compiles in the background, and several programs at once, until it is asked how one went.
LinkingProgram start_linking(const Shader& shader);
// The nth uniform slot of the shader then reads buffer index n, and its nth texture slot reads texture unit
// n. Returns what the compiler said on failure, and otherwise nothing.
std::string finish_linking(const LinkingProgram& linking, const Shader& shader);

void apply_pipeline_state(const PipelineDesc& pipeline);

}  // namespace pokeable::gpu
