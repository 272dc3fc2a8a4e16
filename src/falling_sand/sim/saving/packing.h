// Compression for any bytes, such as names, scripts and lists.
#pragma once

#include <cstddef>
#include <optional>

#include "falling_sand/sim/saving/records.h"

namespace pokeable::falling_sand::saving {

Buffer pack(BufferView bytes);

/// Returns nothing if they are damaged, or would come to more than `most_bytes`.
std::optional<Buffer> unpack(BufferView packed, std::size_t most_bytes);

}  // namespace pokeable::falling_sand::saving
