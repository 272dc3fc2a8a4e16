#include "kinetic_sand/sim/tools/rubble_bank.h"

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float highest_bed_cm = 1.5f;

/// A run that has thinned out on the bed would end in a ruled step, so its last stretch is broken up.
void fray_toe(Kneader& kneader, const Crossbar& end, float half_width_cm) {
  constexpr float toe_cm = 2.0f;
  constexpr float toe_slope = 0.5f;
  constexpr float bite_cm = 1.1f;
  const Crossbar before{end.at(-toe_cm, 0.0f), end.heading};
  const Crossbar after{end.at(cell_cm, 0.0f), end.heading};
  for_each_swept(before, after, half_width_cm, [&](ColumnId column, float across_cm) {
    const glm::vec2 place_cm = column_centre(column);
    const float bed_cm = kneader.height_cm(column_at(end.at(3.0f * cell_cm, across_cm)));
    const float height_cm = kneader.height_cm(column);
    if (!kneader.can_work(column) || bed_cm > 0.5f * highest_bed_cm || height_cm > highest_bed_cm) return;
    const float behind_cm = glm::dot(end.centre_cm - place_cm, end.heading) +
                            bite_cm * noise(off_axis(at_height(place_cm, 0.0f)) / bite_cm, 56);
    const float top_cm = bed_cm + toe_slope * std::max(behind_cm - 0.4f * bite_cm, 0.0f);
    if (height_cm < top_cm + 0.5f * cell_cm) return;
    Stack stack = kneader.plan(column);
    stack.cut_down({top_cm});
    kneader.apply(stack, Skin::loose, drag_along(end.heading));
  });
}

}  // namespace

bool is_rubble(const SandGrid& grid, ColumnId column) {
  const int top_row = std::max(top_of(grid.column(column).solid) - 1, 0);
  return grid.landed_tick(cell_id(column, top_row)) != 0;
}

void bank_rubble(Kneader& kneader, const Crossbar& end, float half_width_cm) {
  constexpr float reach_cm = 5.0f;
  constexpr float repose_slope = 0.8f;
  const Kneader::SetAside load(kneader);
  fray_toe(kneader, end, half_width_cm);
  std::vector<Share> heap;
  const Crossbar beyond{end.at(reach_cm, 0.0f), end.heading};
  for_each_swept(end, beyond, half_width_cm, [&](ColumnId column, float across_cm) {
    if (!kneader.can_work(column)) return;
    const float ahead_cm = glm::dot(column_centre(column) - end.centre_cm, end.heading);
    const float height_cm = kneader.height_cm(column);
    const bool has_fallen = is_rubble(kneader.grid(), column);
    if (has_fallen || height_cm < highest_bed_cm) {
      const float inside = smooth_ramp(half_width_cm, 0.7f * half_width_cm, std::abs(across_cm));
      heap.push_back({column, ahead_cm * (reach_cm - ahead_cm) * inside, Skin::loose});
    }
    const float foot_cm =
        std::max(kneader.height_cm(column_at(end.at(-cell_cm, across_cm))), thinnest_cover_cm);
    const float top_cm = foot_cm + repose_slope * ahead_cm;
    if (!has_fallen || height_cm < top_cm + cell_cm) return;
    Stack stack = kneader.plan(column);
    stack.cut_down({top_cm});
    kneader.apply(stack, Skin::loose, drag_along(end.heading));
  });
  kneader.tidy(
      CellBox::around(end.centre_cm, glm::abs(perpendicular(end.heading)) * half_width_cm + reach_cm));
  kneader.swell(heap, cell_cm);
}

}  // namespace pokeable::kinetic_sand
