#include "falling_sand/play/demo.h"

#include <algorithm>
#include <cmath>

#include "engine/core/maths.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

constexpr Point demo_size{400, 300};
/// The picture fills its window. A square one leaves out this many columns at each side, and a wide one the
/// rows above `pouring_row`.
constexpr int margin_columns = 70;
constexpr int pouring_row = 84;
constexpr int loop_ticks = Demo::loop_s * ticks_per_second;

constexpr int tick_at(float seconds) {
  return static_cast<int>(seconds * ticks_per_second);
}

/// A part of the loop.
struct Span {
  float from_s;
  float to_s;

  bool holds(int tick) const { return tick >= tick_at(from_s) && tick < tick_at(to_s); }
  /// Reaches 1 in its last tick.
  float share(int tick) const {
    return static_cast<float>(tick + 1 - tick_at(from_s)) /
           static_cast<float>(tick_at(to_s) - tick_at(from_s));
  }
};

constexpr Span sand_pours{0.1f, 2.2f};
constexpr Span water_pours{0.6f, 2.0f};
constexpr Span lava_pours{1.8f, 3.8f};
constexpr Span tree_is_lit{2.6f, 2.9f};
constexpr Span tnt_is_laid{3.6f, 4.1f};
constexpr Span tnt_is_lit{4.8f, 5.0f};
constexpr float meteor_s = 5.6f;
constexpr float gamma_ray_s = 7.0f;
constexpr float tsunami_s = 8.2f;
constexpr Span wipes{11.2f, Demo::loop_s};

/// The highest cell of a column that is neither air nor weather.
Point top_of(const World& world, int x) {
  Point place{x, 0};
  const auto is_sky = [&] {
    return world.state().grid[place].is_open() || world.material_at(place) == id::rain;
  };
  while (is_sky()) {
    ++place.y;
  }
  return place;
}

/// The highest cell of a column that is under its trees, its grass and its water.
Point ground_of(const World& world, int x) {
  Point place{x, 0};
  const auto is_ground = [&] {
    const Material& material = world.materials()[world.material_at(place)];
    return material.category == Category::earth || place.y == world.size().y;
  };
  while (!is_ground()) {
    ++place.y;
  }
  return place;
}

int highest_ground(const World& world, int from_x, int to_x) {
  int highest = world.size().y;
  for (int x = from_x; x < to_x; ++x) {
    highest = std::min(highest, ground_of(world, x).y);
  }
  return highest;
}

/// How much of a material stands in a column and its near neighbours.
int amount_near(const World& world, int x, MaterialId material, int reach = 6) {
  int amount = 0;
  for (int y = 0; y < world.size().y; ++y) {
    for (int across = -reach; across <= reach; ++across) {
      amount += world.material_at({x + across, y}) == material ? 1 : 0;
    }
  }
  return amount;
}

/// Of the columns that every window shows.
int best_column(auto score_of) {
  int best = margin_columns;
  int best_score = score_of(best);
  for (int x = best + 1; x < demo_size.x - margin_columns; ++x) {
    const int score = score_of(x);
    if (score <= best_score) continue;
    best = x;
    best_score = score;
  }
  return best;
}

int lake_of(const World& world) {
  return best_column([&](int x) { return amount_near(world, x, id::water); });
}

/// A little way up the bank that has more room.
int dune_of(const World& world) {
  int x = lake_of(world);
  const int inland = 2 * x < demo_size.x ? 1 : -1;
  while (amount_near(world, x, id::water) > 0) {
    x += inland;
  }
  return std::clamp(x + 22 * inland, margin_columns, demo_size.x - margin_columns);
}

/// Fells the trees between the lake and the first good gap beyond the dune.
void clear_meadow(World& world) {
  const int lake = lake_of(world);
  const int dune = dune_of(world);
  const int usual_end = dune + (dune > lake ? 36 : -36);
  const int end =
      best_column([&](int x) { return -amount_near(world, x, id::leaves, 0) - std::abs(x - usual_end) / 2; });
  for (int x = std::min(lake, end); x <= std::max(lake, end); ++x) {
    for (int y = 0; y < demo_size.y; ++y) {
      const MaterialId material = world.material_at({x, y});
      if (material == id::wood || material == id::leaves) world.fill(air, {x, y}, {1, 1});
    }
  }
}

const State& landscape_of(World& world) {
  const std::uint32_t seed = world.state().seed;
  world.reset(demo_size, seed);
  world.generate(seed);
  clear_meadow(world);
  return world.state();
}

/// A spout that crosses over a column.
void pour(World& world, MaterialId material, int x, int sweep, float share) {
  constexpr int spout_radius = 4;
  const Point spout{x + round_to_int(static_cast<float>(sweep) * (share - 0.5f)), pouring_row};
  world.paint(material, spout, spout, spout_radius);
}

}  // namespace

Demo::Demo(World& world) : world_(world), first_(landscape_of(world)), landmarks_(find_landmarks()) {}

Demo::Landmarks Demo::find_landmarks() const {
  const int lake = lake_of(world_);
  const int tree = best_column([&](int x) { return amount_near(world_, x, id::leaves); });
  const bool left_is_lower = highest_ground(world_, 0, lake) > highest_ground(world_, lake, demo_size.x);
  return {lake, tree, dune_of(world_), left_is_lower ? 0 : demo_size.x - 1};
}

void Demo::seek(double time_s) {
  constexpr double rounding_slack = 1e-6;
  const auto wanted =
      static_cast<std::uint32_t>(std::fmod(time_s * ticks_per_second + rounding_slack, loop_ticks));
  if (wanted < world_.state().tick) world_.restore(first_);
  while (world_.state().tick < wanted) {
    play_tick();
  }
}

void Demo::play_tick() {
  const auto [lake, tree, dune, low_side] = landmarks_;
  const auto tick = static_cast<int>(world_.state().tick);
  const auto light = [&](int x) { world_.paint(id::fire, top_of(world_, x), ground_of(world_, x), 4); };

  if (sand_pours.holds(tick)) pour(world_, id::sand, dune, 24, sand_pours.share(tick));
  if (water_pours.holds(tick)) pour(world_, id::water, lake, -30, water_pours.share(tick));
  if (lava_pours.holds(tick)) pour(world_, id::lava, lake, 20, lava_pours.share(tick));
  if (tree_is_lit.holds(tick)) light(tree);
  if (tnt_is_laid.holds(tick)) {
    const int x = dune - 15 + round_to_int(30.0f * tnt_is_laid.share(tick));
    world_.fill(id::tnt, ground_of(world_, x), {1, 14});
  }
  if (tnt_is_lit.holds(tick)) light(dune);
  if (tick == tick_at(meteor_s)) world_.call_meteor(ground_of(world_, tree));
  if (tick == tick_at(gamma_ray_s)) world_.call_gamma_ray((dune + lake) / 2, 5);
  if (tick == tick_at(tsunami_s)) world_.call_tsunami({low_side, pouring_row});
  world_.step();
  if (wipes.holds(tick)) wipe(wipes.share(tick));
}

// The first frame comes back from the left, so that the loop has no jump in it.
void Demo::wipe(float share) {
  const int columns = round_to_int(share * demo_size.x);
  State state = world_.snapshot();
  for (int y = 0; y < demo_size.y; ++y) {
    for (int x = 0; x < columns; ++x) {
      const Index at = state.grid.index({x, y});
      state.grid.set(at, first_.grid.cell(at));
      state.grid.heat[at] = first_.grid.heat[at];
    }
  }
  const auto is_ahead = [&](const auto& thing) { return cell_of(thing.position).x >= columns; };
  state.debris.update_each(is_ahead);
  state.creatures.update_each(is_ahead);
  for (const Creature& creature : first_.creatures) {
    if (!is_ahead(creature)) state.creatures.add(creature);
  }
  world_.restore(state);
}

}  // namespace pokeable::falling_sand
