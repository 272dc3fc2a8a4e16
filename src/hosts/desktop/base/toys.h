// The toys that the program holds.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "engine/toy/toy.h"

namespace pokeable::desktop {

struct ToyEntry {
  /// As its page and the command line spell it.
  std::string_view name;
  const char* title;
  std::unique_ptr<Toy> (*make)(const LaunchOptions& options);
  /// It has the docked card, and opens and saves files.
  bool has_worlds = false;
};

std::span<const ToyEntry> toy_entries();
/// Ignores case, spaces, hyphens and underscores. Null if there is none.
const ToyEntry* find_toy(std::string_view name);
const ToyEntry& toy_with_worlds();

/// Runs a command. A refusal is thrown as a `Failure`.
Value command(Toy& toy, std::string_view name, std::vector<Value> arguments = {},
              std::span<const std::byte> bytes = {});

}  // namespace pokeable::desktop
