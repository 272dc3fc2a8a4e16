// A fresh tray to use a tool in, and measurements of what the tool leaves.
#pragma once

#include <vector>

#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/measures.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {

enum Colour : std::uint8_t { yellow, lavender, mint, pink };

struct WorkedTray {
  SandWorld world;
  Player player{world};
  Mass fresh_mass = mass_by_colour(world);

  [[nodiscard]] float height(const glm::vec2& point_cm) const { return height_at(world, point_cm); }
  [[nodiscard]] int colour_at(const glm::vec3& point_cm) const {
    return dominant_colour(world.grid().mass(cell_at(point_cm)));
  }
  [[nodiscard]] int top_colour(const glm::vec2& point_cm) const {
    const ColumnId column = column_at(point_cm);
    return dominant_colour(world.grid().mass(cell_id(column, top_of(world.grid().column(column).solid) - 1)));
  }
  [[nodiscard]] bool has_all_its_sand() const { return mass_by_colour(world) == fresh_mass; }

  /// How many separate times a path passes over sand that is lower than `level_cm`.
  [[nodiscard]] int hollows_along(const std::vector<glm::vec2>& path_cm, float level_cm) const {
    int hollows = 0;
    bool was_low = false;
    for (const glm::vec2& point_cm : path_cm) {
      const bool is_low = height(point_cm) < level_cm;
      hollows += is_low && !was_low ? 1 : 0;
      was_low = is_low;
    }
    return hollows;
  }

  /// The area, in cm², of the columns that pass a test.
  template <typename Test>
  [[nodiscard]] float area_where(Test passes) const {
    int columns = 0;
    CellBox::whole_grid().for_each_column(
        [&](ColumnId column) { columns += is_in_tray(column) && passes(column) ? 1 : 0; });
    return static_cast<float>(columns) * square(cell_cm);
  }
};

inline std::vector<glm::vec2> line(const glm::vec2& from_cm, const glm::vec2& to_cm) {
  constexpr int segments = 200;
  std::vector<glm::vec2> points_cm;
  for (int point = 0; point <= segments; ++point) {
    points_cm.push_back(glm::mix(from_cm, to_cm, static_cast<float>(point) / segments));
  }
  return points_cm;
}

}  // namespace pokeable::kinetic_sand
