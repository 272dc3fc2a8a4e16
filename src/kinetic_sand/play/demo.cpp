#include "kinetic_sand/play/demo.h"

#include <cmath>

#include "kinetic_sand/sim/grid/loaf.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr std::uint32_t tick_at(double seconds) {
  return static_cast<std::uint32_t>(seconds * ticks_per_second + 1e-6);
}

constexpr std::uint32_t knife_appears_tick = tick_at(0.5);
constexpr std::uint32_t cut_starts_tick = tick_at(0.625);
constexpr std::uint32_t knife_in_line_tick = tick_at(0.7);
/// The blade is still sinking as it meets the loaf.
constexpr std::uint32_t knife_lands_tick = tick_at(0.75);
constexpr double gathering_starts_s = 3.5;
constexpr double gathering_ends_s = 3.96;

/// Along the loaf, a third of the way in from its front.
constexpr glm::vec2 cut_from_cm{12.0f, loaf_half_size_cm.y / 3.0f};
constexpr glm::vec2 cut_to_cm{-12.0f, cut_from_cm.y};
constexpr float cut_speed_cm_s = 44.5f;
/// Where the knife comes from, just out of sight to the right.
constexpr glm::vec3 knife_wings_cm{7.0f, 4.5f, -3.5f};

float share_of_swing_left(std::uint32_t tick, std::uint32_t end_tick) {
  return saturate((static_cast<float>(end_tick) - static_cast<float>(tick)) /
                  static_cast<float>(end_tick - knife_appears_tick));
}

}  // namespace

void Demo::restart() {
  if (world_.tick() == 0) return;
  world_.reset(setup(seed_));
  hand_.clear();
  stroke_.reset();
  has_rewound_ = false;
}

void Demo::seek(double time_s) {
  double loop_time_s = std::fmod(time_s, loop_s);
  if (loop_time_s >= gathering_ends_s) loop_time_s = 0.0;
  const std::uint32_t tick = tick_at(std::min(loop_time_s, gathering_starts_s));
  gathered_ = saturate(
      static_cast<float>((loop_time_s - gathering_starts_s) / (gathering_ends_s - gathering_starts_s)));
  if (tick < world_.tick() || (has_rewound_ && gathered_ == 0.0f)) restart();
  while (world_.tick() < tick) {
    play_tick();
  }
  if (gathered_ > 0.0f && !has_rewound_) {
    world_.rewind_to_clumps();
    has_rewound_ = true;
  }
}

void Demo::play_tick() {
  if (world_.tick() == cut_starts_tick) stroke_.emplace(std::vector{cut_from_cm, cut_to_cm}, cut_speed_cm_s);
  if (stroke_ && !stroke_->advance(hand_)) stroke_.reset();
  world_.step();
  hand_.animate(tick_s);
}

Staging Demo::staging() const {
  Staging staging{.knife = hand_.pose(), .gathered = gathered_};
  const std::uint32_t tick = world_.tick();
  if (tick > knife_appears_tick && (tick <= cut_starts_tick || stroke_)) {
    // It swings in and down, and is in line with the cut before it meets the loaf.
    const float away = share_of_swing_left(tick, knife_in_line_tick);
    const float aloft = share_of_swing_left(tick, knife_lands_tick);
    const glm::vec2 blade_cm = stroke_ ? world_.knife().position_cm() : cut_from_cm;
    const glm::vec3 offset_cm =
        knife_wings_cm * glm::vec3(away * std::sqrt(away), square(aloft), square(away));
    staging.knife = KnifePose{at_height(blade_cm, 0.0f) + offset_cm, {-1.0f, 0.0f}};
  }
  return staging;
}

}  // namespace pokeable::kinetic_sand
