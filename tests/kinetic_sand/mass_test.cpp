#include "kinetic_sand/sim/grid/mass.h"

#include <gtest/gtest.h>

#include "engine/core/hash.h"

namespace pokeable::kinetic_sand {
namespace {

TEST(Take, KeepsTheProportionsOfTheStock) {
  Mass stock{400, 200, 0, 200};
  EXPECT_EQ(take(stock, 100), Mass(50, 25, 0, 25));
  EXPECT_EQ(stock, Mass(350, 175, 0, 175));
}

TEST(Take, RoundsEachColourToTheNearest) {
  Mass stock{1000};
  EXPECT_EQ(take(stock, 10, {4.3f, 1.9f, 1.9f, 1.9f}), Mass(4, 2, 2, 2));
}

TEST(Take, MakesUpAMissingColourFromTheMostPlentiful) {
  Mass stock{10, 30, 500, 0};
  EXPECT_EQ(take(stock, 100, {1, 0, 0, 0}), Mass(10, 0, 90, 0));
}

TEST(Take, GivesLessOnlyWhenTheStockRunsOut) {
  Mass stock{3, 0, 4, 1};
  EXPECT_EQ(take(stock, 100), Mass(3, 0, 4, 1));
  EXPECT_EQ(take(stock, 100), Mass(0));
}

TEST(Take, GivesExactlyTheAmountAndLosesNothing) {
  Random random(1);
  for (int trial = 0; trial < 10'000; ++trial) {
    Mass before;
    glm::vec4 wanted;
    for (int colour = 0; colour < colour_count; ++colour) {
      before[colour] = random.chance(0.3f) ? 0 : random.below(2000);
      wanted[colour] = random.chance(0.3f) ? 0.0f : random.unit();
    }
    const int amount = random.below(3000);
    Mass stock = before;
    const Mass taken = take(stock, amount, wanted);
    ASSERT_EQ(total(taken), std::min(amount, total(before)));
    ASSERT_EQ(stock + taken, before);
    ASSERT_TRUE(glm::all(glm::greaterThanEqual(glm::min(stock, taken), Mass(0))));
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand
