#include "kinetic_sand/sim/grid/sand_grid.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace pokeable::kinetic_sand {
namespace {

/// A cell shapes the vertices around it, and they shape their neighbours' normals.
constexpr int surface_reach_cells = 2;

/// The masks that only a solid cell can be in, apart from its cuts.
constexpr std::array surface_masks{&Column::loose, &Column::fallen, &Column::pressed, &Column::crazed,
                                   &Column::shifted};

Rows with_rows(Rows set, Rows rows, bool present) {
  return present ? set | rows : set & ~rows;
}

}  // namespace

CellBox chunk_box(int chunk) {
  const glm::ivec3 low =
      chunk_cells * glm::ivec3(chunk / chunk_counts.y % chunk_counts.x, chunk % chunk_counts.y,
                               chunk / (chunk_counts.y * chunk_counts.x));
  return {low, glm::min(low + (chunk_cells - 1), CellBox::whole_grid().high)};
}

SandGrid::SandGrid()
    : masses_(cell_count, CellMass{0}),
      fills_(cell_count),
      landed_ticks_(cell_count),
      columns_(column_count) {}

void SandGrid::clear() {
  for (ColumnId column = 0; column < column_count; ++column) {
    for_each_row(columns_[column].filled, [&](int row) {
      const CellId cell = cell_id(column, row);
      masses_[by_level(cell)] = CellMass{0};
      fills_[cell] = 0;
      landed_ticks_[by_level(cell)] = 0;
    });
    columns_[column] = {};
  }
  staleness_.fill(Staleness::urgent);
  ++revision_;
}

Rows SandGrid::near_solid(ColumnId column) const {
  const Rows own = columns_[column].solid;
  Rows near = own | (own << 1U) | (own >> 1U) | row_bit(0);
  for (int side = 0; side < side_count; ++side) {
    const Column& neighbour = columns_[column + side_step[side]];
    near |= neighbour.solid & ~neighbour.cut[opposite(side)];
  }
  return near;
}

void SandGrid::set(CellId cell, const Mass& mass, Staleness staleness) {
  const int fill = total(mass);
  assert(fill <= full_cell && row_of(cell) <= highest_row);
  masses_[by_level(cell)] = CellMass(mass);
  fills_[cell] = static_cast<std::uint8_t>(fill);

  Column& column = columns_[column_of(cell)];
  const Rows row = row_bit(row_of(cell));
  column.filled = with_rows(column.filled, row, fill > 0);
  column.solid = with_rows(column.solid, row, fill >= half_cell);
  if (fill < half_cell) {
    for (Rows& cut_rows : column.cut) {
      cut_rows &= ~row;
    }
    for (Rows Column::* mask : surface_masks) {
      column.*mask &= ~row;
    }
    landed_ticks_[by_level(cell)] = 0;
    if ((column.solid & rows_from(bed_rows)) == 0) column.home_offset_cm = glm::vec2(0.0f);
  }
  if (staleness != Staleness::fresh) mark_stale(column_of(cell), row, staleness);
}

Mass SandGrid::remove(CellId cell, Staleness staleness) {
  const Mass removed = mass(cell);
  set(cell, Mass{0}, staleness);
  return removed;
}

void SandGrid::add_fallen(CellId cell, const Mass& added, std::uint32_t tick) {
  const bool was_solid = is_solid(cell);
  set(cell, mass(cell) + added, Staleness::can_wait);
  if (was_solid || !is_solid(cell)) {
    return;
  }
  const ColumnId column = column_of(cell);
  const Rows row = row_bit(row_of(cell));
  landed_ticks_[by_level(cell)] = tick;
  columns_[column].loose |= row;
  if (tick != 0) columns_[column].fallen |= row;
  for (int side = 0; side < side_count; ++side) {
    columns_[column + side_step[side]].cut[opposite(side)] &= ~row;
  }
}

void SandGrid::move(ColumnId from, ColumnId to, Rows rows) {
  const Column source = columns_[from];
  Column& target = columns_[to];
  assert((target.filled & rows) == 0);
  for_each_row(rows, [&](int row) {
    std::swap(masses_[by_level(cell_id(from, row))], masses_[by_level(cell_id(to, row))]);
    std::swap(fills_[cell_id(from, row)], fills_[cell_id(to, row)]);
    std::swap(landed_ticks_[by_level(cell_id(from, row))], landed_ticks_[by_level(cell_id(to, row))]);
  });
  Column& emptied = columns_[from];
  const auto carry_over = [&](Rows Column::* mask) {
    target.*mask |= source.*mask & rows;
    emptied.*mask &= ~rows;
  };
  carry_over(&Column::filled);
  carry_over(&Column::solid);
  std::ranges::for_each(surface_masks, carry_over);
  if ((emptied.solid & rows_from(bed_rows)) == 0) emptied.home_offset_cm = glm::vec2(0.0f);
  mark_stale(from, rows, Staleness::urgent);
  mark_stale(to, rows, Staleness::urgent);
  for (int side = 0; side < side_count; ++side) {
    emptied.cut[side] &= ~rows;
    if ((source.cut[side] & rows) != 0) {
      // The old record gives way, and the cells that relied on it with it.
      target.cut[side] = source.cut[side] & rows;
      target.faces[side] = source.faces[side];
    }
  }
  target.drag = source.drag;
  target.home_offset_cm = source.home_offset_cm + column_centre(from) - column_centre(to);
}

void SandGrid::cut(ColumnId column, int side, Rows rows, const CutFace& face) {
  Column& target = columns_[column];
  // One record serves the whole column. A face in plain view must not be pushed outwards by a later cut.
  const Rows in_view = target.cut[side] & ~columns_[column + side_step[side]].solid;
  const bool nearer_face_stands =
      std::popcount(in_view) > std::popcount(rows) && target.faces[side].crossing < face.crossing;
  if (!nearer_face_stands) {
    target.faces[side] = face;
  }
  target.cut[side] |= rows;
  mark_stale(column, target.cut[side], Staleness::urgent);
}

void SandGrid::set_loose(ColumnId column, Rows rows, Staleness staleness) {
  columns_[column].loose |= rows & columns_[column].solid;
  mark_stale(column, rows, staleness);
}

void SandGrid::set_skin(ColumnId column, Rows rows, Skin skin) {
  Column& sand = columns_[column];
  rows &= sand.solid;
  const Column before = sand;
  sand.loose = with_rows(sand.loose, rows, skin == Skin::loose);
  sand.pressed = with_rows(sand.pressed, rows, skin == Skin::pressed);
  sand.crazed = with_rows(sand.crazed, rows, skin == Skin::crazed);
  const Rows landed = sand.fallen & rows;
  for_each_row(landed, [&](int row) { landed_ticks_[by_level(cell_id(column, row))] = 0; });
  sand.fallen &= ~landed;
  sand.shifted |= landed;
  mark_stale_if_seen(column, landed | (before.loose ^ sand.loose) | (before.pressed ^ sand.pressed) |
                                 (before.crazed ^ sand.crazed));
}

void SandGrid::set_drag(ColumnId column, Drag drag) {
  if (std::exchange(columns_[column].drag, drag) == drag) return;
  // It shows only on what faces up.
  mark_stale(column, rows_from(top_of(columns_[column].solid) - 1) & columns_[column].solid,
             Staleness::urgent);
}

void SandGrid::mark_stale_if_seen(ColumnId column, Rows rows) {
  if (rows == 0) return;
  Rows whole = ~Rows{0};
  for (int z = -1; z <= 1; ++z) {
    for (int x = -1; x <= 1; ++x) {
      const Column& near = columns_[column + x + z * column_stride];
      whole &= near.solid & ~(near.moving | near.cut[0] | near.cut[1] | near.cut[2] | near.cut[3]);
    }
  }
  const Rows buried = whole & (whole >> 1U) & ((whole << 1U) | row_bit(0));
  mark_stale(column, rows & ~buried, Staleness::urgent);
}

void SandGrid::heal(ColumnId column, Rows rows) {
  Rows healed = 0;
  for (int side = 0; side < side_count; ++side) {
    healed |= severed(column, side) & rows;
    columns_[column].cut[side] &= ~rows;
    columns_[column + side_step[side]].cut[opposite(side)] &= ~rows;
  }
  mark_stale(column, healed, Staleness::urgent);
}

void SandGrid::set_moving(ColumnId column, Rows rows, bool moving) {
  columns_[column].moving = with_rows(columns_[column].moving, rows, moving);
  mark_stale(column, rows, Staleness::urgent);
}

void SandGrid::set_claimed(ColumnId column, Rows rows, bool claimed) {
  columns_[column].claimed = with_rows(columns_[column].claimed, rows, claimed);
}

void SandGrid::set_reserved(ColumnId column, Rows rows, bool reserved) {
  columns_[column].reserved = with_rows(columns_[column].reserved, rows, reserved);
}

void SandGrid::mark_stale(ColumnId column, Rows rows, Staleness staleness) {
  if (rows == 0) {
    return;
  }
  ++revision_;
  if (staleness == Staleness::urgent) ++reshaping_revision_;
  const int x = column_x(column);
  const int z = column_z(column);
  const CellBox reach =
      CellBox{{x, std::countr_zero(rows), z}, {x, top_of(rows) - 1, z}}.grown(surface_reach_cells);
  for_each_chunk(reach, [&](int chunk) { staleness_[chunk] = std::max(staleness_[chunk], staleness); });
}

Mass SandGrid::total_mass() const {
  Mass sum{0};
  for (ColumnId column = 0; column < column_count; ++column) {
    for_each_row(columns_[column].filled, [&](int row) { sum += mass(cell_id(column, row)); });
  }
  return sum;
}

void SandGrid::add_to(StateHash& hash) const {
  for (ColumnId id = 0; id < column_count; ++id) {
    const Column& column = columns_[id];
    hash.add(column.filled);
    hash.add(column.loose);
    for (const Rows cut_rows : column.cut) {
      hash.add(cut_rows);
    }
    for_each_row(column.filled, [&](int row) {
      const CellMass cell = masses_[by_level(cell_id(id, row))];
      hash.add(std::bit_cast<std::uint32_t>(std::array{cell.x, cell.y, cell.z, cell.w}));
    });
  }
}

}  // namespace pokeable::kinetic_sand
