#include "engine/core/byte_lanes.h"

#include <gtest/gtest.h>

namespace pokeable {
namespace {

TEST(ByteTable, GivesAVectorTheSameEntriesAsSingleBytesHoweverManyAreSet) {
  ByteTable table;
  for (int last = 0; last < 256; ++last) {
    table.set(static_cast<std::uint8_t>(last), 1 + last % 255);
    for (int index = 0; index < 256; ++index) {
      ASSERT_EQ(table[splat_byte(index)][0], table[static_cast<std::uint8_t>(index)]) << "up to " << last;
    }
  }
}

TEST(ByteLanes, PackingKeepsTheLowByteOfEachNumber) {
  using FourBytes = std::array<std::int8_t, 4>;
  EXPECT_EQ(pack_bytes<FourBytes>(LaneMask{1, -127, 127, 0x1234}), (FourBytes{1, -127, 127, 0x34}));
}

}  // namespace
}  // namespace pokeable
