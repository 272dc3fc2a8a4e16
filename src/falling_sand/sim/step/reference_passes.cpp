#include "falling_sand/sim/step/fall.h"
#include "falling_sand/sim/step/heat.h"
#include "falling_sand/sim/step/passes.h"
#include "falling_sand/sim/step/reactions.h"
#include "falling_sand/sim/step/row_pair.h"

namespace pokeable::falling_sand {
namespace {

class ReferencePasses final : public Passes {
 public:
  explicit ReferencePasses(const Grid& grid) : proposals_(grid), next_heat_(grid.heat.size()) {}

  void settle(Scene& scene, int parity) override {
    for (int top = -parity; top < scene.grid.size.y; top += 2) {
      RowPair pair(scene, top, std::max(top, 0) / tile_size);
      Movers movers;
      for (int first_x = 0; first_x < scene.grid.size.x; first_x += tile_size) {
        list_movers(pair, first_x, std::min(first_x + tile_size, scene.grid.size.x), movers);
      }
      pair.move(movers);
    }
  }

  void fall(Scene& scene) override {
    const Point size = scene.grid.size;
    for (int height = 0; height < size.y; ++height) {
      const int y = scene.down.y > 0 ? size.y - 1 - height : height;
      for (int x = 0; x < size.x; ++x) {
        fall_cell(scene, {x, y});
      }
    }
  }

  void propose_reactions(Scene& scene) override {
    for (int y = 0; y < scene.grid.size.y; ++y) {
      for (int x = 0; x < scene.grid.size.x; ++x) {
        proposals_.propose(scene, {x, y});
      }
    }
  }

  void conduct_heat(Scene& scene) override {
    for (int y = 0; y < scene.grid.size.y; ++y) {
      for (int x = 0; x < scene.grid.size.x; ++x) {
        const Index at = scene.grid.index({x, y});
        next_heat_[at] = next_heat(scene, at);
        if (next_heat_[at] != 0) scene.tiles.mark_warm(Tiles::holding({x, y}));
      }
    }
    std::swap(scene.grid.heat, next_heat_);
  }

  void apply_reactions(Scene& scene) override {
    const Point size = scene.grid.size;
    for (int y = 0; y < size.y; ++y) {
      const bool from_left = Proposals::applies_from_left(scene, y);
      for (int turn = 0; turn < size.x; ++turn) {
        proposals_.carry_out(scene, {from_left ? turn : size.x - 1 - turn, y});
      }
    }
  }

 private:
  static void list_movers(const RowPair& pair, int first_x, int end_x, Movers& movers) {
    unsigned pressed = 0;
    unsigned loose = 0;
    unsigned drifting = 0;
    for (int x = first_x; x < end_x; ++x) {
      const Column<std::uint8_t> column = pair.column(x);
      const unsigned bit = 1U << (x - first_x);
      if (column.can_be_pressed()) pressed |= bit;
      if (column.is_supported() && column.can_tumble(pair.place_rolls()[x])) loose |= bit;
      if (column.is_sinking() || column.is_leaping() || column.is_windborne()) loose |= bit;
      if (column.is_drifting()) drifting |= bit;
    }
    movers.pressed.add(first_x, pressed);
    movers.loose.add(first_x, loose);
    movers.drifting.add(first_x, drifting);
  }

  Proposals proposals_;
  std::vector<Heat> next_heat_;
};

}  // namespace

std::unique_ptr<Passes> make_reference_passes(const Grid& grid) {
  return std::make_unique<ReferencePasses>(grid);
}

}  // namespace pokeable::falling_sand
