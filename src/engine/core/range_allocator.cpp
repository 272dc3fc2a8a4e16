#include "engine/core/range_allocator.h"

#include <algorithm>

namespace pokeable {

RangeAllocator::RangeAllocator(std::uint32_t capacity, std::uint32_t most_ranges)
    : capacity_(capacity), free_count_(capacity) {
  gaps_.reserve(most_ranges + 1);
  gaps_.push_back({0, capacity});
}

std::optional<Range> RangeAllocator::allocate(std::uint32_t count) {
  if (count == 0) {
    return Range{};
  }
  const auto gap = std::ranges::find_if(gaps_, [count](const Range& range) { return range.count >= count; });
  if (gap == gaps_.end()) {
    return std::nullopt;
  }
  const Range taken{gap->first, count};
  gap->first += count;
  gap->count -= count;
  if (gap->count == 0) {
    gaps_.erase(gap);
  }
  free_count_ -= count;
  return taken;
}

void RangeAllocator::release(Range range) {
  if (range.count == 0) {
    return;
  }
  free_count_ += range.count;
  auto next = std::ranges::lower_bound(gaps_, range.first, {}, &Range::first);
  if (next != gaps_.end() && next->first == range.end()) {
    range.count += next->count;
    next = gaps_.erase(next);
  }
  if (next != gaps_.begin() && std::prev(next)->end() == range.first) {
    std::prev(next)->count += range.count;
  } else {
    gaps_.insert(next, range);
  }
}

std::uint32_t RangeAllocator::high_water() const {
  const bool ends_in_gap = !gaps_.empty() && gaps_.back().end() == capacity_;
  return ends_in_gap ? gaps_.back().first : capacity_;
}

}  // namespace pokeable
