// Fuzzes the reader of world files, and then the simulation with whatever the reader accepts.
//
// Random bytes would stop at the checksum or be scrambled by the compression. So most mutations open the file
// first, change a section, an unpacked list or a cell, and seal it again.
#include <cstring>
#include <glm/common.hpp>

#include "falling_sand/sim/saving/lists.h"
#include "falling_sand/sim/saving/packing.h"
#include "falling_sand/sim/saving/sections.h"
#include "falling_sand/sim/world.h"
#include "tests/fuzz/require.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace pokeable::falling_sand::saving {
namespace {

constexpr int most_simulated_cells = 128 * 128;
/// Each may be a meteor, and every one of those may burst.
constexpr std::size_t most_simulated_debris = 256;
constexpr int simulated_ticks = 5;

bool is_modest(const State& state) {
  return state.grid.size.x * state.grid.size.y <= most_simulated_cells &&
         state.debris.size() <= most_simulated_debris;
}

void run_on_and_save(const SavedWorld& saved) {
  World world(saved.state.grid.size, saved.state.seed, saved.settings);
  for (const PluginRecord& plugin : saved.plugins) {
    // It stands in for whatever the script would have made.
    constexpr std::array phases{Phase::still, Phase::gas, Phase::powder, Phase::liquid};
    const Phase phase = phases[plugin.name.size() % phases.size()];
    world.add_material({.name = plugin.name, .moves = {.phase = phase, .density = 90}});
  }
  world.restore(saved.state);
  world.step(simulated_ticks);

  const WorldReading again = read_world(write_world(world.state(), saved.settings, saved.plugins));
  require(again.world != nullptr, again.error);
  require(hash_of(again.world->state) == world.hash(), "The state changed in saving");
  require(again.world->settings == saved.settings, "The settings changed in saving");
  require(again.world->plugins == saved.plugins, "The plugins changed in saving");
}

void check(BufferView file) {
  const WorldReading reading = read_world(file);
  require((reading.world == nullptr) != reading.error.empty(), "A reading needs a world or else an error");
  if (reading.world && is_modest(reading.world->state)) run_on_and_save(*reading.world);
}

void mutate_bytes(Buffer& bytes) {
  constexpr std::size_t most_growth = 64;
  const std::size_t size = bytes.size();
  bytes.resize(size + most_growth);
  bytes.resize(LLVMFuzzerMutate(bytes.data(), size, bytes.size()));
}

template <typename Value>
void mutate_value(Value& value) {
  std::array<std::uint8_t, sizeof value> bytes{};
  std::memcpy(bytes.data(), &value, sizeof value);
  LLVMFuzzerMutate(bytes.data(), bytes.size(), bytes.size());
  value = std::bit_cast<Value>(bytes);
}

void mutate_section(Section& section, Random& random) {
  constexpr std::array packed{tag::settings, tag::plugins, tag::materials, tag::actors};
  const bool opens = std::ranges::count(packed, section.tag) > 0 && random.chance(0.9f);
  std::optional<Buffer> list = opens ? unpack(section.content, most_actors_bytes) : std::nullopt;
  mutate_bytes(list ? *list : section.content);
  if (list) section.content = pack(*list);
}

template <typename List>
void mutate_one_of(List& list, Random& random) {
  if (!list.empty()) mutate_value(list[random.below(static_cast<int>(list.size()))]);
}

/// Copies one cell over a small box, or changes it first.
void mutate_cells(Grid& grid, Point source, Random& random) {
  Cell cell = grid[source];
  if (random.chance(0.7f)) mutate_value(cell);
  const Point corner{random.below(grid.size.x), random.below(grid.size.y)};
  const Point end = glm::min(corner + 1 + Point{random.below(6), random.below(6)}, grid.size);
  for (int y = corner.y; y < end.y; ++y) {
    for (int x = corner.x; x < end.x; ++x) {
      grid.set(grid.index({x, y}), cell);
    }
  }
}

/// Keeps the cells of the bottom left, and the actors that are still within the world.
void resize(State& state, Point size) {
  Grid grid(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Point old(x, y + state.grid.size.y - size.y);
      if (state.grid.holds(old)) grid.set(grid.index({x, y}), state.grid[old]);
    }
  }
  state.grid = grid;
  state.wind = Wind(size);
  state.script_progress = 0;
  state.debris.update_each([&](const Debris& debris) { return grid.holds(cell_of(debris.position)); });
  state.creatures.update_each(
      [&](const Creature& creature) { return grid.holds(cell_of(creature.position)); });
  state.saplings.update_each([&](const Sapling& tree) { return grid.holds(tree.foot); });
  state.tsunamis.update_each([&](const Tsunami& wave) { return grid.holds(wave.front); });
  state.gamma_rays.update_each([&](const GammaRay& ray) { return grid.holds({ray.x, ray.depth}); });
  state.flashes.clear();
}

void mutate_state(State& state, Random& random) {
  const Point place{random.below(state.grid.size.x), random.below(state.grid.size.y)};
  switch (random.below(12)) {
    case 0:
      return mutate_one_of(state.debris, random);
    case 1:
      return mutate_one_of(state.creatures, random);
    case 2:
      return mutate_one_of(state.saplings, random);
    case 3:
      return mutate_one_of(state.tsunamis, random);
    case 4:
      return mutate_one_of(state.gamma_rays, random);
    case 5:
      return mutate_value(state.grid.heat[state.grid.index(place)]);
    case 6: {
      glm::i16vec2 gust = state.wind.gust(place);
      mutate_value(gust);
      return state.wind.set_gust_in(place / Wind::patch_size, gust);
    }
    case 7:
      return resize(state, {1 + random.below(80), 1 + random.below(80)});
    default:
      return mutate_cells(state.grid, place, random);
  }
}

Buffer mutated(Buffer file, Random& random) {
  if (random.chance(0.5f)) {
    const WorldReading reading = read_world(file);
    if (reading.world && is_modest(reading.world->state)) {
      mutate_state(reading.world->state, random);
      return write_world(reading.world->state, reading.world->settings, reading.world->plugins);
    }
  }
  std::vector<Section> sections = unseal(file).sections;
  if (sections.empty() || random.chance(0.05f)) {
    mutate_bytes(file);
    return file;
  }
  Section& section = sections[random.below(static_cast<int>(sections.size()))];
  if (random.chance(0.03f)) {
    mutate_value(section.tag[random.below(4)]);
  } else {
    mutate_section(section, random);
  }
  return seal(sections);
}

}  // namespace
}  // namespace pokeable::falling_sand::saving

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  pokeable::falling_sand::saving::check({data, size});
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  pokeable::Random random(seed);
  const auto file = pokeable::falling_sand::saving::mutated({data, data + size}, random);
  if (file.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(file, data);
  return file.size();
}
