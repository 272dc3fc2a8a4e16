#include "engine/toy/input.h"

#include <algorithm>
#include <glm/common.hpp>

namespace pokeable {

Viewport make_viewport(glm::vec2 css_size, float device_pixel_ratio) {
  constexpr float max_pixel_ratio = 2.0f;
  constexpr float max_side_px = 4096.0f;
  const glm::vec2 size = glm::max(css_size, 1.0f);
  const float ratio = std::min({device_pixel_ratio, max_pixel_ratio, max_side_px / std::max(size.x, size.y)});
  return {size, ratio, glm::ivec2(glm::max(glm::round(size * ratio), 1.0f))};
}

}  // namespace pokeable
