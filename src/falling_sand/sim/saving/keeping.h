// Whole worlds into files and out of them, with their plugins compiled again from their sources.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "falling_sand/sim/saving/world_file.h"
#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {

std::vector<std::uint8_t> save_world(const World& world);

/// A file that has been read and checked, and has touched no world yet.
struct OpenedFile {
  /// Null if the file was refused.
  std::unique_ptr<SavedWorld> saved;
  Plugins plugins;
  /// A sentence that names the cause.
  std::string error;

  /// Replaces the world's state, settings and plugins. The file must not have been refused.
  void pour_into(World& world) const;
};

OpenedFile open_world_file(std::span<const std::uint8_t> file);

}  // namespace pokeable::falling_sand
