// The worlds that the tests and the benchmarks share.
#pragma once

#include "falling_sand/sim/materials/ids.h"
#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {

inline constexpr Settings calm{.ambient_wind = 0.0f};
/// About what a page opens with.
inline constexpr Point usual_size{592, 338};

/// Puts the material in about half of the cells of the world's top half.
inline void half_fill_top(World& world, MaterialId material) {
  State state = world.snapshot();
  Random random(state.seed);
  for (int y = 0; y < world.size().y / 2; ++y) {
    for (int x = 0; x < world.size().x; ++x) {
      if (random.chance(0.5f))
        state.grid.set(state.grid.index({x, y}), world.materials().make(material, random.bits()));
    }
  }
  world.restore(state);
}

/// Boxes and blots of the materials, anywhere.
inline void splatter(World& world, std::span<const MaterialId> materials, std::uint32_t seed,
                     int count = 40) {
  Random random(seed);
  const Point size = world.size();
  for (int blot = 0; blot < count; ++blot) {
    const MaterialId material = materials[random.below(static_cast<int>(materials.size()))];
    const Point corner{random.below(size.x), random.below(size.y)};
    const Point extent{1 + random.below(size.x / 4 + 1), 1 + random.below(size.y / 4 + 1)};
    if (random.chance(0.5f)) {
      world.fill(material, corner, extent);
    } else {
      world.paint(material, corner, corner + extent, random.below(4));
    }
  }
}

inline std::vector<MaterialId> every_material(const World& world) {
  std::vector<MaterialId> ids;
  for (std::size_t id = 0; id < world.materials().all().size(); ++id) {
    ids.push_back(static_cast<MaterialId>(id));
  }
  return ids;
}

/// One edit, with any of the tools.
inline void meddle(World& world, Random& random) {
  const Point place{random.below(world.size().x), random.below(world.size().y)};
  switch (random.below(12)) {
    case 0:
      return world.call_meteor(place);
    case 1:
      return world.call_tsunami(place);
    case 2:
      return world.call_gamma_ray(place.x, 3);
    case 3:
    case 4:
      return world.blow(place, place + Point{random.below(21) - 10, random.below(21) - 10}, 14);
    case 5:
      world.add_creature(static_cast<Species>(random.below(3)), place);
      return;
    default:
      return splatter(world, every_material(world), random.bits(), 1);
  }
}

/// A landscape with oil poured over all of it, and lit.
inline void set_ablaze(World& world) {
  world.generate(1);
  const Point size = world.size();
  world.paint(id::oil, {0, size.y * 2 / 5}, {size.x, size.y * 2 / 5}, 6);
  world.step(90);
  world.paint(id::fire, {0, size.y * 3 / 5}, {size.x, size.y * 3 / 5}, size.y / 16);
}

}  // namespace pokeable::falling_sand
