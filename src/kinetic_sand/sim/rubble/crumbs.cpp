#include "kinetic_sand/sim/rubble/crumbs.h"

#include <algorithm>

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int smallest_mass = from_fine_grid(16);
constexpr int largest_mass = from_fine_grid(1100);
constexpr int fines_mass = from_fine_grid(fine_or_coarse(700, 1400));
/// A crumb that is covered rises for this long to find the surface, and then joins the sand around it.
constexpr int surfacing_ticks = 20;
constexpr float surfacing_step_cm = 0.035f * ticks_per_crumb_step;
/// Spheres fill the cracks that a new crumb really leaves through, so it ignores them for this long,
/// and while it rises.
constexpr int escaping_ticks = 4;
constexpr int sleeper_check_ticks = fine_or_coarse(6, 12);
/// Past the first, the oldest small sleepers make room. Past the second, the large ones do too.
constexpr std::size_t comfortable_count = Crumbs::capacity * 6 / 10;
constexpr std::size_t crowded_count = Crumbs::capacity * 9 / 10;

constexpr float air_drag_per_s = 1.2f;
/// The speed along a surface that is lost for each unit of speed into it.
constexpr float friction = 0.55f;
constexpr float resting_speed_cm_s = 5.0f;
constexpr float resting_slope_cosine = 0.5f;
/// Fines run down anything steeper than 44 degrees.
constexpr float repose_cosine = 0.72f;
/// A crumb rests with this share of its radius between its centre and the surface.
constexpr float standing_share = 0.45f;
/// A crumb still moving after this long is caught in a crevice.
constexpr int longest_fall_ticks = 3 * ticks_per_second;
constexpr int longest_trickle_ticks = 3 * ticks_per_second / 4;

glm::vec3 foot_of(const Crumb& crumb, const glm::vec3& position_cm) {
  return position_cm - up * (standing_share * crumb.radius_cm);
}

void strike(glm::vec3& velocity, const glm::vec3& normal, const glm::vec3& surface_velocity) {
  const glm::vec3 relative = velocity - surface_velocity;
  const float inward = -glm::dot(relative, normal);
  if (inward > 0.0f) {
    const glm::vec3 sliding = relative + normal * inward;
    velocity = surface_velocity + sliding - limit_length(sliding, friction * inward);
  }
}

void meet_clumps(Crumb& crumb, const SphereGrid& spheres) {
  // A clump's surface lies a little outside its spheres.
  constexpr float skin_cm = 0.17f;
  // The sand is tacky, and a crumb on top of a clump loses this much more of its speed at each step.
  constexpr float cling_cm_s = 4.0f * ticks_per_crumb_step;
  constexpr float largest_push_cm = 0.03f * ticks_per_crumb_step;
  spheres.for_each_near(
      crumb.position_cm, largest_sphere_cm + 0.5f * skin_cm, [&](const PlacedSphere& sphere) {
        const glm::vec3 away = crumb.position_cm - sphere.centre_cm;
        const float touching_cm = sphere.radius_cm + skin_cm;
        if (length_squared(away) < square(touching_cm)) {
          const glm::vec3 normal = normalize_or(away, up);
          crumb.position_cm += normal * std::min(touching_cm - glm::dot(away, normal), largest_push_cm);
          const glm::vec3 surface_velocity = spheres.velocity_of(sphere);
          strike(crumb.velocity_cm_s, normal, surface_velocity);
          if (normal.y > 0.0f)
            crumb.velocity_cm_s -= limit_length(crumb.velocity_cm_s - surface_velocity, cling_cm_s);
        }
      });
}

/// One that gave up on top of a clump has sifted through to the resting sand.
glm::vec3 ground_under(const SandGrid& grid, const glm::vec3& point_cm) {
  return at_height(plan(point_cm), std::min(point_cm.y, surface_height(grid, column_at(plan(point_cm)))));
}

/// Where loose sand that lands at a point stops running, which gives a heap of it its slope.
glm::vec3 foot_of_slope(const SandGrid& grid, glm::vec3 point_cm, std::uint8_t look) {
  constexpr float repose_slope = 0.75f;
  constexpr int longest_run = 12;
  constexpr std::array<glm::vec2, 8> ways{
      {{1, 0}, {0.7f, 0.7f}, {0, 1}, {-0.7f, 0.7f}, {-1, 0}, {-0.7f, -0.7f}, {0, -1}, {0.7f, -0.7f}}};
  constexpr float stride_cm = 2.0f * cell_cm;
  for (int run = 0; run < longest_run; ++run) {
    const glm::vec3 from_cm = point_cm;
    for (std::size_t turn = 0; turn < ways.size() && point_cm == from_cm; ++turn) {
      const glm::vec2 next_cm = plan(from_cm) + ways[(look + 3 * turn) % ways.size()] * stride_cm;
      const float height_cm = surface_height(grid, column_at(next_cm));
      if (is_in_tray(column_at(next_cm)) && height_cm < from_cm.y - repose_slope * stride_cm)
        point_cm = at_height(next_cm, height_cm);
    }
    if (point_cm == from_cm) break;
  }
  return point_cm;
}

template <typename Count>
int count_up(Count& ticks, int elapsed) {
  ticks = static_cast<Count>(ticks + elapsed);
  return ticks;
}

void change_state(Crumb& crumb, CrumbState state) {
  crumb.state = state;
  crumb.state_ticks = 0;
  crumb.age_ticks = 0;
  crumb.velocity_cm_s = glm::vec3(0.0f);
}

/// Whether a crumb there could be touching the floor or a wall.
bool is_near_tray(const glm::vec3& position_cm) {
  constexpr glm::vec2 clear_cm = tray_half_size_cm - tray_corner_radius_cm;
  return position_cm.y < 0.0f || std::abs(position_cm.x) > clear_cm.x || std::abs(position_cm.z) > clear_cm.y;
}

void keep_in_tray(Crumb& crumb) {
  if (!is_near_tray(crumb.position_cm)) return;
  crumb.position_cm.y = std::max(crumb.position_cm.y, 0.0f);
  const TrayWall wall = nearest_tray_wall(plan(crumb.position_cm));
  const float overlap_cm = crumb.radius_cm + 0.5f * cell_cm - wall.clearance_cm;
  if (overlap_cm > 0.0f) {
    crumb.position_cm += at_height(wall.inward * overlap_cm, 0.0f);
    strike(crumb.velocity_cm_s, at_height(wall.inward, 0.0f), glm::vec3(0.0f));
  }
}

}  // namespace

Crumbs::Crumbs(SandGrid& grid, Packer& packer) : grid_(grid), packer_(packer), sleepers_(column_count) {
  crumbs_.reserve(capacity);
}

void Crumbs::clear(std::uint32_t seed) {
  crumbs_.clear();
  std::ranges::fill(sleepers_, 0);
  random_ = Random(seed);
  tick_ = 0;
  awake_count_ = 0;
  checked_grid_revision_ = grid_.revision();
}

int Crumbs::shed(Mass& stock, int colour, int limit, const CrumbBirth& birth) {
  const float rarity = cube(cube(random_.unit()));
  const int wanted = birth.is_fines ? fines_mass : round_to_int(blend(smallest_mass, largest_mass, rarity));
  const int mass = std::min({wanted, limit, stock[colour]});
  if (mass <= 0) {
    return 0;
  }
  stock[colour] -= mass;
  if (crumbs_.size() == capacity) {
    const glm::vec3 ground_cm = foot_of_slope(grid_, ground_under(grid_, birth.position_cm),
                                              static_cast<std::uint8_t>(random_.bits()));
    packer_.pack_near(grid_, ground_cm, mass_of_colour(colour, mass), tick_);
    return mass;
  }
  crumbs_.push_back({.position_cm = birth.position_cm,
                     .velocity_cm_s = birth.velocity_cm_s,
                     .home_cm = birth.home_cm,
                     .radius_cm = sphere_radius(static_cast<float>(mass) * cm3_per_mass),
                     .mass = static_cast<std::uint16_t>(mass),
                     .age_ticks = 0,
                     .colour = static_cast<std::uint8_t>(colour),
                     .look = static_cast<std::uint8_t>(random_.bits()),
                     .state = CrumbState::moving,
                     .state_ticks = 0,
                     .is_fines = birth.is_fines});
  keep_in_tray(crumbs_.back());
  ++awake_count_;
  return mass;
}

void Crumbs::scatter(Mass mass, const CrumbBirth& birth, float spread_cm) {
  constexpr float parting_per_s = 14.0f;
  while (total(mass) > 0) {
    const glm::vec3 offset = random_.signed_vector() * spread_cm;
    shed(mass, dominant_colour(mass), largest_mass,
         {birth.position_cm + offset, birth.velocity_cm_s + offset * parting_per_s, birth.home_cm + offset,
          birth.is_fines});
  }
}

void Crumbs::step(const SphereGrid& spheres, std::uint32_t tick) {
  tick_ = tick;
  if (checked_grid_revision_ != grid_.revision() && tick % sleeper_check_ticks < ticks_per_rubble_step) {
    check_sleepers();
  }
  if (awake_count_ == 0) {
    return;
  }
  awake_count_ = 0;
  std::size_t surplus = crumbs_.size() - std::min(crumbs_.size(), comfortable_count);
  bool has_lost_any = false;
  const bool is_crowded = crumbs_.size() > crowded_count;
  for (Crumb& crumb : crumbs_) {
    if (crumb.state == CrumbState::moving) {
      if (ticks_into_crumb_step(tick, crumb.look) < ticks_per_rubble_step) move(crumb, spheres);
    } else if (surplus > 0 && (crumb.mass <= full_cell || is_crowded)) {
      --surplus;
      if (crumb.state == CrumbState::asleep) {
        --sleepers_[column_at(plan(crumb.position_cm))];
        change_state(crumb, CrumbState::sinking);
      }
    }
    if (crumb.state == CrumbState::sinking &&
        count_up(crumb.state_ticks, ticks_per_rubble_step) == Crumb::sinking_ticks) {
      const glm::vec3 ground_cm = ground_under(grid_, crumb.position_cm);
      packer_.pack_near(grid_, crumb.is_fines ? foot_of_slope(grid_, ground_cm, crumb.look) : ground_cm,
                        mass_of_colour(crumb.colour, crumb.mass), tick);
      crumb.mass = 0;
      has_lost_any = true;
    }
    awake_count_ += crumb.state != CrumbState::asleep && crumb.mass > 0 ? 1 : 0;
  }
  if (has_lost_any) std::erase_if(crumbs_, [](const Crumb& crumb) { return crumb.mass == 0; });
}

void Crumbs::move(Crumb& crumb, const SphereGrid& spheres) {
  if (count_up(crumb.age_ticks, ticks_per_crumb_step) >
      (crumb.is_fines ? longest_trickle_ticks : longest_fall_ticks)) {
    change_state(crumb, CrumbState::sinking);
    return;
  }
  const glm::vec3 before_cm = crumb.position_cm;
  crumb.velocity_cm_s =
      crumb.velocity_cm_s * (1.0f - air_drag_per_s * crumb_step_s) - up * (gravity_cm_s2 * crumb_step_s);
  crumb.position_cm += crumb.velocity_cm_s * crumb_step_s;

  if (crumb.age_ticks > escaping_ticks && crumb.velocity_cm_s.y < 0.0f) meet_clumps(crumb, spheres);
  keep_in_tray(crumb);
  meet_ground(crumb, before_cm);
}

void Crumbs::meet_ground(Crumb& crumb, const glm::vec3& before_cm) {
  if (foot_of(crumb, crumb.position_cm).y <= 0.0f && !grid_.is_solid(cell_at(crumb.position_cm))) {
    crumb.position_cm.y = standing_share * crumb.radius_cm;
    come_to_rest(crumb);
    return;
  }
  const Density ahead = density_at(grid_, foot_of(crumb, crumb.position_cm));
  if (ahead.value < 0.5f && crumb.position_cm.y > 0.0f) {
    return;
  }
  const Density behind = density_at(grid_, foot_of(crumb, before_cm));
  if (behind.value >= 0.5f) {
    crumb.position_cm =
        before_cm + surfacing_step_cm * normalize_or(normalize_or(-behind.gradient, up) + up, up);
    crumb.velocity_cm_s = glm::vec3(0.0f);
    keep_in_tray(crumb);
    if (count_up(crumb.state_ticks, ticks_per_crumb_step) > surfacing_ticks) {
      change_state(crumb, CrumbState::sinking);
    }
    return;
  }
  glm::vec3 outside = before_cm;
  glm::vec3 inside = crumb.position_cm;
  glm::vec3 gradient = ahead.gradient;
  for (int halving = 0; halving < fine_or_coarse(3, 4); ++halving) {
    const glm::vec3 middle = 0.5f * (outside + inside);
    const Density density = density_at(grid_, foot_of(crumb, middle));
    (density.value < 0.5f ? outside : inside) = middle;
    gradient += density.gradient;
  }
  const glm::vec3 normal = normalize_or(-gradient, up);
  crumb.position_cm = outside;
  strike(crumb.velocity_cm_s, normal, glm::vec3(0.0f));
  if (normal.y > (crumb.is_fines ? repose_cosine : resting_slope_cosine) &&
      length_squared(crumb.velocity_cm_s) < square(resting_speed_cm_s)) {
    come_to_rest(crumb);
  } else {
    constexpr float clearance_cm = 0.015f;
    crumb.position_cm += normal * clearance_cm;
    keep_in_tray(crumb);
  }
}

void Crumbs::come_to_rest(Crumb& crumb) {
  std::uint8_t& sleepers = sleepers_[column_at(plan(crumb.position_cm))];
  // A few crumbs would leave only a stain in the grid, so they lie as they are until there is a heap.
  const int most_sleepers = crumb.is_fines ? 0 : crumb.mass > full_cell ? 9 : 5;
  change_state(crumb, sleepers < most_sleepers ? CrumbState::asleep : CrumbState::sinking);
  sleepers += crumb.state == CrumbState::asleep ? 1 : 0;
}

void Crumbs::check_sleepers() {
  checked_grid_revision_ = grid_.revision();
  for (Crumb& crumb : crumbs_) {
    if (crumb.state != CrumbState::asleep) {
      continue;
    }
    const glm::vec3 foot = foot_of(crumb, crumb.position_cm);
    const float ground = density_at(grid_, foot).value;
    const bool buried = ground > 0.75f;
    const bool unsupported = ground < 0.22f && foot.y > 0.0f;
    const bool on_moving_sand =
        (grid_.column(column_at(plan(foot))).moving & ~rows_from(row_at(foot.y) + 1)) != 0;
    if (buried || unsupported || on_moving_sand) {
      --sleepers_[column_at(plan(crumb.position_cm))];
      change_state(crumb, CrumbState::moving);
      ++awake_count_;
    }
  }
}

}  // namespace pokeable::kinetic_sand
