// Finds what is near a place, without looking at what is far from it.
#pragma once

#include <algorithm>
#include <vector>

#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

class Neighbours {
 public:
  /// A query reaches no further than this many cells, so it reads at most nine buckets.
  static constexpr int longest_radius = 32;

  /// It allocates nothing while it holds at most `capacity` items.
  Neighbours(Point cells, std::size_t capacity)
      : buckets_(cells / longest_radius + 1),
        firsts_(static_cast<std::size_t>(buckets_.x) * buckets_.y, none) {
    entries_.reserve(capacity);
  }

  void clear() {
    for (const Entry& entry : entries_) {
      first_in(bucket_of(entry.creature.position)) = none;
    }
    entries_.clear();
  }

  /// Keeps a copy, so that every query in a tick sees the same moment.
  void add(const Creature& creature) {
    int& first = first_in(bucket_of(creature.position));
    entries_.push_back({creature, first});
    first = static_cast<int>(entries_.size()) - 1;
  }

  /// Visits each creature that is no further than `radius` cells from `centre`, in a fixed order.
  template <typename Visit>
  void for_each_within(Fine centre, int radius, Visit visit) const {
    if (radius < 0) return;
    const int reach = std::min(radius, longest_radius) * fine_cell;
    const Point first = bucket_of(centre - reach);
    const Point last = bucket_of(centre + reach);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        for (int number = firsts_[y * buckets_.x + x]; number != none; number = entries_[number].next) {
          const glm::i64vec2 offset = entries_[number].creature.position - centre;
          if (offset.x * offset.x + offset.y * offset.y <= reach * reach) visit(entries_[number].creature);
        }
      }
    }
  }

 private:
  static constexpr int none = -1;

  struct Entry {
    Creature creature;
    int next;
  };

  Point bucket_of(Fine position) const {
    return glm::clamp(cell_of(position) / longest_radius, Point(0), buckets_ - 1);
  }
  int& first_in(Point bucket) { return firsts_[bucket.y * buckets_.x + bucket.x]; }

  Point buckets_;
  std::vector<int> firsts_;
  std::vector<Entry> entries_;
};

}  // namespace pokeable::falling_sand
