// Reads and writes whole files. Each function throws a `Failure` that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace pokeable::desktop {

using Path = std::filesystem::path;

/// More than the largest world takes, even as text.
inline constexpr std::size_t most_file_mebibytes = 64;

std::string read_file(const Path& path);

/// Writes a new file beside the old, and renames it once it is whole and on the disk. So the path always has
/// either all of the old contents or all of the new. A link is followed, and a device or a pipe is written
/// to.
void write_file(const Path& path, std::string_view contents);

/// Fails now if `write_file` would, for want of a folder or of permission. It changes nothing.
void require_writable(const Path& path);

void make_folder(const Path& path);

/// In lower case, with its dot.
std::string extension_of(const Path& path);

inline std::span<const std::byte> bytes_of(std::string_view contents) {
  return std::as_bytes(std::span(contents));
}

}  // namespace pokeable::desktop
