// Pictures become worlds.
#include "falling_sand/sim/making/picture.h"

#include <gtest/gtest.h>

#include "falling_sand/sim/saving/validation.h"
#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

constexpr std::uint32_t clear = 0x00ff0000;
constexpr std::uint32_t black = 0xff000000;
constexpr std::uint32_t white = 0xffffffff;
constexpr std::uint32_t blue = 0xff0000ff;
constexpr std::uint32_t yellow = 0xffffff00;

/// The pixels are 0xAARRGGBB.
void draw(World& world, int width, const std::vector<std::uint32_t>& pixels) {
  std::vector<std::uint8_t> rgba;
  for (const std::uint32_t pixel : pixels) {
    for (const int shift : {16, 8, 0, 24}) {
      rgba.push_back(static_cast<std::uint8_t>(pixel >> shift));
    }
  }
  const Picture picture{{width, static_cast<int>(pixels.size()) / width}, rgba};
  world.restore(state_from_picture(picture, world.materials(), world.size(), 7));
}

Cell cell_for(std::uint32_t pixel) {
  World world({1, 1});
  draw(world, 1, {pixel});
  return world.state().grid[{0, 0}];
}

MaterialId material_amid(std::uint32_t pixel, std::uint32_t background) {
  World world({3, 3});
  std::vector pixels(9, background);
  pixels[4] = pixel;
  draw(world, 3, pixels);
  return world.material_at({1, 1});
}

TEST(Picture, AMaterialsOwnColourGivesItIfItCanBePainted) {
  World world({1, 1});
  world.add_material({.name = "Tar", .category = Category::earth, .looks = {.colour = 0x000000}});
  world.add_material({.name = "Ink", .category = Category::liquid, .looks = {.colour = 0x0000ff}});
  for (const MaterialId id : every_material(world)) {
    const Material& material = world.materials()[id];
    draw(world, 1, {black | material.looks.colour});
    EXPECT_EQ(world.material_at({0, 0}) == id, material.category != Category::none) << material.name;
  }
}

TEST(Picture, PlainColoursGiveWhatAPersonExpects) {
  const std::pair<std::uint32_t, MaterialId> expectations[] = {
      {0x0000ff, id::water}, {0x2255ee, id::water},  {0x00a2e8, id::water}, {0xffff00, id::sand},
      {0xffe81a, id::sand},  {0x808080, id::stone},  {0xb0b0b0, id::stone}, {0x00ff00, id::plant},
      {0x22b14c, id::plant}, {0x008000, id::leaves}, {0xff0000, id::lava},  {0xed1c24, id::lava},
      {0xffa500, id::fire},  {0x8b5a2b, id::soil}};
  for (const auto& [colour, material] : expectations) {
    EXPECT_EQ(cell_for(black | colour).material, material) << std::hex << colour;
  }
}

TEST(Picture, WhatIsMostlyTransparentIsAir) {
  EXPECT_EQ(cell_for(0x7f0000ff), Cell{});
  EXPECT_EQ(cell_for(0x800000ff).material, id::water);
}

TEST(Picture, BlackAndWhiteAreAirOnlyAsTheBackground) {
  EXPECT_EQ(cell_for(black), Cell{});
  EXPECT_EQ(cell_for(white), Cell{});
  EXPECT_EQ(material_amid(black, white), id::stone);
  EXPECT_EQ(material_amid(black, clear), id::stone);
  EXPECT_EQ(material_amid(black, blue), air);
  EXPECT_EQ(material_amid(white, black), id::cloud);
}

TEST(Picture, FitsTheWorldWithItsShapeCentredOnTheFloor) {
  World world({100, 60});
  const auto box_for = [&](Point size) {
    draw(world, size.x, std::vector(static_cast<std::size_t>(size.x) * size.y, blue));
    const Spread spread = spread_of(world, id::water);
    return std::pair(spread.first, spread.last);
  };
  EXPECT_EQ(box_for({1, 1}), std::pair(Point(20, 0), Point(79, 59)));
  EXPECT_EQ(box_for({400, 100}), std::pair(Point(0, 35), Point(99, 59)));
  EXPECT_EQ(box_for({5000, 1}), std::pair(Point(0, 59), Point(99, 59)));
  EXPECT_EQ(box_for({1, 5000}), std::pair(Point(49, 0), Point(49, 59)));
}

TEST(Picture, KeepsItsWayUpAndMakesNoThirdMaterialWhenItIsScaled) {
  std::vector<std::uint32_t> pixels;
  for (int number = 0; number < 31 * 31; ++number) {
    pixels.push_back(number / 31 + number % 31 < 20 ? blue : yellow);
  }
  for (const int side : {13, 70}) {
    World world(Point{side});
    draw(world, 31, pixels);
    EXPECT_EQ(count(world, id::water) + count(world, id::sand), side * side);
    EXPECT_EQ(world.material_at({0, 0}), id::water);
    EXPECT_EQ(world.material_at({side - 1, 0}), id::sand);
    EXPECT_EQ(world.material_at({0, side - 1}), id::sand);
  }
}

TEST(Picture, ALighterPixelGivesALighterCell) {
  int darker = -1;
  for (const std::uint32_t grey : {0x7c7c7cU, 0x818181U, 0x868686U, 0x8c8c8cU}) {
    const Cell cell = cell_for(black | grey);
    EXPECT_EQ(cell.material, id::stone);
    EXPECT_GT(cell.tone, darker);
    darker = cell.tone;
  }
}

TEST(Picture, AnyPictureGivesAWorldThatCanBeSaved) {
  Random random(1);
  std::vector<std::uint32_t> pixels(64 * 64);
  std::ranges::generate(pixels, [&] { return random.bits(); });
  World world({64, 64});
  draw(world, 64, pixels);
  EXPECT_EQ(saving::find_fault(world.state()), "");
  EXPECT_GT(std::ranges::count_if(world.counts(), [](int cells) { return cells > 0; }), 15);
}

}  // namespace
}  // namespace pokeable::falling_sand
