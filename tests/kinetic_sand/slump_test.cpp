// What stands, what falls and when, judged by the heights of the sand and the states of its clumps.
#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <string>

#include "kinetic_sand/sim/measures.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float standing_height_cm = 0.9f * loaf_top_cm;

/// The distance from a point to a cut, which is positive on one side of it and negative on the other.
float signed_distance_cm(const Cut& cut, const glm::vec2& point_cm) {
  float nearest_cm = std::numeric_limits<float>::max();
  for (std::size_t end = 1; end < cut.points_cm.size(); ++end) {
    const glm::vec2 along = cut.points_cm[end] - cut.points_cm[end - 1];
    const glm::vec2 offset = point_cm - cut.points_cm[end - 1];
    const float distance_cm =
        glm::distance(offset, along * saturate(glm::dot(offset, along) / length_squared(along)));
    if (distance_cm < std::abs(nearest_cm)) {
      nearest_cm = std::copysign(distance_cm, glm::dot(offset, perpendicular(along)));
    }
  }
  return nearest_cm;
}

/// Points on the top of the fresh loaf, clear of its edges and of the cut.
struct Sides {
  std::vector<glm::vec2> thinner;
  std::vector<glm::vec2> thicker;
};

Sides sides_of(const Cut& cut) {
  constexpr float clearance_cm = 0.6f;
  Sides sides;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const glm::vec2 point_cm = column_centre(column);
    if (glm::any(glm::greaterThan(glm::abs(point_cm) + clearance_cm, loaf_half_size_cm))) return;
    const float distance_cm = signed_distance_cm(cut, point_cm);
    if (distance_cm > clearance_cm) sides.thinner.push_back(point_cm);
    if (distance_cm < -clearance_cm) sides.thicker.push_back(point_cm);
  });
  if (sides.thinner.size() > sides.thicker.size()) std::swap(sides.thinner, sides.thicker);
  return sides;
}

float standing_share(const SandWorld& world, const std::vector<glm::vec2>& points_cm) {
  const auto standing = std::ranges::count_if(
      points_cm, [&](const glm::vec2& point_cm) { return height_at(world, point_cm) > standing_height_cm; });
  return static_cast<float>(standing) / static_cast<float>(points_cm.size());
}

/// Makes the cut, and returns the seconds from its end until the first clump is free.
float hold_after(const Cut& cut, SandWorld& world) {
  Player player(world);
  player.make(cut);
  return player.wait_until([&] { return world.rubble().count(ClumpState::free) > 0; });
}

float hold_of(const Material& material) {
  SandWorld world;
  world.material() = material;
  return hold_after(lengthwise_cut(3.0f), world);
}

struct NamedCut {
  std::string name;
  Cut cut;
};

void PrintTo(const NamedCut& named, std::ostream* stream) {  // NOLINT(readability-identifier-naming)
  *stream << named.name;
}

class CutFaces : public testing::TestWithParam<NamedCut> {};

TEST_P(CutFaces, HoldThenTheThinnerSideFallsAndTheThickerStays) {
  SandWorld world;
  const float hold_s = hold_after(GetParam().cut, world);
  EXPECT_GE(hold_s, 0.6f);
  EXPECT_LE(hold_s, 2.0f);

  ASSERT_TRUE(Player(world).run_until_asleep());
  const Sides sides = sides_of(GetParam().cut);
  EXPECT_LT(standing_share(world, sides.thinner), 0.5f);
  EXPECT_GT(standing_share(world, sides.thicker), 0.98f);
}

INSTANTIATE_TEST_SUITE_P(Slump, CutFaces,
                         testing::Values(NamedCut{"Lengthwise", lengthwise_cut(3.0f)},
                                         NamedCut{"LengthwiseAndSlow", lengthwise_cut(3.0f, slow_cut_cm_s)},
                                         NamedCut{"TwoFromTheEnd", crosswise_cut(2.0f)},
                                         NamedCut{"FourFromTheEnd", crosswise_cut(4.0f)},
                                         NamedCut{"SixFromTheEnd", crosswise_cut(6.0f)},
                                         NamedCut{"Diagonal", {{{3.0f, 6.0f}, {12.5f, -2.0f}}}},
                                         NamedCut{"Curved", arc_cut({0.0f, 14.0f}, {-10.0f, 6.5f}, 1.855f)}));

TEST(Slump, SlumpingFootSpreadsByWhatItLosesInHeight) {
  const Lean lean{.direction = {0.0f, 1.0f}, .slump = 0.25f};
  const auto stretch_at = [&](float height_cm, const glm::vec3& way) {
    const glm::vec3 point_cm{0.0f, height_cm, 1.0f};
    return glm::dot(lean.move(point_cm + 0.01f * way) - lean.move(point_cm), way) / 0.01f;
  };
  const glm::vec3 forwards{0.0f, 0.0f, 1.0f};
  EXPECT_NEAR(stretch_at(0.0f, up), 0.75f, 0.01f);
  EXPECT_GT(stretch_at(loaf_top_cm, up), 0.95f);
  for (const float height_cm : {0.0f, 2.0f, loaf_top_cm}) {
    EXPECT_NEAR(stretch_at(height_cm, up) * stretch_at(height_cm, forwards), 1.0f, 0.01f);
  }
}

TEST(Slump, TopEdgeOfASlabCrumblesBeforeItFalls) {
  SandWorld world;
  hold_after(lengthwise_cut(3.0f), world);
  constexpr int top_colour = colour_count - 1;
  int crumbled = 0;
  for (const Crumb& crumb : world.crumbs().all()) {
    crumbled += crumb.colour == top_colour ? crumb.mass : 0;
  }
  EXPECT_GT(static_cast<float>(crumbled) * cm3_per_mass, 1.0f);
  EXPECT_LT(static_cast<float>(crumbled) * cm3_per_mass, 15.0f);
}

TEST(Slump, CutThroughTheMiddleSlidesTheThinnerBlockAsideAndPeelsItsFace) {
  SandWorld world;
  const Cut cut = crosswise_cut(loaf_half_size_cm.x - 0.5f);
  const float hold_s = hold_after(cut, world);
  EXPECT_GE(hold_s, 0.6f);
  EXPECT_LE(hold_s, 2.0f);

  ASSERT_TRUE(Player(world).run_until_asleep());
  EXPECT_GT(standing_share(world, sides_of(cut).thicker), 0.98f);
  EXPECT_GT(height_at(world, {loaf_half_size_cm.x + 0.5f, 0.0f}), standing_height_cm) << "past its old end";
  EXPECT_GT(disturbed_share(world), 0.02);
  EXPECT_LT(disturbed_share(world), 0.25) << "half of the block";
}

TEST(Slump, UntouchedLoafSleepsUnchangedForTenMinutes) {
  SandWorld world;
  const std::uint64_t fresh = state_hash(world);
  int awake_ticks = 0;
  Player player(world, [&] {
    world.step();
    awake_ticks += world.awake_count() > 0 ? 1 : 0;
  });
  player.wait(600.0f);
  EXPECT_EQ(awake_ticks, 0);
  EXPECT_EQ(state_hash(world), fresh);
  EXPECT_GT(height_at(world, {0.0f, 0.0f}), standing_height_cm);
}

TEST(Slump, FlapCutMostOfTheWayTearsOff) {
  SandWorld world;
  Player player(world);
  Cut cut = lengthwise_cut(2.0f);
  cut.points_cm.back().x = -0.7f * loaf_half_size_cm.x;
  player.make(cut);
  ASSERT_TRUE(player.run_until_asleep());
  const Sides sides = sides_of(cut);
  EXPECT_LT(standing_share(world, sides.thinner), 0.5f);
  EXPECT_GT(standing_share(world, sides.thicker), 0.98f);
}

TEST(Slump, DrySandCrumblesAlmostAtOnce) {
  EXPECT_LE(hold_of({.cohesion = 0.0f}), 0.3f);
}

/// The radius of the largest clump that reaches the ground and holds together there.
float largest_landed_cm(const Material& material) {
  SandWorld world;
  world.material() = material;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  float largest_cm = 0.0f;
  player.wait_until([&] {
    for (const Clump& clump : world.rubble().clumps()) {
      if (clump.state == ClumpState::rejoined) largest_cm = std::max(largest_cm, clump.radius_cm);
    }
    return world.awake_count() == 0;
  });
  return largest_cm;
}

TEST(Slump, DrySandFallsToSmallGrainsAndWetSandToLargeClumps) {
  const float dry_cm = largest_landed_cm({.cohesion = 0.0f});
  EXPECT_GT(dry_cm, 0.3f);
  EXPECT_LT(dry_cm, 1.0f);
  EXPECT_GT(largest_landed_cm({}), 1.8f);
  EXPECT_GT(largest_landed_cm({.cohesion = 1.0f}), 2.4f);
}

TEST(Slump, DrySandThrowsNoneOfItsBottomLayerOntoTheLoaf) {
  SandWorld world;
  world.material() = {.cohesion = 0.0f};
  Player player(world);
  player.make({{{13.0f, 1.5f}, {-13.0f, 1.5f}}, 40.0f});
  ASSERT_TRUE(player.run_until_asleep());
  int bottom_layer_on_top = 0;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    for_each_row(world.grid().column(column).filled & rows_from(row_at(standing_height_cm)),
                 [&](int row) { bottom_layer_on_top += world.grid().mass(cell_id(column, row))[0]; });
  });
  EXPECT_EQ(bottom_layer_on_top, 0);
}

TEST(Slump, LargerClumpsEachHaveSeveralLayers) {
  SandWorld world;
  hold_after(lengthwise_cut(3.0f), world);
  int large = 0;
  int layered = 0;
  for (const Clump& clump : world.rubble().clumps()) {
    if (!clump.has_mass() || clump.radius_cm < 1.0f) continue;
    ++large;
    layered += 5 * clump.mass[dominant_colour(clump.mass)] < 4 * total(clump.mass) ? 1 : 0;
  }
  EXPECT_GE(large, 10);
  EXPECT_GE(10 * layered, 9 * large);
}

TEST(Slump, SandOfOneColourBreaksIntoLargeLumpsToo) {
  const auto grid = std::make_unique<SandGrid>();
  RegionMap slab;
  CellBox::around({0.0f, 0.0f}, {8.0f, 1.5f}).for_each_column([&](ColumnId column) {
    const Rows rows = rows_between(bed_rows, row_at(7.0f));
    for_each_row(rows, [&](int row) {
      grid->set(cell_id(column, row), mass_of_colour(0, full_cell), Staleness::fresh);
    });
    slab.add(column, rows);
  });
  Partition partition;
  partition.begin(*grid, slab.to_region(), 1.0f, 1);
  int budget = std::numeric_limits<int>::max();
  ASSERT_TRUE(partition.advance(*grid, budget));
  int large = 0;
  for (int piece = 0; piece < partition.piece_count(); ++piece) {
    large += static_cast<float>(partition.solid_cells(piece).size()) * cube(cell_cm) > 8.0f ? 1 : 0;
  }
  EXPECT_GE(large, 3);
}

TEST(Slump, WetSandHoldsLongerAndStillFalls) {
  const float wet_s = hold_of({.cohesion = 1.0f});
  EXPECT_GT(wet_s, 1.5f * hold_of({}));
  EXPECT_TRUE(std::isfinite(wet_s));
}

TEST(Slump, SlumpSpeedScalesTheHold) {
  const float usual_s = hold_of({});
  for (const float speed : {0.25f, 0.5f, 2.0f, 3.0f}) {
    // The blade's push takes the same moment at any setting, so the scaling is not exact.
    const float scaled_s = usual_s / speed;
    EXPECT_NEAR(hold_of({.slump_speed = speed}), scaled_s, 0.1f + 0.2f * scaled_s) << "at " << speed;
  }
}

struct FallingSlab {
  int clumps = 0;
  float centre_height_cm = 0.0f;
  float whole_joint_share = 0.0f;
};

FallingSlab falling_slab(const SandWorld& world) {
  FallingSlab slab;
  float mass = 0.0f;
  int joints = 0;
  for (const Clump& clump : world.rubble().clumps()) {
    if (!clump.has_mass()) continue;
    ++slab.clumps;
    mass += static_cast<float>(total(clump.mass));
    joints += clump.joints_at_first;
    slab.centre_height_cm += static_cast<float>(total(clump.mass)) * clump.position_cm.y;
    slab.whole_joint_share += static_cast<float>(clump.joints_left);
  }
  slab.centre_height_cm /= std::max(mass, 1.0f);
  slab.whole_joint_share /= static_cast<float>(std::max(joints, 1));
  return slab;
}

TEST(Slump, ThinSliceFallsAsASlabAndBreaksOnLanding) {
  for (const Cut& cut : {crosswise_cut(1.0f), lengthwise_cut(1.0f)}) {
    SandWorld world;
    Player player(world);
    ASSERT_LE(hold_after(cut, world), 2.0f);
    const auto fall_to = [&](float height_cm) {
      return player.wait_until([&] { return falling_slab(world).centre_height_cm < height_cm; });
    };

    // Upright, its centre is at half the loaf's height. Tipped by 45 degrees, it is at 0.35.
    ASSERT_LT(fall_to(0.35f * loaf_top_cm), 2.0f);
    const FallingSlab falling = falling_slab(world);
    EXPECT_GT(falling.whole_joint_share, 0.5f);

    ASSERT_LT(fall_to(bed_rows * cell_cm + 1.16f), 1.0f);
    player.wait(0.15f);
    const FallingSlab landed = falling_slab(world);
    // Rejoining the grid also ends a joint, and must not pass for breaking.
    ASSERT_GT(landed.clumps, falling.clumps / 2);
    EXPECT_LT(landed.whole_joint_share, 0.5f * falling.whole_joint_share);
  }
}

TEST(Slump, ShallowSlopeOfAPileHoldsWhenCut) {
  SandWorld world;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  ASSERT_TRUE(player.run_until_asleep());

  std::vector<float> before_cm(column_count);
  glm::vec2 pile_sum_cm{0.0f};
  float pile_columns = 0.0f;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    before_cm[column] = height_at(world, column_centre(column));
    if (before_cm[column] < 1.5f || before_cm[column] > standing_height_cm) return;
    pile_sum_cm += column_centre(column);
    pile_columns += 1.0f;
  });
  ASSERT_GT(pile_columns * square(cell_cm), 50.0f) << "square centimetres of pile";

  const float middle_cm = pile_sum_cm.y / pile_columns;
  const Cut cut{{{19.0f, middle_cm}, {-19.0f, middle_cm}}, slow_cut_cm_s};
  player.make(cut);
  ASSERT_TRUE(player.run_until_asleep());
  int sunken_columns = 0;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    sunken_columns += height_at(world, column_centre(column)) < before_cm[column] - 0.5f ? 1 : 0;
  });
  EXPECT_LT(static_cast<float>(sunken_columns) * square(cell_cm), 2.0f) << "square centimetres";
}

TEST(Slump, DicedCubeStandsForAWhile) {
  constexpr float half_side_cm = 2.5f;
  SandWorld world;
  Player player(world);
  for (const float side : {1.0f, -1.0f}) {
    player.make(lengthwise_cut(loaf_half_size_cm.y + side * half_side_cm));
  }
  for (const float side : {1.0f, -1.0f}) {
    player.make(crosswise_cut(loaf_half_size_cm.x + side * half_side_cm));
  }
  EXPECT_EQ(world.knife().slices(), 4);
  player.wait(3.0f);

  // The blade may have pushed the cube aside, so its columns are known by where they began.
  float standing_cm2 = 0.0f;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const glm::vec2 home_cm = glm::abs(column_centre(column) + world.grid().column(column).home_offset_cm);
    const bool is_cube = std::max(home_cm.x, home_cm.y) < half_side_cm;
    if (is_cube && height_at(world, column_centre(column)) > standing_height_cm)
      standing_cm2 += square(cell_cm);
  });
  EXPECT_GT(standing_cm2, 0.8f * square(2.0f * half_side_cm));
}

TEST(Slump, WetSlabCanStillBeSlicedLateInItsHold) {
  SandWorld world;
  world.material().cohesion = 1.0f;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  const float in_grid_s = player.wait_until([&] { return world.rubble().count(ClumpState::held) > 0; });
  const float as_clumps_s = player.wait_until([&] { return world.rubble().count(ClumpState::free) > 0; });
  EXPECT_GT(in_grid_s, 2.0f * as_clumps_s);
}

/// How many vertices of the clumps lie on a face that a blade made across the loaf.
int crosswise_face_vertices(const SandWorld& world) {
  int count = 0;
  for (const Clump& clump : world.rubble().clumps()) {
    for (const SurfaceVertex& vertex : world.rubble().meshes().vertices(clump.mesh)) {
      count += vertex.home_normal.w > 0 && std::abs(vertex.home_normal.x) > 120 ? 1 : 0;
    }
  }
  return count;
}

TEST(Slump, StrokeBegunWhileASlabHoldsSlicesIt) {
  for (const float speed_cm_s : {slow_cut_cm_s, brisk_cut_cm_s}) {
    SandWorld world;
    Player player(world);
    player.make(lengthwise_cut(3.0f));
    player.wait(0.57f);
    player.make({{{3.0f, -6.0f}, {3.0f, 9.0f}}, speed_cm_s});
    ASSERT_LT(player.wait_until([&] { return world.rubble().count(ClumpState::held) > 0; }), 0.5f);
    const float face_cm2 = static_cast<float>(crosswise_face_vertices(world)) * square(cell_cm);
    EXPECT_GT(face_cm2, 2.0f * 3.0f * standing_height_cm) << "at " << speed_cm_s;
  }
}

TEST(Slump, BladeThatStopsShortHoldsASlabUpOnlyForAMoment) {
  SandWorld world;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  world.knife().lower({0.0f, 13.0f});
  world.knife().drag_to({0.0f, 11.0f}, 0.1f);
  EXPECT_LE(player.wait_until([&] { return world.rubble().count(ClumpState::free) > 0; }), 2.0f);
}

TEST(Slump, EdgeOfAPeelingFaceCracksOffMillimetresBehindItFirst) {
  constexpr float face_x_cm = 0.5f;
  SandWorld world;
  Player player(world);
  player.make(crosswise_cut(loaf_half_size_cm.x - face_x_cm));
  player.wait_until([&] { return world.rubble().count(ClumpState::held) > 0; });
  const auto is_spall = [&](const Clump& clump) {
    return clump.is_brink && clump.has_mass() && clump.home_cm.x < face_x_cm + 0.6f;
  };
  const auto spalls = std::ranges::count_if(world.rubble().clumps(), is_spall);
  EXPECT_GE(spalls, 2);
  player.wait_until([&] { return world.rubble().count(ClumpState::free) > 0; });
  EXPECT_LT(std::ranges::count_if(world.rubble().clumps(), is_spall), spalls);
}

TEST(Slump, LandedSandHasItsSurfaceBeforeItsClumpSinks) {
  SandWorld world;
  world.update_surface(true);
  std::array<int, chunk_count> waited{};
  int longest_wait = 0;
  Player player(world, [&] {
    world.step();
    if (world.tick() % 2 == 0) world.update_surface();
    for (int chunk = 0; chunk < chunk_count; ++chunk) {
      waited[chunk] = world.grid().staleness(chunk) == Staleness::can_wait ? waited[chunk] + 1 : 0;
      longest_wait = std::max(longest_wait, waited[chunk]);
    }
  });
  player.make(lengthwise_cut(3.0f));
  ASSERT_TRUE(player.run_until_asleep());
  EXPECT_GT(longest_wait, 0);
  // A large change is built over two frames.
  EXPECT_LE(longest_wait, surface_grace_ticks + 2);
}

}  // namespace
}  // namespace pokeable::kinetic_sand
