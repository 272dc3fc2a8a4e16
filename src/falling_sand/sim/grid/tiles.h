// Which squares of the world each pass must still visit.
//
// A pass takes its duty from a tile, and hands it back if anything there could have happened, whatever the
// dice said. A change gives the tile and its eight neighbours every duty again. So a pass skips only tiles in
// which it would have done nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

/// A tile is one vector wide. No cell falls further than half a tile in a tick.
inline constexpr int tile_size = 16;
inline constexpr int most_tiles_across = longest_side / tile_size;

namespace duty {

inline constexpr std::uint8_t fall = 1;
/// One for each way of pairing the rows: shift it left by 0 or 1.
inline constexpr std::uint8_t settle = 2;
inline constexpr std::uint8_t react = 8;
/// These two follow from heat, and from a proposed reaction, rather than from a change.
inline constexpr std::uint8_t conduct = 16;
inline constexpr std::uint8_t apply = 32;

inline constexpr std::uint8_t after_change = fall | settle | settle << 1 | react;

}  // namespace duty

class Tiles {
 public:
  explicit Tiles(Point cells);

  /// In tiles.
  Point count() const { return count_; }
  /// The cell must be within the world.
  static Point holding(Point cell) { return {tile_along(cell.x), tile_along(cell.y)}; }
  static int tile_along(int cells) { return static_cast<int>(static_cast<unsigned>(cells) / tile_size); }

  /// Threads may call these at once for different tiles.
  void mark_changed(Point tile) { news_[index(tile)] |= duty::after_change; }
  void mark_warm(Point tile) { news_[index(tile)] |= duty::conduct | duty::react; }
  void give(std::uint8_t task, Point tile) { duties_[index(tile)] |= task; }
  bool has(std::uint8_t task, Point tile) const { return (duties_[index(tile)] & task) != 0; }
  bool take(std::uint8_t task, Point tile) {
    const bool had = has(task, tile);
    duties_[index(tile)] &= static_cast<std::uint8_t>(~task);
    return had;
  }
  bool any_in_row(std::uint8_t task, int row) const;

  struct News {
    bool has_changes = false;
    bool has_warmth = false;
  };
  /// Turns the marks into duties, and says what they were. Call this between passes.
  News spread_news();
  void wake_all();

  /// Goes up whenever tiles are woken by a change.
  std::uint64_t changes() const { return changes_; }
  int count_with(std::uint8_t task) const;

 private:
  int index(Point tile) const { return (tile.y + 1) * stride_ + tile.x + 1; }

  Point count_;
  int stride_;
  std::vector<std::uint8_t> duties_;
  std::vector<std::uint8_t> news_;
  std::uint64_t changes_ = 0;
};

}  // namespace pokeable::falling_sand
