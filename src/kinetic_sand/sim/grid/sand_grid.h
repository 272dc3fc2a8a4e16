// The sand that is at rest: a mass per colour in every cell, and the links that a knife has severed.
//
// A cut removes no sand. It marks the links that the blade crossed and records where it crossed them, which
// is what lets a face be drawn flat at any angle. Cuts are vertical, so a column keeps one record per side.
// Every change goes through this class, which keeps the columns' masks in step with the cells and notes the
// chunks whose surface is out of date.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/byte_lanes.h"
#include "engine/core/hash.h"
#include "kinetic_sand/sim/grid/layout.h"
#include "kinetic_sand/sim/grid/mass.h"

namespace pokeable::kinetic_sand {

/// Coarse cells make a chunk wide, and a blade or a rolling pin changes only a narrow strip of it.
constexpr glm::ivec3 chunk_cells{fine_or_coarse(16, 8), 16, fine_or_coarse(16, 8)};
constexpr glm::ivec3 chunk_counts{(cells_x + chunk_cells.x - 1) / chunk_cells.x, cells_y / chunk_cells.y,
                                  (cells_z + chunk_cells.z - 1) / chunk_cells.z};
constexpr int chunk_count = chunk_counts.x * chunk_counts.y * chunk_counts.z;

CellBox chunk_box(int chunk);

template <typename Visit>
void for_each_chunk(const CellBox& box, Visit visit) {
  const glm::ivec3 low = box.low / chunk_cells;
  const glm::ivec3 high = box.high / chunk_cells;
  for (int z = low.z; z <= high.z; ++z) {
    for (int x = low.x; x <= high.x; ++x) {
      for (int y = low.y; y <= high.y; ++y) {
        visit((z * chunk_counts.x + x) * chunk_counts.y + y);
      }
    }
  }
}

/// How soon a chunk's surface must follow its cells.
enum class Staleness : std::uint8_t {
  fresh,
  can_wait,  ///< Sand was added under a clump or crumb that is still drawn over it.
  urgent,
};

struct CutFace {
  float crossing =
      0.5f;  ///< How far along the link the blade passed: 0 at this cell's centre, 1 at the next.
  glm::vec2 normal{0.0f};  ///< Points out of the sand.
  float roughness = 0.0f;  ///< 0 after a slow blade and 1 after a fast one.
};

/// The line along which a tool last drew a surface out, as the cosine and sine of twice its angle, from 1 to
/// 255. Doubling the angle makes opposite headings the same, so that they can be blended.
using Drag = glm::u8vec2;
constexpr Drag no_drag{128, 128};

inline Drag drag_along(const glm::vec2& heading) {
  const glm::vec2 doubled{square(heading.x) - square(heading.y), 2.0f * heading.x * heading.y};
  return {glm::vec2(no_drag) + 0.5f + 127.0f * doubled};
}

struct Column {
  Rows filled = 0;    ///< Cells that hold any sand.
  Rows solid = 0;     ///< Cells that are at least half full.
  Rows loose = 0;     ///< Crumbled sand, as opposed to packed.
  Rows fallen = 0;    ///< Cells that have a landed tick.
  Rows moving = 0;    ///< Cells of a sliding or leaning block, whose surface is apart from its surroundings'.
  Rows claimed = 0;   ///< Cells of a slab that is already failing.
  Rows reserved = 0;  ///< Where a slab that has left the grid still stands, as clumps.
  std::array<Rows, side_count> cut{};
  /// Leads from the sand above the bed back to where it began, so that its grain travels with it.
  glm::vec2 home_offset_cm{0.0f};
  Rows pressed = 0;  ///< Smoothed by a tool.
  Rows crazed = 0;   ///< Stretched until the surface cracked.
  Rows shifted = 0;  ///< Sand that a tool has brought here.
  Drag drag = no_drag;
  /// Last, since the mesher seldom reads them.
  std::array<CutFace, side_count> faces{};
};

/// The surface that a tool leaves.
enum class Skin : std::uint8_t { packed, pressed, crazed, loose };

class SandGrid {
 public:
  SandGrid();

  void clear();

  [[nodiscard]] const Column& column(ColumnId column) const { return columns_[column]; }
  [[nodiscard]] int fill(CellId cell) const { return fills_[cell]; }
  /// A cell's fill, plus 256 times that of the cell above.
  [[nodiscard]] int fill_pair(CellId cell) const { return load_lanes<std::uint16_t>(&fills_[cell]); }
  [[nodiscard]] Mass mass(CellId cell) const { return {masses_[by_level(cell)]}; }
  /// A cell's mass, and after it those of the cells along x. The same goes for `landed_ticks_from`.
  [[nodiscard]] const CellMass* masses_from(CellId cell) const { return &masses_[by_level(cell)]; }
  [[nodiscard]] bool is_solid(CellId cell) const { return fills_[cell] >= half_cell; }
  /// The tick on which fallen sand made the cell solid, or 0 for sand that has never fallen.
  [[nodiscard]] std::uint32_t landed_tick(CellId cell) const { return landed_ticks_[by_level(cell)]; }
  [[nodiscard]] const std::uint32_t* landed_ticks_from(CellId cell) const {
    return &landed_ticks_[by_level(cell)];
  }

  /// The rows in which the link on this side has been cut, from either end.
  [[nodiscard]] Rows severed(ColumnId column, int side) const {
    return columns_[column].cut[side] | columns_[column + side_step[side]].cut[opposite(side)];
  }
  /// The rows in which solid sand is bonded to solid sand on this side.
  [[nodiscard]] Rows bonded(ColumnId column, int side) const {
    return columns_[column].solid & columns_[column + side_step[side]].solid & ~severed(column, side);
  }
  /// The cells that are solid or share a face with solid sand, with the floor counting as solid.
  [[nodiscard]] Rows near_solid(ColumnId column) const;

  /// Replaces a cell's sand. A cell that stops being solid loses its cuts. With `Staleness::fresh`, the
  /// caller marks the cell stale itself, which it can do for a whole column at once.
  void set(CellId cell, const Mass& mass, Staleness staleness = Staleness::urgent);
  Mass remove(CellId cell, Staleness staleness = Staleness::urgent);
  /// Adds fallen sand, which is loose and heals the cut faces that it comes to rest against.
  void add_fallen(CellId cell, const Mass& added, std::uint32_t tick);
  /// Moves a column's cells, with their cuts, into the same rows of another, which must be empty there.
  void move(ColumnId from, ColumnId to, Rows rows);

  void cut(ColumnId column, int side, Rows rows, const CutFace& face);
  void set_loose(ColumnId column, Rows rows, Staleness staleness = Staleness::urgent);
  /// For sand that has just been added, whose surface is already due to be rebuilt.
  void set_packed(ColumnId column, Rows rows) { columns_[column].loose &= ~rows; }
  /// Gives cells that a tool has worked their new surface. They no longer count as fallen.
  void set_skin(ColumnId column, Rows rows, Skin skin);
  void set_drag(ColumnId column, Drag drag);
  void set_shifted(ColumnId column, Rows rows) { columns_[column].shifted |= rows & columns_[column].solid; }
  /// Closes the cuts in these rows, on both of their sides.
  void heal(ColumnId column, Rows rows);
  void set_moving(ColumnId column, Rows rows, bool moving);
  void set_reserved(ColumnId column, Rows rows, bool reserved);
  void set_claimed(ColumnId column, Rows rows, bool claimed);

  /// Grows with every change to the sand or its cuts.
  [[nodiscard]] std::uint32_t revision() const { return revision_; }
  /// The same, except that sand which only lands does not count.
  [[nodiscard]] std::uint32_t reshaping_revision() const { return reshaping_revision_; }
  [[nodiscard]] Staleness staleness(int chunk) const { return staleness_[chunk]; }
  void mark_stale(ColumnId column, Rows rows, Staleness staleness);
  /// For cells that have changed only in colour, fill or skin. Those deep in the sand shape no surface.
  void mark_stale_if_seen(ColumnId column, Rows rows);
  void set_staleness(int chunk, Staleness staleness) { staleness_[chunk] = staleness; }

  [[nodiscard]] Mass total_mass() const;
  void add_to(StateHash& hash) const;

 private:
  /// Masses and landed ticks are stored a level at a time, so meshing level ground reads them in order.
  static int by_level(CellId cell) { return row_of(cell) * column_count + column_of(cell); }

  std::vector<CellMass> masses_;
  std::vector<std::uint8_t> fills_;
  std::vector<std::uint32_t> landed_ticks_;
  std::vector<Column> columns_;
  std::array<Staleness, chunk_count> staleness_{};
  std::uint32_t revision_ = 0;
  std::uint32_t reshaping_revision_ = 0;
};

}  // namespace pokeable::kinetic_sand
