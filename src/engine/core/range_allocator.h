// Hands out ranges of a pool whose size is fixed at start, lowest first, and merges them when they return.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace pokeable {

struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  [[nodiscard]] std::uint32_t end() const { return first + count; }
  bool operator==(const Range&) const = default;
};

class RangeAllocator {
 public:
  /// `most_ranges` is how many ranges can be out at once.
  RangeAllocator(std::uint32_t capacity, std::uint32_t most_ranges);

  /// Nothing when no gap is large enough.
  std::optional<Range> allocate(std::uint32_t count);
  void release(Range range);

  /// Every range that is out ends at or before this.
  [[nodiscard]] std::uint32_t high_water() const;
  [[nodiscard]] std::uint32_t free_count() const { return free_count_; }

 private:
  std::uint32_t capacity_;
  std::uint32_t free_count_;
  std::vector<Range> gaps_;
};

}  // namespace pokeable
