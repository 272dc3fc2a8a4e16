// The hand that lifts. It tears a chunk out as jointed clumps and carries them, while the chunk droops, loses
// its edges and runs out in a thin stream from its lowest piece.
#pragma once

#include <optional>
#include <vector>

#include "kinetic_sand/sim/failure/fracture.h"
#include "kinetic_sand/sim/material.h"
#include "kinetic_sand/sim/tools/cues.h"
#include "kinetic_sand/sim/tools/hand_shape.h"
#include "kinetic_sand/sim/tools/kneader.h"

namespace pokeable::kinetic_sand {

class Grip {
 public:
  /// It carries a chunk this far above where it took it from, or higher where the sand is in the way.
  static constexpr float lift_cm = 6.0f;

  Grip(SandGrid& grid, Kneader& kneader, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh, ToolCues& cues);

  /// Call this before the rubble is cleared.
  void clear(std::uint32_t seed);

  void grab(const glm::vec3& point_cm);
  void carry_to(const glm::vec2& point_cm) { goal_cm_ = point_cm; }
  /// A chunk that has not yet come away is torn out first.
  void release() { is_held_ = false; }
  /// Lets go at once, or leaves the chunk where it is.
  void finish();

  void step(const Material& material, std::uint32_t tick);

  [[nodiscard]] bool is_busy() const { return stage_ != Stage::empty; }
  [[nodiscard]] bool is_pouring() const { return stage_ == Stage::carrying && held_s_ > pour_from_s; }
  [[nodiscard]] std::optional<HandTask> task() const;
  /// The mass that stood until it was torn out as clumps.
  [[nodiscard]] int crumbled_mass() const { return crumbled_mass_; }

 private:
  static constexpr float pour_from_s = 0.25f;

  enum class Stage : std::uint8_t { empty, closing, tearing, carrying };
  struct Piece {
    int clump;
    /// From the hand, in the chunk as it was torn out.
    glm::vec3 offset_cm;
  };

  [[nodiscard]] float held_cm3() const;
  /// The radius of a ball of what is left of it.
  [[nodiscard]] float size_cm(const Piece& piece) const;
  void outline_chunk();
  void heap_up_bed(std::uint32_t tick);
  void begin_tearing(const Material& material, std::uint32_t tick);
  void roughen_hollow();
  void take_up_pieces();
  void set_claimed(bool claimed);
  void move_hand();
  void place_pieces();
  void shed_edge();
  void pour(const Material& material);
  void let_go(const Piece& piece);

  SandGrid& grid_;
  Kneader& kneader_;
  Rubble& rubble_;
  Crumbs& crumbs_;
  ToolCues& cues_;
  Fracture fracture_;
  RegionMap outline_;
  Region region_;
  Random random_;
  int crumbled_mass_ = 0;

  Stage stage_ = Stage::empty;
  bool is_held_ = false;
  /// The furthest from the fingers first.
  std::vector<Piece> pieces_;
  glm::vec2 goal_cm_{0.0f};
  float grabbed_height_cm_ = 0.0f;
  glm::vec3 hand_cm_{0.0f};
  glm::vec3 velocity_cm_s_{0.0f};
  /// How far the chunk trails the hand, per unit of depth below it.
  glm::vec2 swing_{0.0f};
  glm::vec2 swing_per_s_{0.0f};
  glm::vec3 spout_cm_{0.0f};
  float held_s_ = 0.0f;
  float owed_mass_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
