#include "engine/gpu/half_float.h"

#include <gtest/gtest.h>

namespace pokeable::gpu {
namespace {

std::array<int, 4> bits_of(Lanes values) {
  const HalfTexel texel = to_half_texel(values);
  return {texel[0], texel[1], texel[2], texel[3]};
}

TEST(HalfFloat, RoundsToTheNearest) {
  EXPECT_EQ(bits_of(Lanes{1.0f, -2.0f, 0.1f, 1.0006f}), (std::array{0x3c00, 0xc000, 0x2e66, 0x3c01}));
}

TEST(HalfFloat, CapsWhatIsTooLargeAndZeroesWhatIsTooSmall) {
  EXPECT_EQ(bits_of(Lanes{1e9f, -1e9f, 1e-6f, 0.0f}), (std::array{0x7bff, 0xfbff, 0, 0}));
}

}  // namespace
}  // namespace pokeable::gpu
