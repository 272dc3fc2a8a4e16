#include "kinetic_sand/sim/grid/packing.h"

#include <algorithm>
#include <functional>

namespace pokeable::kinetic_sand {
namespace {

/// A cell takes this much at a time, so that its neighbours get their turn before it is full.
constexpr int helping = 110;
/// Only this share of the openings, the most sheltered, is filled before they are ranked again.
constexpr std::size_t ranked_share = 3;

int shelter_of(const SandGrid& grid, CellId cell) {
  const int below = row_of(cell) > 0 ? grid.fill(cell - 1) : full_cell;
  int shelter = 2 * below + grid.fill(cell + 1) + 2 * grid.fill(cell);
  // A hollow under other sand fills first, which leaves the crevices that can be seen open.
  if (top_of(grid.column(column_of(cell)).solid) > row_of(cell) + 2) shelter += 3 * full_cell;
  for (int side = 0; side < side_count; ++side) {
    shelter += grid.fill(cell + link_step[side]);
  }
  return shelter;
}

/// The colours around a cell, which the sand added to it should match if it can.
glm::vec4 colours_around(const SandGrid& grid, CellId cell) {
  Mass around = 4 * grid.mass(cell) + grid.mass(cell + 1);
  for (int side = 0; side < side_count; ++side) {
    around += grid.mass(cell + link_step[side]);
  }
  return around;
}

}  // namespace

void Packer::find_openings(const SandGrid& grid, const CellBox& box) {
  openings_.clear();
  box.for_each_column([&](ColumnId id) {
    const Column& column = grid.column(id);
    const Rows candidates = grid.near_solid(id) & box.rows() & ~column.moving & ~column.claimed;
    if (candidates == 0 || !is_in_tray(id)) {
      return;
    }
    for_each_row(candidates, [&](int row) {
      const CellId cell = cell_id(id, row);
      if (grid.fill(cell) < full_cell) {
        openings_.push_back((std::uint64_t(shelter_of(grid, cell)) << 32U) | std::uint64_t(cell));
      }
    });
  });
}

void Packer::pack(SandGrid& grid, CellBox box, Mass mass, std::uint32_t tick) {
  while (total(mass) > 0) {
    find_openings(grid, box);
    if (openings_.empty()) {
      box = box.grown(2);
      continue;
    }
    const std::size_t useful = std::min<std::size_t>(openings_.size() / ranked_share, total(mass) / 16) + 1;
    std::ranges::partial_sort(openings_, openings_.begin() + static_cast<std::ptrdiff_t>(useful),
                              std::greater{});
    for (std::size_t rank = 0; rank < useful && total(mass) > 0; ++rank) {
      const auto cell = static_cast<CellId>(openings_[rank] & 0xffffffffU);
      const int amount = std::min(helping, full_cell - grid.fill(cell));
      grid.add_fallen(cell, take(mass, amount, colours_around(grid, cell)), tick);
    }
  }
}

void Packer::pack_near(SandGrid& grid, const glm::vec3& point_cm, const Mass& mass, std::uint32_t tick) {
  const glm::ivec3 cell = coordinates_of(cell_at(point_cm));
  const int reach = 1 + floor_to_int(1.5f * sphere_radius(static_cast<float>(total(mass)) / full_cell));
  pack(grid, CellBox{cell, cell}.grown(reach), mass, tick);
}

}  // namespace pokeable::kinetic_sand
