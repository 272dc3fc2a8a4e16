// The four-second loop. It drives the real knife through the real simulation; only the gathering at the end
// is animated. What it shows depends on the time alone, however many frames are drawn on the way there.
#pragma once

#include <optional>

#include "kinetic_sand/play/knife_hand.h"

namespace pokeable::kinetic_sand {

class Demo {
 public:
  static constexpr double loop_s = 4.0;

  static TraySetup setup(std::uint32_t seed) {
    return {.seed = seed, .loaf_lands = true, .remembers_clumps = true};
  }

  /// The world must be fresh from `setup(seed)`.
  Demo(SandWorld& world, KnifeHand& hand, std::uint32_t seed) : world_(world), hand_(hand), seed_(seed) {}

  /// Goes to a time since the demo began, in either direction.
  void seek(double time_s);
  Staging staging() const;

 private:
  void restart();
  void play_tick();

  SandWorld& world_;
  KnifeHand& hand_;
  std::uint32_t seed_;
  std::optional<ScriptedStroke> stroke_;
  bool has_rewound_ = false;
  float gathered_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
