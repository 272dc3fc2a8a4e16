// The settle pass, which does all that moves sideways. It takes the rows in pairs, twice a tick: first each
// even row with the one below, then with the one above. No pair reads another.
//
// The cells that may move are listed before any does. They then take their turns one at a time, from an end
// of the row that the dice choose: those under pressure, then loose ones, then gases. When two want the same
// place, the earlier has it, and the later finds it taken.
#pragma once

#include <cstdint>

#include "falling_sand/sim/air/eddies.h"
#include "falling_sand/sim/scene.h"
#include "falling_sand/sim/step/mobility.h"
#include "falling_sand/sim/step/turns.h"

namespace pokeable::falling_sand {

struct Movers {
  Turns pressed;
  Turns loose;
  Turns drifting;
};

class RowPair {
 public:
  /// `top` is the pair's first row on the screen, from -1 on. `tile_row` is where it reports what it changes.
  RowPair(Scene& scene, int top, int tile_row);

  template <typename Byte = std::uint8_t>
  Column<Byte> column(int x) const {
    return {planes_, upper_ + x, lower_ + x};
  }
  const std::uint8_t* place_rolls() const {
    return Dice(scene_.state.seed, 0).rolls(Purpose::rolling, upper_y_);
  }

  void move(const Movers& movers);

 private:
  // Each checks that its cell can still move.
  void press(int x);
  void loosen(int x);
  void drift(int x, const Eddies& eddies);

  bool squeeze_out(int x, int first_way);
  void stir(int x, std::uint32_t bits);
  void tumble(int x, std::uint32_t bits);
  void flow(int x, std::uint32_t bits);
  void blow_along(int x, std::uint32_t bits);

  const Movement& movement_at(Index at) const { return scene_.materials[scene_.grid.material[at]].moves; }
  /// Air and gas always give way, and a lighter liquid does by the odds of sinking.
  bool gives_way(Index mover, Index target, std::uint32_t bits) const;
  /// How many cells of air, up to `most`, lie in a row beyond a cell.
  int air_beyond(Index at, int way, int most) const;
  void set_flow(int x, int way, bool is_flowing);
  /// Exchanges a cell of `from_row` with one of `to_row`.
  void exchange(Index from_row, int from_x, Index to_row, int to_x);
  void pin(Index at);
  void mark_changed(int x) { scene_.tiles.mark_changed({Tiles::tile_along(x), tile_row_}); }

  Scene& scene_;
  BodyPlanes planes_;
  int top_;
  int upper_y_;
  int lower_y_;
  int tile_row_;
  /// The index of each row's first cell.
  Index upper_;
  Index lower_;
};

/// A strict step pins each cell that moves in the settle pass. This frees them, at the end of the tick's
/// motion.
void unpin_cells(Scene& scene);

}  // namespace pokeable::falling_sand
