// Prints the state's hash through every material and tool, with each engine, for comparing builds. It does
// the same for the world's file, and for a world made from a picture.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "falling_sand/sim/making/picture.h"
#include "falling_sand/sim/saving/world_file.h"
#include "tests/falling_sand/scenes.h"
#include "tests/falling_sand/scripts.h"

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

void print_scripted_run() {
  World world({90, 60});
  world.generate(2);
  for (const char* update :
       {"if !react(x, y, material_id(\"Water\"), 4) { liquid(x, y, 5); }", "gas(x, y, 2);",
        "if sin(x * 0.7) < 0.5 { powder(x, y); } emit(x, y, 1, 50);", "for i in 0..40000 {}"}) {
    const auto number = static_cast<int>(world.plugins().size());
    const MaterialId material = load_plugin(world, plugin_source("P" + std::to_string(number), update));
    world.fill(material, {5 + 20 * number, 10}, {12, 8});
  }
  for (int round = 0; round < 3; ++round) {
    world.step(10);
    std::printf("scripted: %016" PRIx64 " after %" PRIu64 " operations\n", world.hash(),
                world.script_operations());
  }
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
  print_scripted_run();
  print_picture();
}
