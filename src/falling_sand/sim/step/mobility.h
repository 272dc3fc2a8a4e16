// Which cells can move, and how. Each test is written once, for one cell and for a vector of sixteen.
#pragma once

#include <type_traits>

#include "engine/core/byte_lanes.h"
#include "falling_sand/sim/grid/grid.h"

namespace pokeable::falling_sand {

/// A cell that falls no faster than this bears what is on it, so a stream that jams spreads out.
inline constexpr std::uint8_t creeping_speed = 1;

/// `Byte` is `std::uint8_t` or `Bytes`.
template <typename Byte>
struct Bodies {
  Byte weight;
  Byte motion;

  auto is(Phase phase) const { return (motion & motion::phase) == motion::of(phase); }
  auto is_open() const { return weight == 0 || is(Phase::gas); }
  auto falls() const { return (motion & motion::falls) != 0; }
  auto is_lively() const { return (motion & motion::lively) != 0; }
  auto speed() const { return motion & motion::speed; }
  /// A liquid, a drifting gas, or grains on the move.
  auto is_fluid() const { return is(Phase::liquid) || (is(Phase::gas) && is_lively()) || speed() != 0; }
  /// Grains lock together, so nothing sinks into a powder.
  auto can_enter(const Bodies& target) const { return target.weight < weight && !target.is(Phase::powder); }
  auto rests_on(const Bodies& below) const {
    return falls() && !can_enter(below) && below.speed() <= creeping_speed;
  }
};
using Body = Bodies<std::uint8_t>;

/// The planes that decide motion. Holding their addresses spares the compiler reading them again after each
/// write.
struct BodyPlanes {
  explicit BodyPlanes(const Grid& grid) : weight(grid.weight.data()), motion(grid.motion.data()) {}

  template <typename Byte = std::uint8_t>
  Bodies<Byte> at(Index index) const {
    return {load_lanes<Byte>(weight + index), load_lanes<Byte>(motion + index)};
  }

  const std::uint8_t* weight;
  const std::uint8_t* motion;
};

/// A powder lighter than this is carried by the wind as it falls.
inline constexpr std::uint8_t lightest_steady_powder = 125;
/// A liquid that has run off an edge keeps going sideways up to this speed.
inline constexpr std::uint8_t fastest_leap = 3;
/// The odds that a place lets a grain roll.
inline constexpr std::uint8_t rolling_odds = 48;

/// A column of two cells in a pair of rows, and what is beside it. "Upper" and "lower" go by gravity.
template <typename Byte>
class Column {
 public:
  Column(BodyPlanes planes, Index upper, Index lower) : planes_(planes), upper_(upper), lower_(lower) {}

  Bodies<Byte> upper(int across = 0) const { return planes_.at<Byte>(upper_ + across); }
  Bodies<Byte> lower(int across = 0) const { return planes_.at<Byte>(lower_ + across); }

  auto is_supported() const { return upper().rests_on(lower()); }
  /// The cell beside it must be passable too, which seals diagonal walls.
  auto can_slide(int way) const { return upper().can_enter(upper(way)) && upper().can_enter(lower(way)); }
  auto can_roll(int way) const {
    return upper().can_enter(upper(way)) && upper().can_enter(upper(2 * way)) &&
           upper().can_enter(lower(2 * way));
  }
  /// For a supported cell. `place_roll` is the same on every tick, so a heap's slope varies but holds.
  auto can_tumble(Byte place_roll) const {
    const auto rolls = place_roll < rolling_odds && (can_roll(-1) || can_roll(1));
    return can_slide(-1) || can_slide(1) || (upper().is_lively() && (upper().is(Phase::liquid) || rolls));
  }

  auto is_sinking() const {
    return upper().falls() && lower().is(Phase::liquid) && upper().can_enter(lower());
  }
  auto is_leaping() const {
    return upper().is(Phase::liquid) && upper().is_lively() && upper().speed() <= fastest_leap &&
           lower().is_open();
  }
  auto is_windborne() const {
    return upper().is(Phase::powder) && upper().weight < lightest_steady_powder && lower().is_open();
  }
  auto is_drifting() const { return lower().is(Phase::gas) && lower().is_lively(); }

  /// Whether the lower cell ends a row that pressure may push along. One that is moving must have a few more
  /// behind it, which rules out spray. A powder needs a steep face.
  auto can_be_pressed(int way) const {
    const Byte weight = lower().weight;
    const auto has_room = lower().can_enter(lower(way)) && weight != lower(2 * way).weight;
    const auto is_backed =
        lower().speed() == 0 || (lower(-way).weight == weight && lower(-2 * way).weight == weight &&
                                 upper(-2 * way).weight == weight && lower(-3 * way).weight == weight);
    return has_room && is_backed && (lower().is(Phase::liquid) || upper().weight == weight);
  }
  auto can_be_pressed() const { return lower().falls() && (can_be_pressed(-1) || can_be_pressed(1)); }

 private:
  BodyPlanes planes_;
  Index upper_;
  Index lower_;
};

}  // namespace pokeable::falling_sand
