#include "kinetic_sand/sim/measures.h"

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

bool is_outside_tray(const glm::vec3& point_cm) {
  return point_cm.y < 0.0f || nearest_tray_wall(plan(point_cm)).clearance_cm < 0.0f;
}

/// The top of a clump over a point, to within a cell, or 0 if it is not over the point.
float clump_height_at(const Clump& clump, const MeshPool& meshes, const glm::vec2& point_cm) {
  const glm::mat3 shape = clump.shape();
  float height_cm = 0.0f;
  for (const SurfaceVertex& vertex : meshes.vertices(clump.mesh)) {
    const glm::vec3 position = clump.place(shape, vertex);
    if (length_squared(plan(position) - point_cm) < square(0.75f * cell_cm)) {
      height_cm = std::max(height_cm, position.y);
    }
  }
  return height_cm;
}

}  // namespace

Mass mass_by_colour(const SandWorld& world) {
  Mass mass = world.grid().total_mass() + world.tools().carried();
  for (const Clump& clump : world.rubble().clumps()) {
    mass += clump.has_mass() ? clump.mass : Mass{0};
  }
  for (const Crumb& crumb : world.crumbs().all()) {
    mass[crumb.colour] += crumb.mass;
  }
  return mass;
}

double sand_volume_cm3(const SandWorld& world) {
  return total(mass_by_colour(world)) * double{cm3_per_mass};
}

double drawn_volume_cm3(const SandWorld& world) {
  double volume = world.surface().volume_cm3() + world.rubble().volume_cm3();
  for (const Crumb& crumb : world.crumbs().all()) {
    volume += 4.0f / 3.0f * pi * cube(crumb.radius_cm);
  }
  return volume;
}

int standing_mass(const SandGrid& grid) {
  int mass = 0;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const Column& sand = grid.column(column);
    const Rows standing = sand.solid & ~(sand.shifted | sand.fallen) & rows_from(bed_rows);
    for_each_row(standing, [&](int row) { mass += grid.fill(cell_id(column, row)); });
  });
  return mass;
}

double disturbed_share(const SandWorld& world) {
  int standing = standing_mass(world.grid());
  for (const Clump& clump : world.rubble().clumps()) {
    standing += clump.state == ClumpState::held && !clump.was_lifted ? total(clump.mass) : 0;
  }
  return std::max(1.0 - static_cast<double>(standing) / world.loaf_mass(), 0.0);
}

int mass_outside_tray(const SandWorld& world) {
  int mass = 0;
  for (ColumnId column = 0; column < column_count; ++column) {
    const Rows outside = is_in_tray(column) ? 0 : world.grid().column(column).filled;
    for_each_row(outside, [&](int row) { mass += world.grid().fill(cell_id(column, row)); });
  }
  for (const Clump& clump : world.rubble().clumps()) {
    mass += clump.has_mass() && is_outside_tray(clump.position_cm) ? total(clump.mass) : 0;
  }
  for (const Crumb& crumb : world.crumbs().all()) {
    mass += is_outside_tray(crumb.position_cm) ? crumb.mass : 0;
  }
  return mass;
}

float height_at(const SandWorld& world, const glm::vec2& point_cm) {
  float height_cm = surface_height(world.grid(), column_at(point_cm));
  for (const Clump& clump : world.rubble().clumps()) {
    if (clump.has_mass() && glm::distance(plan(clump.position_cm), point_cm) < 4.0f * clump.radius_cm) {
      height_cm = std::max(height_cm, clump_height_at(clump, world.rubble().meshes(), point_cm));
    }
  }
  return height_cm;
}

std::uint64_t state_hash(const SandWorld& world) {
  StateHash hash;
  world.grid().add_to(hash);
  if (const int carried = total(world.tools().carried())) hash.add(carried);
  for (const Clump& clump : world.rubble().clumps()) {
    if (clump.has_mass()) {
      hash.add(clump.position_cm);
      hash.add(clump.velocity_cm_s);
      hash.add(clump.spin_rad_s);
      hash.add(total(clump.mass));
    }
  }
  for (const Crumb& crumb : world.crumbs().all()) {
    hash.add(crumb.position_cm);
    hash.add(crumb.mass);
  }
  return hash.value();
}

}  // namespace pokeable::kinetic_sand
