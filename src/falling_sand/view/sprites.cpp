#include "falling_sand/view/sprites.h"

namespace pokeable::falling_sand {
namespace {

// clang-format off
constexpr std::string_view ant_steps[2][4] = {
    {"      1",
     "00   0 ",
     "000100 ",
     " 1 1 1 "},
    {"     1 ",
     "00   0 ",
     "000100 ",
     "1 1 1  "}};

constexpr std::string_view wing_beats[4][5] = {
    {"1       1",
     " 10   01 ",
     "  00 00  ",
     "   0002  ",
     "         "},
    {"         ",
     " 100 001 ",
     "1  000  1",
     "    002  ",
     "         "},
    {"         ",
     "         ",
     "  00000  ",
     " 10 0021 ",
     "1       1"},
    {"         ",
     "         ",
     "1100 0011",
     "   0002  ",
     "         "}};

constexpr std::string_view tail_beats[2][4] = {
    {"    00  ",
     "0 00000 ",
     " 0000020",
     "0  1111 "},
    {"    00  ",
     "  00000 ",
     "00000020",
     "   1111 "}};

constexpr std::string_view fry_tail_beats[2][3] = {
    {"0 000 ",
     " 00020",
     "  111 "},
    {"  000 ",
     "000020",
     "0 111 "}};
// clang-format on

constexpr int ant_colours = 0;
constexpr int bird_colours = 2;
/// There are two kinds of fish, with three colours each.
constexpr int fish_colours = 5;

}  // namespace

Sprite sprite_of(const Creature& creature, std::uint32_t tick) {
  const std::uint32_t time = tick + creature.nature;
  switch (creature.species) {
    case Species::ant:
      return {ant_steps[cell_of(creature.position).x & 1], {3, 3}, ant_colours};
    case Species::bird: {
      const bool glides = creature.velocity.y > 0 && time % 150 > 50;
      return {wing_beats[glides ? 1 : time / 5 % 4], {4, 3}, bird_colours};
    }
    case Species::fish: {
      const int colours = fish_colours + (creature.nature % 3 == 0 ? 3 : 0);
      if (creature.nature % 5 < 2) return {fry_tail_beats[time / 8 % 2], {3, 1}, colours};
      return {tail_beats[time / 12 % 2], {4, 2}, colours};
    }
  }
  return {};
}

}  // namespace pokeable::falling_sand
