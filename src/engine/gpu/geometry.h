// Helpers for geometry that is built once.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/gpu/device.h"

namespace pokeable::gpu {

template <typename Values>
Buffer create_filled_buffer(Device& device, BufferUsage usage, const Values& values) {
  const Buffer buffer = device.create_buffer({.usage = usage, .size = bytes_of_all(values).size()});
  device.write_buffer(buffer, bytes_of_all(values));
  return buffer;
}

/// Appends the triangles of a lattice of vertices that are stored row by row from `first`. Its front is the
/// side from which the rows run rightwards and follow each other upwards.
inline void append_lattice(std::vector<std::uint32_t>& indices, std::uint32_t first, std::uint32_t row_length,
                           std::uint32_t rows) {
  for (std::uint32_t row = 0; row + 1 < rows; ++row) {
    for (std::uint32_t step = 0; step + 1 < row_length; ++step) {
      const std::uint32_t near = first + row * row_length + step;
      const std::uint32_t far = near + row_length;
      indices.insert(indices.end(), {near, near + 1, far + 1, near, far + 1, far});
    }
  }
}

}  // namespace pokeable::gpu
