// A plugin as it is kept in a saved world and in the undo history.
#pragma once

#include <cstddef>
#include <string>

namespace pokeable::falling_sand {

/// A world has at most this many plugins. Their materials' ids follow the built-in ones, in order.
inline constexpr std::size_t most_plugins = 64;
inline constexpr std::size_t most_plugin_source_bytes = 256 * 1024;
/// For a material's name and for a file's, in UTF-8.
inline constexpr std::size_t most_name_bytes = 255;

struct PluginRecord {
  /// Its material's name, which no other material in the world has.
  std::string name;
  /// The file that it came from, for messages.
  std::string file;
  /// UTF-8.
  std::string source;
  /// It has failed, and its material lies still until it is loaded again.
  bool is_stopped = false;

  bool operator==(const PluginRecord&) const = default;
};

}  // namespace pokeable::falling_sand
