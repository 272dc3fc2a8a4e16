#include "falling_sand/sim/state.h"

#include <bit>
#include <cstring>

#include "engine/core/hash.h"

namespace pokeable::falling_sand {
namespace {

template <typename Item>
void add_plane(StateHash& sum, const std::vector<Item>& plane) {
  const auto bytes = std::as_bytes(std::span(plane));
  for (std::size_t first = 0; first < bytes.size(); first += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[first], std::min(sizeof word, bytes.size() - first));
    sum.add(word);
  }
}

void add_all(StateHash& sum, std::initializer_list<std::int64_t> numbers) {
  for (const std::int64_t number : numbers) {
    sum.add(static_cast<std::uint64_t>(number));
  }
}

}  // namespace

std::uint64_t hash_of(const State& state) {
  StateHash sum;
  const Grid& grid = state.grid;
  add_all(sum, {grid.size.x, grid.size.y, state.seed, state.tick});
  for (const auto* plane : {&grid.material, &grid.weight, &grid.motion, &grid.tone}) {
    add_plane(sum, *plane);
  }
  add_plane(sum, grid.heat);
  add_plane(sum, state.wind.gusts());
  for (const auto& [position, velocity, cell] : state.debris) {
    add_all(sum, {position.x, position.y, velocity.x, velocity.y, std::bit_cast<std::uint32_t>(cell)});
  }
  for (const auto& [species, nature, position, velocity, facing, distress] : state.creatures) {
    add_all(sum, {static_cast<int>(species), nature, position.x, position.y, velocity.x, velocity.y, facing,
                  distress});
  }
  for (const auto& [foot, nature, height, age] : state.saplings) {
    add_all(sum, {foot.x, foot.y, nature, height, age});
  }
  for (const auto& [front, heading, height, age, loan] : state.tsunamis) {
    add_all(sum, {front.x, front.y, heading, height, age, loan});
  }
  for (const auto& [x, radius, depth, age] : state.gamma_rays) {
    add_all(sum, {x, radius, depth, age});
  }
  if (state.script_progress != 0) sum.add(static_cast<std::uint64_t>(state.script_progress));
  return sum.value();
}

}  // namespace pokeable::falling_sand
