// Specks are drawn as small lit discs. Those strewn here have no mass: they are loose grains that make the
// sand's outline as grainy as its surface. Crumbs and dust are in free_specks.h.
#pragma once

#include <span>
#include <vector>

#include "kinetic_sand/sim/grid/mass.h"
#include "kinetic_sand/sim/surface/mesh_pool.h"

namespace pokeable::kinetic_sand {

/// These two are mirrored in shaders/speck_vertex.wgsl.
constexpr int mixed_colour = colour_count;
constexpr float largest_speck_cm = 0.32f;

constexpr float smallest_grain_cm = 0.022f;
constexpr float largest_grain_cm = 0.085f;
constexpr float largest_clot_cm = 0.2f;

/// Where a speck lies on a clump, which decides when it shows. Mirrored in shaders/speck_vertex.wgsl.
enum class SpeckPlace : std::uint8_t {
  skin,    ///< Once the clump has worn.
  crack,   ///< Once its main cracks open.
  ground,  ///< At its foot, until its slab leans.
  free,    ///< It belongs to no surface, and always shows.
};

/// A speck is listed as one of these, and drawn as three. They are not instanced, since software renderers
/// pay dearly for each instance.
struct SpeckVertex {
  glm::vec3 position_cm;
  /// The normal of what it lies on, then its radius as a share of the largest.
  glm::i8vec4 normal;
  std::uint8_t look;
  std::uint8_t colour : 3;
  std::uint8_t corner : 2;
  SpeckPlace place : 2;
  /// It lies on a moving block of the resting sand.
  std::uint8_t is_moving : 1;
  /// On the resting sand: the column whose pose it follows. Free: how far it falls while the shutter is open,
  /// where 255 is the longest blur.
  std::uint16_t column_or_blur;
  /// When the sand under it landed, or minus one more than its clump.
  float anchor;
};

/// Gives each speck its three corners. They lie in `room`, which grows to hold them.
std::span<const SpeckVertex> corners_of(std::span<const SpeckVertex> specks, std::vector<SpeckVertex>& room);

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

/// No speck of a smaller radius would be drawn, where a pixel is that wide.
float least_drawn_radius_cm(float pixel_cm);
/// Whether the finest grains would be drawn, where a pixel is that wide.
bool finest_grains_show(float pixel_cm);

}  // namespace pokeable::kinetic_sand
