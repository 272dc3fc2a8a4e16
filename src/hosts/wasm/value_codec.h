// Values as bytes, for crossing between wasm and the page. hosts/web/value-codec.ts is the other half.
//
// A value is its Value::Kind as one byte, then: a byte for a boolean; a float64 for a number; or a uint32
// count followed by bytes (UTF-8 in a string), items, or key and item pairs. All little-endian. Unlike JSON,
// this carries NaN to the code that reports it, and needs no float formatting in the module.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/toy/value.h"

namespace pokeable {

// Appends to `bytes`.
void encode_value(const Value& value, std::vector<std::byte>& bytes);

// Takes one value from the front of `bytes`. Whatever is cut short reads as zeros.
Value decode_value(std::span<const std::byte>& bytes);

}  // namespace pokeable
