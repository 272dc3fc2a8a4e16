// Plugins for the tests and the benchmarks.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {

/// `update` is that function's body, which starts on line 3. `fields` are added to what `info` returns.
inline std::string plugin_source(const std::string& name, const std::string& update = "",
                                 const std::string& fields = "") {
  return "fn info() { #{ name: \"" + name + "\", color: [40, 200, 160], " + fields + " } }\n" +
         "fn update(x, y) {\n" + update + "\n}\n";
}

/// Returns the id of its material. It must load.
inline MaterialId load_plugin(World& world, const std::string& source) {
  const auto [plugin, error] = read_plugin(source, "test.rhai");
  Plugins plugins = world.plugins();
  if (!plugin.script || !add_or_replace(plugins, plugin) || !world.set_plugins(plugins)) {
    std::fprintf(stderr, "The plugin did not load. %s\n", error.c_str());
    std::abort();
  }
  return world.materials().find(plugin.name()).value_or(air);
}

}  // namespace pokeable::falling_sand
