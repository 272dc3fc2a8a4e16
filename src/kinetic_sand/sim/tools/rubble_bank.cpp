#include "kinetic_sand/sim/tools/rubble_bank.h"

namespace pokeable::kinetic_sand {

bool is_rubble(const SandGrid& grid, ColumnId column) {
  const int top_row = std::max(top_of(grid.column(column).solid) - 1, 0);
  return grid.landed_tick(cell_id(column, top_row)) != 0;
}

void bank_rubble(Kneader& kneader, const Crossbar& end, float half_width_cm) {
  constexpr float reach_cm = 2.5f;
  constexpr float repose_slope = 0.8f;
  /// What is carried is not drawn.
  constexpr float most_taken_cm3 = 10.0f;
  const float full_cm3 = kneader.carried_cm3() + most_taken_cm3;
  const Crossbar beyond{end.at(reach_cm, 0.0f), end.heading};
  for_each_swept(end, beyond, half_width_cm, [&](ColumnId column, float across_cm) {
    if (!kneader.can_work(column) || !is_rubble(kneader.grid(), column)) return;
    const float foot_cm =
        std::max(kneader.height_cm(column_at(end.at(-cell_cm, across_cm))), thinnest_cover_cm);
    const float top_cm =
        foot_cm + repose_slope * glm::dot(column_centre(column) - end.centre_cm, end.heading);
    if (kneader.height_cm(column) < top_cm + cell_cm || kneader.carried_cm3() > full_cm3) return;
    Stack stack = kneader.plan(column);
    stack.cut_down({top_cm});
    kneader.apply(stack, Skin::loose, drag_along(end.heading));
  });
  kneader.tidy(
      CellBox::around(end.centre_cm, glm::abs(perpendicular(end.heading)) * half_width_cm + reach_cm));
}

}  // namespace pokeable::kinetic_sand
