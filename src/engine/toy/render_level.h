// How much work a view puts into a frame. Nothing here touches a simulation.
#pragma once

#include <array>
#include <cstddef>

#include "engine/toy/launch_options.h"

namespace pokeable {

struct RenderLevel {
  float resolution_share = 1.0f;  // Of the screen's pixels, along each side.
  int shadow_size = 1024;         // In texels, along each side.
  float crumb_share = 1.0f;       // Of the grains, dust and crumbs that have no mass.
  bool has_lens = true;

  bool operator==(const RenderLevel&) const = default;
};

// From the best to the cheapest. Each step takes off about 30% of the pixels.
inline constexpr std::array<RenderLevel, 5> render_levels{{{1.0f, 1024, 1.0f, true},
                                                           {0.87f, 1024, 0.8f, true},
                                                           {0.75f, 768, 0.6f, true},
                                                           {0.62f, 768, 0.4f, true},
                                                           {0.5f, 512, 0.25f, false}}};

// The place of a preset in `render_levels`.
constexpr std::size_t render_step(Quality quality) {
  if (quality == Quality::high) return 0;
  return quality == Quality::medium ? render_levels.size() / 2 : render_levels.size() - 1;
}

}  // namespace pokeable
