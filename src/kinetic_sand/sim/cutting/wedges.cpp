#include "kinetic_sand/sim/cutting/wedges.h"

#include <algorithm>

namespace pokeable::kinetic_sand {
namespace {

/// The gap at the top, per unit of height, that is reached this far behind the blade.
constexpr float widest_shear = 0.075f;
constexpr float taper_cm = 7.0f;
constexpr float opening_s = 0.12f;
constexpr float closing_s = 0.3f;
/// Sand deeper behind the cut than this is pushed less and less.
constexpr float full_push_depth_cm = 4.0f;

}  // namespace

void Wedges::step(const Incision& open_incision) {
  const std::size_t stations = open_incision.stations.size();
  const bool had_blade = !wedges_.empty() && wedges_.back().has_blade;
  if (!had_blade || wedges_.back().station_count != stations) {
    const float side =
        stations > 0 ? thinner_side(grid_, open_incision.stations, open_incision.level()) : 0.0f;
    if (had_blade && (wedges_.back().side != side || wedges_.back().station_count > stations)) {
      wedges_.back().has_blade = false;
    }
    if (stations > 0) {
      if (wedges_.empty() || !wedges_.back().has_blade) {
        wedges_.push_back({.columns = {}, .side = side});
      }
      reshape(wedges_.back(), open_incision);
    }
  }
  for (Wedge& wedge : wedges_) {
    wedge.opening = saturate(wedge.opening + tick_s / (wedge.has_blade ? opening_s : -closing_s));
  }
  std::erase_if(wedges_, [](const Wedge& wedge) { return !wedge.has_blade && wedge.opening == 0.0f; });
}

void Wedges::reshape(Wedge& wedge, const Incision& incision) {
  const std::span<const CutStation> stations = incision.stations;
  const int last = static_cast<int>(stations.size()) - 1;
  wedge.station_count = stations.size();
  wedge.columns.clear();
  for (const FlankColumn& flank : flood_.flank(incision, wedge.side)) {
    const float behind_blade_cm = static_cast<float>(last - flank.station) * Incision::station_spacing_cm;
    const float from_start_cm = static_cast<float>(flank.station) * Incision::station_spacing_cm;
    float share = saturate(behind_blade_cm / taper_cm) *
                  smooth_ramp(3.0f * full_push_depth_cm, full_push_depth_cm, flank.depth_cm);
    if (incision.plunged) {
      share *= saturate(from_start_cm / taper_cm);
    }
    // Pushing along a broad average of the cut's normals keeps a curved cut from tearing its own side.
    constexpr int averaged_stations = 10;
    const glm::vec2 chord = stations[std::min(flank.station + averaged_stations, last)].position_cm -
                            stations[std::max(flank.station - averaged_stations, 0)].position_cm;
    if (share > 0.0f) {
      const glm::vec2 away = perpendicular(normalize_or(chord, glm::vec2(0.0f))) * wedge.side;
      wedge.columns.push_back({flank.column, away * (widest_shear * share)});
    }
  }
}

void Wedges::follow(const RegionMap& region, int offset) {
  for (Wedge& wedge : wedges_) {
    for (ShearedColumn& sheared : wedge.columns) {
      sheared.column += region.rows(sheared.column) != 0 ? offset : 0;
    }
  }
}

void Wedges::add_poses(PoseField& poses) const {
  for (const Wedge& wedge : wedges_) {
    const float opening = smooth_ramp(0.0f, 1.0f, wedge.opening);
    const auto lean_over = [&](ColumnId column, const glm::vec2& shear) {
      glm::vec2& current = poses.edit(column).shear;
      if (length_squared(shear) > length_squared(current)) {
        current = shear;
      }
    };
    for (const auto& [column, shear] : wedge.columns) {
      lean_over(column, shear * opening);
      // A wall's bulges lie in the columns just outside the flank.
      for (int side = 0; side < side_count; ++side) {
        const ColumnId next = column + side_step[side];
        const Rows own = grid_.column(column).solid;
        if ((grid_.bonded(column, side) & rows_from(bed_rows)) != 0 &&
            std::popcount(grid_.column(next).solid) < std::popcount(own) - 2) {
          lean_over(next, shear * opening);
        }
      }
    }
  }
}

bool Wedges::is_still() const {
  return std::ranges::all_of(wedges_,
                             [](const Wedge& wedge) { return wedge.has_blade && wedge.opening == 1.0f; });
}

}  // namespace pokeable::kinetic_sand
