// The wasm side of the WebGPU device. It forwards each checked call to hosts/web/webgpu/.
#pragma once

#include <memory>

#include "engine/gpu/device.h"

namespace pokeable::gpu {

std::unique_ptr<Device> make_webgpu_device();

}  // namespace pokeable::gpu
