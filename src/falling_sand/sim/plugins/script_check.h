// Tries a script on its own, for a person who is writing one. It need not be a plugin.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pokeable::falling_sand {

/// Each names the file, the place in it if there is one, and the cause.
struct ScriptCheck {
  /// Empty if it passed.
  std::string error;
  std::vector<std::string> warnings;
};

/// Compiles a file's contents and runs their top level, in a small empty world. If there is a `fn info()`,
/// the script must also load as a plugin, and an `update` that fails on a lone cell is a warning.
ScriptCheck check_script(std::string_view contents, std::string_view file,
                         std::optional<std::uint64_t> most_operations,
                         const std::function<void(std::string_view)>& print);

}  // namespace pokeable::falling_sand
