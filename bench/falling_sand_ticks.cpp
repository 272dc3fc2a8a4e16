// Times Falling Sand's scenes with the whole engine on, and prints one JSON object for each run.
#include <cstdio>
#include <cstdlib>

#include "bench/frame_timer.h"
#include "tests/falling_sand/scenes.h"
#include "tests/falling_sand/scripts.h"

namespace pokeable::falling_sand {
namespace {

constexpr int timed_ticks = 300;
constexpr int settling_ticks = 1200;
constexpr Point small{512, 384};
constexpr Point tenfold{1620, 1214};
constexpr Point tenfold_and_wide{4096, 480};
constexpr Point full_hd{1920, 1080};

void time_ticks(World& world, const char* scene, const char* engine, int round) {
  FrameTimer timer;
  world.step(timed_ticks);
  std::printf(R"({"round":%d,"scene":"%s","size":"%dx%d","engine":"%s","tickMs":%.5f})"
              "\n",
              round, scene, world.size().x, world.size().y, engine, timer.lap_ms() / timed_ticks);
}

void time_pouring(Point size, const Engine& engine, const char* engine_name, int round) {
  for (const auto& [material, name] : {std::pair(id::sand, "sand"), std::pair(id::water, "water")}) {
    World world(size, 1, {}, engine);
    half_fill_top(world, material);
    time_ticks(world, name, engine_name, round);
    if (size != small || engine.is_reference || !engine.tiles_sleep) continue;
    world.step(settling_ticks);
    time_ticks(world, material == id::sand ? "settled sand" : "settled water", engine_name, round);
  }
}

void time_landscapes(int round) {
  World world(small);
  world.generate(1);
  time_ticks(world, "landscape", "fast", round);
  set_ablaze(world);
  time_ticks(world, "burning", "fast", round);
}

/// Its cells fall on stone and on some ice, which they react with. Every one has its turn in every tick.
void time_script(int round) {
  constexpr Point block{400, 128};
  World world(small);
  const MaterialId brine = load_plugin(world, plugin_source("Brine", R"(
      if react(x, y, material_id("Ice"), material_id("Water")) { return; }
      liquid(x, y, 4);)"));
  world.fill(id::ice, {0, small.y - 4}, {100, 4});
  world.fill(brine, {56, 100}, block);
  time_ticks(world, "50,000 scripted cells", "fast", round);
  if (world.counts()[brine] < 50'000 || world.script_operations() >= script_operations_per_tick) std::abort();
}

}  // namespace
}  // namespace pokeable::falling_sand

int main() {
  using namespace pokeable::falling_sand;
  for (int round = 0; round < pokeable::round_count; ++round) {
    time_pouring(small, {}, "fast", round);
    time_pouring(small, {.is_reference = true}, "reference", round);
    time_landscapes(round);
    time_script(round);
    time_pouring(tenfold, {}, "fast", round);
    time_pouring(tenfold_and_wide, {}, "fast", round);
    time_pouring(small, {.tiles_sleep = false}, "sleepless", round);
    time_pouring(tenfold, {.tiles_sleep = false}, "sleepless", round);
    time_pouring(full_hd, {}, "fast", round);
#if !defined(__wasm__)
    time_pouring(full_hd, {.threads = 2}, "two threads", round);
#endif
  }
}
