#include "kinetic_sand/view/specks.h"

#include "engine/core/noise.h"
#include "kinetic_sand/view/gathering.h"
#include "kinetic_sand/view/props.h"

namespace pokeable::kinetic_sand {
namespace {

// These two are mirrored in shaders/speck_vertex.wgsl.
constexpr int mixed_colour = colour_count;
constexpr float largest_speck_cm = 0.32f;

constexpr float grains_per_vertex = 1.9f;
constexpr float grains_per_bed_vertex = 1.6f;
/// The share of the grains on fallen sand that have come from anywhere in the fall.
constexpr float dusting_share = 0.07f;
/// Where no colour has this share, out of 255, most clusters are mixed too.
constexpr int least_pure_share = 100;
constexpr float smallest_grain_cm = 0.022f;
constexpr float largest_bed_grain_cm = 0.12f;
/// On fallen sand, a few of the grains are much larger clots.
constexpr float clot_share = 0.13f;
constexpr float largest_clot_cm = 0.27f;
constexpr float largest_grain_cm = 0.1f;

void append_speck(SpeckVertex speck, std::vector<SpeckVertex>& specks) {
  for (speck.corner = 0; speck.corner < 3; ++speck.corner) {
    specks.push_back(speck);
  }
}

/// The same for the same piece of surface, however often it is meshed.
std::uint32_t seed_of(const SurfaceVertex& vertex) {
  const glm::uvec3 cube{glm::ivec3(glm::floor(to_cells(vertex.home_cm) + 0.5f))};
  return cube.x + 256 * (cube.y + 256 * cube.z);
}

}  // namespace

void strew_grains(std::span<const SurfaceVertex> vertices, float density, std::vector<SpeckVertex>& specks) {
  for (const SurfaceVertex& vertex : vertices) {
    const bool on_clump = vertex.landed_s < 0.0f;
    // Even a clump's flat faces are scuffed by the time that its grains show.
    const float least_looseness = on_clump ? 0.12f : vertex.home_normal.w <= 0 ? 0.07f : 0.0f;
    const float looseness = std::max(static_cast<float>(vertex.normal.w) / 127.0f, least_looseness);
    if (looseness <= 0.0f) continue;
    Random random(seed_of(vertex));
    const bool on_bed = vertex.landed_s == 0.0f && vertex.position_cm.y < 1.0f;
    const int count = floor_to_int(
        density * looseness * (on_bed ? grains_per_bed_vertex : grains_per_vertex) + random.unit());
    const bool has_fallen = vertex.landed_s != 0.0f;
    const glm::vec3 normal = unpack_normal(vertex.normal);
    for (int grain = 0; grain < count; ++grain) {
      const bool is_clot = has_fallen && random.chance(clot_share * looseness * saturate(0.55f + normal.y));
      const float radius_cm = is_clot
                                  ? blend(largest_grain_cm, largest_clot_cm, square(random.unit()))
                                  : blend(smallest_grain_cm, on_bed ? largest_bed_grain_cm : largest_grain_cm,
                                          square(square(random.unit())));
      const glm::vec3 scatter = random.signed_vector() * (0.55f * cell_cm);
      const float lift_cm = radius_cm * random.between(-0.1f, on_bed || is_clot ? 0.6f : 1.1f);
      const glm::vec3 dice = random.signed_vector();
      const glm::vec4 scores =
          glm::vec4(vertex.colour_shares) + 45.0f * glm::vec4(dice, random.between(-1.0f, 1.0f));
      const bool is_dusting = has_fallen && random.chance(is_clot ? 1.6f * dusting_share : dusting_share);
      const bool is_mixture =
          vertex.colour_shares[dominant_colour(vertex.colour_shares)] < least_pure_share &&
          !random.chance(dusting_share);
      const int colour = is_mixture   ? mixed_colour
                         : is_dusting ? random.below(colour_count)
                                      : dominant_colour(scores);
      append_speck(
          {.position_cm = vertex.position_cm + scatter + normal * (lift_cm - glm::dot(scatter, normal)),
           .normal = pack_normal(normal, radius_cm / largest_speck_cm),
           .colour = static_cast<std::uint8_t>(colour),
           .look = static_cast<std::uint8_t>(random.bits()),
           .anchor = on_clump ? -1.0f - static_cast<float>(vertex.owner) : vertex.landed_s},
          specks);
    }
  }
}

void strew_rim(std::vector<SpeckVertex>& specks) {
  Random random(5);
  for (int placed = 0; placed < rim_grain_count;) {
    const glm::vec2 place_cm = plan(random.signed_vector()) * (tray_half_size_cm + tray_wall_cm);
    const float across_rim = -nearest_tray_wall(place_cm).clearance_cm / tray_wall_cm;
    const bool is_dusty = random.chance(smooth_ramp(0.0f, 0.7f, noise(at_height(place_cm, 0.0f) / 3.0f, 2)));
    if (across_rim < 0.08f || across_rim > 0.65f || !is_dusty) continue;
    const float radius_cm = blend(smallest_grain_cm, largest_grain_cm, square(cube(random.unit())));
    const auto colour = static_cast<std::uint8_t>(random.below(mixed_colour + 1));
    append_speck({.position_cm = at_height(place_cm, tray_rim_height_cm + 0.5f * radius_cm),
                  .normal = pack_normal(up, radius_cm / largest_speck_cm),
                  .colour = colour,
                  .look = static_cast<std::uint8_t>(random.bits())},
                 specks);
    ++placed;
  }
}

void append_crumbs(std::span<const Crumb> crumbs, bool moving, float gathered,
                   std::vector<SpeckVertex>& specks) {
  for (const Crumb& crumb : crumbs) {
    if (moving != (crumb.state == CrumbState::moving || gathered > 0.0f)) continue;
    const Flight flight = fly_home(crumb.position_cm, crumb.home_cm, gathered);
    const float radius_cm = crumb.radius_cm * crumb.presence() * smooth_ramp(1.0f, 0.6f, flight.progress);
    append_speck({.position_cm = flight.position_cm,
                  .normal = pack_normal(up, saturate(radius_cm / largest_speck_cm)),
                  .colour = crumb.colour,
                  .look = crumb.look},
                 specks);
  }
}

}  // namespace pokeable::kinetic_sand
