// Dual contouring's vertices. A vertex sits in the cube between eight cell centres, its corners. Corners
// that a cut separates get a vertex each, so the two sides of a cut are separate surfaces.
#pragma once

#include <array>
#include <cstdint>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

/// Two knife faces whose normals agree this well are shaded as one curved face.
constexpr float same_face_cosine = 0.8f;

struct DualVertex {
  glm::vec3 position_cm;
  glm::u8vec4 colour_shares;
  /// The knife faces that meet here: none, one, or two where cuts cross.
  std::array<glm::vec2, 2> face_normals;
  int face_count;
  float face_roughness;
  float looseness;
  std::uint32_t landed_tick;
  /// One of the corners' cells.
  CellId cell;
  /// The corners that share this vertex. Bit 0 of a corner's number is x, bit 1 is y and bit 2 is z.
  std::uint8_t corners;
  /// False deep in the sand, where only a clump's broken side has a vertex.
  bool on_surface;
  /// Whether its column's home offset applies. It does not to the bed, or to sand that fell there.
  bool travelled;
  /// As in `SurfaceVertex`.
  std::uint8_t chip;
  glm::u8vec4 skin;
};

/// The vertex for a solid `corner` of the cube whose lowest corner is in `column` and `row`. The row may be
/// -1, where the floor mirrors row 0 so that walls run down to it.
DualVertex find_dual_vertex(const SandGrid& grid, ColumnId column, int row, int corner);

}  // namespace pokeable::kinetic_sand
