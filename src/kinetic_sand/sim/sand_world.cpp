#include "kinetic_sand/sim/sand_world.h"

#include "kinetic_sand/sim/cutting/dicing.h"
#include "kinetic_sand/sim/grid/loaf.h"
#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/measures.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float landing_s = 0.5f;
constexpr float landing_squash = 0.04f;
/// Crumbs fall from the edges as the squash peaks.
constexpr std::uint32_t first_shaken_tick = 8;
constexpr std::uint32_t last_shaken_tick = 22;

}  // namespace

SandWorld::SandWorld(const TraySetup& setup) {
  reset(setup);
}

void SandWorld::reset(const TraySetup& setup) {
  setup_ = setup;
  tick_ = surface_tick_ = 0;
  feats_ = {};
  tools_.clear(hash(setup.seed, 5));
  slabs_.clear(hash(setup.seed, 1));
  lay_out_loaf(grid_, setup.seed);
  loaf_mass_ = standing_mass(grid_);
  rubble_.clear(hash(setup.seed, 2), setup.remembers_clumps);
  crumbs_.clear(hash(setup.seed, 3));
  knife_.clear(hash(setup.seed, 4));
  wedges_.clear();
  survey_.clear();
  dinosaur_.bury(setup.dinosaur_seed);
}

void SandWorld::smooth_tray() {
  knife_.raise();
  knife_.take_finished();
  const Mass all_sand = mass_by_colour(*this);
  const std::uint32_t seed = hash(setup_.seed, tick_);
  tools_.clear(hash(seed, 5));
  slabs_.clear(hash(seed, 1));
  spreader_.spread(grid_, all_sand);
  rubble_.clear(hash(seed, 2), setup_.remembers_clumps);
  crumbs_.clear(hash(seed, 3));
  wedges_.clear();
  survey_.clear();
  dinosaur_.note_refilled();
  setup_.loaf_lands = false;
}

void SandWorld::respond_to(const Incision& incision) {
  if (incision.roughness_sum == 0.0f) {
    feats_.longest_clean_cut_cm = std::max(feats_.longest_clean_cut_cm, incision.length_cm());
  }
  feats_.has_diced_cube = feats_.has_diced_cube || has_diced_cube(grid_, flood_, incision);
  offcuts_.respond_to(incision, material_, tick_);
}

void SandWorld::step() {
  ++tick_;
  if (setup_.loaf_lands && tick_ >= first_shaken_tick && tick_ <= last_shaken_tick) {
    shake_edges();
  }
  if (knife_.take_cut_claimed()) {
    slabs_.note_recut();
  }
  for (const auto& [from_cm, to_cm] : knife_.take_steps()) {
    dinosaur_.meet_blade(from_cm, to_cm);
  }
  wedges_.step(knife_.open_incision());
  for (const Incision& incision : knife_.take_finished()) {
    respond_to(incision);
  }
  step_tools();
  tools_.mold().age_castings(material_, tick_);
  slabs_.step(material_, tick_, knife_.claimed_column_ahead());
  if (rubble_steps_on(tick_)) {
    rubble_.step(tick_);
    crumbs_.step(rubble_.spheres(), tick_);
  }
  survey_.step(!knife_.open_incision().stations.empty() || tools_.mold().is_busy());
  dinosaur_.step();
}

void SandWorld::update_surface(bool completely) {
  if (update_unposed_surface(completely)) surface_.pose(grid_, poses_);
}

bool SandWorld::update_unposed_surface(bool completely) {
  const int elapsed_ticks = completely ? surface_grace_ticks : static_cast<int>(tick_ - surface_tick_);
  surface_tick_ = tick_;
  // While the old surface stays in view, so do its poses.
  if (!surface_.update(grid_, mesh_builder_, elapsed_ticks)) return false;
  poses_.clear();
  slabs_.add_poses(poses_);
  wedges_.add_poses(poses_);
  return true;
}

void SandWorld::rewind_to_clumps() {
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    for_each_row(grid_.column(column).solid, [&](int row) {
      if (grid_.landed_tick(cell_id(column, row)) != 0) {
        grid_.remove(cell_id(column, row));
      }
    });
  });
  restore_bed(grid_, setup_.seed);
  remove_strays(grid_, CellBox::whole_grid());
}

float SandWorld::loaf_squash() const {
  const float share = static_cast<float>(tick_) * tick_s / landing_s;
  if (!setup_.loaf_lands || share >= 1.0f) {
    return 0.0f;
  }
  constexpr float peak = 0.2f;
  return landing_squash * smooth_ramp(0.0f, peak, share) * square(smooth_ramp(1.0f, peak, share));
}

void SandWorld::shake_edges() {
  Random random(hash(setup_.seed, tick_));
  const int axis = random.chance(0.3f) ? 0 : 1;
  glm::vec2 outward{0.0f};
  outward[axis] = random.chance(0.75f) ? 1.0f : -1.0f;
  const glm::vec2 along = glm::abs(perpendicular(outward)) * random.between(-0.95f, 0.95f);
  const ColumnId column = column_at((along + outward) * loaf_half_size_cm - outward * (0.5f * cell_cm));
  const int top = top_of(grid_.column(column).solid);
  if (top <= bed_rows || grid_.column(column).claimed != 0) {
    return;
  }
  const CellId cell = cell_id(column, top - 1);
  Mass shaken = grid_.remove(cell);
  shaken += remove_strays(grid_, CellBox{coordinates_of(cell), coordinates_of(cell)}.grown(1));
  grid_.set_loose(column, rows_from(top - 2));
  const glm::vec3 place_cm = cell_centre(cell) + at_height(outward * cell_cm, 0.0f);
  crumbs_.scatter(shaken,
                  {place_cm, at_height(outward * random.between(3.0f, 8.0f), 0.0f), cell_centre(cell)},
                  0.4f * cell_cm);
}

int SandWorld::awake_count() const {
  int awake = slabs_.count() + crumbs_.awake_count();
  for (const Clump& clump : rubble_.clumps()) {
    awake += clump.state != ClumpState::unused && clump.state != ClumpState::retired ? 1 : 0;
  }
  awake += tools_.mold().sagging_count() + (tools_.is_busy() ? 1 : 0) + (dinosaur_.is_still() ? 0 : 1);
  awake += survey_.is_up_to_date() ? 0 : 1;
  awake += wedges_.is_still() ? 0 : 1;
  awake += setup_.loaf_lands && static_cast<float>(tick_) * tick_s < landing_s ? 1 : 0;
  return awake;
}

}  // namespace pokeable::kinetic_sand
