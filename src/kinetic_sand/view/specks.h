// Specks are drawn as small lit discs. Crumbs are specks with mass. The rest are purely visual: loose grains
// strewn over crumbled sand, so that its outline is as grainy as its surface.
#pragma once

#include <span>
#include <vector>

#include "kinetic_sand/sim/rubble/rubble.h"
#include "kinetic_sand/sim/surface/mesh_pool.h"
#include "kinetic_sand/view/staging.h"

namespace pokeable::kinetic_sand {

/// Where a speck lies on a clump, which decides when it shows. Mirrored in shaders/speck_vertex.wgsl.
enum class SpeckPlace : std::uint8_t {
  skin,    ///< Once the clump has worn.
  crack,   ///< Once its main cracks open.
  ground,  ///< At its foot, until its slab leans.
};

/// A speck is three of these. They are not instanced, since software renderers pay dearly for each instance.
struct SpeckVertex {
  glm::vec3 position_cm;
  /// The normal of what it lies on, then its radius as a share of the largest.
  glm::i8vec4 normal;
  std::uint8_t colour;
  std::uint8_t look;
  std::uint8_t corner : 2;
  SpeckPlace place : 2;
  /// How far it falls while the shutter is open, as a share of the longest blur.
  std::uint8_t blur;
  /// When the sand under it landed, or minus one more than its clump.
  float anchor;
};

struct Graininess {
  /// Thins the grains, from 1 down to 0.
  float density = 1.0f;
  /// They are over half of all the grains.
  bool has_finest = true;

  bool operator==(const Graininess&) const = default;
};

/// Appends the loose grains of a mesh.
void strew_grains(std::span<const SurfaceVertex> vertices, const Graininess& graininess,
                  std::vector<SpeckVertex>& specks);

/// Whether the finest grains would be drawn, where a pixel is that wide.
bool finest_grains_show(float pixel_cm);

constexpr int rim_grain_count = 350;
/// Past this many specks, fines and dust are left out. Whole crumbs never are.
constexpr std::size_t airborne_grain_capacity = 30'000;

/// Appends the grains that lie on the rim of any tray that has been played with.
void strew_rim(std::vector<SpeckVertex>& specks);

/// Appends the crumbs that are `moving`, or the others.
void append_crumbs(std::span<const Crumb> crumbs, bool moving, const Staging& staging,
                   std::vector<SpeckVertex>& specks, float density = 1.0f);

/// Appends the puffs of dust that recent landings have raised. They are a function of their age alone.
void append_dust(std::span<const Impact> impacts, std::uint32_t tick, float lag_s, float density,
                 std::vector<SpeckVertex>& specks);

}  // namespace pokeable::kinetic_sand
