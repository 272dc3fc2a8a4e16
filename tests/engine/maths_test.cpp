#include "engine/core/maths.h"

#include <gtest/gtest.h>

namespace pokeable {
namespace {

TEST(Maths, SineAndCosineAreAsGoodAsStatedWithinAQuarterTurn) {
  for (int degrees = -90; degrees <= 90; ++degrees) {
    const float radians = glm::radians(static_cast<float>(degrees));
    EXPECT_NEAR(sine(radians), std::sin(radians), 2e-4f);
    EXPECT_NEAR(cosine(radians), std::cos(radians), 3e-5f);
  }
}

TEST(Maths, CubeRootHoldsFromAGrainToATray) {
  for (const float value : {1e-6f, 1e-3f, 0.3f, 1.0f, 27.0f, 2e4f}) {
    EXPECT_NEAR(cube_root(value) / std::cbrt(value), 1.0f, 1e-4f) << value;
  }
  EXPECT_EQ(cube_root(0.0f), 0.0f);
  EXPECT_EQ(cube_root(-8.0f), 0.0f);
  EXPECT_NEAR(sphere_radius(4.0f / 3.0f * pi * 8.0f), 2.0f, 1e-4f);
}

TEST(Maths, SmoothRampRunsEitherWayAndStopsAtItsEnds) {
  EXPECT_EQ(smooth_ramp(2.0f, 4.0f, 1.0f), 0.0f);
  EXPECT_EQ(smooth_ramp(2.0f, 4.0f, 3.0f), 0.5f);
  EXPECT_EQ(smooth_ramp(2.0f, 4.0f, 9.0f), 1.0f);
  EXPECT_EQ(smooth_ramp(4.0f, 2.0f, 1.0f), 1.0f);
  EXPECT_LT(smooth_ramp(2.0f, 4.0f, 2.02f), 0.001f);
}

TEST(Maths, NegativeNumbersRoundLikePositiveOnes) {
  EXPECT_EQ(floor_to_int(-0.25f), -1);
  EXPECT_EQ(round_to_int(-0.25f), 0);
  EXPECT_EQ(round_to_int(-1.75f), -2);
  EXPECT_EQ(round_to_int(1.75f), 2);
}

TEST(Maths, VectorWithNoLengthNormalizesToTheFallback) {
  EXPECT_EQ(normalize_or(glm::vec3(0.0f), up), up);
  EXPECT_EQ(normalize_or(glm::vec3(-4.0f, 0.0f, 0.0f), up), glm::vec3(-1.0f, 0.0f, 0.0f));
}

TEST(Maths, LimitShortensOnlyALongVector) {
  EXPECT_EQ(limit_length(glm::vec2(6.0f, 8.0f), 5.0f), glm::vec2(3.0f, 4.0f));
  EXPECT_EQ(limit_length(glm::vec2(6.0f, 8.0f), 20.0f), glm::vec2(6.0f, 8.0f));
  EXPECT_EQ(limit_length(glm::vec2(0.0f), 0.0f), glm::vec2(0.0f));
}

}  // namespace
}  // namespace pokeable
