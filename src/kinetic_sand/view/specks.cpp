#include "kinetic_sand/view/specks.h"

#include "engine/core/noise.h"
#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {
namespace {

/// Mirrored in shaders/specks.wgsl.
constexpr float least_drawn_pixels = 0.62f;
constexpr float finest_grains_cm = 0.03f;

constexpr float highest_bed_cm = 1.0f;
constexpr float grains_per_vertex = 2.1f;
constexpr float grains_per_bed_vertex = 0.6f;
/// The share of the grains on fallen sand that have come from anywhere in the fall.
constexpr float dusting_share = 0.07f;
constexpr float largest_dust_cm = 0.06f;
/// How far, out of 255, chance can outweigh a colour's share.
constexpr float colour_dice = 45.0f;
/// A packed wall has a few loose grains too.
constexpr float packed_looseness = 0.07f;
/// Where no colour has this share, out of 255, most clusters are mixed too.
constexpr int least_pure_share = 100;
/// Where no colour has this share, loose sand has come from several layers.
constexpr int most_shed_share = 125;
constexpr float largest_bed_grain_cm = 0.12f;
/// On fallen sand, a few of the grains are much larger clots.
/// A pile has less surface than the clumps that made it, and needs more to look the same.
constexpr float clump_clot_share = 0.03f;
constexpr float pile_clot_share = 0.05f;

/// Damp sand never lies as single grains. The bed is littered with clods, thickly in some places and not at
/// all in others, and a few crumbs have strayed onto whatever else is level.
constexpr float clods_per_bed_cm2 = 4.5f;
constexpr float clods_per_wall_cm2 = 15.0f;
constexpr float swept_to_wall_cm = 0.8f;
constexpr float crumbs_per_top_cm2 = 1.5f;
constexpr float clods_per_spoil_cm2 = 2.6f;
constexpr float litter_patch_cm = 2.3f;
constexpr float smallest_clod_cm = 0.06f;
constexpr float largest_clod_cm = 0.27f;
constexpr float largest_stray_cm = 0.14f;
/// The share of the bed's clods that are of one colour. Where that colour has been spilt, all are.
constexpr float pure_clod_share = 0.1f;

/// More lie along the foot of a wall, and have rolled up to this far from it.
constexpr float clods_per_foot_cm = fine_or_coarse(24, 16);
constexpr float clods_per_ploughed_cm = fine_or_coarse(48, 24);
constexpr float ploughed_ridge_cm = 0.45f * cell_cm;
constexpr float largest_foot_clod_cm = 0.24f;
constexpr float furthest_roll_cm = 1.4f;

constexpr float grains_per_edge_cm = 30.0f;
constexpr float clods_per_chipped_cm = 3.0f;
constexpr float furthest_chip_cm = 0.7f;
constexpr float clusters_per_face_cm2 = 5.0f;
constexpr float clots_per_lip_cm = 6.0f;

/// The same for the same piece of surface, however often it is meshed.
std::uint32_t seed_of(const SurfaceVertex& vertex) {
  const auto cube = std::bit_cast<Words>(to_ints(lane_floor(to_cells(to_lanes(vertex.home_cm)) + 0.5f)));
  return cube[0] + 256 * (cube[1] + 256 * cube[2]);
}

bool is_on_clump(const SurfaceVertex& vertex) {
  return vertex.landed_s < 0.0f;
}
bool is_on_crack(const SurfaceVertex& vertex) {
  return is_on_clump(vertex) && vertex.marked != 0;
}
/// On a side of a clump that was inside its slab.
bool is_on_break(const SurfaceVertex& vertex) {
  return vertex.home_normal.w == -127;
}
bool has_fallen(const SurfaceVertex& vertex) {
  return vertex.landed_s != 0.0f;
}
bool is_on_bed(const SurfaceVertex& vertex) {
  return !has_fallen(vertex) && vertex.position_cm.y < highest_bed_cm;
}
bool is_dragged(const SurfaceVertex& vertex) {
  return Drag(vertex.skin.z, vertex.skin.w) != no_drag;
}

float anchor_of(const SurfaceVertex& vertex) {
  return is_on_clump(vertex) ? -1.0f - static_cast<float>(vertex.owner) : vertex.landed_s;
}

float looseness_of(const SurfaceVertex& vertex) {
  const bool on_knife_face = vertex.home_normal.w > 0;
  if (is_on_clump(vertex)) return std::max(static_cast<float>(vertex.normal.w) / 127.0f, scuffed_looseness);
  // Nothing can lie on a wall that a tool has made, or where its edge is chipped away.
  if (on_knife_face || vertex.chip > deepest_chip / 2) return 0.0f;
  return std::max(static_cast<float>(vertex.normal.w) / 127.0f, vertex.skin.x > 0 ? 0.0f : packed_looseness);
}

int grain_colour(const SurfaceVertex& vertex, float radius_cm, Random& random) {
  const bool is_dusting = random.chance(dusting_share) && radius_cm < largest_dust_cm;
  if (is_dusting && vertex.landed_s > 0.0f) return random.below(colour_count);
  if (!is_dusting && vertex.colour_shares[dominant_colour(vertex.colour_shares)] < least_pure_share)
    return mixed_colour;
  const glm::vec3 dice = random.signed_vector();
  return dominant_colour(glm::vec4(vertex.colour_shares) +
                         colour_dice * glm::vec4(dice, random.between(-1.0f, 1.0f)));
}

float grain_radius_cm(const SurfaceVertex& vertex, Random& random) {
  const float rise = static_cast<float>(vertex.normal.y) / 127.0f;
  const float clot_chance = (is_on_clump(vertex) ? clump_clot_share : pile_clot_share) *
                            square(looseness_of(vertex)) *
                            (has_fallen(vertex) ? saturate(0.55f + rise) : smooth_ramp(0.7f, 0.95f, rise));
  const bool is_clot = !is_on_bed(vertex) && vertex.home_normal.w <= 0 && random.chance(clot_chance);
  const float rarity = square(random.unit());
  const float largest_cm = is_on_bed(vertex) ? largest_bed_grain_cm : largest_grain_cm;
  return is_clot ? blend(largest_grain_cm, largest_clot_cm, rarity)
                 : blend(smallest_grain_cm, largest_cm, square(rarity));
}

/// It has dice of its own, so that leaving one grain out moves no other.
SpeckVertex grain_near(const SurfaceVertex& vertex, float radius_cm, std::uint32_t seed) {
  Random random(seed);
  const glm::vec3 normal = unpack_normal(vertex.normal);
  const glm::vec3 scatter = random.signed_vector() * (0.55f * cell_cm);
  const float lift_cm = radius_cm * random.between(-0.3f, 0.5f);
  const int colour = grain_colour(vertex, radius_cm, random);
  return {.position_cm = vertex.position_cm + scatter + normal * (lift_cm - glm::dot(scatter, normal)),
          .normal = pack_normal(normal, radius_cm / largest_speck_cm),
          .look = static_cast<std::uint8_t>(random.bits()),
          .colour = static_cast<std::uint8_t>(colour),
          .place = is_on_crack(vertex) ? SpeckPlace::crack : SpeckPlace::skin,
          .anchor = anchor_of(vertex)};
}

/// 0 on the bed's even mixture, and 1 where one colour has been spilt over it.
float spill_at(const SurfaceVertex& vertex) {
  return smooth_ramp(70.0f, least_pure_share, vertex.colour_shares[dominant_colour(vertex.colour_shares)]);
}

int clod_colour(const SurfaceVertex& vertex, Random& random) {
  const bool is_pure = random.chance(blend(pure_clod_share, 1.0f, spill_at(vertex)));
  return is_pure ? dominant_colour(vertex.colour_shares) : mixed_colour;
}

/// A clod is a few lumps stuck together, each smaller than the last. It comes and goes with `vertex`.
/// `droop` is the slope at which the lumps go downwards, where the ground falls away on all sides.
void append_clod(const SurfaceVertex& vertex, glm::vec3 ground_cm, float radius_cm, int colour,
                 Random& random, std::vector<SpeckVertex>& specks, float droop = 0.0f) {
  for (; radius_cm >= smallest_clod_cm; radius_cm *= random.between(0.6f, 0.9f)) {
    specks.push_back({.position_cm = ground_cm + up * (0.25f * radius_cm),
                      .normal = pack_normal(up, saturate(radius_cm / largest_speck_cm)),
                      .look = static_cast<std::uint8_t>(random.bits()),
                      .colour = static_cast<std::uint8_t>(colour),
                      .place = SpeckPlace::ground,
                      .anchor = anchor_of(vertex)});
    const glm::vec2 step_cm = plan(random.signed_vector()) * (1.5f * radius_cm);
    ground_cm += at_height(step_cm, -droop * glm::length(step_cm));
  }
}

float litter_at(const SurfaceVertex& vertex) {
  return smooth_ramp(-0.35f, 0.6f, noise(off_axis(vertex.home_cm) / litter_patch_cm, 4));
}

void strew_litter(const SurfaceVertex& vertex, float density, Random& random,
                  std::vector<SpeckVertex>& specks) {
  constexpr int least_level_normal = 100;
  const bool is_rolled = vertex.skin.x > 0 && is_dragged(vertex);
  if (is_on_clump(vertex) || vertex.normal.y < least_level_normal || is_rolled) return;
  const bool on_bed = vertex.position_cm.y < highest_bed_cm;
  if (has_fallen(vertex) && !on_bed) return;
  const bool is_by_wall = nearest_tray_wall(plan(vertex.position_cm)).clearance_cm < swept_to_wall_cm;
  const float per_cm2 = on_bed ? (is_by_wall ? clods_per_wall_cm2 : clods_per_bed_cm2) : crumbs_per_top_cm2;
  if (!random.chance(density * square(cell_cm) * per_cm2)) return;
  // A thin spill would be a flat stain without them.
  if (!random.chance(litter_at(vertex) + (on_bed ? spill_at(vertex) : 0.0f))) return;
  const float radius_cm =
      blend(smallest_clod_cm, on_bed ? largest_clod_cm : largest_stray_cm, cube(random.unit()));
  const int colour = on_bed ? clod_colour(vertex, random) : grain_colour(vertex, radius_cm, random);
  append_clod(vertex, vertex.position_cm, radius_cm, colour, random, specks);
}

/// What a tool has shouldered aside, or a shape has shed, lies in clods, and the larger ones on the steeper
/// slopes.
void strew_spoil(const SurfaceVertex& vertex, float density, Random& random,
                 std::vector<SpeckVertex>& specks) {
  constexpr float level_share = 0.45f;
  constexpr float crest_slope = 0.7f;
  if (has_fallen(vertex) || vertex.normal.y < 0 || vertex.normal.w == 0) return;
  const bool is_shed =
      !is_on_bed(vertex) && vertex.colour_shares[dominant_colour(vertex.colour_shares)] < most_shed_share;
  if (!is_dragged(vertex) && !is_shed) return;
  const float steepness = blend(level_share, 1.0f, smooth_ramp(0.75f, 0.4f, unpack_normal(vertex.normal).y));
  const float expected = density * square(cell_cm) * clods_per_spoil_cm2 * square(looseness_of(vertex));
  if (!random.chance(is_shed ? expected : expected * steepness)) return;
  const float radius_cm = blend(smallest_clod_cm, steepness * largest_speck_cm, square(random.unit()));
  const glm::vec3 dice = random.signed_vector();
  const int colour = dominant_colour(glm::vec4(vertex.colour_shares) * (1.0f + 0.7f * glm::vec4(dice, 0.0f)));
  append_clod(vertex, vertex.position_cm - up * (0.3f * radius_cm), radius_cm, colour, random, specks,
              crest_slope);
}

/// A cut face sheds from all of its layers, and what a sliding wall ploughs up is mostly the bed.
int foot_colour(const SurfaceVertex& vertex, bool has_slid, Random& random) {
  if (vertex.home_normal.w > 0 && random.chance(0.5f)) return 1 + random.below(colour_count - 1);
  if (random.chance(has_slid ? 0.15f : 0.35f)) return dominant_colour(vertex.colour_shares);
  return random.chance(0.78f) ? mixed_colour : random.below(colour_count);
}

/// Crumbs of every layer have fallen down a wall, and lie along its foot. A wall that slides ploughs up more,
/// and takes them along.
void strew_foot(const SurfaceVertex& vertex, float density, Random& random,
                std::vector<SpeckVertex>& specks) {
  constexpr int most_upright_normal = 70;
  constexpr float foot_cm = (bed_rows + 1.5f) * cell_cm;
  constexpr float ground_cm = (bed_rows + 0.3f) * cell_cm;
  if (vertex.landed_s > 0.0f || is_on_break(vertex)) return;
  if (std::abs(vertex.home_normal.y) > most_upright_normal) return;
  if (std::abs(vertex.home_cm.y - foot_cm) > 0.5f * cell_cm) return;
  const bool has_slid =
      is_on_clump(vertex) || length_squared(vertex.position_cm - vertex.home_cm) > square(cell_cm);
  const float per_cm = has_slid ? clods_per_ploughed_cm : clods_per_foot_cm;
  const float expected =
      density * per_cm * cell_cm * ((has_slid ? 0.3f : 0.1f) + 1.2f * square(litter_at(vertex)));
  for (int left = floor_to_int(expected + random.unit()); left > 0; --left) {
    const glm::vec2 away = plan(unpack_normal(vertex.home_normal) + 0.5f * random.signed_vector());
    const float rolled = square(random.unit());
    const glm::vec2 place_cm = plan(vertex.position_cm) + away * (furthest_roll_cm * rolled);
    const float radius_cm = blend(smallest_clod_cm, largest_foot_clod_cm, square(square(random.unit())));
    const int colour = foot_colour(vertex, has_slid, random);
    const float height_cm =
        ground_cm + (has_slid ? ploughed_ridge_cm * random.unit() * square(1.0f - rolled) : 0.0f);
    append_clod(vertex, at_height(inside_tray(place_cm, radius_cm), height_cm), radius_cm, colour, random,
                specks);
  }
}

/// However sharp the edge of a cut, it is made of grains.
void strew_edge(const SurfaceVertex& vertex, float density, float least_cm, Random& random,
                std::vector<SpeckVertex>& specks) {
  if (vertex.chip == 0 || vertex.home_normal.w <= 0 || is_on_clump(vertex)) return;
  const glm::vec3 face = unpack_normal(vertex.normal);
  const bool is_top = vertex.chip != upright_edge_chip;
  const glm::vec3 along = is_top ? glm::cross(up, face) : up;
  const float chipped = static_cast<float>(vertex.chip) / deepest_chip;
  const glm::vec3 edge_cm = vertex.position_cm - up * (chipped * deepest_chip_cm);
  for (int left = round_to_int(density * grains_per_edge_cm * cell_cm); left > 0; --left) {
    const glm::vec3 dice = random.signed_vector();
    const float radius_cm =
        blend(smallest_grain_cm, (0.55f + 0.5f * chipped) * largest_grain_cm, cube(random.unit()));
    const SpeckVertex grain{
        .position_cm =
            edge_cm + along * (0.6f * cell_cm * dice.x) + random.signed_vector() * (1.2f * smallest_grain_cm),
        .normal = pack_normal(is_top && dice.y > 0.0f ? up : face, radius_cm / largest_speck_cm),
        .look = static_cast<std::uint8_t>(random.bits()),
        .colour = static_cast<std::uint8_t>(dominant_colour(vertex.colour_shares))};
    if (radius_cm >= least_cm) specks.push_back(grain);
  }
  // What the blade has chipped off lies just behind the edge.
  if (is_top && random.chance(density * clods_per_chipped_cm * cell_cm * std::sqrt(chipped))) {
    const float radius_cm = blend(smallest_clod_cm, largest_clot_cm, cube(random.unit()));
    const float behind_cm = radius_cm + furthest_chip_cm * square(random.unit());
    append_clod(vertex, vertex.position_cm - face * behind_cm, radius_cm,
                dominant_colour(vertex.colour_shares), random, specks);
  }
}

/// A blade rolls the odd cluster along a face, and leaves it clinging there.
void strew_face(const SurfaceVertex& vertex, float density, Random& random,
                std::vector<SpeckVertex>& specks) {
  if (vertex.home_normal.w <= 0 || is_on_clump(vertex)) return;
  if (!random.chance(density * square(cell_cm) * clusters_per_face_cm2)) return;
  if (!random.chance(square(litter_at(vertex)))) return;
  const float radius_cm = blend(finest_grains_cm, largest_dust_cm, cube(random.unit()));
  SpeckVertex cluster = grain_near(vertex, radius_cm, random.bits());
  if (random.chance(dusting_share))
    cluster.colour = static_cast<std::uint8_t>(colour_count - 1 - random.below(2));
  specks.push_back(cluster);
}

/// Sand tears rather than snaps, so the lips of a crack are made of clots that cling to them.
void strew_lip(const SurfaceVertex& vertex, float density, Random& random, std::vector<SpeckVertex>& specks) {
  if (!is_on_crack(vertex) || is_on_break(vertex)) return;
  for (int left = floor_to_int(density * clots_per_lip_cm * cell_cm + random.unit()); left > 0; --left) {
    const float radius_cm = blend(smallest_clod_cm, largest_stray_cm, square(random.unit()));
    SpeckVertex clot = grain_near(vertex, radius_cm, random.bits());
    clot.colour = static_cast<std::uint8_t>(dominant_colour(vertex.colour_shares));
    specks.push_back(clot);
  }
}

void tie_to_column(const SurfaceVertex& vertex, std::span<SpeckVertex> specks) {
  for (SpeckVertex& speck : specks) {
    speck.is_moving = vertex.marked;
    speck.column_or_blur = vertex.owner;
  }
}

}  // namespace

void strew_grains(std::span<const SurfaceVertex> vertices, const Graininess& graininess,
                  std::vector<SpeckVertex>& specks) {
  const float density = graininess.density;
  const float least_cm = graininess.has_finest ? 0.0f : finest_grains_cm;
  for (const SurfaceVertex& vertex : vertices) {
    const float expected =
        density * looseness_of(vertex) * (is_on_bed(vertex) ? grains_per_bed_vertex : grains_per_vertex);
    Random random(seed_of(vertex));
    const std::size_t earlier = specks.size();
    for (int left = floor_to_int(expected + random.unit()); left > 0; --left) {
      const float radius_cm = grain_radius_cm(vertex, random);
      const std::uint32_t seed = random.bits();
      if (radius_cm >= least_cm) specks.push_back(grain_near(vertex, radius_cm, seed));
    }
    strew_litter(vertex, density, random, specks);
    strew_spoil(vertex, density, random, specks);
    strew_foot(vertex, density, random, specks);
    strew_edge(vertex, density, least_cm, random, specks);
    strew_face(vertex, density, random, specks);
    strew_lip(vertex, density, random, specks);
    if (!is_on_clump(vertex)) tie_to_column(vertex, std::span(specks).subspan(earlier));
  }
}

std::span<const SpeckVertex> corners_of(std::span<const SpeckVertex> specks, std::vector<SpeckVertex>& room) {
  if (room.size() < 3 * specks.size()) room.resize(3 * specks.size());
  SpeckVertex* vertex = room.data();
  for (const SpeckVertex& speck : specks) {
    for (std::uint8_t corner = 0; corner < 3; ++corner, ++vertex) {
      *vertex = speck;
      vertex->corner = corner;
    }
  }
  return std::span(room).first(3 * specks.size());
}

float least_drawn_radius_cm(float pixel_cm) {
  // A radius is sent rounded to one of 127 steps.
  return least_drawn_pixels * pixel_cm - 0.5f * largest_speck_cm / 127.0f;
}

bool finest_grains_show(float pixel_cm) {
  return least_drawn_pixels * pixel_cm < finest_grains_cm;
}

}  // namespace pokeable::kinetic_sand
