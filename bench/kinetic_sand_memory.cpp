// Prints the bytes of wasm memory that the whole toy holds, view included: after its first frame, and then
// after each round of a new block, a slice, its collapse some random cuts and every other tool.
#include "bench/memory_size.h"
#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int round_count = 8;
constexpr int random_cuts_per_round = 4;

void run() {
  HostedToy toy;
  Random random(1);
  print_memory_size();
  for (int round = 0; round < round_count; ++round) {
    toy.call("newBlock");
    toy.play(1.0);
    toy.slice(lengthwise_cut(3.0f));
    toy.play(4.0);
    for (int cut = 0; cut < random_cuts_per_round; ++cut) {
      toy.slice(random_cut(random));
      toy.play(random_wait_s(random));
    }
    const Value path = to_value(random_cut(random).points_cm);
    toy.call("press", {0.0, 0.0, 600.0});
    toy.call("lift", {-5.0, 0.0, to_value({{5.0f, 9.0f}})});
    toy.call("mold", {5.0, 0.0, round % 2 == 0});
    for (const char* hook : {"rake", "roll", "smoothTray"}) {
      toy.call(hook, {path});
      toy.play(0.5);
    }
    print_memory_size();
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand

int main() {
  pokeable::kinetic_sand::run();
}
