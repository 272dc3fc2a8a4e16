#include "falling_sand/sim/step/fall.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/step/mobility.h"

namespace pokeable::falling_sand {
namespace {

/// A liquid that is stopped from this speed starts to flow.
constexpr std::uint8_t stirring_speed = 4;
/// From these speeds, a cell falls through a drifting gas as it does through air, and plunges into a liquid.
constexpr std::uint8_t piercing_speed = 2;
constexpr std::uint8_t swift_speed = 3;
/// A cell plunges only into a liquid that is lighter by this much.
constexpr std::uint8_t plunging_margin = 30;
constexpr std::uint8_t clump_rows = 8;
constexpr auto all_but_speed = static_cast<std::uint8_t>(~motion::speed);

struct Gravity {
  explicit Gravity(const Settings& settings)
      : speeding_odds(odds(std::abs(settings.gravity) / 2.0f)),
        gas_speed(settings.strict_step ? motion::speed + 1 : piercing_speed) {
    // Drag grows with the square of the speed. At the defaults, a cell falls five cells a tick.
    const int balance = round_to_int(5.5f * std::sqrt(std::abs(settings.gravity) / settings.air_drag));
    top_speed =
        static_cast<std::uint8_t>(std::clamp<int>(balance, 1, settings.strict_step ? 2 : motion::speed));
  }

  template <typename Byte>
  auto drops_through(const Bodies<Byte>& cell, const Bodies<Byte>& target) const {
    return target.weight == 0 || (cell.speed() >= gas_speed && target.is(Phase::gas) && target.is_lively());
  }

  std::uint8_t speeding_odds;
  /// In a strict step no cell reaches it, since the gas could be moved twice.
  std::uint8_t gas_speed;
  std::uint8_t top_speed;
};

template <typename Byte>
auto plunges_through(const Bodies<Byte>& cell, const Bodies<Byte>& target) {
  return target.is(Phase::liquid) && target.weight < cell.weight &&
         cell.weight - target.weight >= plunging_margin;
}

/// The row's number, from a start that the dice choose for each column, so that what sinks forms no stripes.
template <typename Byte>
Byte row_in_column(const Scene& scene, Point place) {
  return load_lanes<Byte>(scene.dice.rolls(Purpose::parting, 0) + place.x) +
         static_cast<std::uint8_t>(place.y);
}

template <typename Byte>
auto may_displace(const Scene& scene, Point place) {
  return (row_in_column<Byte>(scene, place) & 1) == 0;
}

/// The odds that a cell sinks, and that the one below lets it.
template <typename Byte>
struct SinkingOdds {
  SinkingOdds(const MaterialTables& tables, const Bodies<Byte>& cell, Byte sinker, Byte displaced)
      : sink(tables.sink[sinker]),
        yield(cell.is(Phase::powder) ? tables.yield_to_grains[displaced] : tables.yield[displaced]) {}

  Byte sink;
  Byte yield;
};

template <typename Byte>
auto wins_sinking(const Scene& scene, Point place, const SinkingOdds<Byte>& chances) {
  const auto sinking = load_lanes<Byte>(scene.dice.rolls(Purpose::sinking, place.y) + place.x);
  const auto floating = load_lanes<Byte>(scene.dice.rolls(Purpose::floating, place.y) + place.x);
  return sinking < chances.sink && floating < chances.yield;
}

/// The cells of a clump share the dice of their column, and so go down together. It parts at every few rows,
/// so that the liquid does not climb straight to its top.
template <typename Byte>
auto is_plunging(const Scene& scene, Point place, const Bodies<Byte>& cell, const Bodies<Byte>& above,
                 const Bodies<Byte>& below, const SinkingOdds<Byte>& chances) {
  const auto is_in_clump =
      above.falls() && plunges_through(above, below) && row_in_column<Byte>(scene, place) % clump_rows != 1;
  return cell.speed() >= swift_speed || (is_in_clump && wins_sinking(scene, {place.x, -1}, chances));
}

/// Sixteen cells side by side.
struct Strip {
  Bytes material;
  Bytes weight;
  Bytes motion;
  Bytes tone;
};

class Planes {
 public:
  explicit Planes(Grid& grid)
      : material_(grid.material.data()),
        weight_(grid.weight.data()),
        motion_(grid.motion.data()),
        tone_(grid.tone.data()) {}

  Strip load(Index at) const {
    return {load_bytes(material_ + at), load_bytes(weight_ + at), load_bytes(motion_ + at),
            load_bytes(tone_ + at)};
  }
  void store(Index at, const Strip& strip) const {
    store_lanes(material_ + at, strip.material);
    store_lanes(weight_ + at, strip.weight);
    store_lanes(motion_ + at, strip.motion);
    store_lanes(tone_ + at, strip.tone);
  }
  void store_motion(Index at, Bytes values) const { store_lanes(motion_ + at, values); }

 private:
  std::uint8_t* material_;
  std::uint8_t* weight_;
  std::uint8_t* motion_;
  std::uint8_t* tone_;
};

Strip choose(SignedBytes mask, const Strip& if_set, const Strip& otherwise) {
  using pokeable::choose;
  return {choose(mask, if_set.material, otherwise.material), choose(mask, if_set.weight, otherwise.weight),
          choose(mask, if_set.motion, otherwise.motion), choose(mask, if_set.tone, otherwise.tone)};
}

/// The turns of sixteen cells side by side.
class StripFall {
 public:
  explicit StripFall(Scene& scene)
      : scene_(scene),
        gravity_(scene.settings),
        bodies_(scene.grid),
        planes_(scene.grid),
        row_below_(scene.down.y * scene.grid.stride) {}

  void start_row(int y) {
    y_ = y;
    row_ = scene_.grid.index({0, y});
    speeding_rolls_ = scene_.dice.rolls(Purpose::speeding, y);
  }

  void take_turns(FallingTile& tile) const {
    const int x = tile.across * tile_size;
    const Index at = row_ + x;
    const Bodies<Bytes> here = bodies_.at<Bytes>(at);
    const SignedBytes falls = here.falls();
    if (!any_byte(falls)) return;
    const Bodies<Bytes> below = bodies_.at<Bytes>(at + row_below_);
    const SignedBytes enters = falls && here.can_enter(below);
    if (!any_byte(enters || here.speed() != 0)) return;

    const SignedBytes drops = falls && gravity_.drops_through(here, below);
    const SignedBytes is_stirred =
        here.is(Phase::liquid) && !drops && here.speed() >= stirring_speed && below.speed() == 0;
    const SignedBytes slows = falls && !below.is_open();
    const Bytes speed = pokeable::choose(slows, lane_min(here.speed(), below.speed()), here.speed());
    const Bytes new_motion =
        (here.motion & all_but_speed) | masked(splat_byte(motion::lively), is_stirred) | speed;
    planes_.store_motion(at, new_motion);
    tile.has_changed |= any_byte(new_motion != here.motion || drops);

    if (any_byte(drops)) drop(x, drops, here);
    SignedBytes may_sink = enters && !drops;
    if (!any_byte(may_sink)) return;
    tile.is_restless = true;
    if (const SignedBytes heavy = may_sink && plunges_through(here, below);
        any_byte(heavy) && !scene_.settings.strict_step) {
      const SignedBytes plunged = plunge(x, heavy, here);
      may_sink ^= plunged;
      tile.has_changed |= any_byte(plunged);
    }
    tile.has_changed |= sink(x, may_sink && may_displace<Bytes>(scene_, {x, y_}), below.is(Phase::gas));
  }

 private:
  /// Gives those cells the speed, and exchanges each with the furthest in its reach that `is_clear` lets it
  /// get to.
  template <typename Test>
  void descend(Index at, SignedBytes going, const Bodies<Bytes>& before, Bytes speed, Test is_clear) const {
    Strip left_behind = planes_.load(at);
    const Strip cells{left_behind.material, left_behind.weight, (before.motion & all_but_speed) | speed,
                      left_behind.tone};
    SignedBytes left = std::bit_cast<SignedBytes>(speed);
    for (Index target = at + row_below_; any_byte(going); target += row_below_) {
      left -= 2;
      const SignedBytes lands =
          going & ~(left > 0 && is_clear(before, bodies_.at<Bytes>(target + row_below_)));
      if (!any_byte(lands)) continue;
      const Strip there = planes_.load(target);
      planes_.store(target, choose(lands, cells, there));
      left_behind = choose(lands, there, left_behind);
      going ^= lands;
    }
    planes_.store(at, left_behind);
  }

  void drop(int x, SignedBytes drops, const Bodies<Bytes>& before) const {
    Bytes speed =
        before.speed() + masked(splat_byte(1), load_bytes(speeding_rolls_ + x) < gravity_.speeding_odds);
    speed = lane_min(lane_max(speed, splat_byte(1)), splat_byte(gravity_.top_speed));
    descend(row_ + x, drops, before, speed,
            [&](const auto& cell, const auto& target) { return gravity_.drops_through(cell, target); });
  }

  /// Returns which of the heavy cells plunged.
  SignedBytes plunge(int x, SignedBytes heavy, const Bodies<Bytes>& before) const {
    const Index at = row_ + x;
    const SinkingOdds chances(scene_.materials.tables(), before, planes_.load(at).material,
                              planes_.load(at + row_below_).material);
    const SignedBytes plunges =
        heavy && is_plunging(scene_, {x, y_}, before, bodies_.at<Bytes>(at - row_below_),
                             bodies_.at<Bytes>(at + row_below_), chances);
    const Bytes drag = masked(splat_byte(1), ~wins_sinking(scene_, {x, y_}, chances));
    const Bytes speed = lane_max(saturating_subtract(before.speed(), drag), splat_byte(1));
    descend(at, plunges, before, speed, plunges_through<Bytes>);
    return plunges;
  }

  /// Returns whether any sank.
  bool sink(int x, SignedBytes may_sink, SignedBytes is_over_gas) const {
    if (!any_byte(may_sink)) return false;
    const Index at = row_ + x;
    const Strip upper = planes_.load(at);
    const Strip lower = planes_.load(at + row_below_);
    const SinkingOdds chances(scene_.materials.tables(), Bodies<Bytes>{upper.weight, upper.motion},
                              upper.material, lower.material);
    const SignedBytes sinks = may_sink && (is_over_gas || wins_sinking(scene_, {x, y_}, chances));
    planes_.store(at, choose(sinks, lower, upper));
    const Bytes speed = pokeable::choose(is_over_gas, splat_byte(piercing_speed), splat_byte(creeping_speed));
    planes_.store(at + row_below_,
                  choose(sinks, {upper.material, upper.weight, upper.motion | speed, upper.tone}, lower));
    return any_byte(sinks);
  }

  const Scene& scene_;
  Gravity gravity_;
  BodyPlanes bodies_;
  Planes planes_;
  int row_below_;
  int y_ = 0;
  Index row_ = 0;
  const std::uint8_t* speeding_rolls_ = nullptr;
};

}  // namespace

void fall_cell(Scene& scene, Point place) {
  Cell cell = scene[place];
  if (!cell.falls()) return;
  const Cell below = scene[place + scene.down];
  const auto body_at = [&](Point there) { return Body{scene[there].weight, scene[there].motion}; };
  const Body body = body_at(place);
  const Body under = body_at(place + scene.down);
  const auto set_speed = [&](int speed) { cell.motion = (cell.motion & all_but_speed) | speed; };
  const auto descend = [&](int speed, auto is_clear) {
    set_speed(speed);
    Point landing = place;
    for (int left = speed; left > 0 && is_clear(body, body_at(landing + scene.down)); left -= 2) {
      landing += scene.down;
    }
    scene.put(place, scene[landing]);
    scene.put(landing, cell);
  };

  const Gravity gravity(scene.settings);
  const auto drops_through = [&](Body faller, Body target) { return gravity.drops_through(faller, target); };
  if (drops_through(body, under)) {
    const int gain = scene.dice.rolls(Purpose::speeding, place.y)[place.x] < gravity.speeding_odds ? 1 : 0;
    return descend(std::clamp<int>(cell.speed() + gain, 1, gravity.top_speed), drops_through);
  }
  const SinkingOdds chances(scene.materials.tables(), body, cell.material, below.material);
  if (plunges_through(body, under) && !scene.settings.strict_step &&
      is_plunging(scene, place, body, body_at(place - scene.down), under, chances)) {
    const int drag = wins_sinking(scene, place, chances) ? 0 : 1;
    return descend(std::max(cell.speed() - drag, 1), plunges_through<std::uint8_t>);
  }

  const bool is_over_gas = below.phase() == Phase::gas;
  if (cell.phase() == Phase::liquid && cell.speed() >= stirring_speed && below.speed() == 0) {
    cell.motion |= motion::lively;
  }
  if (!is_over_gas) set_speed(std::min(cell.speed(), below.speed()));
  const bool sinks = body.can_enter(under) && may_displace<std::uint8_t>(scene, place) &&
                     (is_over_gas || wins_sinking(scene, place, chances));
  if (sinks) cell.motion |= is_over_gas ? piercing_speed : creeping_speed;
  if (cell != scene[place]) scene.put(place, cell);
  if (sinks) scene.swap(place, place + scene.down);
}

void fall_tiles(Scene& scene, int tile_row, std::span<FallingTile> tiles) {
  StripFall strips(scene);
  const int top = tile_row * tile_size;
  const int rows = std::min(tile_size, scene.grid.size.y - top);
  for (int height = 0; height < rows; ++height) {
    strips.start_row(scene.down.y > 0 ? top + rows - 1 - height : top + height);
    for (FallingTile& tile : tiles) {
      strips.take_turns(tile);
    }
  }
}

}  // namespace pokeable::falling_sand
