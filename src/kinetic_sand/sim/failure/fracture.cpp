#include "kinetic_sand/sim/failure/fracture.h"

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

/// The unit of work is about the time that it takes to sort one cell into a piece.
constexpr int work_per_tick = fine_or_coarse(21'000, 11'000);
constexpr int work_per_quad = 9;
constexpr int fewest_links_in_joint = cells_per_cm - 1;

/// How many of the 27 cells around one are solid.
int solid_around(const SandGrid& grid, CellId cell) {
  const Rows rows = rows_between(row_of(cell) - 1, row_of(cell) + 1);
  int count = 0;
  for (int z = -1; z <= 1; ++z) {
    for (int x = -1; x <= 1; ++x) {
      count += std::popcount(grid.column(column_of(cell) + x + z * column_stride).solid & rows);
    }
  }
  return count;
}

}  // namespace

Fracture::Fracture(SandGrid& grid, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh)
    : grid_(grid), rubble_(rubble), crumbs_(crumbs), builder_(grid, rubble, mesh) {}

void Fracture::begin(const Region& region, const FractureSettings& settings) {
  settings_ = settings;
  partition_.begin(grid_, region, settings.clump_size, settings.seed, settings.brink);
}

void Fracture::cancel() {
  for (const std::optional<int>& clump : clumps_) {
    if (clump) {
      rubble_.discard(*clump);
    }
  }
  clumps_.clear();
  faces_.clear();
}

bool Fracture::advance(float effort) {
  const int allowed = round_to_int(effort * work_per_tick);
  int budget = allowed;
  if (!partition_.advance(grid_, budget)) {
    return false;
  }
  while (budget > 0 && static_cast<int>(clumps_.size()) < partition_.piece_count()) {
    const std::optional<int> clump =
        builder_.build(partition_, static_cast<int>(clumps_.size()), faces_, settings_.bond_strength);
    if (clump && rubble_.clumps()[*clump].radius_cm > settings_.largest_clump_cm) {
      rubble_.edit(*clump).is_fragile = true;
    }
    clumps_.push_back(clump);
    budget -= clump ? work_per_quad * static_cast<int>(rubble_.clumps()[*clump].mesh.indices.count / 6) : 1;
  }
  // Finishing is a tick's work of its own.
  return budget == allowed;
}

std::vector<int> Fracture::finish(const Region& region) {
  scar_.clear();
  for (const auto& [column, rows] : region) {
    const Rows solid = rows & grid_.column(column).solid;
    scar_.add(column, ((solid << 1U) | (solid >> 1U)) & ~rows);
    for (int side = 0; side < side_count; ++side) {
      scar_.add(column + side_step[side], solid & grid_.bonded(column, side));
    }
  }
  join_clumps();

  std::vector<int> held;
  for (int piece = 0; piece < partition_.piece_count(); ++piece) {
    Mass mass{0};
    for (const CellId cell : partition_.cells(piece)) {
      mass += grid_.remove(cell);
    }
    if (const std::optional<int> index = clumps_[piece]) {
      rubble_.edit(*index).mass = mass;
      rubble_.edit(*index).state = ClumpState::held;
      held.push_back(*index);
    } else {
      const glm::vec3 centre_cm = cell_centre(partition_.cells(piece).front());
      crumbs_.scatter(mass, {centre_cm, glm::vec3(0.0f), centre_cm},
                      sphere_radius(static_cast<float>(total(mass)) * cm3_per_mass));
    }
  }
  roughen_scar(region);
  clumps_.clear();
  faces_.clear();
  return held;
}

void Fracture::join_clumps() {
  Random random(settings_.seed);
  for (const SharedFace& face : faces_) {
    const std::optional<int> first = clumps_[face.piece];
    const std::optional<int> second = clumps_[face.other_piece];
    if (!first || !second || face.links < fewest_links_in_joint) {
      continue;
    }
    const glm::vec3 middle_cm = face.middle_sum_cm / static_cast<float>(face.links);
    const bool on_crack = partition_.plate(face.piece) != partition_.plate(face.other_piece);
    rubble_.add(Joint{.first = *first,
                      .second = *second,
                      .first_anchor_cm = middle_cm - rubble_.clumps()[*first].position_cm,
                      .second_anchor_cm = middle_cm - rubble_.clumps()[*second].position_cm,
                      .normal = normalize_or(face.normal_sum, up),
                      .area_cm2 = std::max(glm::length(face.normal_sum), 1.0f) * square(cell_cm),
                      .strength = settings_.bond_strength * random.between(0.5f, 1.5f) *
                                  (on_crack ? settings_.crack_strength : 1.0f)});
  }
}

void Fracture::roughen_scar(const Region& region) {
  // The cells that the region broke from form a staircase. Thinning its outer corners, unevenly, leaves a
  // torn surface. What comes off goes with the nearest clump.
  const auto give_away = [&](CellId cell, const Mass& mass) {
    for (const int step : link_step) {
      const int piece = partition_.owner(cell + step);
      if (piece != Partition::no_piece && clumps_[piece]) {
        rubble_.edit(*clumps_[piece]).mass += mass;
        return;
      }
    }
    crumbs_.scatter(mass, {cell_centre(cell), glm::vec3(0.0f), cell_centre(cell)}, 0.0f);
  };
  for (const ColumnId column : scar_.columns()) {
    const Rows rows = scar_.rows(column) & grid_.column(column).solid & ~grid_.column(column).claimed;
    grid_.set_loose(column, rows);
    for_each_row(rows, [&](int row) {
      const CellId cell = cell_id(column, row);
      const float shelter = static_cast<float>(solid_around(grid_, cell) - 13) / 8.0f;
      const float kept_share =
          saturate(shelter + 0.45f * noise(off_axis(cell_centre(cell)) / 0.55f, settings_.seed));
      const int lost = grid_.fill(cell) - round_to_int(blend(half_cell, full_cell, kept_share));
      if (lost > 0) {
        Mass mass = grid_.mass(cell);
        const Mass taken = take(mass, lost);
        grid_.set(cell, mass);
        give_away(cell, taken);
      }
    });
  }
  bounds_of(region).grown(2).for_each_column([&](ColumnId column) {
    for_each_row(stray_rows(grid_, column),
                 [&](int row) { give_away(cell_id(column, row), grid_.remove(cell_id(column, row))); });
  });
}

}  // namespace pokeable::kinetic_sand
