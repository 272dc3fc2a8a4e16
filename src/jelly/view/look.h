// How the jelly and its studio are shown, beside where the jelly is.
#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>

#include "engine/core/picture_clock.h"

namespace pokeable::jelly {

/// How the colours lie in the moulded cube. shaders/dye.wgsl mirrors these.
enum class Pattern : std::int32_t { plain, layers, swirl, two_tone };

inline constexpr int band_count = 6;

/// Colours are linear. A jelly's is the share of each primary that passes through one edge of the medium
/// cube.
struct Palette {
  Pattern pattern = Pattern::plain;
  /// The plain jelly's, and otherwise that of the shadow.
  glm::vec3 colour{1.0f};
  std::array<glm::vec3, band_count> bands{};
  glm::vec3 backdrop{0.8f};
  bool glows = false;

  bool operator==(const Palette&) const = default;
};

/// A knife stroke, in shares of the window's size.
struct Trail {
  glm::vec2 start{0.0f};
  glm::vec2 end{0.0f};
  float opacity = 0.0f;
};

struct Look {
  Palette palette;
  bool shows_fruit = false;
  bool shows_lattice = false;
  /// With a time, the bubbles rise.
  std::optional<double> fizz_s;
  /// From 0 to 1 as a shimmer runs over the jelly.
  float shimmer = 0.0f;
  Trail trail;
  Tween tween;
};

}  // namespace pokeable::jelly
