// Prints the bytes of wasm memory that the whole toy holds, view included: after its first frame, and then
// after each round of drenching and burning a new landscape. The steps of undo fill up in the first rounds.
#include "bench/memory_size.h"
#include "tests/falling_sand/play/hosted_world.h"

int main() {
  constexpr int round_count = 8;
  constexpr int strokes_per_tool = 6;
  pokeable::falling_sand::HostedWorld world;
  pokeable::print_memory_size();
  world.call("set", {"brushSize", 20});
  const auto width = static_cast<int>(world.state()["width"].number());
  for (int round = 0; round < round_count; ++round) {
    world.call("generate", {round});
    for (const char* tool : {"Oil", "Lava", "Water", "Meteor"}) {
      world.call("setTool", {tool});
      for (int stroke = 0; stroke < strokes_per_tool; ++stroke) {
        world.drag({width * stroke / strokes_per_tool, 40}, {width * (stroke + 1) / strokes_per_tool, 60});
        world.play(0.25);
      }
    }
    pokeable::print_memory_size();
  }
}
