#include "kinetic_sand/sim/failure/slabs.h"

#include <algorithm>
#include <utility>

namespace pokeable::kinetic_sand {
namespace {

/// The fracture is begun this long before it is needed, but not before the slab has made this much progress.
constexpr float fracture_lead_s = 0.5f;
constexpr float fracture_from = 0.1f;
/// Until then it takes only this share of a tick's work, which keeps the frames after a cut short.
constexpr float unhurried_effort = 0.6f;
/// In ordinary sand at ordinary speed, a slab waits this long for a blade that is heading for it.
constexpr float longest_wait_s = 0.8f;
/// The main cracks open as if they had begun this much progress before the slab became clumps, and make that
/// up over the second. They are fully open at the third.
constexpr float cracks_head_start = 0.25f;
constexpr float cracks_catch_up = 0.15f;
constexpr float cracks_wide_at = 1.25f;
constexpr float brink_crumbles_from = 0.5f;
/// Dry sand crumbles all at once. Wet sand, and a thin slice, keep their edges.
constexpr float weakest_crumbling_bond = 0.22f;
constexpr float strongest_crumbling_bond = 2.0f;

/// The creep at which a slab becomes clumps, and past which it waits for its fracture. One that tears away
/// needs longer as clumps, since it cannot lean before then.
float cracks_at_s(const Slab& slab, const Material& material) {
  constexpr float latest = 0.85f;
  const bool tears = slab.fate == Fate::tears_away;
  const float earliest = tears ? 0.45f : 0.72f;
  const float time_as_clumps_s = tears ? 0.7f : 0.25f;
  const float hold_s = slab.motion.hold_s;
  return std::clamp(hold_s - time_as_clumps_s * material.creep_rate(), earliest * hold_s, latest * hold_s);
}

constexpr float plate_stiffness = 0.85f;

/// The rotation and stretch that the lean gives the sand around a point.
void follow_lean(Clump& clump, const SlabMotion& motion, const glm::vec3& rest_cm,
                 const glm::vec3& plate_centre_cm) {
  // As the cracks open, each plate stops twisting and leans as one.
  const float stiffness = plate_stiffness * smooth_ramp(0.0f, 0.45f, clump.crack);
  const auto lean_at = [&](const glm::vec3& point) {
    return motion.lean_at(plan(glm::mix(point, plate_centre_cm, stiffness)));
  };
  const auto moved = [&](const glm::vec3& point) { return lean_at(point).move(point); };
  const float reach_cm = 0.7f * clump.radius_cm;
  glm::mat3 gradient;
  for (int axis = 0; axis < 3; ++axis) {
    glm::vec3 offset{0.0f};
    offset[axis] = reach_cm;
    gradient[axis] = (moved(rest_cm + offset) - moved(rest_cm - offset)) / (2.0f * reach_cm);
  }
  const glm::vec3 axis = glm::cross(up, at_height(motion.direction, 0.0f));
  const float half_angle = 0.5f * lean_at(rest_cm).angle_at(rest_cm.y);
  const glm::quat rotation{cosine(half_angle), axis * sine(half_angle)};
  const glm::vec3 free_cm = moved(rest_cm);
  // A slumping foot can spread as far as the tray's wall, or press down to its floor.
  const glm::vec3 position_cm =
      at_height(inside_tray(plan(free_cm), 0.5f * cell_cm), std::max(free_cm.y, 0.0f));

  clump.velocity_cm_s = (position_cm - clump.position_cm) / rubble_step_s;
  const glm::quat turn = rotation * glm::conjugate(clump.rotation);
  clump.spin_rad_s = glm::vec3(turn.x, turn.y, turn.z) * (2.0f / rubble_step_s);
  clump.position_cm = position_cm;
  clump.rotation = rotation;
  clump.squash = glm::transpose(glm::mat3_cast(rotation)) * gradient;
  clump.squash /= cube_root(std::max(glm::determinant(clump.squash), 0.2f));
}

}  // namespace

Slabs::Slabs(SandGrid& grid, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh)
    : grid_(grid), rubble_(rubble), fracture_(grid, rubble, crumbs, mesh) {}

void Slabs::clear(std::uint32_t seed) {
  fracture_.cancel();
  active_.clear();
  fall_count_ = crumbled_mass_ = 0;
  random_ = Random(seed);
}

void Slabs::add(Slab slab) {
  if (slab.region.empty()) {
    return;
  }
  for (const auto& [column, rows] : slab.region) {
    if (slab.fate != Fate::slides) {
      grid_.set_claimed(column, rows, true);
    }
    if (slab.fate != Fate::tears_away) {
      grid_.set_moving(column, rows, true);
    }
  }
  active_.push_back({.slab = std::move(slab), .held = {}});
}

void Slabs::note_recut() {
  for (Active& active : active_) {
    abandon_fracture(active);
  }
}

void Slabs::abandon_fracture(Active& active) {
  if (active.stage != Stage::cracking) return;
  fracture_.cancel();
  active.stage = Stage::whole;
}

void Slabs::step(const Material& material, std::uint32_t tick, std::optional<ColumnId> blade_goal) {
  for (Active& active : active_) {
    await_blade(active, material, blade_goal);
  }
  crack_next(material, tick);
  for (Active& active : active_) {
    SlabMotion& motion = active.slab.motion;
    motion.age_s += tick_s;
    if (active.slab.fate == Fate::slides) {
      if (motion.age_s >= motion.slide_s) {
        stop_moving(active.slab);
        active.stage = Stage::done;
      }
      continue;
    }
    motion.creep_s += material.creep_rate() * tick_s;
    if (active.stage != Stage::cracked) {
      motion.creep_s = std::min(motion.creep_s, cracks_at_s(active.slab, material));
    } else if (rubble_steps_on(tick)) {
      carry_clumps(active);
    }
  }
  std::erase_if(active_, [](const Active& active) { return active.stage == Stage::done; });
}

bool Slabs::is_due(const Active& active, const Material& material) {
  return active.stage < Stage::cracked && !active.awaits_blade &&
         active.slab.motion.creep_s >= cracks_at_s(active.slab, material);
}

void Slabs::await_blade(Active& active, const Material& material, std::optional<ColumnId> blade_goal) {
  const Slab& slab = active.slab;
  active.awaits_blade =
      blade_goal && active.stage < Stage::cracked && slab.fate != Fate::slides &&
      active.overdue_s < std::min(longest_wait_s, slab.motion.hold_s) &&
      std::ranges::find(slab.region, *blade_goal, &RegionColumn::column) != slab.region.end();
  if (active.awaits_blade) abandon_fracture(active);
  if (slab.motion.creep_s >= cracks_at_s(slab, material)) active.overdue_s += material.creep_rate() * tick_s;
}

void Slabs::crack_next(const Material& material, std::uint32_t tick) {
  const auto cracking = std::ranges::find(active_, Stage::cracking, &Active::stage);
  if (cracking != active_.end()) {
    // There is one fracture at a time, so a slab that is due hurries the one before it.
    const bool is_needed =
        std::ranges::any_of(active_, [&](const Active& active) { return is_due(active, material); });
    const bool is_ready = fracture_.advance(is_needed ? 1.0f : unhurried_effort);
    if (is_ready && is_needed && rubble_steps_on(tick)) take_up_clumps(*cracking, material);
    return;
  }
  for (Active& active : active_) {
    const Slab& slab = active.slab;
    if (active.stage != Stage::whole || active.awaits_blade || slab.fate == Fate::slides) continue;
    const float begin_at_s = std::max(cracks_at_s(slab, material) - fracture_lead_s * material.creep_rate(),
                                      fracture_from * slab.motion.hold_s);
    if (slab.motion.creep_s < begin_at_s) continue;
    const int cells = count_cells(slab.region);
    if (rubble_.has_room_for(Partition::expected_pieces(cells, material.clump_size()), cells)) {
      const float strength = slab.bond_strength * material.bond_strength();
      const bool has_brink = strength > weakest_crumbling_bond && strength < strongest_crumbling_bond;
      fracture_.begin(slab.region, {.clump_size = material.clump_size(),
                                    .bond_strength = strength,
                                    .crack_strength = slab.crack_strength,
                                    .seed = random_.bits(),
                                    .largest_clump_cm = material.largest_clump_cm(),
                                    .brink = has_brink ? slab.brink : Brink::none});
      active.stage = Stage::cracking;
      return;
    }
  }
}

void Slabs::take_up_clumps(Active& active, const Material& material) {
  const float top_cm = static_cast<float>(bounds_of(active.slab.region).high.y + 1) * cell_cm;
  SlabMotion& motion = active.slab.motion;
  active.cracked_at = motion.progress(motion.start_cm);
  if (active.slab.fate == Fate::tears_away) motion.lean_from = std::max(active.cracked_at, motion.lean_from);
  crumbled_mass_ += undisturbed_mass(grid_, active.slab.region);
  const std::vector<int> clumps = fracture_.finish(active.slab.region);
  std::vector<glm::vec4> plate_sums;
  for (const int index : clumps) {
    const Clump& clump = rubble_.clumps()[index];
    plate_sums.resize(std::max<std::size_t>(plate_sums.size(), clump.plate + 1), glm::vec4(0.0f));
    plate_sums[clump.plate] += glm::vec4(clump.position_cm, 1.0f) * clump.mesh_volume_cm3;
  }
  for (const int index : clumps) {
    Clump& clump = rubble_.edit(index);
    const glm::vec3 plate_centre_cm = glm::vec3(plate_sums[clump.plate]) / plate_sums[clump.plate].w;
    const float brink_from = std::max(brink_crumbles_from, motion.progress(plan(clump.position_cm)));
    // The foot gives way first, and the rest comes down on it.
    const float release_progress =
        clump.is_brink ? random_.between(brink_from, 1.05f)
                       : 0.97f + 0.07f * clump.position_cm.y / top_cm + 0.02f * random_.unit();
    active.held.push_back({index, clump.position_cm, plate_centre_cm, release_progress});
    clump.mass_to_shed = round_to_int(material.crumb_share() * static_cast<float>(total(clump.mass)));
    follow_lean(clump, motion, active.held.back().rest_cm, plate_centre_cm);
  }
  for (const auto& [column, rows] : active.slab.region) {
    grid_.set_moving(column, rows & grid_.column(column).moving, false);
    grid_.set_claimed(column, rows, false);
    grid_.set_reserved(column, rows, true);
  }
  active.stage = Stage::cracked;
}

void Slabs::carry_clumps(Active& active) {
  const SlabMotion& motion = active.slab.motion;
  const float cracks_from = active.cracked_at - cracks_head_start;
  const float caught_up = saturate((motion.progress(motion.start_cm) - active.cracked_at) / cracks_catch_up);
  const std::size_t held_before = active.held.size();
  std::erase_if(active.held, [&](const HeldClump& held) {
    Clump& clump = rubble_.edit(held.clump);
    if (clump.state != ClumpState::held) {
      return true;
    }
    follow_lean(clump, motion, held.rest_cm, held.plate_centre_cm);
    const float progress =
        motion.progress(plan(glm::mix(held.rest_cm, held.plate_centre_cm, plate_stiffness)));
    clump.crack = caught_up * saturate((progress - cracks_from) / (cracks_wide_at - cracks_from));
    // Until it leans in earnest, what stands beside it is no obstacle.
    constexpr float pressing_from = 0.8f;
    if (progress > pressing_from) clump.lean_direction = motion.direction;
    if (progress < held.release_progress) {
      return false;
    }
    if (clump.is_brink) {
      constexpr float crumbling_cm_s = 6.0f;
      rubble_.burst(held.clump, crumbling_cm_s);
    } else {
      clump.release();
    }
    return true;
  });
  constexpr std::size_t fewest_heard = 12;
  if (held_before >= fewest_heard && active.held.size() < held_before &&
      !std::exchange(active.has_let_go, true)) {
    ++fall_count_;
  }
  if (active.held.empty()) {
    for (const auto& [column, rows] : active.slab.region) {
      grid_.set_reserved(column, rows, false);
    }
    active.stage = Stage::done;
  }
}

void Slabs::stop_moving(const Slab& slab) {
  // A later cut may have set part of the block moving again.
  for (const auto& [column, rows] : slab.region) {
    Rows still_moving = 0;
    for (const Active& other : active_) {
      if (&other.slab != &slab && other.slab.fate != Fate::tears_away && other.stage < Stage::cracked &&
          (grid_.column(column).moving & rows) != 0) {
        const auto part = std::ranges::find(other.slab.region, column, &RegionColumn::column);
        still_moving |= part != other.slab.region.end() ? part->rows : 0;
      }
    }
    grid_.set_moving(column, rows & ~still_moving, false);
  }
}

void Slabs::add_poses(PoseField& poses) const {
  for (const Active& active : active_) {
    if (active.slab.fate != Fate::tears_away && active.stage < Stage::cracked) {
      for (const RegionColumn& part : active.slab.region) {
        poses.edit(part.column).lean = active.slab.motion.lean_at(column_centre(part.column));
      }
    }
  }
}

}  // namespace pokeable::kinetic_sand
