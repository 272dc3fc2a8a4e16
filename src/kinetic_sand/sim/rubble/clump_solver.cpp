#include "kinetic_sand/sim/rubble/clump_solver.h"

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

/// The body that stands for the tray and the resting sand.
constexpr int ground = clump_capacity;
constexpr int iterations = 5;
/// Further contacts are left out for a tick, and those clumps overlap a little more.
constexpr std::size_t contact_capacity = 12'000;

constexpr float friction = 0.85f;
/// Soft clumps press into each other this far before they are pushed apart.
constexpr float allowed_overlap_cm = 0.18f;
constexpr float push_out_per_s = 22.0f;
constexpr float fastest_push_out_cm_s = 5.0f;
/// In tension, the length of a column of sand that a joint can hold up.
constexpr float bond_strength_cm = 1.5f;
/// A clump that has lain still this long has stuck where it is, overlap and all.
constexpr float stuck_after_s = 0.06f;

glm::mat3 compliance_at(const glm::vec3& arm, float inverse_mass, float inverse_inertia) {
  return glm::mat3(inverse_mass + inverse_inertia * length_squared(arm)) -
         inverse_inertia * glm::outerProduct(arm, arm);
}

}  // namespace

ClumpSolver::ClumpSolver() : bodies_(clump_capacity + 1), jointed_(clump_capacity) {
  contacts_.reserve(contact_capacity);
}

void ClumpSolver::solve(const SandGrid& grid, const SphereGrid& spheres, std::span<Clump> clumps,
                        std::span<const Joint> joints) {
  load_bodies(clumps);
  contacts_.clear();
  for (const Joint& joint : joints) {
    jointed_[joint.first][joint.second] = jointed_[joint.second][joint.first] = true;
  }
  find_ground_contacts(grid, spheres, clumps);
  find_clump_contacts(spheres, clumps);
  for (const Joint& joint : joints) {
    jointed_[joint.first][joint.second] = jointed_[joint.second][joint.first] = false;
  }
  prepare_bonds(clumps, joints);

  for (int iteration = 0; iteration < iterations; ++iteration) {
    for (Bond& bond : bonds_) {
      relax(bond);
    }
    // The ground's contacts were found first, and get the last word.
    for (auto contact = contacts_.rbegin(); contact != contacts_.rend(); ++contact) {
      relax(*contact);
    }
  }

  for (std::size_t index = 0; index < clumps.size(); ++index) {
    if (bodies_[index].inverse_mass > 0.0f) {
      clumps[index].jolt_cm_s = bodies_[index].velocity - clumps[index].velocity_cm_s;
      clumps[index].velocity_cm_s = bodies_[index].velocity;
      clumps[index].spin_rad_s = bodies_[index].spin;
    }
  }
}

void ClumpSolver::load_bodies(std::span<const Clump> clumps) {
  for (std::size_t index = 0; index < clumps.size(); ++index) {
    const Clump& clump = clumps[index];
    Body& body = bodies_[index];
    body = {.velocity = clump.velocity_cm_s, .spin = clump.spin_rad_s};
    if (clump.state == ClumpState::free) {
      // The smallest clumps count as heavier than they are, since a few passes cannot settle a large
      // body that rests on a tiny one.
      constexpr float added_volume_cm3 = 0.25f;
      body.inverse_mass = 1.0f / (clump.mesh_volume_cm3 + added_volume_cm3);
      body.inverse_inertia = body.inverse_mass / (0.55f * square(clump.radius_cm));
    }
  }
}

void ClumpSolver::find_ground_contacts(const SandGrid& grid, const SphereGrid& spheres,
                                       std::span<Clump> clumps) {
  for (const PlacedSphere& sphere : spheres.spheres()) {
    Clump& clump = clumps[sphere.clump];
    const float radius_cm = sphere.radius_cm * clump.ground_share;
    // A clump that is freed here has no mass to push against until the next tick.
    if (bodies_[sphere.clump].inverse_mass == 0.0f) {
      if (clump.lean_direction == glm::vec2(0.0f)) continue;
      const glm::vec3 ahead = sphere.centre_cm + at_height(clump.lean_direction * radius_cm, 0.0f);
      const bool blocked = row_at(ahead.y) > 2 * bed_rows && grid.is_solid(cell_at(ahead));
      if (blocked || nearest_tray_wall(plan(ahead)).clearance_cm < 0.0f) {
        clump.release();
      }
      continue;
    }
    const float margin_cm = SphereGrid::margin_cm + glm::length(clump.velocity_cm_s) * rubble_step_s;
    const auto touch = [&](float gap_cm, const glm::vec3& normal, bool pushes_apart) {
      const glm::vec3 arm = sphere.centre_cm - normal * radius_cm - clump.position_cm;
      add_contact({ground, sphere.clump, glm::vec3(0.0f), arm, normal}, gap_cm, pushes_apart);
      clump.touches_anything |= gap_cm < SphereGrid::margin_cm;
    };
    if (const auto nearness = sphere_against(grid, sphere.centre_cm, radius_cm, margin_cm)) {
      touch(nearness->gap_cm, nearness->normal, clump.still_s < stuck_after_s && clump.landed_s < 0.5f);
      clump.touches_ground |= nearness->gap_cm < SphereGrid::margin_cm;
    }
    if (sphere.centre_cm.y - radius_cm < margin_cm) {
      touch(sphere.centre_cm.y - radius_cm, up, true);
      clump.touches_ground = true;
    }
    const TrayWall wall = nearest_tray_wall(plan(sphere.centre_cm));
    const float wall_gap_cm = wall.clearance_cm - 1.3f * sphere.radius_cm;
    if (wall_gap_cm < margin_cm) {
      touch(wall_gap_cm, at_height(wall.inward, 0.0f), true);
    }
  }
}

void ClumpSolver::find_clump_contacts(const SphereGrid& spheres, std::span<Clump> clumps) {
  // While a whole slab leans as one, none of its clumps can be pushed.
  const auto is_free = [](const Body& body) { return body.inverse_mass > 0.0f; };
  if (std::ranges::none_of(std::span(bodies_).first(clumps.size()), is_free)) return;
  spheres.for_each_pair([&](const PlacedSphere& one, const PlacedSphere& other) {
    if (jointed_[one.clump][other.clump] ||
        bodies_[one.clump].inverse_mass + bodies_[other.clump].inverse_mass == 0.0f) {
      return;
    }
    Clump& first = clumps[one.clump];
    Clump& second = clumps[other.clump];
    const glm::vec3 apart = other.centre_cm - one.centre_cm;
    const glm::vec3 normal = normalize_or(apart, up);
    const float gap_cm = glm::dot(apart, normal) - one.radius_cm - other.radius_cm;
    const glm::vec3 point = one.centre_cm + normal * (one.radius_cm + 0.5f * gap_cm);
    add_contact({one.clump, other.clump, point - first.position_cm, point - second.position_cm, normal},
                gap_cm, std::min(first.landed_s, second.landed_s) < 0.4f);
    first.touches_anything = second.touches_anything = true;
  });
}

void ClumpSolver::add_contact(const Meeting& at, float gap_cm, bool pushes_apart) {
  if (contacts_.size() == contact_capacity) {
    return;
  }
  const Body& first = bodies_[at.first];
  const Body& second = bodies_[at.second];
  const float linear = first.inverse_mass + second.inverse_mass;
  const float pressing = linear +
                         first.inverse_inertia * length_squared(glm::cross(at.first_arm, at.normal)) +
                         second.inverse_inertia * length_squared(glm::cross(at.second_arm, at.normal));
  const float sliding = linear + first.inverse_inertia * length_squared(at.first_arm) +
                        second.inverse_inertia * length_squared(at.second_arm);
  const float push_out =
      std::clamp((-gap_cm - allowed_overlap_cm) * push_out_per_s, 0.0f, fastest_push_out_cm_s);
  const float least_parting_speed = gap_cm > 0.0f ? -gap_cm / rubble_step_s : pushes_apart ? push_out : 0.0f;
  contacts_.push_back({at, least_parting_speed, 1.0f / pressing, 1.0f / sliding});
}

void ClumpSolver::prepare_bonds(std::span<const Clump> clumps, std::span<const Joint> joints) {
  bonds_.clear();
  for (const Joint& joint : joints) {
    const Body& first = bodies_[joint.first];
    const Body& second = bodies_[joint.second];
    if (first.inverse_mass + second.inverse_mass == 0.0f) {
      continue;
    }
    const glm::quat& rotation = clumps[joint.first].rotation;
    const Meeting at{joint.first, joint.second, rotation * joint.first_anchor_cm,
                     clumps[joint.second].rotation * joint.second_anchor_cm, rotation * joint.normal};
    const glm::mat3 compliance = compliance_at(at.first_arm, first.inverse_mass, first.inverse_inertia) +
                                 compliance_at(at.second_arm, second.inverse_mass, second.inverse_inertia);
    const float most_impulse =
        joint.strength * joint.area_cm2 * bond_strength_cm * gravity_cm_s2 * rubble_step_s;
    bonds_.push_back(
        {at, glm::inverse(compliance), most_impulse, 0.35f * most_impulse * std::sqrt(joint.area_cm2)});
  }
}

glm::vec3 ClumpSolver::parting_velocity(const Meeting& at) const {
  const Body& first = bodies_[at.first];
  const Body& second = bodies_[at.second];
  return second.velocity + glm::cross(second.spin, at.second_arm) - first.velocity -
         glm::cross(first.spin, at.first_arm);
}

void ClumpSolver::apply(const Meeting& at, const glm::vec3& impulse) {
  bodies_[at.first].push(-impulse, at.first_arm);
  bodies_[at.second].push(impulse, at.second_arm);
}

void ClumpSolver::relax(Contact& contact) {
  const glm::vec3 velocity = parting_velocity(contact.at);
  const float parting_speed = glm::dot(velocity, contact.at.normal);
  const float pressing = std::max(
      contact.pressing_impulse + (contact.least_parting_speed - parting_speed) * contact.normal_mass, 0.0f);
  if (pressing == 0.0f && contact.pressing_impulse == 0.0f) {
    return;
  }
  const glm::vec3 sliding = velocity - contact.at.normal * parting_speed;
  const glm::vec3 gripping =
      limit_length(contact.friction_impulse - sliding * contact.sliding_mass, friction * pressing);
  apply(contact.at,
        contact.at.normal * (pressing - contact.pressing_impulse) + gripping - contact.friction_impulse);
  contact.pressing_impulse = pressing;
  contact.friction_impulse = gripping;
}

void ClumpSolver::relax(Bond& bond) {
  Body& first = bodies_[bond.at.first];
  Body& second = bodies_[bond.at.second];
  const glm::vec3 wanted_twist =
      (first.spin - second.spin) / (first.inverse_inertia + second.inverse_inertia);
  const glm::vec3 twist = limit_length(bond.twist + wanted_twist, bond.most_twist);
  first.spin -= (twist - bond.twist) * first.inverse_inertia;
  second.spin += (twist - bond.twist) * second.inverse_inertia;
  bond.twist = twist;

  // Mohr-Coulomb: any compression, limited tension, and shear up to the cohesion plus friction.
  const glm::vec3 wanted = bond.impulse - bond.mass * parting_velocity(bond.at);
  const float along = glm::dot(wanted, bond.at.normal);
  const float pressing = std::max(along, -bond.most_impulse);
  const float most_shear = bond.most_impulse + 0.35f * std::max(pressing, 0.0f);
  const glm::vec3 impulse =
      bond.at.normal * pressing + limit_length(wanted - bond.at.normal * along, most_shear);
  apply(bond.at, impulse - bond.impulse);
  bond.impulse = impulse;
}

}  // namespace pokeable::kinetic_sand
