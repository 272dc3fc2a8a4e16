#include "kinetic_sand/sim/grid/loaf.h"

#include "engine/core/noise.h"
#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float bed_depth_cm = 0.92f * bed_rows * cell_cm;
constexpr float bed_drift_cm = 0.17f;
constexpr float bed_clod_cm = 0.36f;
constexpr float skirt_height_cm = 0.42f;
constexpr float widest_skirt_cm = 2.0f;
/// It has come mostly from the bottom layer.
constexpr glm::vec4 skirt_shares{3.6f, 0.15f, 0.1f, 0.15f};
constexpr int highest_bed_row = 3;
constexpr float edge_radius_cm = 0.3f;
constexpr float wall_waviness_cm = 0.15f;
constexpr float nick_depth_cm = 0.42f;
constexpr float layer_wander_cm = 0.48f;
/// Further than this from the ideal box, no dent or nick reaches.
constexpr float detail_reach_cm = 0.8f;

struct LoafPoint {
  float distance_cm;  ///< Negative inside.
  bool nicked;
};

LoafPoint loaf_at(const glm::vec3& point, std::uint32_t seed) {
  const glm::vec3 beyond =
      glm::vec3(std::abs(point.x), point.y, std::abs(point.z)) - at_height(loaf_half_size_cm, loaf_top_cm);
  const glm::vec3 core = beyond + edge_radius_cm;
  const float outermost = std::max({core.x, core.y, core.z});
  const float box = glm::length(glm::max(core, 0.0f)) + std::min(outermost, 0.0f) - edge_radius_cm;
  if (std::abs(box) > detail_reach_cm) {
    return {box, false};
  }
  const glm::vec3 turned = off_axis(point);
  const float waves = noise(turned / 3.4f, seed) + 0.4f * noise(turned / 1.2f, seed + 1);
  // The middle one of the three distances is small only along an edge.
  const float second = beyond.x + beyond.y + beyond.z - std::max({beyond.x, beyond.y, beyond.z}) -
                       std::min({beyond.x, beyond.y, beyond.z});
  float nick = smooth_ramp(-0.9f, -0.1f, second);
  if (nick > 0.0f) {
    nick *=
        smooth_ramp(0.05f, 1.0f, noise(turned / 1.3f, seed + 2) + 0.45f * noise(turned / 0.45f, seed + 3));
  }
  return {box + wall_waviness_cm * waves + nick_depth_cm * nick, nick > 0.12f};
}

/// The heights of the three lines between the layers.
glm::vec3 layer_lines(const glm::vec2& point, std::uint32_t seed) {
  glm::vec3 lines;
  for (int line = 0; line < 3; ++line) {
    const glm::vec3 turned = off_axis(at_height(point, 17.0f * static_cast<float>(line)));
    const float wander = noise(turned / 5.5f, seed + 4) + 0.33f * noise(turned / 1.6f, seed + 5) +
                         0.14f * noise(turned / 0.45f, seed + 12);
    const float even = blend(bed_depth_cm, loaf_top_cm, static_cast<float>(line + 1) / colour_count);
    lines[line] = even + layer_wander_cm * wander;
  }
  return lines;
}

glm::vec4 layer_shares(const glm::vec3& lines, int row) {
  const glm::vec3 below = glm::clamp(lines / cell_cm - static_cast<float>(row), 0.0f, 1.0f);
  return {below.x, below.y - below.x, below.z - below.y, 1.0f - below.z};
}

/// From 0 to 1: how much sand has crumbled from the loaf's walls, and lies here at their foot.
float skirt_at(const glm::vec3& turned, float from_loaf_cm, std::uint32_t seed) {
  const float reach_cm = 1.1f + 0.9f * noise(turned / 2.1f, seed + 14);
  const float outside = smooth_ramp(-0.5f, -0.1f, from_loaf_cm) * smooth_ramp(reach_cm, 0.0f, from_loaf_cm);
  return outside * saturate(0.65f + noise(turned / 0.7f, seed + 13));
}

/// The bed's colours are well mixed, with drifts where one has been spilt.
glm::vec4 bed_shares(const glm::vec2& point, std::uint32_t seed) {
  glm::vec4 shares;
  for (int colour = 0; colour < colour_count; ++colour) {
    const glm::vec3 turned = off_axis(at_height(point, 23.0f * static_cast<float>(colour)));
    const float spilt = noise(turned / 2.0f, seed + 6);
    shares[colour] = 1.0f + 0.16f * spilt + 0.3f * square(saturate(spilt)) +
                     0.35f * cube(saturate(noise(turned / 0.4f, seed + 11)));
  }
  return shares;
}

/// The bed lies in shallow drifts with small clods on them, and is swept level around the loaf.
float bed_height_cm(const glm::vec3& turned, float from_loaf_cm, std::uint32_t seed) {
  const float drift = noise(turned / 3.4f, seed + 7) + 0.65f * noise(turned / 1.2f, seed + 8);
  const float clod = square(saturate(noise(turned / 0.55f, seed + 10) + 0.25f * drift));
  return bed_depth_cm + smooth_ramp(-0.2f, 1.5f, from_loaf_cm) * (bed_drift_cm * drift + bed_clod_cm * clod);
}

Mass portion(float share_of_cell, const glm::vec4& shares) {
  Mass plenty{full_cell};
  return take(plenty, round_to_int(share_of_cell * full_cell), shares);
}

void lay_out_column(SandGrid& grid, ColumnId column, Rows rows, std::uint32_t seed) {
  if (!is_in_tray(column)) return;
  const glm::vec2 centre = column_centre(column);
  const glm::vec2 beyond = glm::abs(centre) - loaf_half_size_cm;
  const float from_loaf = std::max(beyond.x, beyond.y);
  const bool near_loaf = from_loaf < cell_cm;
  const glm::vec3 turned = off_axis(at_height(centre, 0.0f));
  const float skirt = from_loaf < widest_skirt_cm ? skirt_at(turned, from_loaf, seed) : 0.0f;
  const float bed_top = (bed_height_cm(turned, from_loaf, seed) + skirt_height_cm * skirt) / cell_cm;
  const glm::vec4 mixed = glm::mix(bed_shares(centre, seed), skirt_shares, smooth_ramp(0.25f, 0.5f, skirt));
  const glm::vec3 lines = near_loaf ? layer_lines(centre, seed) : glm::vec3(0.0f);

  const float stuck = near_loaf ? 0.55f * smooth_ramp(-0.4f, 0.7f, noise(turned / 0.6f, seed + 9)) : 0.0f;

  Rows loose = 0;
  for_each_row(rows & ~rows_from(near_loaf ? row_at(loaf_top_cm) + 2 : highest_bed_row + 1), [&](int row) {
    const CellId cell = cell_id(column, row);
    const LoafPoint loaf = near_loaf ? loaf_at(cell_centre(cell), seed) : LoafPoint{cell_cm, false};
    const float packed = saturate(0.5f - loaf.distance_cm / cell_cm);
    const float bed = (1.0f - packed) * saturate(bed_top - static_cast<float>(row));
    // The loaf stands on the bed, and some of its bottom layer has stuck there.
    const float own = row < bed_rows ? packed * stuck : packed;
    grid.set(cell, portion(packed + bed,
                           own * layer_shares(lines, row) + (packed + bed - own) / colour_count * mixed));
    if (loaf.nicked || row < bed_rows || bed > packed) {
      loose |= row_bit(row);
    }
  });
  grid.set_loose(column, loose);
}

}  // namespace

void lay_out_loaf(SandGrid& grid, std::uint32_t seed) {
  grid.clear();
  CellBox::whole_grid().for_each_column(
      [&](ColumnId column) { lay_out_column(grid, column, ~Rows{0}, seed); });
  remove_strays(grid, CellBox::whole_grid());
}

void restore_bed(SandGrid& grid, std::uint32_t seed) {
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const bool under_loaf =
        glm::all(glm::lessThan(glm::abs(column_centre(column)), loaf_half_size_cm + cell_cm));
    lay_out_column(grid, column, rows_between(0, under_loaf ? bed_rows - 1 : highest_bed_row), seed);
  });
}

}  // namespace pokeable::kinetic_sand
