// Prints the state's hash through every material and tool, with each engine, for comparing builds.
#include <cinttypes>
#include <cstdio>

#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {
namespace {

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
}
