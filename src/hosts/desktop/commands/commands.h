// What the program can be asked to do. Each command throws a `Failure` if it cannot. docs/desktop.md
// describes them.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "hosts/desktop/base/toys.h"
#include "hosts/desktop/files/disk.h"

namespace pokeable::desktop {

struct PlayRequest {
  static constexpr int longest_side = 8192;

  /// Null for the one that was open last.
  const ToyEntry* toy = nullptr;
  std::vector<Path> files;
  LaunchOptions options;
  /// In points. By default, it is as it was last.
  std::optional<glm::ivec2> size;
  /// Pixels to a point. By default, the display's.
  std::optional<float> scale;
  std::vector<Path> plugin_folders;
};
void play(const PlayRequest& request);

struct RenderRequest {
  const ToyEntry* toy = nullptr;
  LaunchOptions options;
  double time_s = 0.0;
  /// With this it writes the whole loop.
  std::optional<double> fps;
  glm::ivec2 size{1080, 1080};
  Path output;
};
void render(const RenderRequest& request);

struct SimulateRequest {
  static constexpr glm::ivec2 usual_size{512, 384};

  std::optional<Path> world;
  std::optional<std::uint32_t> landscape_seed;
  std::optional<glm::ivec2> size;
  std::int64_t ticks = 0;
  int threads = 1;
  std::vector<Path> plugins;
  std::optional<Path> output;
  std::optional<Path> picture;
};
void simulate(const SimulateRequest& request);

struct ScriptRequest {
  Path file;
  /// By default, as many as a plugin has.
  std::optional<std::uint64_t> most_operations;
};
void script(const ScriptRequest& request);

}  // namespace pokeable::desktop
