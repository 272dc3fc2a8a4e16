// The standing sand that is on the move: blocks that slide, and slabs that creep, crack and let go.
//
// A slab begins in the grid, where it is only drawn leaning and can be cut again. It cracks into clumps late
// in its hold, and carries them along its lean until each one's part of it lets go.
#pragma once

#include <optional>
#include <vector>

#include "kinetic_sand/sim/failure/fracture.h"
#include "kinetic_sand/sim/failure/slab_motion.h"
#include "kinetic_sand/sim/material.h"

namespace pokeable::kinetic_sand {

/// Cohesion alone holds up anything lower than this.
constexpr float lowest_failing_cm = 2.8f;

enum class Fate : std::uint8_t {
  slides,      ///< Free on all sides, and stays standing.
  topples,     ///< Free on all sides, and falls.
  tears_away,  ///< Still bonded to other sand, so it cannot lean until it has cracked.
};

struct Slab {
  Region region;
  SlabMotion motion;
  Fate fate = Fate::topples;
  /// Relative to the material's.
  float bond_strength = 1.0f;
  /// The share of that strength that is left across its main cracks.
  float crack_strength = 0.08f;
  /// Unless it is too weak or too strong to have one.
  Brink brink = Brink::patchy;
};

class Slabs {
 public:
  Slabs(SandGrid& grid, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh);

  void clear(std::uint32_t seed);
  void add(Slab slab);
  /// A knife has cut cells that a slab has claimed.
  void note_recut();

  /// The slab that stands on `blade_goal` stays whole a little longer, so that the blade can cut it.
  void step(const Material& material, std::uint32_t tick, std::optional<ColumnId> blade_goal);
  void add_poses(PoseField& poses) const;

  [[nodiscard]] int count() const { return static_cast<int>(active_.size()); }
  /// How many slabs have begun to let go, and the mass that stood until it was turned into clumps.
  [[nodiscard]] int fall_count() const { return fall_count_; }
  [[nodiscard]] int crumbled_mass() const { return crumbled_mass_; }

 private:
  struct HeldClump {
    int clump;
    glm::vec3 rest_cm;
    glm::vec3 plate_centre_cm;
    float release_progress;
  };
  enum class Stage : std::uint8_t { whole, cracking, cracked, done };
  struct Active {
    Slab slab;
    Stage stage = Stage::whole;
    /// The progress of its first end when it became clumps.
    float cracked_at = 0.0f;
    /// How far it is overdue to crack, in seconds of creep.
    float overdue_s = 0.0f;
    bool awaits_blade = false;
    std::vector<HeldClump> held;
    bool has_let_go = false;
  };

  static bool is_due(const Active& active, const Material& material);
  void await_blade(Active& active, const Material& material, std::optional<ColumnId> blade_goal);
  void abandon_fracture(Active& active);
  void crack_next(const Material& material, std::uint32_t tick);
  void take_up_clumps(Active& active, const Material& material);
  void carry_clumps(Active& active);
  void stop_moving(const Slab& slab);

  SandGrid& grid_;
  Rubble& rubble_;
  Fracture fracture_;
  Random random_;
  std::vector<Active> active_;
  int fall_count_ = 0;
  int crumbled_mass_ = 0;
};

}  // namespace pokeable::kinetic_sand
