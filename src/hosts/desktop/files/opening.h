// Gives a toy a file: a world, a world as text, a plugin or a picture. A file that cannot be read or is
// refused changes nothing, and throws a `Failure` that names it and the cause.
#pragma once

#include <cstdint>

#include "engine/toy/toy.h"
#include "hosts/desktop/files/disk.h"

namespace pokeable::desktop {

enum class FileKind : std::uint8_t { world, plugin, picture };

struct InputFile {
  Path path;
  FileKind kind = FileKind::world;
  /// For a world as text, the file that it spells.
  std::string contents;
};

InputFile read_input(const Path& path);
/// A world replaces the plugins, and a picture may use their colours. So scripts go between the two.
std::vector<InputFile> in_opening_order(std::span<const InputFile> files);

/// `name` is what messages call the file. A plugin becomes the tool.
void open_input(Toy& toy, const InputFile& file, const std::string& name);

/// Throws the error in a command's `{ ok, error }`.
void require_ok(const Value& outcome);

/// Empties the toy's queue of toasts, and prints the warnings among them.
void print_warnings(Toy& toy);

}  // namespace pokeable::desktop
