// Prints the bytes of wasm memory that the whole toy holds, view included: after its first frame, and then
// after each round of tearing, dicing and smooshing the large cube with X-ray on. It is reset every other
// round.
#include "bench/memory_size.h"
#include "tests/jelly/hosted_jelly.h"

int main() {
  constexpr int round_count = 6;
  pokeable::jelly::HostedJelly toy;
  pokeable::print_memory_size();
  toy.call("set", {"xray", true});
  toy.call("set", {"size", "large"});
  for (int round = 0; round < round_count; ++round) {
    toy.play(2.0);
    toy.call("setTool", {"stretch"});
    toy.tear_off_the_corner();
    toy.dice(48);
    toy.play(1.0);
    toy.smoosh_everything();
    toy.play(0.2);
    if (round % 2 == 1) toy->press("reset");
    pokeable::print_memory_size();
  }
}
