#include "kinetic_sand/sim/rubble/clump_motion.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float fastest_cm_s = 75.0f;
constexpr float fastest_spin_rad_s = 25.0f;
constexpr float rolling_drag_per_s = 2.0f;
/// Sand grips more the longer it lies, which brings every clump to rest.
constexpr float grip_growth_per_s2 = 45.0f;

constexpr float wear_per_s = 7.0f;
constexpr float squash_per_jolt = 0.0035f;
constexpr float squash_per_s = 22.0f;
constexpr float most_squash = 0.12f;
constexpr float lifted_softness = 4.0f;
/// The share of its height that a clump loses under its own weight, which grows with its size.
constexpr float sag_per_cm = 0.2f;
constexpr float most_sag = 0.33f;
constexpr float sag_s = 0.5f;

constexpr float still_within_cm = 0.05f;
constexpr float settled_after_s = 0.12f;

void flatten(Clump& clump, const glm::vec3& world_axis, float amount) {
  const glm::vec3 axis = glm::conjugate(clump.rotation) * world_axis;
  const float across = 1.0f / std::sqrt(1.0f - amount);
  clump.squash =
      (glm::mat3(across) + glm::outerProduct(axis, axis) * (1.0f - amount - across)) * clump.squash;
  clump.squashed += amount;
}

}  // namespace

void advance(Clump& clump) {
  clump.free_s += rubble_step_s;
  if (clump.has_landed) {
    clump.landed_s += rubble_step_s;
  }
  if (clump.has_landed && clump.touches_anything) {
    const float grip = grip_growth_per_s2 * square(clump.landed_s);
    clump.spin_rad_s /= 1.0f + (rolling_drag_per_s + grip) * rubble_step_s;
    clump.velocity_cm_s /= 1.0f + (clump.touches_ground ? grip : std::min(grip, 20.0f)) * rubble_step_s;
  }
  clump.velocity_cm_s = limit_length(clump.velocity_cm_s, fastest_cm_s);
  clump.spin_rad_s = limit_length(clump.spin_rad_s, fastest_spin_rad_s);
  clump.position_cm += clump.velocity_cm_s * rubble_step_s;
  clump.rotation =
      glm::normalize(glm::quat(1.0f, clump.spin_rad_s * (0.5f * rubble_step_s)) * clump.rotation);

  clump.still_s += rubble_step_s;
  if (length_squared(clump.position_cm - clump.still_at_cm) > square(still_within_cm)) {
    clump.still_at_cm = clump.position_cm;
    clump.still_s = 0.0f;
  }
}

void soften(Clump& clump) {
  const float softness = clump.was_lifted ? lifted_softness : 1.0f;
  const float jolt = glm::length(clump.jolt_cm_s);
  if (jolt > landing_jolt_cm_s) {
    const glm::vec3 axis = clump.jolt_cm_s / jolt;
    clump.pending_squash = limit_length(clump.pending_squash + axis * (jolt * squash_per_jolt * softness),
                                        most_squash * softness);
  }
  // The foot of a slab never strikes anything, and has landed once it has had time to.
  constexpr float longest_fall_s = 0.45f;
  clump.has_landed |= (jolt > landing_jolt_cm_s && clump.jolt_cm_s.y > 0.5f * jolt) ||
                      (clump.free_s > longest_fall_s && clump.touches_anything);

  const float parted =
      1.0f - static_cast<float>(clump.joints_left) / static_cast<float>(std::max(clump.joints_at_first, 1));
  const float worn = clump.has_landed ? 1.0f : smooth_ramp(0.0f, 0.7f, parted);
  clump.wear = std::max(clump.wear, std::min(worn, clump.wear + wear_per_s * rubble_step_s));
  clump.crack = std::min(clump.crack + wear_per_s * rubble_step_s, 1.0f);

  const float pending = glm::length(clump.pending_squash);
  if (pending > 0.005f && clump.squashed < most_squash * softness) {
    flatten(clump, clump.pending_squash / pending, pending * squash_per_s * rubble_step_s);
    clump.pending_squash *= 1.0f - squash_per_s * rubble_step_s;
  }
  if (clump.has_landed && clump.landed_s < sag_s && clump.touches_anything) {
    const float sag = std::min(sag_per_cm * clump.radius_cm, most_sag);
    flatten(clump, up, 2.0f * sag / sag_s * (1.0f - clump.landed_s / sag_s) * rubble_step_s);
  }
}

bool has_settled(const Clump& clump) {
  return clump.touches_ground && clump.landed_s >= sag_s && clump.still_s >= settled_after_s;
}

}  // namespace pokeable::kinetic_sand
