#include "falling_sand/sim/air/wind.h"

#include "engine/core/maths.h"

namespace pokeable::falling_sand {

int breeze_at(std::uint32_t tick, float strength) {
  constexpr float strongest = 0.55f;
  constexpr int swing_ticks = 1500;
  constexpr int flurry_ticks = 330;
  const int swing = (3 * wave(tick, swing_ticks) + wave(tick, flurry_ticks)) / 4;
  return static_cast<int>(static_cast<float>(swing) * strongest * strength);
}

Wind::Wind(Point cells)
    : patches_((cells + patch_size - 1) / patch_size),
      gusts_(static_cast<std::size_t>(patches_.x + 2) * (patches_.y + 2), glm::ivec2(0)),
      next_(gusts_) {}

void Wind::set_gust_in(Point patch, glm::ivec2 gust) {
  gusts_[index(patch)] = gust;
  is_calm_ &= gust == glm::ivec2(0);
}

void Wind::blow(Point centre, int radius, glm::ivec2 velocity, int outwards) {
  const int reach = radius + patch_size;
  const Point first = glm::max((centre - reach) / patch_size, 0);
  const Point last = glm::min((centre + reach) / patch_size, patches_ - 1);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const Point offset = Point(x, y) * patch_size + patch_size / 2 - centre;
      const int distance = round_to_int(glm::length(glm::vec2(offset)));
      if (distance >= reach) continue;
      glm::ivec2& gust = gusts_[index({x, y})];
      const glm::ivec2 wanted = velocity + offset * outwards / std::max(distance, 1);
      const int closeness = std::min(2 * (reach - distance), reach);
      gust = glm::clamp(gust + (wanted - gust) * closeness / reach, -strongest_gust, strongest_gust);
      is_calm_ = false;
    }
  }
}

void Wind::step() {
  if (is_calm_) return;
  is_calm_ = true;
  const int below = patches_.x + 2;
  // The share of a patch's air, in 256ths, that enters the next one in a tick.
  const auto inflow = [](int speed) { return 6 + std::clamp(speed / (2 * patch_size), 0, 48); };
  for (int y = 0; y < patches_.y; ++y) {
    for (int x = 0; x < patches_.x; ++x) {
      const int at = index({x, y});
      const glm::ivec2 here = gusts_[at];
      glm::ivec2 sum = here * 249;
      sum += (gusts_[at - 1] - here) * inflow(gusts_[at - 1].x);
      sum += (gusts_[at + 1] - here) * inflow(-gusts_[at + 1].x);
      sum += (gusts_[at - below] - here) * inflow(gusts_[at - below].y);
      sum += (gusts_[at + below] - here) * inflow(-gusts_[at + below].y);
      // Division rounds towards zero, so every gust ends.
      next_[at] = sum / 256;
      is_calm_ &= next_[at] == glm::ivec2(0);
    }
  }
  std::swap(gusts_, next_);
}

}  // namespace pokeable::falling_sand
