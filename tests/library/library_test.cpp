// The library, through its public headers alone.
#include <gtest/gtest.h>
#include <pokeable/falling_sand.h>
#include <pokeable/jelly.h>
#include <pokeable/kinetic_sand.h>

#include <limits>
#include <stdexcept>

namespace pokeable {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr Jelly::Ray from_above{{0.0f, 3.0f, 0.0f}, {0.0f, -2.0f, 0.0f}};

/// Between the triangles and the floor. It is positive only if they face outwards.
double volume_under(const TriangleMesh& mesh) {
  double sixfold = 0.0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const Vec3 a = mesh.vertices.at(mesh.indices[first]);
    const Vec3 b = mesh.vertices.at(mesh.indices[first + 1]);
    const Vec3 c = mesh.vertices.at(mesh.indices[first + 2]);
    sixfold += (a.y + b.y + c.y) * ((b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z));
  }
  return sixfold / 6.0;
}

TEST(SandLibrary, TheSurfaceHoldsAllTheSandWhileASliceFalls) {
  KineticSand sand;
  const double volume = sand.volume_cm3();
  sand.slice({{13.0f, 1.5f}, {-13.0f, 1.5f}});
  sand.step(0.6);
  ASSERT_TRUE(sand.is_moving());
  const KineticSand::Surface surface = sand.surface();
  EXPECT_NEAR(volume_under(surface.mesh), volume, 0.03 * volume);
  ASSERT_EQ(surface.layer_shares.size(), surface.mesh.vertices.size());
  const std::array<float, 4> shares = surface.layer_shares.front();
  EXPECT_NEAR(shares[0] + shares[1] + shares[2] + shares[3], 1.0f, 0.02f);
  EXPECT_FALSE(surface.crumbs.empty());
  sand.step(3.0);
  EXPECT_GT(sand.disturbed_share(), 0.05);
  EXPECT_EQ(sand.volume_cm3(), volume);
}

TEST(SandLibrary, EachToolChangesTheSandAndKeepsItsVolume) {
  KineticSand sand;
  const double volume = sand.volume_cm3();
  const std::uint64_t fresh = sand.hash();
  const std::vector<std::function<void()>> gestures{
      [&] { sand.press({-6.0f, 0.0f}); },
      [&] { sand.lift({{6.0f, 0.0f}, {6.0f, 9.0f}}); },
      [&] { sand.mold({-10.0f, 10.0f}, KineticSand::Shape::heart); },
      [&] { sand.rake({{-8.0f, -10.0f}, {0.0f, -10.0f}}); },
      [&] { sand.roll({{-8.0f, -10.0f}, {0.0f, -10.0f}}); },
      [&] { sand.smooth_tray(); }};
  for (const auto& gesture : gestures) {
    const std::uint64_t before = sand.hash();
    gesture();
    EXPECT_NE(sand.hash(), before);
    EXPECT_EQ(sand.volume_cm3(), volume);
  }
  EXPECT_NEAR(sand.height_at({0.0f, 0.0f}), sand.height_at({15.0f, 10.0f}), 0.5f);
  sand.new_block();
  EXPECT_EQ(sand.hash(), fresh);
}

TEST(SandLibrary, RefusesBadArgumentsAndChangesNothing) {
  KineticSand sand;
  const std::uint64_t fresh = sand.hash();
  EXPECT_THROW(sand.slice({}), std::invalid_argument);
  EXPECT_THROW(sand.slice({{13.0f, 0.0f}, {0.0f, 0.0f}, {not_a_number, 0.0f}}), std::invalid_argument);
  EXPECT_THROW(sand.set_cohesion(not_a_number), std::invalid_argument);
  EXPECT_THROW(sand.step(not_a_number), std::invalid_argument);
  EXPECT_EQ(sand.hash(), fresh);
  EXPECT_GT(sand.height_at({1e30f, -1e30f}), 0.0f);
}

TEST(JellyLibrary, ACutPartsTheCubeAtItsPlaneWhicheverWayThatFaces) {
  for (const Vec3 normal : {Vec3{3.0f, 0.0f, 0.0f}, Vec3{0.0f, 1.0f, 0.0f}, Vec3{0.0f, 0.0f, -1.0f}}) {
    Jelly jelly;
    const double whole = volume_under(jelly.surface(0));
    EXPECT_NEAR(whole, 0.95, 0.05);
    jelly.cut({0.25f, 0.25f, 0.25f}, normal);
    jelly.step(0.1);
    const std::vector<Jelly::Piece> pieces = jelly.pieces();
    ASSERT_EQ(pieces.size(), 2U);
    EXPECT_NEAR(std::min(pieces[0].share, pieces[1].share), 0.25f, 0.05f);
    EXPECT_NEAR(volume_under(jelly.surface(0)) + volume_under(jelly.surface(1)), whole, 0.02);
  }
}

TEST(JellyLibrary, ShortStepsAddUpToALongOne) {
  Jelly one;
  Jelly other;
  EXPECT_NEAR(one.poke(from_above).value().y, 1.0f, 0.1f);
  other.poke(from_above);
  one.step(0.25);
  for (int step = 0; step < 250; ++step) {
    other.step(0.001);
  }
  EXPECT_TRUE(one.is_moving());
  EXPECT_NE(one.hash(), Jelly().hash());
  EXPECT_EQ(one.hash(), other.hash());
}

TEST(JellyLibrary, AFlingGoesHigherUnderLessGravity) {
  const auto height_under = [](float gravity) {
    Jelly jelly(Jelly::Size::small);
    jelly.set_feel({.gravity = gravity});
    jelly.fling(0, {0.0f, 5.0f, 0.0f});
    jelly.step(0.3);
    return jelly.pieces()[0].centre.y;
  };
  EXPECT_GT(height_under(0.0f), height_under(1.0f) + 0.5f);
}

TEST(JellyLibrary, RefusesBadArgumentsAndChangesNothing) {
  Jelly jelly;
  EXPECT_THROW(jelly.cut({}, {}), std::invalid_argument);
  EXPECT_THROW(jelly.fling(1, {}), std::invalid_argument);
  EXPECT_THROW(jelly.move_hand({not_a_number}), std::invalid_argument);
  EXPECT_FALSE(jelly.pinch({{5.0f, 3.0f, 0.0f}, {0.0f, -1.0f, 0.0f}}));
  EXPECT_FALSE(jelly.is_moving());
}

TEST(WorldLibrary, ASavedWorldRunsOnAsIfItHadNeverStopped) {
  FallingSand world(160, 90, 2);
  world.generate(3);
  world.set("Air drag", 0.8);
  EXPECT_EQ(world.load_plugin(R"(fn info() { #{ name: "Snow", color: [255, 255, 255] } }
                                 fn update(x, y) { if y == 9 { print("fell"); } powder(x, y); })"),
            "Snow");
  world.paint("snow", 20, 5, 60, 5, 2);
  world.call_meteor(100, 60);
  world.step(30);
  EXPECT_EQ(world.take_messages().at(0).text, "fell");

  FallingSand copy(1, 1);
  copy.load(world.save());
  world.step(60);
  copy.step(60);
  EXPECT_EQ(copy.tick(), 90U);
  EXPECT_EQ(copy.hash(), world.hash());
  EXPECT_GT(copy.counts().at("Snow"), 100);
}

TEST(WorldLibrary, PixelsShowEachCellInItsColour) {
  FallingSand world(3, 2);
  world.load_plugin("fn info() { #{ name: \"Ink\", color: [10, 20, 30] } }");
  world.fill("Ink", 2, 1, std::numeric_limits<int>::max(), std::numeric_limits<int>::max());
  const std::vector<std::uint8_t> pixels = world.pixels();
  ASSERT_EQ(pixels.size(), 24U);
  EXPECT_EQ(std::vector(pixels.end() - 4, pixels.end()), (std::vector<std::uint8_t>{10, 20, 30, 255}));
  EXPECT_NE(pixels[0], 10);
  EXPECT_EQ(world.get(99, 99), "Ink");
  EXPECT_EQ(world.get(0, 0), "Empty");
}

TEST(WorldLibrary, RefusesBadArgumentsAndChangesNothing) {
  EXPECT_THROW(FallingSand(0, 10), std::invalid_argument);
  EXPECT_THROW(FallingSand(4096, 4096), std::invalid_argument);
  FallingSand world(40, 40);
  world.generate(1);
  const std::uint64_t before = world.hash();
  std::vector<std::uint8_t> file = world.save();
  file.pop_back();
  EXPECT_THROW(world.load(file), std::invalid_argument);
  EXPECT_THROW(world.fill("Cheese", 0, 0, 9, 9), std::invalid_argument);
  EXPECT_THROW(world.set("gravity", not_a_number), std::invalid_argument);
  EXPECT_THROW(world.set("levity", 1.0), std::invalid_argument);
  EXPECT_THROW(world.load_plugin("fn info( {"), std::invalid_argument);
  EXPECT_EQ(world.hash(), before);
}

}  // namespace
}  // namespace pokeable
