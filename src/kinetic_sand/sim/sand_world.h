// The whole simulation: a tray of sand and the knife that cuts it.
//
// Sand is in the grid, in a clump or in a crumb, and the three always add up to the same mass of each colour.
// The same calls give the same state, bit for bit, on every platform.
#pragma once

#include <cstdint>

#include "kinetic_sand/sim/cutting/offcuts.h"
#include "kinetic_sand/sim/failure/survey.h"

namespace pokeable::kinetic_sand {

struct TraySetup {
  std::uint32_t seed = 1;
  /// The loaf arrives with a small squash that shakes a few crumbs from its edges.
  bool loaf_lands = false;
  /// Keeps every clump after it has rejoined, for `rewind_to_clumps`.
  bool remembers_clumps = false;
};

class SandWorld {
 public:
  explicit SandWorld(const TraySetup& setup = {});
  SandWorld(const SandWorld&) = delete;
  SandWorld& operator=(const SandWorld&) = delete;

  /// A fresh loaf, at tick 0. The material stays as it is.
  void reset(const TraySetup& setup);
  void step();
  /// Brings the drawn surface up to date. Call it once a frame. With `completely`, no chunk is left waiting.
  void update_surface(bool completely = false);

  /// Takes all fallen sand out of the grid, leaving what never fell, for an animation that flies the
  /// remembered clumps home. The ledger no longer balances, so only `reset` may follow.
  void rewind_to_clumps();

  Material& material() { return material_; }
  Knife& knife() { return knife_; }
  [[nodiscard]] const Knife& knife() const { return knife_; }
  [[nodiscard]] const SandGrid& grid() const { return grid_; }
  [[nodiscard]] const GridSurface& surface() const { return surface_; }
  [[nodiscard]] const Rubble& rubble() const { return rubble_; }
  [[nodiscard]] const Crumbs& crumbs() const { return crumbs_; }
  [[nodiscard]] std::uint32_t tick() const { return tick_; }
  /// The share of its height that the landing loaf has lost for the moment.
  [[nodiscard]] float loaf_squash() const;
  /// The mass of the loaf above the bed, when it was fresh.
  [[nodiscard]] int loaf_mass() const { return loaf_mass_; }

  /// How many slabs, clumps, crumbs and checks are still active. At zero, a step changes nothing.
  [[nodiscard]] int awake_count() const;

 private:
  void shake_edges();

  TraySetup setup_;
  Material material_;
  std::uint32_t tick_ = 0;
  std::uint32_t surface_tick_ = 0;
  int loaf_mass_ = 0;

  SandGrid grid_;
  Packer packer_;
  QuadMesh mesh_builder_;
  PoseField poses_;
  GridSurface surface_;
  Crumbs crumbs_{grid_, packer_};
  Rubble rubble_{grid_, packer_, crumbs_};
  Slabs slabs_{grid_, rubble_, crumbs_, mesh_builder_};
  LevelFlood flood_{grid_};
  Survey survey_{grid_, flood_, slabs_};
  Knife knife_{grid_, rubble_, crumbs_};
  Wedges wedges_{grid_, flood_};
  Offcuts offcuts_{grid_, packer_, flood_, wedges_, slabs_};
};

}  // namespace pokeable::kinetic_sand
