#include "falling_sand/view/cell_image.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/step/mobility.h"
#include "falling_sand/view/sprites.h"

namespace pokeable::falling_sand {
namespace {

constexpr int depth_unit = 1024;
constexpr std::int16_t deepest = 4 * depth_unit - 1;
/// The rest of the sky fills a shadow in: in air, it falls by a factor of e this often in the world's height.
constexpr int shadow_fading = 8;
constexpr int missile_radius = 4;
constexpr int longest_gap = 9;

Bytes encode_heat(const Heat* heat) {
  const auto encode = [&](int first) {
    const Shorts raised = lane_max(load_lanes<Shorts>(heat + first) + 128, Shorts{});
    return lane_min(raised >> 2, 120 + (raised >> 6));
  };
  return narrow(encode(0), encode(short_lane_count));
}

/// Pairs up their bytes: the first eight, then the last.
std::array<Shorts, 2> interleave(Bytes low, Bytes high) {
  return {std::bit_cast<Shorts>(
              __builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)),
          std::bit_cast<Shorts>(__builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                                        29, 14, 30, 15, 31))};
}

/// For sixteen cells: how many open ones lie between each drop and more of its liquid above, or 0.
Bytes gaps_over(const Grid& grid, Index first, SignedBytes drops) {
  const BodyPlanes planes(grid);
  const Bytes liquids = load_bytes(&grid.material[first]);
  Bytes gaps{};
  // The wall over the top row ends the search.
  for (int gap = 1; gap <= longest_gap && any_byte(drops); ++gap) {
    const Index over = first - (gap + 1) * grid.stride;
    gaps = choose(drops, masked(splat_byte(gap), load_bytes(&grid.material[over]) == liquids), gaps);
    drops &= planes.at<Bytes>(over).is_open();
  }
  return gaps;
}

/// Of sixteen texels, copies those that the mask picks.
void copy_texels(const CellImage::Texel* from, CellImage::Texel* to, SignedBytes mask) {
  // Each texel's lane of the mask is spread over its four bytes.
  Bytes lanes{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
  for (int first = 0; first < byte_lane_count; first += lane_count, lanes += lane_count) {
    const auto picked = std::bit_cast<SignedBytes>(shuffle_bytes(std::bit_cast<Bytes>(mask), lanes));
    store_lanes(to + first, choose(picked, load_lanes<Bytes>(from + first), load_lanes<Bytes>(to + first)));
  }
}

}  // namespace

void CellImage::capture(const State& state, const Materials& materials) {
  size_ = {(state.grid.size.x + byte_lane_count - 1) / byte_lane_count * byte_lane_count, state.grid.size.y};
  texels_.resize(static_cast<std::size_t>(size_.x) * size_.y);
  shade_.resize(texels_.size());
  pack_cells(state.grid);
  cast_shade(state.grid, materials);
  join_streams(state.grid);
  draw_debris(state, materials);
  draw_creatures(state);
}

void CellImage::pack_cells(const Grid& grid) {
  for (int y = 0; y < size_.y; ++y) {
    const Index row = grid.index({0, y});
    const MaterialId* const materials = &grid.material[row];
    const std::uint8_t* const tones = &grid.tone[row];
    const std::uint8_t* const motions = &grid.motion[row];
    const Heat* const heats = &grid.heat[row];
    Texel* const texels = &texels_[y * size_.x];
    for (int x = 0; x < size_.x; x += byte_lane_count) {
      const auto front = interleave(load_bytes(materials + x), load_bytes(tones + x));
      const auto back = interleave(load_bytes(motions + x), encode_heat(heats + x));
      for (const int half : {0, 1}) {
        Texel* const first = texels + x + half * short_lane_count;
        store_lanes(first, __builtin_shufflevector(front[half], back[half], 0, 8, 1, 9, 2, 10, 3, 11));
        store_lanes(first + short_lane_count / 2,
                    __builtin_shufflevector(front[half], back[half], 4, 12, 5, 13, 6, 14, 7, 15));
      }
    }
  }
}

// The light comes from above and to the left, and spreads a little with each row.
void CellImage::cast_shade(const Grid& grid, const Materials& materials) {
  ByteTable opacity;
  for (std::size_t id = 0; id < materials.all().size(); ++id) {
    opacity.set(static_cast<MaterialId>(id),
                round_to_int(std::min(materials.all()[id].looks.shade * depth_unit, 255.0f)));
  }
  const auto shadow_persistence = static_cast<std::int16_t>(32767 * size_.y / (size_.y + shadow_fading));
  constexpr int margin = 2;
  const int row_length = size_.x + 2 * margin;
  depths_.assign(2 * static_cast<std::size_t>(row_length), 0);
  std::int16_t* above = &depths_[margin];
  std::int16_t* here = above + row_length;
  for (int y = 0; y < size_.y; ++y) {
    above[-2] = above[-1] = above[0];
    above[grid.size.x] = above[grid.size.x - 1];
    for (int x = 0; x < size_.x; x += byte_lane_count) {
      const Bytes opacities = opacity[load_bytes(&grid.material[grid.index({x, y})])];
      const auto shade_half = [&](int half) {
        const int first = x + half * short_lane_count;
        const auto from = [&](int across) { return load_lanes<Shorts>(above + first + across); };
        const Shorts own = widen(opacities, half);
        const Shorts arriving = (from(-2) + from(-1) + from(0) + from(1) + 2) >> 2;
        const Shorts kept =
            own == 0 ? scale_q15(arriving - 1, Shorts{} + shadow_persistence) : arriving + own;
        const Shorts depth = lane_min(lane_max(kept, Shorts{}), Shorts{} + deepest);
        store_lanes(here + first, depth);
        return depth >> 4;
      };
      store_lanes(&shade_[y * size_.x + x], narrow(shade_half(0), shade_half(1)));
    }
    std::swap(above, here);
  }
}

// A liquid comes apart as it speeds up. This closes the short gaps between cells that fall one over another.
void CellImage::join_streams(const Grid& grid) {
  const BodyPlanes planes(grid);
  has_liquid_ = false;
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; x += byte_lane_count) {
      const Bodies<Bytes> cells = planes.at<Bytes>(grid.index({x, y}));
      if (!any_byte(cells.is(Phase::liquid))) continue;
      has_liquid_ = true;
      const SignedBytes is_under_gap = planes.at<Bytes>(grid.index({x, y - 1})).is_open();
      const SignedBytes streams = cells.is(Phase::liquid) && cells.speed() != 0 && is_under_gap;
      Bytes gaps = gaps_over(grid, grid.index({x, y}), streams);
      Texel* const drops = &texels_[y * size_.x + x];
      for (Texel* over = drops; any_byte(gaps != 0); gaps = saturating_subtract(gaps, splat_byte(1))) {
        over -= size_.x;
        copy_texels(drops, over, gaps != 0);
      }
    }
  }
}

void CellImage::draw_debris(const State& state, const Materials& materials) {
  for (const Debris& debris : state.debris) {
    const auto plot = [&](Point place) {
      if (!state.grid[place].is_open()) return;
      Texel& texel = texels_[place.y * size_.x + place.x];
      texel = {debris.cell.material, debris.cell.tone, debris.cell.motion, texel.heat};
    };
    const Point middle = cell_of(debris.position);
    // What is fast is drawn out along its path.
    plot(cell_of(debris.position - debris.velocity / 6));
    plot(cell_of(debris.position - debris.velocity / 3));
    const int radius = materials[debris.cell.material].on_strike != nullptr ? missile_radius : 0;
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) {
        if (x * x + y * y <= radius * (radius + 1)) plot(middle + Point(x, y));
      }
    }
  }
}

void CellImage::draw_creatures(const State& state) {
  for (const Creature& creature : state.creatures) {
    const Sprite sprite = sprite_of(creature, state.tick);
    for (int y = 0; y < static_cast<int>(sprite.rows.size()); ++y) {
      for (int x = 0; x < static_cast<int>(sprite.rows[y].size()); ++x) {
        const Point place =
            cell_of(creature.position) + (Point(x, y) - sprite.anchor) * Point(creature.facing, 1);
        if (sprite.rows[y][x] == ' ' || !state.grid.holds(place)) continue;
        Texel& texel = texels_[place.y * size_.x + place.x];
        texel.material = wall;
        texel.tone = static_cast<std::uint8_t>(sprite.first_colour + sprite.rows[y][x] - '0');
      }
    }
  }
}

}  // namespace pokeable::falling_sand
