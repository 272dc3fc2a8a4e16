// Every tool but the knife. Only one is in the sand at a time, so they share one Kneader.
#pragma once

#include "kinetic_sand/sim/tools/fingers.h"
#include "kinetic_sand/sim/tools/grip.h"
#include "kinetic_sand/sim/tools/hand_motion.h"
#include "kinetic_sand/sim/tools/mold.h"
#include "kinetic_sand/sim/tools/rake.h"
#include "kinetic_sand/sim/tools/roller.h"

namespace pokeable::kinetic_sand {

class Toolbox {
 public:
  Toolbox(SandGrid& grid, Packer& packer, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh)
      : kneader_(grid, packer, crumbs), grip_(grid, kneader_, rubble, crumbs, mesh, cues_) {}

  /// Forgets all work, and the sand that it holds. Call this before the rubble is cleared.
  void clear(std::uint32_t seed);
  /// Has every tool end its work at once, as when another is picked up.
  void finish();
  void step(const Material& material, std::uint32_t tick);

  Fingers& fingers() { return fingers_; }
  Grip& grip() { return grip_; }
  Mold& mold() { return mold_; }
  Rake& rake() { return rake_; }
  Roller& roller() { return roller_; }
  [[nodiscard]] const Grip& grip() const { return grip_; }
  [[nodiscard]] const HandMotion& hand() const { return hand_; }
  [[nodiscard]] const Mold& mold() const { return mold_; }
  [[nodiscard]] const Rake& rake() const { return rake_; }
  [[nodiscard]] const Roller& roller() const { return roller_; }

  [[nodiscard]] bool is_busy() const;
  /// The sand that a tool has taken up and not yet put back.
  [[nodiscard]] const Mass& carried() const { return kneader_.carried(); }
  ToolCues take_cues() { return std::exchange(cues_, {}); }

 private:
  ToolCues cues_;
  Kneader kneader_;
  Fingers fingers_{kneader_, cues_};
  Grip grip_;
  HandMotion hand_;
  Mold mold_{kneader_, cues_};
  Rake rake_{kneader_};
  Roller roller_{kneader_};
};

}  // namespace pokeable::kinetic_sand
