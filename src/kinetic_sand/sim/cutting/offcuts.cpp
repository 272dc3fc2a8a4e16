#include "kinetic_sand/sim/cutting/offcuts.h"

#include <algorithm>

#include "engine/core/noise.h"
#include "kinetic_sand/sim/cutting/slide.h"
#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float lowest_peeling_cm = 4.5f;
/// Thickness over height: below the first a free side topples, and below the second it does so even when
/// propped. Below the third an attached side tears away.
constexpr float toppling_ratio = 0.8f;
constexpr float buckling_ratio = 0.3f;
constexpr float tearing_ratio = 0.55f;
/// The normals of a cut that curves round on itself cancel, and it pushes nothing.
constexpr float least_straightness = 0.45f;

constexpr float slide_cm = 1.75f;
constexpr float block_slide_cm = 3.0f;
constexpr float fan_per_length = 0.072f;
constexpr float most_slump = 0.22f;
/// The blade's friction drags an offcut along as well as aside.
constexpr float drag_share = 0.8f;

constexpr float wedge_top_ratio = 0.3f;
constexpr float wedge_foot_ratio = 0.22f;
constexpr float wedge_hold_s = 1.35f;
constexpr float wedge_bend_cm = 0.6f;
constexpr float wedge_release_rad = 0.3f;
constexpr float wedge_bond_strength = 0.25f;

constexpr float cube_hold_factor = 7.0f;
constexpr float flap_hold_factor = 1.25f;
/// The share of its hold for which a cube, or sand that must first tear free, stands quite upright.
constexpr float cube_lean_from = 0.8f;
constexpr float torn_lean_from = 0.45f;

glm::vec2 mean_heading(const Incision& incision) {
  glm::vec2 sum{0.0f};
  for (const CutStation& station : incision.stations) {
    sum += station.heading;
  }
  return sum / static_cast<float>(incision.stations.size());
}

/// Fallen sand lies as it came to rest, and a blade only parts it.
bool is_through_pile(const SandGrid& grid, const Incision& incision) {
  const auto has_fallen = [&](const CutStation& station) {
    return grid.landed_tick(cell_id(column_at(station.position_cm), incision.level())) != 0;
  };
  return 2 * std::ranges::count_if(incision.stations, has_fallen) > std::ssize(incision.stations);
}

/// A cube is as stout one way as the other, and has no weak direction to creep in.
bool is_cube(const Footprint& footprint, float height_cm) {
  return footprint.thickness_cm >= buckling_ratio * height_cm &&
         footprint.length_cm < std::min(1.5f * footprint.thickness_cm, toppling_ratio * height_cm);
}

/// A thinner slab loads its base harder as it leans, and so holds for less time.
float hold_for(float thickness_ratio) {
  return 0.66f + 1.2f * square(thickness_ratio);
}

}  // namespace

void Offcuts::respond_to(const Incision& incision, const Material& material, std::uint32_t tick) {
  if (incision.height_cm < lowest_failing_cm) {
    return;
  }
  for (const Stretch& stretch : find_stretches(incision)) {
    if (glm::length(mean_heading(stretch.incision)) < least_straightness ||
        is_through_pile(grid_, stretch.incision)) {
      continue;
    }
    if (stretch.bodies[0] == stretch.bodies[1]) {
      tear_flap(stretch);
    } else {
      push_aside(stretch, material, tick);
    }
  }
}

std::vector<Offcuts::Stretch> Offcuts::find_stretches(const Incision& incision) {
  std::vector<Stretch> stretches;
  flood_.begin(incision.level());
  for (const CutStation& station : incision.stations) {
    const std::array bodies{flood_.body_at(column_beside(station, 1.0f)),
                            flood_.body_at(column_beside(station, -1.0f))};
    if (bodies[0] == 0 || bodies[1] == 0) {
      continue;
    }
    auto stretch = std::ranges::find(stretches, bodies, &Stretch::bodies);
    if (stretch == stretches.end()) {
      stretch = stretches.insert(
          stretch,
          {.incision = {.stations = {}, .height_cm = incision.height_cm}, .bodies = bodies, .side = 0.0f});
    }
    stretch->incision.stations.push_back(station);
  }
  constexpr std::size_t fewest_stations = 3;
  std::erase_if(stretches,
                [](const Stretch& stretch) { return stretch.incision.stations.size() < fewest_stations; });
  for (Stretch& stretch : stretches) {
    stretch.side = thinner_side(grid_, stretch.incision.stations, incision.level());
  }
  return stretches;
}

void Offcuts::push_aside(const Stretch& stretch, const Material& material, std::uint32_t tick) {
  const Incision& incision = stretch.incision;
  const float height_cm = incision.height_cm;
  const ColumnId beside = column_beside(incision.middle(), stretch.side);
  if (!has_row(grid_.column(beside).solid & ~grid_.column(beside).claimed, incision.level())) return;
  flood_.begin(incision.level());
  const std::span<const ColumnId> body = flood_.columns(flood_.body_at(beside));
  outline_body(grid_, body, incision.level(), bed_rows, region_);

  const Footprint footprint = measure_footprint(body, glm::normalize(mean_heading(incision)));
  const glm::vec2 away = perpendicular(footprint.heading) * stretch.side;
  const float ratio = footprint.thickness_cm / height_cm;
  const bool topples = ratio < buckling_ratio || (ratio < toppling_ratio && !is_propped(away, height_cm));
  const Push push = plan_push(footprint, away, topples, material);
  if (!topples && push.offset == 0) return;  // The other side still holds its face up.

  constexpr float toe_reach_cm = 0.75f;
  const float ground_cm = ground_ahead_cm(away * (push.distance_cm + toe_reach_cm));
  SlabMotion motion = footprint.toppling(away, height_cm);
  motion.slide_cm = column_centre(beside + push.offset) - column_centre(beside);
  motion.start_cm += motion.slide_cm;
  motion.hinge_cm = at_height(footprint.centre_cm + motion.slide_cm, std::min(ground_cm, 0.5f * height_cm));
  motion.fan_cm = push.fan_cm;
  motion.slide_s *= std::sqrt(material.push_share());
  motion.hold_s = hold_for(ratio);
  if (!topples) motion.release_angle_rad = 0.0f;
  // Its foot can spread only into the gap that it has left. A thin slice topples before it can slump.
  if (topples)
    motion.release_slump =
        std::min(most_slump * smooth_ramp(0.15f, 0.3f, ratio), push.distance_cm / footprint.thickness_cm);
  if (is_cube(footprint, height_cm)) {
    motion.hold_s *= cube_hold_factor;
    motion.lean_from = cube_lean_from;
  }

  const bool peels = ratio >= toppling_ratio && height_cm > lowest_peeling_cm;
  const Region wedge = peels ? outline_wedge(stretch) : Region{};
  wedges_.follow(region_, push.offset);
  // A squat slab cannot fall far, so it must crumble to fall at all. A thin one falls whole.
  slabs_.add({.region = slide_region(grid_, packer_, region_, push.offset, tick),
              .motion = motion,
              .fate = topples ? Fate::topples : Fate::slides,
              .bond_strength =
                  blend(2.0f, 0.15f, smooth_ramp(0.15f, 0.7f, ratio)) + smooth_ramp(0.25f, 0.15f, ratio),
              .crack_strength = blend(0.9f, 0.08f, smooth_ramp(0.15f, 0.33f, ratio))});
  if (peels) peel_face(incision, wedge, push.offset, motion);
}

Offcuts::Push Offcuts::plan_push(const Footprint& footprint, const glm::vec2& away, bool topples,
                                 const Material& material) const {
  // It keeps some of its room, so that it never closes the gap that an earlier cut opened.
  constexpr float used_room = 0.7f;
  const float wanted_cm = (topples ? slide_cm : block_slide_cm) * material.push_share();
  const float fan_cm = topples ? fan_per_length * footprint.length_cm * material.push_share() : 0.0f;
  const auto room_along = [&](const glm::vec2& direction) {
    return used_room * room_to_slide(grid_, region_, direction, (wanted_cm + fan_cm) / used_room);
  };
  glm::vec2 direction = topples ? away + footprint.heading * drag_share : away;
  float room_cm = room_along(direction);
  if (room_cm == 0.0f && topples) {
    direction = away;
    room_cm = room_along(direction);
  }
  const float distance_cm = std::floor(std::min(wanted_cm, room_cm) / cell_cm) * cell_cm;
  return {.distance_cm = distance_cm,
          .offset = distance_cm > cell_cm ? column_offset(direction * distance_cm) : 0,
          .fan_cm = std::clamp(room_cm - distance_cm, 0.0f, fan_cm)};
}

void Offcuts::peel_face(const Incision& incision, const Region& wedge, int offset, SlabMotion motion) {
  region_.clear();
  for (const auto& [column, rows] : wedge) {
    region_.add(column + offset, rows & grid_.column(column + offset).solid);
  }
  add_fringe(grid_, region_);
  // It slides with its block, and leans back into the gap.
  motion.direction = -motion.direction;
  motion.hinge_cm =
      at_height(incision.middle().position_cm + motion.slide_cm, wedge_foot_ratio * incision.height_cm);
  motion.bend_cm = wedge_bend_cm;
  motion.hold_s = wedge_hold_s;
  motion.lean_from = torn_lean_from;
  motion.release_angle_rad = wedge_release_rad;
  slabs_.add({.region = region_.to_region(),
              .motion = motion,
              .fate = Fate::tears_away,
              .bond_strength = wedge_bond_strength,
              .brink = Brink::unbroken});
}

Region Offcuts::outline_wedge(const Stretch& stretch) {
  // Coulomb's wedge: a slip surface that rises from low on the face to a little way behind its top edge.
  const float height_cm = stretch.incision.height_cm;
  Region wedge;
  for (const FlankColumn& flank : flood_.flank(stretch.incision, stretch.side)) {
    const Column& column = grid_.column(flank.column);
    const glm::vec3 turned = off_axis(at_height(column_centre(flank.column), 0.0f));
    const float weakness = 1.0f + 0.3f * noise(turned / 2.4f, 11);
    const float depth_share =
        (flank.depth_cm + flank.overshoot_cm) / (wedge_top_ratio * height_cm * weakness);
    const float slip_cm = height_cm * blend(wedge_foot_ratio / weakness, 1.0f, square(depth_share)) +
                          0.4f * noise(turned / 0.8f, 12);
    const Rows above_slip = rows_from(std::max(round_to_int(slip_cm / cell_cm), bed_rows));
    wedge.push_back({flank.column, column.solid & ~column.claimed & above_slip});
  }
  return wedge;
}

void Offcuts::tear_flap(const Stretch& stretch) {
  const Incision& incision = stretch.incision;
  // The flap takes a little of the sand that attaches it, along a ragged line.
  constexpr float root_cm = 0.9f;
  std::vector<ColumnId> columns;
  std::vector<float> overshoots_cm;
  for (const FlankColumn& flank : flood_.flank(incision, stretch.side)) {
    if (flank.overshoot_cm < 2.0f * root_cm) {
      columns.push_back(flank.column);
      overshoots_cm.push_back(flank.overshoot_cm);
    }
  }
  const glm::vec2 heading = glm::normalize(mean_heading(incision));
  const glm::vec2 away = perpendicular(heading) * stretch.side;
  if (columns.empty()) {
    return;
  }
  const Footprint footprint = measure_footprint(columns, heading);
  const float ratio = footprint.thickness_cm / incision.height_cm;
  constexpr float shortest_flap_cm = 3.0f;
  if (ratio > tearing_ratio ||
      incision.length_cm() < std::max(shortest_flap_cm, 1.6f * footprint.thickness_cm)) {
    return;
  }
  outline_body(grid_, columns, incision.level(), bed_rows, region_);
  Region flap = region_.to_region();
  region_.clear();
  for (RegionColumn& part : flap) {
    const auto known = std::ranges::find(columns, part.column);
    const float overshoot_cm = known != columns.end() ? overshoots_cm[known - columns.begin()] : 0.0f;
    for_each_row(overshoot_cm > cell_cm ? part.rows : 0, [&](int row) {
      const float tear_cm =
          root_cm * (1.0f + noise(off_axis(cell_centre(cell_id(part.column, row))) / 1.3f, 13));
      part.rows &= overshoot_cm > tear_cm ? ~row_bit(row) : ~Rows{0};
    });
    region_.add(part.column, part.rows);
  }
  if (ratio >= buckling_ratio && is_propped(away, incision.height_cm)) {
    return;
  }
  SlabMotion motion = footprint.toppling(away, incision.height_cm);
  motion.hold_s = flap_hold_factor * hold_for(ratio);
  motion.lean_from = torn_lean_from;
  slabs_.add({.region = region_.to_region(), .motion = motion, .fate = Fate::tears_away});
}

bool Offcuts::is_propped(const glm::vec2& direction, float height_cm) const {
  const int row = row_at(0.7f * height_cm);
  std::size_t blocked = 0;
  for (const ColumnId column : region_.columns()) {
    const glm::vec2 ahead_cm = column_centre(column) + direction * (0.5f * height_cm);
    const ColumnId ahead = column_at(ahead_cm);
    const Rows others = grid_.column(ahead).solid & ~grid_.column(ahead).claimed & ~region_.rows(ahead);
    blocked += has_row(others, row) || nearest_tray_wall(ahead_cm).clearance_cm < 0.0f ? 1 : 0;
  }
  return blocked > region_.columns().size() / 6;
}

float Offcuts::ground_ahead_cm(const glm::vec2& displacement_cm) const {
  float sum_cm = bed_rows * cell_cm;
  int count = 1;
  for (const ColumnId column : region_.columns()) {
    const ColumnId ahead = column_at(column_centre(column) + displacement_cm);
    if (region_.rows(ahead) == 0 && grid_.column(ahead).claimed == 0) {
      sum_cm += std::max(surface_height(grid_, ahead), bed_rows * cell_cm);
      ++count;
    }
  }
  return sum_cm / static_cast<float>(count);
}

}  // namespace pokeable::kinetic_sand
