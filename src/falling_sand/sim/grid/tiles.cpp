#include "falling_sand/sim/grid/tiles.h"

#include "engine/core/byte_lanes.h"

namespace pokeable::falling_sand {
namespace {

/// Rows start on cache lines of their own, as nearly as may be, since different threads write them.
constexpr int row_alignment = 64;

}  // namespace

Tiles::Tiles(Point cells)
    : count_((cells + tile_size - 1) / tile_size),
      stride_((count_.x + byte_lane_count + row_alignment) / row_alignment * row_alignment),
      duties_(static_cast<std::size_t>(count_.y + 2) * stride_),
      news_(duties_.size()) {
  wake_all();
}

bool Tiles::any_in_row(std::uint8_t task, int row) const {
  std::uint8_t all = 0;
  for (int column = 0; column < count_.x; ++column) {
    all |= duties_[index({column, row})];
  }
  return (all & task) != 0;
}

Tiles::News Tiles::spread_news() {
  Bytes all{};
  for (int row = 0; row < count_.y; ++row) {
    for (int column = 0; column < count_.x; column += byte_lane_count) {
      const int at = index({column, row});
      Bytes around{};
      for (const int line : {at - stride_, at, at + stride_}) {
        around |= load_bytes(&news_[line - 1]) | load_bytes(&news_[line]) | load_bytes(&news_[line + 1]);
      }
      store_lanes(&duties_[at], load_bytes(&duties_[at]) | around);
      all |= around;
    }
  }
  const News news{any_byte((all & duty::fall) != 0), any_byte((all & duty::conduct) != 0)};
  if (news.has_changes || news.has_warmth) std::ranges::fill(news_, 0);
  changes_ += news.has_changes ? 1 : 0;
  return news;
}

void Tiles::wake_all() {
  std::ranges::fill(duties_, duty::after_change | duty::conduct);
  ++changes_;
}

int Tiles::count_with(std::uint8_t task) const {
  int total = 0;
  for (int row = 0; row < count_.y; ++row) {
    for (int column = 0; column < count_.x; ++column) {
      total += has(task, {column, row}) ? 1 : 0;
    }
  }
  return total;
}

}  // namespace pokeable::falling_sand
