// What scripts can do to a world during one tick. Each deed takes effect at once, and one with a place or a
// material that the world does not have does nothing.
//
// A stock movement takes one step itself, so that the script sees it. It then gives the script's own cell its
// phase for the rest of the tick, and the step speeds it up, levels it and blows it about like any other.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "falling_sand/sim/plugins/script_names.h"
#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// A stock movement, as a script calls for it.
struct Habit {
  Phase phase = Phase::still;
  int speed = 0;
};

inline constexpr int fastest_stock_speed = 64;

class Hand {
 public:
  /// `turns_taken` has a byte for each of the grid's, which says that the cell there has had its turn.
  Hand(Scene& scene, const ScriptNames& names, std::span<std::uint8_t> turns_taken);

  /// The cell whose script runs next.
  void begin_turn(Point place);
  /// The cell comes to rest unless a stock movement has moved it, and gives way to a heavier one on top.
  void end_turn();
  /// The last stock movement that was called for the cell in this turn.
  const Habit& habit() const { return habit_; }
  /// What the deeds since the last call have cost, in operations.
  std::uint64_t take_work() { return std::exchange(work_, 0); }

  Point world_size() const { return scene_.grid.size; }
  std::optional<MaterialId> material(std::int64_t number) const {
    const bool exists = number >= 0 && number < std::ssize(scene_.materials.all());
    return exists ? std::optional(static_cast<MaterialId>(number)) : std::nullopt;
  }
  std::optional<MaterialId> material_named(std::string_view name);
  bool toss_coin() { return (random_.bits() & 1U) != 0; }

  MaterialId get(Point place) const { return scene_.grid.holds(place) ? scene_.id_at(place) : air; }
  void set(Point place, MaterialId material);
  bool try_move(Point from, Point to);
  /// One of those above, below and beside it, chosen by chance.
  std::optional<Point> neighbour(Point place, MaterialId material);
  bool emit(Point place, MaterialId product, std::int64_t rarity);

  // In stock_movements.cpp.
  void move_as(Habit habit, Point place);

 private:
  /// Both places must be within the world.
  void swap(Point from, Point to);
  bool can_enter(std::uint8_t weight, Point target) const {
    return scene_.grid.weight[scene_.grid.index(target)] < weight;
  }
  void give_phase(Point place, Phase phase);

  // In stock_movements.cpp. Each returns whether the cell moved.
  bool drop(Point place);
  bool rise(Point place);
  bool run(Point place, int way, int speed, Point escape);

  Scene& scene_;
  const ScriptNames& names_;
  std::span<std::uint8_t> turns_taken_;
  Random random_;
  /// Where the cell whose turn it is has got to, and what it was made of.
  Point own_place_{-1};
  MaterialId own_material_ = air;
  Habit habit_;
  bool is_handed_over_ = false;
  std::uint64_t work_ = 0;
};

}  // namespace pokeable::falling_sand
