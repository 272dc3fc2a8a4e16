// The cells of a row that are to take a turn, which they can do from either end.
#pragma once

#include <array>
#include <bit>

#include "falling_sand/sim/grid/tiles.h"

namespace pokeable::falling_sand {

/// Some of the columns of a row: a bit for each, sixteen to a tile.
struct Turn {
  int first_x;
  unsigned columns;
};

class Turns {
 public:
  /// Add them from left to right.
  void add(int first_x, unsigned columns) {
    turns_[count_] = {first_x, columns};
    count_ += columns != 0 ? 1 : 0;
  }

  template <typename Visit>
  void visit(bool from_left, Visit visit_column) const {
    for (int number = 0; number < count_; ++number) {
      auto [first_x, columns] = turns_[from_left ? number : count_ - 1 - number];
      while (columns != 0) {
        const int lane =
            from_left ? std::countr_zero(columns) : static_cast<int>(std::bit_width(columns)) - 1;
        columns ^= 1U << lane;
        visit_column(first_x + lane);
      }
    }
  }
  bool empty() const { return count_ == 0; }

 private:
  std::array<Turn, most_tiles_across + 1> turns_;
  int count_ = 0;
};

}  // namespace pokeable::falling_sand
