// What a script's `info()` says, and the material that follows from it.
#pragma once

#include <string>

#include "falling_sand/sim/materials/material.h"
#include "falling_sand/sim/plugins/hand.h"
#include "rhai/value.h"

namespace pokeable::falling_sand {

struct PluginInfo {
  std::string name;
  /// sRGB, as 0xRRGGBB.
  std::uint32_t colour = 0;
  int alpha = 255;
  int jitter = 0;
  int density = 128;
  bool is_movable = true;
  bool glows = false;
};

struct InfoReading {
  PluginInfo info;
  /// Both are empty if all is well.
  std::string error;
  std::string warning;
};

/// Numbers are clamped to their ranges, and fields that it does not know are ignored.
InfoReading read_info(const rhai::Value& map);

/// If a built-in material or a tool has the name already, " (plugin)" is added to it.
Material material_of(const PluginInfo& info, const Habit& habit);

}  // namespace pokeable::falling_sand
