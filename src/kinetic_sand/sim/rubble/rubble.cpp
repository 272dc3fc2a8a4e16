#include "kinetic_sand/sim/rubble/rubble.h"

#include <algorithm>

#include "kinetic_sand/sim/rubble/clump_motion.h"

namespace pokeable::kinetic_sand {
namespace {

/// Past this, the two clumps are simply not joined.
constexpr std::size_t joint_capacity = 8 * std::size_t{clump_capacity};
constexpr float joint_reach_cm = 0.96f * cell_cm;
/// The cosine of half the angle through which a joint can bend. Coarser pieces need more play to make the
/// same curve.
constexpr float joint_bend_cosine = 1.0f - 0.192f * square(cell_cm);
/// Each cm/s of a landing takes this share of a joint's strength.
constexpr float joint_damage_per_jolt = 0.2f;
constexpr float weakest_joint = 0.04f;

/// A clump smaller than this bursts when it lands hard.
constexpr float fragile_volume_cm3 = 0.3f;
constexpr float bursting_jolt_cm_s = 22.0f;
/// How many cells may rejoin the grid in a step. One clump always may.
constexpr int rejoining_cells_per_step = 900;
/// A clump that cannot settle in this time falls to crumbs.
constexpr float longest_life_s = 4.0f;
/// So does one that has sunk this far without meeting any sand, before it can sink through the floor.
constexpr float least_ground_share = 0.2f;

}  // namespace

Rubble::Rubble(SandGrid& grid, Packer& packer, Crumbs& crumbs)
    : grid_(grid),
      crumbs_(crumbs),
      clumps_(clump_capacity),
      meshes_(vertex_capacity, clump_capacity),
      cells_(cell_capacity),
      cell_ranges_(cell_capacity, clump_capacity),
      spheres_(clump_capacity),
      depositor_(grid, packer) {
  joints_.reserve(joint_capacity);
}

void Rubble::clear(std::uint32_t seed, bool keep_retired) {
  joints_.clear();
  while (clumps_in_use_ > 0) {
    discard(clumps_in_use_ - 1);
  }
  spheres_.rebuild({});
  random_ = Random(seed);
  keep_retired_ = keep_retired;
  impacts_ = {};
  next_impact_ = 0;
}

bool Rubble::has_room_for(int clumps, int cells) const {
  const int in_use = clumps_in_use_ - count(ClumpState::unused);
  const auto needed = static_cast<std::uint32_t>(cells);
  return in_use == count(ClumpState::retired) ||
         (in_use + clumps <= clump_capacity && needed <= cell_ranges_.free_count() &&
          2 * needed <= meshes_.free_vertices());
}

std::optional<int> Rubble::add(const Clump& clump, std::span<SurfaceVertex> vertices,
                               std::span<const std::uint32_t> indices, std::span<const ClumpCell> cells) {
  const auto slot = std::ranges::find(clumps_, ClumpState::unused, &Clump::state);
  if (slot == clumps_.end()) {
    return std::nullopt;
  }
  const auto index = static_cast<int>(slot - clumps_.begin());
  for (SurfaceVertex& vertex : vertices) {
    vertex.owner = static_cast<std::uint16_t>(index);
  }
  Mesh mesh;
  const auto cell_range = cell_ranges_.allocate(static_cast<std::uint32_t>(cells.size()));
  if (!cell_range || !meshes_.store(mesh, vertices, indices)) {
    cell_ranges_.release(cell_range.value_or(Range{}));
    return std::nullopt;
  }
  std::ranges::copy(cells, cells_.begin() + cell_range->first);
  *slot = clump;
  slot->state = ClumpState::waiting;
  slot->mesh = mesh;
  slot->cells = *cell_range;
  clumps_in_use_ = std::max(clumps_in_use_, index + 1);
  return index;
}

void Rubble::add(const Joint& joint) {
  if (joints_.size() < joint_capacity) {
    joints_.push_back(joint);
    for (const int end : {joint.first, joint.second}) {
      clumps_[end].joints_left = ++clumps_[end].joints_at_first;
    }
  }
}

void Rubble::discard(int clump) {
  meshes_.release(clumps_[clump].mesh);
  cell_ranges_.release(clumps_[clump].cells);
  clumps_[clump] = {};
  while (clumps_in_use_ > 0 && clumps_[clumps_in_use_ - 1].state == ClumpState::unused) {
    --clumps_in_use_;
  }
}

void Rubble::drop_joints(int clump) {
  if (clumps_[clump].joints_left == 0) {
    return;
  }
  std::erase_if(joints_, [&](const Joint& joint) {
    const bool dropped = joint.first == clump || joint.second == clump;
    clumps_[joint.first].joints_left -= dropped ? 1 : 0;
    clumps_[joint.second].joints_left -= dropped ? 1 : 0;
    return dropped;
  });
}

void Rubble::part_at(const glm::vec2& blade_cm, const glm::vec2& heading) {
  constexpr float parting_cm_s = 7.0f;
  const glm::vec2 left = perpendicular(heading);
  for (int index = 0; index < clumps_in_use_; ++index) {
    Clump& clump = clumps_[index];
    const glm::vec2 offset = plan(clump.position_cm) - blade_cm;
    if (!clump.has_mass() || length_squared(offset) > square(clump.radius_cm)) {
      continue;
    }
    const glm::vec3 aside = at_height(glm::dot(offset, left) < 0.0f ? -left : left, 0.0f);
    clump.release();
    clump.velocity_cm_s += aside * std::max(parting_cm_s - glm::dot(clump.velocity_cm_s, aside), 0.0f);
    drop_joints(index);
  }
}

void Rubble::step(std::uint32_t tick) {
  const std::span<Clump> clumps = std::span(clumps_).first(clumps_in_use_);
  spheres_.rebuild(clumps);
  if (clumps.empty()) {
    return;
  }
  for (Clump& clump : clumps) {
    clump.touches_ground = clump.touches_anything = false;
    if (clump.state == ClumpState::free) {
      clump.velocity_cm_s.y -= gravity_cm_s2 * rubble_step_s;
    }
  }
  solver_.solve(grid_, spheres_, clumps, joints_);
  for (Clump& clump : clumps) {
    if (clump.state == ClumpState::held) trickle(clump);
    if (clump.state != ClumpState::free) continue;
    advance(clump);
    const bool had_landed = clump.has_landed;
    soften(clump);
    if (clump.has_landed && !had_landed) note_impact(clump, tick);
  }
  strain_joints();
  for (int index = 0; index < clumps_in_use_; ++index) {
    if (clumps_[index].state == ClumpState::free) {
      crumble(index);
    }
  }
  rejoin_resting(tick);
}

void Rubble::note_impact(const Clump& clump, std::uint32_t tick) {
  constexpr float smallest_cm = 0.45f;
  const float speed_cm_s = glm::length(clump.jolt_cm_s);
  if (clump.radius_cm < smallest_cm || speed_cm_s < landing_jolt_cm_s) return;
  impacts_[next_impact_] = {.position_cm = clump.position_cm - up * (0.6f * clump.radius_cm),
                            .radius_cm = clump.radius_cm,
                            .speed_cm_s = speed_cm_s,
                            .tick = tick,
                            .colour = static_cast<std::uint8_t>(dominant_colour(clump.mass)),
                            .was_lifted = clump.was_lifted};
  next_impact_ = (next_impact_ + 1) % impacts_.size();
}

void Rubble::strain_joints() {
  std::size_t kept = 0;
  for (Joint& joint : joints_) {
    Clump& first = clumps_[joint.first];
    Clump& second = clumps_[joint.second];
    if (first.state == ClumpState::free || second.state == ClumpState::free) {
      const float jolt =
          std::sqrt(std::max(length_squared(first.jolt_cm_s), length_squared(second.jolt_cm_s)));
      joint.strength /= 1.0f + joint_damage_per_jolt * std::max(jolt - landing_jolt_cm_s, 0.0f);
      const glm::vec3 opening = second.position_cm +
                                second.rotation * (second.squash * joint.second_anchor_cm) -
                                first.position_cm - first.rotation * (first.squash * joint.first_anchor_cm);
      // The strongest joints also give the furthest, which keeps a thin slice whole as it falls.
      const float play = 1.0f + 0.4f * smooth_ramp(1.5f, 3.0f, joint.strength);
      const bool bent =
          1.0f - std::abs(glm::dot(first.rotation, second.rotation)) > (1.0f - joint_bend_cosine) * play;
      if (bent || length_squared(opening) > square(joint_reach_cm) * play || joint.strength < weakest_joint) {
        --first.joints_left;
        --second.joints_left;
        shed(first.state == ClumpState::free ? first : second, 1, 0.0f);
        continue;
      }
    }
    joints_[kept++] = joint;
  }
  joints_.resize(kept);
}

void Rubble::trickle(Clump& clump) {
  // A held slab loses a few crumbs where its foot drags, and from its cracks as they open.
  constexpr float crumbs_per_cm_dragged = 5.0f;
  constexpr float crumbs_per_s_cracked = 7.0f;
  const bool drags = clump.position_cm.y - clump.radius_cm < 2.0f * bed_rows * cell_cm;
  const float rate = (drags ? crumbs_per_cm_dragged * glm::length(clump.velocity_cm_s) : 0.0f) +
                     crumbs_per_s_cracked * clump.crack;
  shed(clump, random_.chance(rate * clump.radius_cm * rubble_step_s) ? 1 : 0, 0.0f);
}

void Rubble::burst(int index, float parting_cm_s) {
  constexpr float fines_share = 0.7f;
  Clump& clump = clumps_[index];
  const glm::mat3 shape = clump.shape();
  const std::span<const ClumpCell> cells = std::span(cells_).subspan(clump.cells.first, clump.cells.count);
  for (std::size_t next = 0; total(clump.mass) > 0; ++next) {
    const ClumpCell& cell = cells[next % cells.size()];
    const glm::vec3 offset_cm = (glm::vec3(cell.half_cells) + random_.signed_vector()) * (0.5f * cell_cm);
    const int wanted = dominant_colour(cell.mass);
    const glm::vec3 velocity =
        clump.velocity_cm_s - 0.3f * clump.jolt_cm_s + random_.signed_vector() * parting_cm_s;
    crumbs_.shed(clump.mass, clump.mass[wanted] > 0 ? wanted : dominant_colour(clump.mass), total(clump.mass),
                 {clump.position_cm + shape * offset_cm, velocity, clump.home_cm + offset_cm,
                  random_.chance(fines_share)});
  }
  drop_joints(index);
  clump.wear = 1.0f;
  retire(index);
}

void Rubble::retire(int clump) {
  if (keep_retired_) {
    clumps_[clump].state = ClumpState::retired;
  } else {
    discard(clump);
  }
}

void Rubble::crumble(int index) {
  Clump& clump = clumps_[index];
  const float jolt = glm::length(clump.jolt_cm_s);
  constexpr float crushing_s = 0.05f;
  const bool is_loose = clump.landed_s > crushing_s || 4 * clump.joints_left <= clump.joints_at_first;
  const bool smashed = clump.mesh_volume_cm3 < fragile_volume_cm3 && jolt > bursting_jolt_cm_s;
  if (smashed || (clump.is_fragile && is_loose) || clump.free_s > longest_life_s) {
    burst(index);
    return;
  }
  constexpr float crumbs_per_jolt_cm2 = 1.5f;
  constexpr float crumbs_per_cm3_swept = 1.6f;
  // Merely being held up is a jolt of one step's gravity.
  constexpr float gentle_jolt_cm_s = 2.0f * gravity_cm_s2 * rubble_step_s;
  constexpr float splashing_s = 0.25f;
  constexpr float least_splash_cm_s = 17.0f;
  const float landing = clump.landed_s < splashing_s ? std::max(jolt - gentle_jolt_cm_s, 0.0f) : 0.0f;
  const float swept_cm = clump.wear * glm::length(clump.velocity_cm_s) * rubble_step_s;
  const float expected =
      square(clump.radius_cm) * (crumbs_per_jolt_cm2 * landing + crumbs_per_cm3_swept * swept_cm);
  shed(clump, floor_to_int(expected + random_.unit()), landing > 0.0f ? least_splash_cm_s + jolt : 0.0f);
}

void Rubble::shed(Clump& clump, int count, float splash_cm_s) {
  if (count == 0 || clump.mass_to_shed <= 0) return;
  constexpr float leaving_cm_s = 8.0f;
  constexpr float fastest_splash_cm_s = 29.0f;
  const std::span<const SurfaceVertex> vertices = meshes_.vertices(clump.mesh);
  const glm::mat3 shape = clump.shape();
  for (int crumb = 0; crumb < count; ++crumb) {
    const SurfaceVertex& vertex = vertices[random_.below(static_cast<int>(vertices.size()))];
    const glm::vec3 position = clump.place(shape, vertex);
    const glm::vec3 outward = clump.rotation * unpack_normal(vertex.normal);
    // A landing squeezes crumbs out sideways and a little upwards, whichever way the clump was going.
    const glm::vec3 splash = at_height(plan(outward), 0.8f) * std::min(splash_cm_s, fastest_splash_cm_s);
    glm::vec3 velocity = clump.velocity_cm_s + glm::cross(clump.spin_rad_s, position - clump.position_cm);
    velocity.y *= splash_cm_s > 0.0f ? 0.2f : 1.0f;
    velocity += (outward * leaving_cm_s + splash) * random_.between(0.35f, 1.3f);
    clump.mass_to_shed -=
        crumbs_.shed(clump.mass, dominant_colour(vertex.colour_shares), clump.mass_to_shed,
                     {position, velocity, vertex.home_cm, splash_cm_s > 0.0f && random_.chance(0.4f)});
  }
}

void Rubble::rejoin_resting(std::uint32_t tick) {
  int budget = rejoining_cells_per_step;
  for (int index = 0; index < clumps_in_use_; ++index) {
    Clump& clump = clumps_[index];
    if (clump.state == ClumpState::rejoined &&
        tick - clump.rejoined_tick >= surface_grace_ticks + handover_ticks) {
      retire(index);
    }
    if (clump.state != ClumpState::free || budget <= 0 || !has_settled(clump)) {
      continue;
    }
    constexpr int overhead_cells = 60;
    budget -= static_cast<int>(clump.cells.count) + overhead_cells;
    if (depositor_.deposit(clump, meshes_, std::span(cells_).subspan(clump.cells.first, clump.cells.count),
                           tick)) {
      drop_joints(index);
      clump.state = ClumpState::rejoined;
      clump.rejoined_tick = tick;
      clump.velocity_cm_s = clump.spin_rad_s = glm::vec3(0.0f);
    } else {
      // Its spheres stick out of its surface and hold it off the ground.
      clump.ground_share *= 0.8f;
      clump.still_s = 0.0f;
      if (clump.ground_share < least_ground_share) burst(index);
    }
  }
}

int Rubble::count(ClumpState state) const {
  return static_cast<int>(std::ranges::count(clumps(), state, &Clump::state));
}

double Rubble::volume_cm3() const {
  double volume = 0.0;
  for (const Clump& clump : clumps()) {
    if (clump.has_mass()) {
      const glm::mat3 shape = clump.shape();
      volume += volume_under(meshes_.indices(clump.mesh), [&](std::uint32_t index) {
        return clump.place(shape, meshes_.vertices()[index]);
      });
    }
  }
  return volume;
}

}  // namespace pokeable::kinetic_sand
