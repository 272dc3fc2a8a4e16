#include "falling_sand/sim/step/fall.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/step/mobility.h"

namespace pokeable::falling_sand {
namespace {

/// A liquid that is stopped from this speed starts to flow.
constexpr std::uint8_t stirring_speed = 4;
constexpr auto all_but_speed = static_cast<std::uint8_t>(~motion::speed);

struct Gravity {
  explicit Gravity(const Settings& settings) : speeding_odds(odds(std::abs(settings.gravity) / 2.0f)) {
    // Drag grows with the square of the speed. At the defaults, a cell falls five cells a tick.
    const int balance = round_to_int(5.5f * std::sqrt(std::abs(settings.gravity) / settings.air_drag));
    top_speed = static_cast<std::uint8_t>(std::clamp<int>(balance, 1, settings.strict_step ? 2 : motion::speed));
  }

  std::uint8_t speeding_odds;
  std::uint8_t top_speed;
};

bool may_displace_on(const Scene& scene, int y) {
  return ((y + scene.state.tick) & 1U) == 0;
}

template <typename Byte>
auto wins_sinking(const Scene& scene, Point place, Byte sinker, Byte displaced) {
  const MaterialTables& tables = scene.materials.tables();
  const auto sinking = load_lanes<Byte>(scene.dice.rolls(Purpose::sinking, place.y) + place.x);
  const auto floating = load_lanes<Byte>(scene.dice.rolls(Purpose::floating, place.y) + place.x);
  return sinking < tables.sink[sinker] && floating < tables.yield[displaced];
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
    return {load_bytes(material_ + at), load_bytes(weight_ + at), load_bytes(motion_ + at), load_bytes(tone_ + at)};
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

/// `air` is all zeros, so a cell is written over it by adding its bits.
Strip add_to_air(SignedBytes mask, const Strip& cells, const Strip& air) {
  return {air.material | masked(cells.material, mask), air.weight | masked(cells.weight, mask),
          air.motion | masked(cells.motion, mask), air.tone | masked(cells.tone, mask)};
}

}  // namespace

void fall_cell(Scene& scene, Point place) {
  Cell cell = scene[place];
  if (!cell.falls()) return;
  const Cell below = scene[place + scene.down];
  const auto set_speed = [&](int speed) { cell.motion = (cell.motion & all_but_speed) | speed; };

  if (below.material == air) {
    const Gravity gravity(scene.settings);
    const int gain = scene.dice.rolls(Purpose::speeding, place.y)[place.x] < gravity.speeding_odds ? 1 : 0;
    set_speed(std::clamp<int>(cell.speed() + gain, 1, gravity.top_speed));
    Point landing = place;
    for (int left = cell.speed(); left > 0 && scene.id_at(landing + scene.down) == air; left -= 2) {
      landing += scene.down;
    }
    scene.put(place, Cell{});
    scene.put(landing, cell);
    return;
  }

  const bool is_over_gas = below.phase() == Phase::gas;
  if (cell.phase() == Phase::liquid && cell.speed() >= stirring_speed && below.speed() == 0) {
    cell.motion |= motion::lively;
  }
  if (!is_over_gas) set_speed(std::min(cell.speed(), below.speed()));
  const bool sinks = Body{cell.weight, cell.motion}.can_enter({below.weight, below.motion}) &&
                     may_displace_on(scene, place.y) &&
                     (is_over_gas || wins_sinking(scene, place, cell.material, below.material));
  if (sinks) cell.motion |= 1;
  if (cell != scene[place]) scene.put(place, cell);
  if (sinks) scene.swap(place, place + scene.down);
}

Outcome fall_tile(Scene& scene, Point tile) {
  using pokeable::choose;
  const Gravity gravity(scene.settings);
  const BodyPlanes bodies(scene.grid);
  const Planes planes(scene.grid);
  const Dice dice = scene.dice;
  const Point corner = tile * tile_size;
  const int rows = std::min(tile_size, scene.grid.size.y - corner.y);
  const int down = scene.down.y;
  const int row_below = down * scene.grid.stride;
  SignedBytes changed{};
  SignedBytes restless{};

  Point place(corner.x, down > 0 ? corner.y + rows - 1 : corner.y);
  Index at = scene.grid.index(place);
  for (int row = 0; row < rows; ++row, place.y -= down, at -= row_below) {
    const Bodies<Bytes> here = bodies.at<Bytes>(at);
    const SignedBytes falls = here.falls();
    if (!any_byte(falls)) continue;
    const Bodies<Bytes> below = bodies.at<Bytes>(at + row_below);
    const SignedBytes enters = falls && here.can_enter(below);
    if (!any_byte(enters || here.speed() != 0)) continue;

    const SignedBytes drops = falls && below.weight == 0;
    const SignedBytes is_stirred =
        here.is(Phase::liquid) && !drops && here.speed() >= stirring_speed && below.speed() == 0;
    const SignedBytes slows = falls && !below.is_open();
    Bytes speed = choose(slows, __builtin_elementwise_min(here.speed(), below.speed()), here.speed());
    const Bytes rest_of_motion = (here.motion & all_but_speed) | masked(splat_byte(motion::lively), is_stirred);
    planes.store_motion(at, rest_of_motion | speed);
    changed |= (rest_of_motion | speed) != here.motion || drops;

    if (any_byte(drops)) {
      const Bytes rolls = load_bytes(dice.rolls(Purpose::speeding, place.y) + place.x);
      speed = __builtin_elementwise_max(speed + masked(splat_byte(1), rolls < gravity.speeding_odds), splat_byte(1));
      speed = __builtin_elementwise_min(speed, splat_byte(gravity.top_speed));
      Strip cells = planes.load(at);
      planes.store(at, choose(drops, Strip{}, cells));
      cells.motion = rest_of_motion | speed;
      SignedBytes left = std::bit_cast<SignedBytes>(speed);
      SignedBytes going = drops;
      for (Index target = at + row_below; any_byte(going); target += row_below) {
        left -= 2;
        const SignedBytes goes_on = going && left > 0 && bodies.at<Bytes>(target + row_below).weight == 0;
        planes.store(target, add_to_air(going ^ goes_on, cells, planes.load(target)));
        going = goes_on;
      }
    }

    const SignedBytes may_sink = enters && !drops;
    if (!any_byte(may_sink)) continue;
    restless |= may_sink;
    if (!may_displace_on(scene, place.y)) continue;
    const Strip upper = planes.load(at);
    const Strip lower = planes.load(at + row_below);
    const SignedBytes sinks =
        may_sink && (below.is(Phase::gas) || wins_sinking(scene, place, upper.material, lower.material));
    planes.store(at, choose(sinks, lower, upper));
    planes.store(at + row_below, choose(sinks, {upper.material, upper.weight, upper.motion | 1, upper.tone}, lower));
    changed |= sinks;
  }
  return {any_byte(changed), any_byte(restless)};
}

}  // namespace pokeable::falling_sand
