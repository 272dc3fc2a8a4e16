// The whole simulation: a tray of sand and the tools that work it.
//
// Sand is in the grid, in a clump, in a crumb or carried by a tool, and these always add up to the same mass
// of each colour. The same calls give the same state, bit for bit, on every platform.
#pragma once

#include <cstdint>

#include "kinetic_sand/sim/cutting/offcuts.h"
#include "kinetic_sand/sim/dinosaur.h"
#include "kinetic_sand/sim/failure/survey.h"
#include "kinetic_sand/sim/grid/spreading.h"
#include "kinetic_sand/sim/tools/toolbox.h"

namespace pokeable::kinetic_sand {

struct TraySetup {
  std::uint32_t seed = 1;
  /// The loaf arrives with a small squash that shakes a few crumbs from its edges.
  bool loaf_lands = false;
  /// Keeps every clump after it has rejoined, for `rewind_to_clumps`.
  bool remembers_clumps = false;
  /// Where the dinosaur is buried. Without it, there is none.
  std::optional<std::uint32_t> dinosaur_seed;
};

/// The best that has been done to the present loaf.
struct Feats {
  /// The longest incision whose whole face is clean.
  float longest_clean_cut_cm = 0.0f;
  bool has_diced_cube = false;
};

class SandWorld {
 public:
  explicit SandWorld(const TraySetup& setup = {});
  SandWorld(const SandWorld&) = delete;
  SandWorld& operator=(const SandWorld&) = delete;

  /// A fresh loaf, at tick 0. The material stays as it is.
  void reset(const TraySetup& setup);
  void step();
  /// Moves the tools on by a tick while the sand, and the world's clock, stand still.
  void step_tools() { tools_.step(material_, tick_); }
  /// All the sand becomes one even bed, at once.
  void smooth_tray();
  /// Brings the drawn surface up to date. Call it once a frame. With `completely`, no chunk is left waiting.
  void update_surface(bool completely = false);
  /// The same for a renderer that applies `poses` itself, which leaves sliding and leaning sand's meshes
  /// unchanged from frame to frame. Use one or the other on a world. False while the old surface stays in
  /// view.
  bool update_unposed_surface(bool completely = false);

  /// Takes all fallen sand out of the grid, leaving what never fell, for an animation that flies the
  /// remembered clumps home. The ledger no longer balances, so only `reset` may follow.
  void rewind_to_clumps();

  Material& material() { return material_; }
  Knife& knife() { return knife_; }
  [[nodiscard]] const Knife& knife() const { return knife_; }
  Toolbox& tools() { return tools_; }
  [[nodiscard]] const Toolbox& tools() const { return tools_; }
  [[nodiscard]] const Dinosaur& dinosaur() const { return dinosaur_; }
  [[nodiscard]] const Slabs& slabs() const { return slabs_; }
  [[nodiscard]] const Feats& feats() const { return feats_; }
  [[nodiscard]] const SandGrid& grid() const { return grid_; }
  [[nodiscard]] const GridSurface& surface() const { return surface_; }
  /// As of the surface that is shown.
  [[nodiscard]] const PoseField& poses() const { return poses_; }
  [[nodiscard]] const Rubble& rubble() const { return rubble_; }
  [[nodiscard]] const Crumbs& crumbs() const { return crumbs_; }
  [[nodiscard]] std::uint32_t tick() const { return tick_; }
  /// The share of its height that the landing loaf has lost for the moment.
  [[nodiscard]] float loaf_squash() const;
  /// The mass of the loaf above the bed, when it was fresh.
  [[nodiscard]] int loaf_mass() const { return loaf_mass_; }

  /// How many slabs, clumps, crumbs, tools and checks are still active. At zero, a step changes nothing.
  [[nodiscard]] int awake_count() const;

 private:
  void shake_edges();
  void respond_to(const Incision& incision);

  TraySetup setup_;
  Material material_;
  std::uint32_t tick_ = 0;
  std::uint32_t surface_tick_ = 0;
  int loaf_mass_ = 0;
  Feats feats_;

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
  Toolbox tools_{grid_, packer_, rubble_, crumbs_, mesh_builder_};
  Spreader spreader_;
  Dinosaur dinosaur_{grid_, rubble_};
};

}  // namespace pokeable::kinetic_sand
