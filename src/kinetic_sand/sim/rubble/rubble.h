// The clumps and their joints, from the moment a slab cracks until its sand is back in the grid.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kinetic_sand/sim/rubble/clump_solver.h"
#include "kinetic_sand/sim/rubble/crumbs.h"
#include "kinetic_sand/sim/rubble/depositor.h"
#include "kinetic_sand/sim/surface/grid_surface.h"

namespace pokeable::kinetic_sand {

/// After the grace period, a rejoined clump and the grid's surface trade places over this long.
constexpr int handover_ticks = 30;

/// A clump's first hard landing.
struct Impact {
  glm::vec3 position_cm{0.0f};
  float radius_cm = 0.0f;
  float speed_cm_s = 0.0f;
  std::uint32_t tick = 0;
  std::uint8_t colour = 0;
  bool was_lifted = false;
};

class Rubble {
 public:
  static constexpr std::uint32_t vertex_capacity = 240'000;
  static constexpr std::uint32_t cell_capacity = 200'000;

  Rubble(SandGrid& grid, Packer& packer, Crumbs& crumbs);

  /// With `keep_retired`, clumps keep their meshes and last places after they rejoin.
  void clear(std::uint32_t seed, bool keep_retired);

  /// Whether the pools have room for a fracture of this size. A fracture waits until they do.
  [[nodiscard]] bool has_room_for(int clumps, int cells) const;
  /// Adds a waiting clump, and sets its vertices' owner. Nothing if a pool is full.
  std::optional<int> add(const Clump& clump, std::span<SurfaceVertex> vertices,
                         std::span<const std::uint32_t> indices, std::span<const ClumpCell> cells);
  void add(const Joint& joint);
  void discard(int clump);
  Clump& edit(int clump) { return clumps_[clump]; }

  /// Turns what is left of a clump into crumbs, which part at up to this speed.
  void burst(int index, float parting_cm_s = 21.0f);

  /// Frees and parts the clumps that a blade is in.
  void part_at(const glm::vec2& blade_cm, const glm::vec2& heading);

  void step(std::uint32_t tick);

  /// Unused clumps may lie among them.
  [[nodiscard]] std::span<const Clump> clumps() const { return std::span(clumps_).first(clumps_in_use_); }
  [[nodiscard]] int count(ClumpState state) const;
  [[nodiscard]] const MeshPool& meshes() const { return meshes_; }
  [[nodiscard]] const SphereGrid& spheres() const { return spheres_; }
  [[nodiscard]] double volume_cm3() const;
  /// The latest, in no order. Unused ones have no radius.
  [[nodiscard]] std::span<const Impact> impacts() const { return impacts_; }

 private:
  void strain_joints();
  void trickle(Clump& clump);
  void note_impact(const Clump& clump, std::uint32_t tick);
  void retire(int clump);
  void crumble(int index);
  void shed(Clump& clump, int count, float splash_cm_s);
  void rejoin_resting(std::uint32_t tick);
  void drop_joints(int clump);

  SandGrid& grid_;
  Crumbs& crumbs_;
  Random random_;
  std::vector<Clump> clumps_;
  int clumps_in_use_ = 0;
  std::vector<Joint> joints_;
  MeshPool meshes_;
  std::vector<ClumpCell> cells_;
  RangeAllocator cell_ranges_;
  SphereGrid spheres_;
  ClumpSolver solver_;
  Depositor depositor_;
  bool keep_retired_ = false;
  std::array<Impact, 64> impacts_{};
  std::size_t next_impact_ = 0;
};

}  // namespace pokeable::kinetic_sand
