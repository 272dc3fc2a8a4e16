#include "falling_sand/sim/step/row_pair.h"

namespace pokeable::falling_sand {
namespace {

/// How far back along its row pressure finds a load: in a powder, and in a liquid for each cell of its
/// spread.
constexpr int powder_reach = 40;
constexpr int liquid_reach = 48;
/// How far what is under a falling cell looks for air.
constexpr int squeezing_reach = 32;
/// The odds that a sinking cell is stirred sideways.
constexpr std::uint32_t stirring_odds = 128;
/// How many grains a steep face sheds in a turn.
constexpr int powder_spread = 5;
/// The odds that a running drop stops on dry ground, and that it turns back from what blocks it.
constexpr std::uint32_t friction_odds = 20;
constexpr std::uint32_t rebound_odds = 110;
/// A pinned cell is still, yet has a speed.
constexpr std::uint8_t pinned = 1;

/// One of the four bytes of some hashed bits.
std::uint32_t roll_of(std::uint32_t bits, int number) {
  return bits >> (8 * number) & 255U;
}

std::uint8_t liquid_motion(int way, bool is_flowing) {
  return motion::of(Phase::liquid) | (way > 0 ? motion::rightwards : 0) | (is_flowing ? motion::lively : 0);
}

bool comes_up(float chance, std::uint32_t roll) {
  return static_cast<float>(roll) < chance * 256.0f;
}

/// Whole cells, for a speed in 256ths: the fraction is taken as a chance.
int whole_cells(int speed, std::uint32_t roll) {
  return (std::abs(speed) + static_cast<int>(roll)) >> fine_shift;
}

/// How many cells in a row pass a test on one side of a cell, up to `most`. `test` takes the first of
/// sixteen, and must fail for the wall.
template <typename Test>
[[gnu::always_inline]] inline int run_beyond(Index at, int way, int most, Test test) {
  for (int count = 0;; count += byte_lane_count) {
    const Index first = way > 0 ? at + count + 1 : at - count - byte_lane_count;
    const auto passing = static_cast<std::uint16_t>(lane_bits(test(first)));
    const int run = way > 0 ? std::countr_one(passing) : std::countl_one(passing);
    if (run < byte_lane_count || count + run >= most) return std::min(count + run, most);
  }
}

}  // namespace

RowPair::RowPair(Scene& scene, int top, int tile_row)
    : scene_(scene),
      planes_(scene.grid),
      top_(top),
      upper_y_(scene.down.y > 0 ? top : top + 1),
      lower_y_(upper_y_ + scene.down.y),
      tile_row_(tile_row),
      upper_(scene.grid.index({0, upper_y_})),
      lower_(scene.grid.index({0, lower_y_})) {}

void RowPair::move(const Movers& movers) {
  if (movers.pressed.empty() && movers.loose.empty() && movers.drifting.empty()) return;
  const bool from_left = (scene_.dice.bits(Purpose::order, {0, top_}) & 1U) != 0;
  if (scene_.has_gravity) {
    if (!scene_.settings.strict_step) movers.pressed.visit(from_left, [&](int x) { press(x); });
    movers.loose.visit(from_left, [&](int x) { loosen(x); });
  }
  if (movers.drifting.empty()) return;
  const Eddies eddies(scene_.state.seed, scene_.state.tick, lower_y_);
  // Starting downwind lets a whole cloud shift at once.
  const bool drifts_from_left = scene_.breeze == 0 ? from_left : scene_.breeze < 0;
  movers.drifting.visit(drifts_from_left, [&](int x) { drift(x, eddies); });
}

bool RowPair::gives_way(Index mover, Index target, std::uint32_t bits) const {
  if (!planes_.at(target).is(Phase::liquid)) return true;
  const Movement& moves = movement_at(mover);
  return comes_up(moves.sink * movement_at(target).yield_to(moves.phase), roll_of(bits, 3));
}

inline int RowPair::air_beyond(Index at, int way, int most) const {
  if (scene_.settings.strict_step) most = std::min(most, 1);
  int count = 0;
  while (count < most && planes_.weight[at + (count + 1) * way] == 0) {
    ++count;
  }
  return count;
}

void RowPair::set_flow(int x, int way, bool is_flowing) {
  scene_.grid.motion[upper_ + x] = liquid_motion(way, is_flowing);
  mark_changed(x);
}

inline void RowPair::exchange(Index from_row, int from_x, Index to_row, int to_x) {
  scene_.grid.swap(from_row + from_x, to_row + to_x);
  mark_changed(from_x);
  mark_changed(to_x);
  if (!scene_.settings.strict_step) return;
  pin(from_row + from_x);
  pin(to_row + to_x);
}

[[gnu::noinline]] void RowPair::pin(Index at) {
  Grid& grid = scene_.grid;
  if (grid.material[at] == air) return;
  grid.weight[at] = immovable;
  grid.motion[at] = (grid.motion[at] & (motion::lively | motion::rightwards)) | pinned;
}

// Cells from under a load jump out past the end of their row, which is as if the whole row had been pushed
// along.
void RowPair::press(int x) {
  const Column<std::uint8_t> here = column(x);
  if (!here.lower().falls()) return;
  const std::uint32_t bits = scene_.dice.bits(Purpose::pressing, {x, lower_y_});
  int way = (bits & 1U) != 0 ? 1 : -1;
  if (!here.can_be_pressed(way)) way = -way;
  if (!here.can_be_pressed(way)) return;

  Grid& grid = scene_.grid;
  const MaterialId material = grid.material[lower_ + x];
  const Movement& moves = movement_at(lower_ + x);
  const bool is_liquid = moves.phase == Phase::liquid;
  const MaterialId* const row = &grid.material[lower_ + x];
  const MaterialId* const loads = &grid.material[upper_ + x];
  const int reach = is_liquid ? liquid_reach * moves.spread : powder_reach;
  const auto is_loaded = [&](int back) {
    return loads[-back * way] == material && planes_.at(lower_ + x - back * way).speed() <= creeping_speed;
  };
  const auto is_same = [&](Index first) { return load_bytes(&grid.material[first]) == material; };
  const auto is_unloaded = [&](Index first) {
    return is_same(first) &&
           !(is_same(first - lower_ + upper_) && planes_.at<Bytes>(first).speed() <= creeping_speed);
  };
  const int length = run_beyond(lower_ + x + way, -way, reach, is_same);
  const int nearest = run_beyond(lower_ + x + way, -way, length, is_unloaded);
  if (nearest == length || moves.flow <= 0.0f) return;
  scene_.tiles.give(duty::settle << (top_ & 1), {x / tile_size, tile_row_});
  if (!comes_up(moves.flow, roll_of(bits, 1)) || !gives_way(lower_ + x, lower_ + x + way, bits)) return;

  const int most = 1 + static_cast<int>(roll_of(bits, 2)) % (is_liquid ? 3 * moves.spread : powder_spread);
  Random random(bits);
  const int range = length - nearest;
  for (int out = 1, left = (range + 1) / 2; out <= most && left > 0; ++out) {
    // It passes through drops that have run ahead, and only its first cell displaces anything.
    if (row[out * way] == material) continue;
    if (out > 1 && row[out * way] != air) break;
    // A powder gives mostly from near its face.
    int back = nearest + random.below(is_liquid ? range : 1 + random.below(range));
    if (!is_loaded(back)) back = nearest + (out - 1) % range;
    if (row[-back * way] != material || !is_loaded(back)) continue;
    // A cell that is fixed in place stays there, although the rest of its material flows.
    if (planes_.weight[lower_ + x - back * way] == immovable) continue;
    if (is_liquid) grid.motion[lower_ + x - back * way] = liquid_motion(way, false);
    exchange(lower_, x - back * way, lower_, x + out * way);
    --left;
  }
}

void RowPair::loosen(int x) {
  const Column<std::uint8_t> here = column(x);
  const std::uint32_t bits = scene_.dice.bits(Purpose::tumbling, {x, upper_y_});
  if (here.is_windborne()) {
    blow_along(x, bits);
  } else if (here.is_sinking()) {
    stir(x, bits);
  } else if (!comes_up(movement_at(upper_ + x).flow, roll_of(bits, 1))) {
    return;
  } else if (here.is_leaping()) {
    const int way = (here.upper().motion & motion::rightwards) != 0 ? 1 : -1;
    if (here.upper(way).weight == 0 && (bits & 3U) != 0) exchange(upper_, x, upper_, x + way);
  } else if (here.is_supported()) {
    if (here.upper().is(Phase::liquid) && here.upper().is_lively()) {
      flow(x, bits);
    } else {
      tumble(x, bits);
    }
  }
}

// What is under a falling cell is squeezed out along its row if there is air near, or else the two would pile
// up together.
bool RowPair::squeeze_out(int x, int first_way) {
  if (scene_.settings.strict_step) return false;
  const Column<std::uint8_t> here = column(x);
  const auto is_fluid = [&](Index first) { return planes_.at<Bytes>(first).is_fluid(); };
  for (const int way : {first_way, -first_way}) {
    const int out = way * (run_beyond(lower_ + x, way, squeezing_reach - 1, is_fluid) + 1);
    if (here.lower(out).weight != 0) continue;
    if (here.lower().is(Phase::liquid)) scene_.grid.motion[lower_ + x] = liquid_motion(way, true);
    exchange(lower_, x, lower_, x + out);
    return true;
  }
  return false;
}

void RowPair::stir(int x, std::uint32_t bits) {
  const Column<std::uint8_t> here = column(x);
  const int first_way = (bits & 1U) != 0 ? 1 : -1;
  if (squeeze_out(x, first_way)) return;
  if (here.upper(first_way).is(Phase::liquid) && here.upper().can_enter(here.upper(first_way)) &&
      roll_of(bits, 1) < stirring_odds) {
    exchange(upper_, x, upper_, x + first_way);
  }
}

void RowPair::tumble(int x, std::uint32_t bits) {
  const Column<std::uint8_t> here = column(x);
  const int first_way = (bits & 1U) != 0 ? 1 : -1;
  for (const int way : {first_way, -first_way}) {
    if (!here.can_slide(way)) continue;
    if (!gives_way(upper_ + x, lower_ + x + way, bits)) return;
    if (here.upper().is(Phase::liquid)) set_flow(x, way, true);
    exchange(upper_, x, lower_, x + way);
    return;
  }
  if (!here.upper().is_lively() || place_rolls()[x] >= rolling_odds) return;
  for (const int way : {first_way, -first_way}) {
    if (!here.can_roll(way)) continue;
    if (!gives_way(upper_ + x, upper_ + x + way, bits)) return;
    // It goes on over the edge at once, unless it may only move one cell.
    const bool is_strict = scene_.settings.strict_step;
    exchange(upper_, x, is_strict ? upper_ : lower_, x + (is_strict ? way : 2 * way));
    return;
  }
}

// A flowing cell keeps its heading until it finds a way down, is blocked, or is stopped by the ground.
void RowPair::flow(int x, std::uint32_t bits) {
  const Column<std::uint8_t> here = column(x);
  const Body drop = here.upper();
  const int way = (drop.motion & motion::rightwards) != 0 ? 1 : -1;
  if (!drop.can_enter(here.upper(way))) {
    set_flow(x, -way, roll_of(bits, 2) < rebound_odds && drop.can_enter(here.upper(-way)));
    return;
  }
  if (!gives_way(upper_ + x, upper_ + x + way, bits)) return;

  const int spread = movement_at(upper_ + x).spread;
  const int pace = spread - static_cast<int>(roll_of(bits, 0)) % (spread / 2 + 1);
  const int distance = std::max(air_beyond(upper_ + x, way, pace), 1);
  for (int run = 1; run <= distance; ++run) {
    if (!drop.can_enter(here.lower(run * way))) continue;
    if (gives_way(upper_ + x, lower_ + x + run * way, bits)) {
      set_flow(x, way, true);
      exchange(upper_, x, lower_, x + run * way);
      return;
    }
  }
  set_flow(x, way, here.lower().is(Phase::liquid) || roll_of(bits, 2) >= friction_odds);
  exchange(upper_, x, upper_, x + distance * way);
}

void RowPair::blow_along(int x, std::uint32_t bits) {
  const float wind = static_cast<float>(scene_.wind_at({x, upper_y_}).x) * movement_at(upper_ + x).windage;
  const int way = wind > 0.0f ? 1 : -1;
  const int distance = air_beyond(upper_ + x, way, whole_cells(static_cast<int>(wind), roll_of(bits, 0)));
  if (distance > 0) exchange(upper_, x, upper_, x + distance * way);
}

[[gnu::always_inline]] inline void RowPair::drift(int x, const Eddies& eddies) {
  const Column<std::uint8_t> here = column(x);
  if (!here.is_drifting()) return;
  Grid& grid = scene_.grid;
  const Movement& moves = movement_at(lower_ + x);
  const std::uint32_t bits = scene_.dice.bits(Purpose::drifting, {x, lower_y_});
  if (here.upper().falls() && !moves.hovers && squeeze_out(x, (bits & 1U) != 0 ? 1 : -1)) return;
  const glm::vec2 wind = glm::vec2(scene_.wind_at({x, lower_y_})) * moves.windage;
  const int gusting = eddies.push_at(x) + 2 * static_cast<int>(roll_of(bits, 0)) - 255;
  const int push = static_cast<int>(wind.x + moves.turbulence * static_cast<float>(gusting));
  // All that hovers shares one roll.
  const std::uint32_t stride_roll = moves.hovers ? evenly_spread_roll(scene_.state.tick) : roll_of(bits, 1);
  const int way = push > 0 ? 1 : -1;
  const int distance = whole_cells(push, stride_roll);

  const bool is_high_enough = moves.hovers && lower_y_ <= hovering_row(grid.size.y, grid.tone[lower_ + x]);
  const float lift =
      (is_high_enough ? 0.0f : moves.rise) - wind.y * static_cast<float>(scene_.down.y) / fine_cell;
  const auto can_take = [&](Index target) {
    const Body other = planes_.at(target);
    return other.weight == 0 ||
           (other.is(Phase::gas) && other.is_lively() && other.weight > here.lower().weight);
  };

  if (scene_.has_gravity && comes_up(lift, roll_of(bits, 2))) {
    if (upper_y_ < 0) {
      grid.set(lower_ + x, {});
      mark_changed(x);
      return;
    }
    const bool is_clear = can_take(upper_ + x);
    const int aside = distance > 0 || (bits >> 24 & 1U) != 0 ? way : -way;
    const bool can_veer = can_take(upper_ + x + aside) && (is_clear || here.lower(aside).is_open());
    if (can_veer && (distance > 0 || !is_clear)) return exchange(lower_, x, upper_, x + aside);
    if (is_clear) return exchange(lower_, x, upper_, x);
  }
  const int room = air_beyond(lower_ + x, way, distance);
  if (room > 0) exchange(lower_, x, lower_, x + room * way);
}

void unpin_cells(Scene& scene) {
  for (int y = 0; y < scene.grid.size.y; ++y) {
    for (int x = 0; x < scene.grid.size.x; ++x) {
      Cell cell = scene[{x, y}];
      if (cell.phase() != Phase::still || cell.speed() != pinned) continue;
      const Movement& moves = scene.materials[cell.material].moves;
      cell.weight = moves.density;
      cell.motion = (cell.motion & ~motion::speed) | motion::of(moves.phase);
      scene.put({x, y}, cell);
    }
  }
}

}  // namespace pokeable::falling_sand
