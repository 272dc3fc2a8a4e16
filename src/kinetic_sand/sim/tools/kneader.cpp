#include "kinetic_sand/sim/tools/kneader.h"

#include <algorithm>
#include <vector>

#include "engine/core/noise.h"
#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {
namespace {

Skin skin_of(const Column& column) {
  const int top = std::max(top_of(column.solid) - 1, 0);
  if (has_row(column.loose, top)) return Skin::loose;
  if (has_row(column.pressed, top)) return Skin::pressed;
  return has_row(column.crazed, top) ? Skin::crazed : Skin::packed;
}

/// The bed under taller sand takes no part in its layers.
int first_layer_row(float top_cm, float depth_cm) {
  const int lowest = row_at(top_cm) > 2 * bed_rows ? bed_rows : 0;
  return std::max(row_at(top_cm - depth_cm), lowest);
}

bool is_in_wall(const SandGrid& grid, ColumnId column) {
  const int row = 2 * top_of(grid.column(column).solid) / 3;
  return std::ranges::any_of(side_step,
                             [&](int step) { return !has_row(grid.column(column + step).solid, row); });
}

}  // namespace

bool Kneader::can_work(ColumnId column) const {
  const Column& sand = grid_.column(column);
  return (sand.claimed | sand.moving | sand.reserved) == 0 && is_in_tray(column);
}

float Kneader::height_cm(ColumnId column) const {
  return surface_height(grid_, column);
}

Mass Kneader::trade_for(Stack& stack) {
  Mass own{0};
  int growth = 0;
  for_each_row(stack.changed(), [&](int row) {
    own += grid_.mass(cell_id(stack.column(), row));
    growth += stack.fill(row);
  });
  growth -= total(own);
  for (int row = top_of(stack.changed()) - 1; growth > total(carried_); --row) {
    const int left_out =
        has_row(stack.changed(), row) ? std::min(growth - total(carried_), stack.fill(row)) : 0;
    stack.set_fill(row, stack.fill(row) - left_out);
    growth -= left_out;
  }
  glm::vec4 lacking = -glm::vec4(own);
  for_each_row(stack.changed(),
               [&](int row) { lacking += stack.colours(row) * static_cast<float>(stack.fill(row)); });
  // Sand goes only one way, or the colours of a large piece of work would slowly sort themselves.
  if (growth > 0) return own + take(carried_, growth, glm::max(lacking, 0.0f));
  carried_ += take(own, -growth, glm::max(-lacking, 0.0f));
  return own;
}

void Kneader::apply(Stack& stack, std::optional<Skin> skin, Drag drag) {
  const Rows rows = stack.changed();
  if (rows == 0) return;
  const ColumnId column = stack.column();
  const Column before = grid_.column(column);
  Mass stock = trade_for(stack);
  for (Rows left = rows; left != 0;) {
    const int row = top_of(left) - 1;
    left &= ~row_bit(row);
    grid_.set(cell_id(column, row), take(stock, stack.fill(row), stack.colours(row)), Staleness::fresh);
  }
  const Rows solid = grid_.column(column).solid;
  grid_.mark_stale(column, solid ^ before.solid, Staleness::urgent);
  grid_.mark_stale_if_seen(column, rows);

  const Rows grown = solid & ~before.solid;
  if (grown != 0) {
    grid_.set_shifted(column, grown);
    grid_.heal(column, grown);
    carry_faces_up(column, before, grown);
  }
  constexpr int skin_rows = 2;
  grid_.set_skin(column, grown | rows_from(top_of(solid) - skin_rows), skin.value_or(skin_of(before)));
  if (skin) grid_.set_drag(column, drag);
}

void Kneader::carry_faces_up(ColumnId column, const Column& before, Rows grown) {
  const int old_top_row = std::max(top_of(before.solid) - 1, 0);
  for (int side = 0; side < side_count; ++side) {
    if (has_row(before.cut[side], old_top_row)) grid_.cut(column, side, grown, before.faces[side]);
  }
}

void Kneader::squeeze(ColumnId column, const Level& level, float depth_cm, std::optional<Skin> skin) {
  Stack stack = plan(column);
  stack.cut_down(level);
  // The sliver at the edge of a wall has no layers of its own to thin.
  if (height_cm(column) > level.height_cm) stack.refit_layers(first_layer_row(level.height_cm, depth_cm));
  apply(stack, skin);
}

void Kneader::swell(std::span<const Share> shares, float depth_cm, float volume_cm3) {
  float weight_left = 0.0f;
  for (const Share& share : shares) {
    weight_left += can_work(share.column) ? share.weight : 0.0f;
  }
  if (weight_left <= 0.0f) return;
  const float rise_per_weight_cm = volume_cm3 / square(cell_cm) / weight_left;
  // The last columns get whatever colours are left, deep down. In a wall that would show, so walls go first.
  std::vector<Share> in_order;
  for (const bool in_walls : {true, false}) {
    std::ranges::copy_if(shares, std::back_inserter(in_order), [&](const Share& share) {
      return can_work(share.column) && is_in_wall(grid_, share.column) == in_walls;
    });
  }
  for (const Share& share : in_order) {
    const float top_cm = height_cm(share.column);
    Stack stack = plan(share.column);
    stack.build_up({top_cm + share.weight * rise_per_weight_cm});
    stack.refit_layers(first_layer_row(top_cm, depth_cm));
    apply(stack, share.skin == Skin::packed ? std::nullopt : std::optional(share.skin));
  }
}

void Kneader::sharpen(ColumnId column, int side, const OutlineDistance& distance_cm) {
  const ColumnId beside = column + side_step[side];
  const Rows rows = grid_.column(column).solid & rows_from(top_of(grid_.column(beside).solid));
  if (rows == 0) return;
  const glm::vec2 from_cm = column_centre(column);
  const glm::vec2 to_cm = column_centre(beside);
  const float near_cm = distance_cm(from_cm);
  const float far_cm = distance_cm(to_cm);
  if ((near_cm < 0.0f) == (far_cm < 0.0f)) return;

  const float crossing = near_cm / (near_cm - far_cm);
  const glm::vec2 point_cm = glm::mix(from_cm, to_cm, crossing);
  const auto change_along = [&](const glm::vec2& step_cm) {
    return distance_cm(point_cm + step_cm) - distance_cm(point_cm - step_cm);
  };
  constexpr float probe_cm = 0.02f;
  const glm::vec2 outwards{change_along({probe_cm, 0.0f}), change_along({0.0f, probe_cm})};
  const glm::vec2 normal = normalize_or(near_cm < 0.0f ? outwards : -outwards, (to_cm - from_cm) / cell_cm);
  // Sand clings to the tool in places, and leaves the wall torn there.
  constexpr float patch_cm = 0.7f;
  // Roughness moves a wall by a share of a cell, so larger cells need less.
  constexpr float most_roughness = 0.1875f * cells_per_cm;
  const float clinging = noise(off_axis(at_height(point_cm, 0.0f)) / patch_cm, 61);
  grid_.cut(column, side, rows, {crossing, normal, most_roughness * smooth_ramp(0.0f, 0.8f, clinging)});
}

void Kneader::thin(CellId cell, int fill) {
  if (grid_.fill(cell) <= fill) return;
  Mass left = grid_.mass(cell);
  carried_ += take(left, grid_.fill(cell) - fill);
  grid_.set(cell, left);
}

void Kneader::tidy(const CellBox& box) {
  box.for_each_column([&](ColumnId column) {
    const Rows strays = stray_rows(grid_, column) & ~grid_.column(column).claimed;
    for_each_row(strays, [&](int row) { carried_ += grid_.remove(cell_id(column, row)); });
  });
}

void Kneader::put_down(const glm::vec2& point_cm, std::uint32_t tick) {
  if (total(carried_) == 0) return;
  const glm::vec2 inside_cm = inside_tray(point_cm, cell_cm);
  packer_.pack_near(grid_, at_height(inside_cm, height_cm(column_at(inside_cm))), carried_, tick);
  carried_ = Mass{0};
}

}  // namespace pokeable::kinetic_sand
