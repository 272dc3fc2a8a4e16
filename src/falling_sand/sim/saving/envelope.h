// The outside of a world file: a header with the signature, version, length and checksums, and then named
// sections.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "falling_sand/sim/saving/records.h"

namespace pokeable::falling_sand::saving {

inline constexpr std::uint32_t format_version = 1;
inline constexpr std::size_t header_bytes = 25;
inline constexpr std::size_t most_sections = 64;

struct Section {
  /// Four letters. A reader may skip one that it does not know, unless the first is a capital.
  std::string tag;
  Buffer content;
};

Buffer seal(std::span<const Section> sections, std::uint32_t version = format_version);

struct Unsealing {
  /// No two have the same tag.
  std::vector<Section> sections;
  /// Empty if all is well.
  std::string error;
};

Unsealing unseal(BufferView file);

/// The CRC-32 of PNG and gzip.
std::uint32_t checksum_of(BufferView bytes);

/// The message for a damaged file. `reason` is a clause.
std::string corruption(std::string_view reason);

}  // namespace pokeable::falling_sand::saving
