#include "engine/core/range_allocator.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace pokeable {
namespace {

TEST(RangeAllocator, UsesTheLowestGapThatFits) {
  RangeAllocator ranges(100, 8);
  const Range first = ranges.allocate(10).value();
  EXPECT_EQ(ranges.allocate(20), (Range{10, 20}));
  ranges.release(first);
  EXPECT_EQ(ranges.allocate(11), (Range{30, 11}));
  EXPECT_EQ(ranges.allocate(10), first);
  EXPECT_EQ(ranges.high_water(), 41U);
}

TEST(RangeAllocator, RefusesWhatNoSingleGapHolds) {
  RangeAllocator ranges(30, 8);
  const Range first = ranges.allocate(10).value();
  ASSERT_TRUE(ranges.allocate(10));
  ranges.release(first);
  EXPECT_FALSE(ranges.allocate(11));
  EXPECT_EQ(ranges.free_count(), 20U);
}

TEST(RangeAllocator, FullPoolStillGivesAndTakesAnEmptyRange) {
  RangeAllocator ranges(10, 8);
  ASSERT_TRUE(ranges.allocate(10));
  ranges.release(ranges.allocate(0).value());
  EXPECT_EQ(ranges.free_count(), 0U);
  EXPECT_EQ(ranges.high_water(), 10U);
}

TEST(RangeAllocator, MergesRangesThatReturnInAnyOrder) {
  std::array<std::uint32_t, 4> starts{0, 10, 20, 30};
  do {
    RangeAllocator ranges(40, 4);
    for (const std::uint32_t start : {0U, 10U, 20U, 30U}) {
      ASSERT_EQ(ranges.allocate(10), (Range{start, 10}));
    }
    for (const std::uint32_t start : starts) {
      ranges.release({start, 10});
    }
    EXPECT_EQ(ranges.high_water(), 0U);
    EXPECT_EQ(ranges.allocate(40), (Range{0, 40}));
  } while (std::next_permutation(starts.begin(), starts.end()));
}

}  // namespace
}  // namespace pokeable
