// A material that a Rhai script defines. docs/plugins.md describes the interface.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "falling_sand/sim/materials/material.h"
#include "falling_sand/sim/plugins/plugin_record.h"
#include "rhai/error.h"
#include "rhai/program.h"

namespace pokeable::falling_sand {

/// All that follows from a plugin's source.
struct Script {
  std::string file;
  std::string source;
  /// What it calls itself. Its material has another name if that one is taken.
  std::string own_name;
  Material material;
  /// Names the file, and a mistake that did not stop it loading. Usually empty.
  std::string warning;
  std::shared_ptr<const rhai::Program> program;
  std::optional<rhai::FunctionId> update;
};

struct Plugin {
  std::shared_ptr<const Script> script;
  /// It has failed, and its material lies still until it is loaded again.
  bool is_stopped = false;

  const std::string& name() const { return script->material.name; }
  PluginRecord record() const { return {name(), script->file, script->source, is_stopped}; }

  bool operator==(const Plugin&) const = default;
};

/// In the order of their materials' ids.
using Plugins = std::vector<Plugin>;

struct PluginReading {
  /// Its script is null if it was refused.
  Plugin plugin;
  /// Names the file, the place in it if there is one, and the cause.
  std::string error;
};

/// Compiles a file's bytes, however they were saved, and asks the script about its material.
PluginReading read_plugin(std::span<const std::uint8_t> bytes, std::string_view file);
PluginReading read_plugin(std::string_view source, std::string_view file);

/// Puts the plugin in place of the one of its name, or else at the end. Returns false if there is no room.
bool add_or_replace(Plugins& plugins, const Plugin& plugin);
/// The error to give then.
std::string no_room_for(const Plugin& plugin);

/// The first steps of `read_plugin`, which suit any script: they fill in `source` and `program`.
std::optional<rhai::Error> compile_script(std::span<const std::uint8_t> bytes, Script& script);

}  // namespace pokeable::falling_sand
