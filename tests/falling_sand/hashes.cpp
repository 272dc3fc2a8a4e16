// Prints the state's hash through every material and tool, with each engine, for comparing builds. It does
// the same for the world's file, and for a world made from a picture.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "falling_sand/sim/making/picture.h"
#include "falling_sand/sim/saving/world_file.h"
#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {
namespace {

/// The run goes on from what is read back.
void print_and_reload_file(World& world) {
  const std::vector<std::uint8_t> file = write_world(world.state(), world.settings(), {});
  StateHash sum;
  for (const std::uint8_t byte : file) {
    sum.add(byte);
  }
  std::printf("  file of %zu bytes: %016" PRIx64 "\n", file.size(), sum.value());
  const WorldReading reading = read_world(file);
  if (!reading.world) std::abort();
  world.restore(reading.world->state);
}

void print_picture() {
  constexpr Point size{90, 70};
  std::vector<std::uint8_t> rgba(4 * size.x * size.y);
  Random random(3);
  std::ranges::generate(rgba, [&] { return static_cast<std::uint8_t>(random.bits()); });
  const World world({131, 77});
  const State state = state_from_picture({size, rgba}, world.materials(), world.size(), 1);
  std::printf("picture: %016" PRIx64 "\n", hash_of(state));
}

void print_run(Point size, const Settings& settings, const Engine& engine) {
  World world(size, 1, settings, engine);
  world.generate(static_cast<std::uint32_t>(size.x));
  Random random(7);
  for (int round = 0; round < 6; ++round) {
    for (int edit = 0; edit < 12; ++edit) {
      meddle(world, random);
      world.step(5);
    }
    std::printf("%dx%d at %u: %016" PRIx64 "\n", size.x, size.y, world.state().tick, world.hash());
    print_and_reload_file(world);
  }
}

}  // namespace
}  // namespace pokeable::falling_sand

int main() {
  using namespace pokeable::falling_sand;
  print_run(usual_size, {}, {.threads = 3});
  print_run({131, 77}, {}, {});
  print_run({131, 77}, {}, {.is_reference = true});
  print_run({97, 113}, {.gravity = -0.6f, .ambient_wind = 1.0f}, {.tiles_sleep = false});
  print_run({75, 50}, {.strict_step = true}, {});
  print_picture();
}
