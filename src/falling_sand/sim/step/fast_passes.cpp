#include "falling_sand/sim/step/fall.h"
#include "falling_sand/sim/step/heat.h"
#include "falling_sand/sim/step/passes.h"
#include "falling_sand/sim/step/reactions.h"
#include "falling_sand/sim/step/row_pair.h"
#include "falling_sand/sim/step/workers.h"

namespace pokeable::falling_sand {
namespace {

/// A job of the fall pass is this many tiles wide, so that threads seldom share a cache line.
constexpr int strip_tiles = 16;
constexpr int most_tiles_across = widest_world / tile_size;

void settle_pair(Scene& scene, int top, int tile_row, std::span<const bool> is_awake) {
  RowPair pair(scene, top, tile_row);
  const std::uint8_t* const place_rolls = pair.place_rolls();
  const std::uint8_t* const stirring_rolls = pair.stirring_rolls();
  Movers movers;
  for (int across = 0; across < static_cast<int>(is_awake.size()); ++across) {
    const int x = across * tile_size;
    const Column<Bytes> column = pair.column<Bytes>(x);
    if (!any_byte((column.upper().motion | column.lower().motion) != 0)) continue;

    // Pressure reaches far along a row, so a change anywhere in it can start a sleeping end moving.
    const Bodies<Bytes> lower = column.lower();
    if (any_byte(lower.falls() && (column.lower(-1).weight < lower.weight || column.lower(1).weight < lower.weight))) {
      movers.pressed.add(x, lane_bits(column.can_be_pressed()));
    }
    if (!is_awake[across]) continue;

    SignedBytes loose = column.is_leaping() || column.is_windborne();
    if (const SignedBytes supported = column.is_supported(); any_byte(supported)) {
      loose |= supported && column.can_tumble(load_bytes(place_rolls + x));
    }
    const SignedBytes sinking = column.is_sinking();
    const SignedBytes drifting = column.is_drifting();
    if (!any_byte(loose || sinking || drifting)) continue;
    movers.loose.add(x, lane_bits(loose || (sinking && load_bytes(stirring_rolls + x) < stirring_odds)));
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

void fall_strip(Scene& scene, int strip) {
  const Point tiles = scene.tiles.count();
  const int first = strip * strip_tiles;
  // When a tile changes, the one over it may fall in the same pass.
  std::array<bool, strip_tiles> has_changed_below{};
  for (int height = 0; height < tiles.y; ++height) {
    const int row = scene.down.y > 0 ? tiles.y - 1 - height : height;
    for (int across = first; across < std::min(first + strip_tiles, tiles.x); ++across) {
      bool& has_changed = has_changed_below[across - first];
      if (!scene.tiles.take(duty::fall, {across, row}) && !has_changed) continue;
      const Outcome outcome = fall_tile(scene, {across, row});
      has_changed = outcome.has_changed;
      if (outcome.has_changed) scene.tiles.mark_changed({across, row});
      if (outcome.is_restless) scene.tiles.give(duty::fall, {across, row});
    }
  }
}

class FastPasses final : public Passes {
 public:
  FastPasses(const Grid& grid, int threads) : proposals_(grid), next_heat_(grid.heat.size()), workers_(threads) {
    rows_.reserve(grid.size.y / tile_size + 1);
  }

  void settle(Scene& scene, int parity) override {
    for_rows_with(scene, duty::settle << parity, [&](int row) { settle_tile_row(scene, parity, row); });
  }

  void fall(Scene& scene) override {
    list_rows_with(scene, duty::fall);
    if (rows_.empty()) return;
    const int strips = (scene.tiles.count().x + strip_tiles - 1) / strip_tiles;
    workers_.run(strips, [&](int strip) { fall_strip(scene, strip); });
  }

  void propose_reactions(Scene& scene) override {
    for_tiles_with(scene, duty::react, [&](Point tile) {
      scene.tiles.take(duty::react, tile);
      proposals_.propose_tile(scene, tile);
    });
  }

  void conduct_heat(Scene& scene) override {
    for_tiles_with(scene, duty::conduct, [&](Point tile) {
      if (conduct_tile(scene, tile, next_heat_)) scene.tiles.mark_warm(tile);
    });
    for_tiles_with(scene, duty::conduct, [&](Point tile) {
      scene.tiles.take(duty::conduct, tile);
      const Point corner = tile * tile_size;
      for (int y = corner.y; y < std::min(corner.y + tile_size, scene.grid.size.y); ++y) {
        const Index at = scene.grid.index({corner.x, y});
        std::copy_n(&next_heat_[at], tile_size, &scene.grid.heat[at]);
      }
    });
  }

  void apply_reactions(Scene& scene) override {
    list_rows_with(scene, duty::apply);
    for (const int row : rows_) {
      Turns tiles;
      for (int across = 0; across < scene.tiles.count().x; ++across) {
        tiles.add(across * tile_size, scene.tiles.take(duty::apply, {across, row}) ? 1U : 0U);
      }
      for (int y = row * tile_size; y < std::min((row + 1) * tile_size, scene.grid.size.y); ++y) {
        Turns cells;
        tiles.visit(true, [&](int x) { cells.add(x, proposals_.pending(scene.grid.index({x, y}))); });
        cells.visit(Proposals::applies_from_left(scene, y), [&](int x) { proposals_.carry_out(scene, {x, y}); });
      }
    }
  }

 private:
  void list_rows_with(const Scene& scene, std::uint8_t task) {
    rows_.clear();
    for (int row = 0; row < scene.tiles.count().y; ++row) {
      if (scene.tiles.any_in_row(task, row)) rows_.push_back(row);
    }
  }

  template <typename Visit>
  void for_rows_with(const Scene& scene, std::uint8_t task, const Visit& visit) {
    list_rows_with(scene, task);
    workers_.run(static_cast<int>(rows_.size()), [&](int job) { visit(rows_[job]); });
  }

  template <typename Visit>
  void for_tiles_with(const Scene& scene, std::uint8_t task, const Visit& visit) {
    for_rows_with(scene, task, [&](int row) {
      for (int across = 0; across < scene.tiles.count().x; ++across) {
        if (scene.tiles.has(task, {across, row})) visit(Point(across, row));
      }
    });
  }

  Proposals proposals_;
  std::vector<Heat> next_heat_;
  /// The rows of tiles that the current pass visits.
  std::vector<int> rows_;
  Workers workers_;
};

}  // namespace

std::unique_ptr<Passes> make_fast_passes(const Grid& grid, int threads) {
  return std::make_unique<FastPasses>(grid, threads);
}

}  // namespace pokeable::falling_sand
