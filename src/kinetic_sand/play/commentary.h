// Watches the world, and says what has happened in it: as sounds, and as toasts for milestones.
#pragma once

#include "engine/toy/toy.h"
#include "kinetic_sand/sim/sand_world.h"

namespace pokeable::kinetic_sand {

class Commentary {
 public:
  Commentary(SandWorld& world, Sounds& sounds, Toasts& toasts)
      : world_(world), sounds_(sounds), toasts_(toasts) {}

  /// Call this after every step of the world or of its tools.
  void observe();

 private:
  void sound_knife();
  void sound_tools();
  void sound_falls();
  void announce_milestones();
  void greet_dinosaur();

  SandWorld& world_;
  Sounds& sounds_;
  Toasts& toasts_;
  /// Over every block so far.
  int slices_ = 0;
  /// What the world said when it was last observed.
  int seen_slices_ = 0;
  int seen_falls_ = 0;
  std::uint32_t seen_tick_ = 0;
  glm::vec2 seen_blade_cm_{0.0f};
  Dinosaur::Stage seen_dinosaur_ = Dinosaur::Stage::absent;
  bool seen_wave_ = false;
  std::optional<std::uint32_t> splat_tick_;
};

}  // namespace pokeable::kinetic_sand
