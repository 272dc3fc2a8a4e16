#include "falling_sand/sim/step/fall.h"
#include "falling_sand/sim/step/heat.h"
#include "falling_sand/sim/step/passes.h"
#include "falling_sand/sim/step/reactions.h"
#include "falling_sand/sim/step/row_pair.h"
#include "falling_sand/sim/step/workers.h"

namespace pokeable::falling_sand {
namespace {

/// With several threads, the fall pass has this many bands of columns for each.
constexpr int bands_per_thread = 3;

/// For rows of tiles. It also gives the height of a row.
int row_at_height(const Scene& scene, int height) {
  return scene.down.y > 0 ? scene.tiles.count().y - 1 - height : height;
}

SignedBytes loose_cells(const Column<Bytes>& column, const std::uint8_t* place_rolls) {
  const Bodies<Bytes> upper = column.upper();
  if (!any_byte(upper.falls())) return SignedBytes{};
  const SignedBytes loose = column.is_sinking() || column.is_leaping() || column.is_windborne();
  // Within a lake or a heap, nothing is flowing and nothing has a lighter cell beside it.
  const SignedBytes has_way = lane_min(column.upper(-1).weight, column.upper(1).weight) < upper.weight ||
                              (upper.is(Phase::liquid) && upper.is_lively());
  const SignedBytes unsteady = has_way && column.is_supported();
  if (!any_byte(unsteady)) return loose;
  return loose || (unsteady && column.can_tumble(load_bytes(place_rolls)));
}

void settle_pair(Scene& scene, int top, int tile_row, std::span<const bool> is_awake) {
  RowPair pair(scene, top, tile_row);
  const std::uint8_t* const place_rolls = pair.place_rolls();
  Movers movers;
  for (int across = 0; across < static_cast<int>(is_awake.size()); ++across) {
    const int x = across * tile_size;
    const Column<Bytes> column = pair.column<Bytes>(x);
    if (!any_byte((column.upper().motion | column.lower().motion) != 0)) continue;

    // Pressure reaches far along a row, so a change anywhere in it can start a sleeping end moving.
    const Bodies<Bytes> lower = column.lower();
    if (any_byte(lower.falls() &&
                 (column.lower(-1).weight < lower.weight || column.lower(1).weight < lower.weight))) {
      movers.pressed.add(x, lane_bits(column.can_be_pressed()));
    }
    if (!is_awake[across]) continue;

    const SignedBytes loose = loose_cells(column, place_rolls + x);
    const SignedBytes drifting = column.is_drifting();
    if (!any_byte(loose || drifting)) continue;
    movers.loose.add(x, lane_bits(loose));
    movers.drifting.add(x, lane_bits(drifting));
    scene.tiles.give(duty::settle << (top & 1), {across, tile_row});
  }
  pair.move(movers);
}

void settle_tile_row(Scene& scene, int parity, int tile_row) {
  const Point tiles = scene.tiles.count();
  std::array<bool, most_tiles_across> is_awake;
  for (int across = 0; across < tiles.x; ++across) {
    is_awake[across] = scene.tiles.take(duty::settle << parity, {across, tile_row});
  }
  const int first = tile_row * tile_size - parity;
  const int end = tile_row + 1 < tiles.y ? first + tile_size : scene.grid.size.y;
  for (int top = first; top < end; top += 2) {
    settle_pair(scene, top, tile_row, std::span(is_awake).first(tiles.x));
  }
}

/// The tiles from `first` up to `end`, whose y counts from the floor. When a tile changes, the one over it
/// may fall in the same pass, which `has_changed_below` carries up each column.
void fall_block(Scene& scene, Point first, Point end, std::span<bool> has_changed_below) {
  std::array<FallingTile, most_tiles_across> awake;
  for (int height = first.y; height < end.y; ++height) {
    const int row = row_at_height(scene, height);
    std::size_t count = 0;
    for (int across = first.x; across < end.x; ++across) {
      if (scene.tiles.take(duty::fall, {across, row}) || has_changed_below[across]) awake[count++] = {across};
    }
    if (count == 0) continue;
    fall_tiles(scene, row, std::span(awake).first(count));
    for (const FallingTile& tile : std::span(awake).first(count)) {
      has_changed_below[tile.across] = tile.has_changed;
      if (tile.has_changed) scene.tiles.mark_changed({tile.across, row});
      if (tile.is_restless) scene.tiles.give(duty::fall, {tile.across, row});
    }
  }
}

/// Visits the first cell of each row of each warm tile, row by row.
template <typename Visit>
void for_warm_strips(const Scene& scene, int tile_row, Visit visit) {
  Turns tiles;
  for (int across = 0; across < scene.tiles.count().x; ++across) {
    tiles.add(across * tile_size, scene.tiles.has(duty::conduct, {across, tile_row}) ? 1U : 0U);
  }
  for (int y = tile_row * tile_size; y < std::min((tile_row + 1) * tile_size, scene.grid.size.y); ++y) {
    tiles.visit(true, [&](int x) { visit(Point(x, y)); });
  }
}

class FastPasses final : public Passes {
 public:
  FastPasses(const Grid& grid, int threads)
      : proposals_(grid), next_heat_(grid.heat.size()), workers_(threads) {
    rows_.reserve(grid.size.y / tile_size + 1);
  }

  void settle(Scene& scene, int parity) override {
    for_rows_with(scene, duty::settle << parity, [&](int row) { settle_tile_row(scene, parity, row); });
  }

  // Each thread has a storey of rows, as in the other passes. In each band, it waits for the storey below.
  void fall(Scene& scene) override {
    list_rows_with(scene, duty::fall);
    if (rows_.empty()) return;
    const Point tiles = scene.tiles.count();
    const int storeys = workers_.threads();
    const int bands = storeys == 1 ? 1 : std::min(bands_per_thread * storeys, tiles.x);
    const auto floor_of = [&](int storey) {
      return storey == storeys ? tiles.y : row_at_height(scene, rows_[storey * rows_.size() / storeys]);
    };
    std::array<bool, most_tiles_across> has_changed_below{};
    std::array<std::atomic<int>, most_tiles_across> storeys_done{};
    workers_.run(storeys * bands, [&](int job) {
      const int storey = job / bands;
      const int band = job % bands;
      Workers::wait_for(storeys_done[band], storey);
      fall_block(scene, {band * tiles.x / bands, floor_of(storey)},
                 {(band + 1) * tiles.x / bands, floor_of(storey + 1)}, has_changed_below);
      ++storeys_done[band];
    });
  }

  void propose_reactions(Scene& scene) override {
    for_rows_with(scene, duty::react, [&](int row) { proposals_.propose_tiles(scene, row); });
  }

  void conduct_heat(Scene& scene) override {
    for_rows_with(scene, duty::conduct, [&](int row) {
      for_warm_strips(scene, row, [&](Point first) {
        if (conduct_strip(scene, scene.grid.index(first), next_heat_))
          scene.tiles.mark_warm(Tiles::holding(first));
      });
    });
    for_rows_with(scene, duty::conduct, [&](int row) {
      for_warm_strips(scene, row, [&](Point first) {
        const Index at = scene.grid.index(first);
        std::copy_n(&next_heat_[at], tile_size, &scene.grid.heat[at]);
      });
      for (int across = 0; across < scene.tiles.count().x; ++across) {
        scene.tiles.take(duty::conduct, {across, row});
      }
    });
  }

  void apply_reactions(Scene& scene) override {
    for (int row = 0; row < scene.tiles.count().y; ++row) {
      if (scene.tiles.any_in_row(duty::apply, row)) proposals_.carry_out_tiles(scene, row);
    }
  }

 private:
  void list_rows_with(const Scene& scene, std::uint8_t task) {
    rows_.clear();
    for (int height = 0; height < scene.tiles.count().y; ++height) {
      const int row = row_at_height(scene, height);
      if (scene.tiles.any_in_row(task, row)) rows_.push_back(row);
    }
  }

  template <typename Visit>
  void for_rows_with(const Scene& scene, std::uint8_t task, const Visit& visit) {
    list_rows_with(scene, task);
    workers_.run(static_cast<int>(rows_.size()), [&](int job) { visit(rows_[job]); });
  }

  Proposals proposals_;
  std::vector<Heat> next_heat_;
  /// The rows of tiles that the current pass visits, from the floor up.
  std::vector<int> rows_;
  Workers workers_;
};

}  // namespace

std::unique_ptr<Passes> make_fast_passes(const Grid& grid, int threads) {
  return std::make_unique<FastPasses>(grid, threads);
}

}  // namespace pokeable::falling_sand
