// Room for a breadth-first walk over the cells, set aside so that a tick need not allocate.
#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/common.hpp>
#include <optional>
#include <vector>

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

class Flood {
 public:
  struct Visit {
    Point place;
    /// Where the path to it began.
    Point source;
  };

  explicit Flood(Point cells)
      : size_(cells), seen_(static_cast<std::size_t>(cells.x) * cells.y), queue_(room) {}

  /// Forgets the last walk.
  void restart() {
    for (int y = first_.y; y <= last_.y; ++y) {
      std::fill_n(&seen_[y * size_.x + first_.x], last_.x - first_.x + 1, 0);
    }
    first_ = size_;
    last_ = Point(-1);
    added_ = taken_ = 0;
  }

  /// Marks a place, which must be within the world, and queues it. A full queue drops it, and the walk goes
  /// round.
  void add(const Visit& visit) {
    seen_[visit.place.y * size_.x + visit.place.x] = 1;
    first_ = glm::min(first_, visit.place);
    last_ = glm::max(last_, visit.place);
    if (added_ - taken_ < room) queue_[added_++ % room] = visit;
  }
  std::optional<Visit> take() {
    if (taken_ == added_) return std::nullopt;
    return queue_[taken_++ % room];
  }
  /// Queues again the last places that were taken, which must be fewer than the queue holds.
  void take_back(int count) { taken_ -= count; }

  bool has_seen(Point place) const { return seen_[place.y * size_.x + place.x] != 0; }
  /// The corners of the box round all that it has seen.
  Point first() const { return first_; }
  Point last() const { return last_; }

 private:
  static constexpr std::uint32_t room = 1 << 15;

  Point size_;
  std::vector<std::uint8_t> seen_;
  std::vector<Visit> queue_;
  Point first_{0};
  Point last_{-1};
  std::uint32_t added_ = 0;
  std::uint32_t taken_ = 0;
};

}  // namespace pokeable::falling_sand
