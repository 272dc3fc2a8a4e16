// Times the writing and reading of world files, and prints one line for each world.
#include <cstdio>
#include <cstdlib>

#include "bench/frame_timer.h"
#include "falling_sand/sim/saving/world_file.h"
#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {
namespace {

constexpr Point largest_size{2048, 1152};

/// Each time is that of the last round.
void time_file(const World& world, const char* scene) {
  std::vector<std::uint8_t> file;
  double write_ms = 0.0;
  double read_ms = 0.0;
  for (int round = 0; round < round_count; ++round) {
    FrameTimer timer;
    file = write_world(world.state(), world.settings(), {});
    write_ms = timer.lap_ms();
    if (!read_world(file).world) std::abort();
    read_ms = timer.lap_ms();
  }
  std::printf("%4d x %-4d  %-24s %7.1f KB, %5.1f ms to write, %5.1f ms to read\n", world.size().x,
              world.size().y, scene, static_cast<double>(file.size()) / 1000.0, write_ms, read_ms);
}

void time_files(Point size) {
  World world(size);
  time_file(world, "empty");
  world.generate(1);
  world.step(600);
  time_file(world, "landscape at tick 600");
  set_ablaze(world);
  world.step(120);
  time_file(world, "landscape ablaze");
  world.clear();
  world.fill(id::water, {0, 0}, size);
  time_file(world, "full of poured water");
}

}  // namespace
}  // namespace pokeable::falling_sand

int main() {
  using namespace pokeable::falling_sand;
  time_files(usual_size);
  time_files(largest_size);
}
