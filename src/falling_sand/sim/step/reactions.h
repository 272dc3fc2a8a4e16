// The reaction pass. First every cell proposes at most one deed, reading the world as the motion left it.
// Then the deeds are done one at a time: rows from the top, each from an end that the dice choose. A deed
// lapses if an earlier one has changed either of its cells, so nothing is used up twice and nothing spreads
// faster one way.
#pragma once

#include <cstdint>
#include <vector>

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

class Proposals {
 public:
  explicit Proposals(const Grid& grid) : deeds_(grid.material.size()), agents_(grid.material.size()) {}

  /// Returns whether the cell touches something that it could react with.
  bool propose(const Scene& scene, Point place);
  /// The same for the awake tiles of a row. It gives each the duties that follow: to react again, to conduct
  /// and to apply.
  void propose_tiles(Scene& scene, int tile_row);

  /// Does a cell's deed, if it has one, and forgets it.
  void carry_out(Scene& scene, Point place);
  /// The same for the tiles of a row that have deeds to apply.
  void carry_out_tiles(Scene& scene, int tile_row);

  static bool applies_from_left(const Scene& scene, int y) {
    return (scene.dice.bits(Purpose::order, {1, y}) & 1U) != 0;
  }

 private:
  /// What is already known of a cell.
  struct Prospects {
    std::uint8_t roll;
    bool may_react = true;
    bool may_splash = true;
  };

  bool propose(const Scene& scene, Point place, const Prospects& prospects);
  /// For the sixteen cells from `first`. Returns the duties that follow.
  std::uint8_t propose_strip(const Scene& scene, Point first, const std::uint8_t* rolls, bool is_warm);
  /// The body of `carry_out`, for inlining into a loop over many cells.
  void do_deed(Scene& scene, Point place);

  std::vector<std::uint8_t> deeds_;
  /// The material that proposed each deed.
  std::vector<MaterialId> agents_;
};

}  // namespace pokeable::falling_sand
