#include "falling_sand/sim/step/heat.h"

namespace pokeable::falling_sand {
namespace {

/// A material's entries in the tables, for one cell or for eight.
template <typename Number>
struct Conduction {
  Number conductivity;
  Number temperature;
  Number grip;
  Number convection;
};

/// `heat(offset)` reads the field from the cell's own index.
template <typename Number, typename Read>
Number conduct(const Conduction<Number>& material, Read heat, int row_below) {
  const Number here = heat(0);
  const Number around = heat(-1) + heat(1) + heat(-row_below) + heat(row_below) - 4 * here;
  const Number natural = (material.temperature - heat_step_bias) * (1 << heat_step_shift);
  return here + scale_q15(around, material.conductivity << share_shift) +
         scale_q15(natural - here, material.grip << share_shift) +
         scale_q15(heat(row_below) - here, material.convection << share_shift);
}

}  // namespace

Heat next_heat(const Scene& scene, Index at) {
  const MaterialTables& tables = scene.materials.tables();
  const MaterialId id = scene.grid.material[at];
  const Conduction<int> material{tables.conductivity[id], tables.temperature[id], tables.grip[id],
                                 tables.convection[id]};
  const auto heat = [&](int offset) -> int { return scene.grid.heat[at + offset]; };
  const int next = conduct(material, heat, scene.down.y * scene.grid.stride);
  return static_cast<Heat>(next - std::clamp(next, -1, 1));
}

bool conduct_strip(const Scene& scene, Index first, std::span<Heat> next) {
  const MaterialTables& tables = scene.materials.tables();
  const int row_below = scene.down.y * scene.grid.stride;
  const Heat* const field = scene.grid.heat.data();
  const Bytes ids = load_bytes(&scene.grid.material[first]);
  const Conduction<Bytes> entries{tables.conductivity[ids], tables.temperature[ids], tables.grip[ids],
                                  tables.convection[ids]};
  Shorts warmth{};
  for (const int half : {0, 1}) {
    const Index at = first + half * short_lane_count;
    const Conduction<Shorts> material{widen(entries.conductivity, half), widen(entries.temperature, half),
                                      widen(entries.grip, half), widen(entries.convection, half)};
    const auto heat = [&](int offset) { return load_lanes<Shorts>(field + at + offset); };
    Shorts result = conduct(material, heat, row_below);
    // A comparison gives -1 where it holds.
    result += (result > 0) - (result < 0);
    store_lanes(&next[at], result);
    warmth |= result;
  }
  return any_byte(std::bit_cast<Bytes>(warmth) != 0);
}

}  // namespace pokeable::falling_sand
