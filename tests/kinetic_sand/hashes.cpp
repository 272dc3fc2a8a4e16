// Prints the state's hash through scripted cuts, every tool, the demo and a pointer's drag, for comparing
// builds.
#include <cinttypes>
#include <cstdio>

#include "kinetic_sand/sim/measures.h"
#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

void print_random_cuts(float cohesion) {
  const auto world = std::make_unique<SandWorld>();
  world->material().cohesion = cohesion;
  Player player(*world);
  Random random(7);
  for (int cut = 0; cut < 6; ++cut) {
    player.make(random_cut(random));
    player.wait(random_wait_s(random));
    std::printf("cohesion %.1f, tick %u: %016" PRIx64 "\n", cohesion, world->tick(), state_hash(*world));
  }
}

void print_random_tools() {
  const auto world = std::make_unique<SandWorld>();
  Player player(*world);
  Random random(3);
  for (int gesture = 0; gesture < 24; ++gesture) {
    player.use_random_tool(random);
    if (gesture == 20) world->smooth_tray();
    std::printf("gesture %d, tick %u: %016" PRIx64 "\n", gesture, world->tick(), state_hash(*world));
  }
}

void print_demo() {
  HostedToy toy({.demo = true});
  for (const double time_s : {0.0, 1.5, 2.6, 3.4}) {
    toy.call("seek", {time_s});
    std::printf("demo at %.1f s: %s\n", time_s, toy.hash().c_str());
  }
}

void print_drag() {
  HostedToy toy;
  toy.play(3.0, 60, drag_events({500.0f, 330.0f}, {620.0f, 720.0f}));
  std::printf("drag with %g slices: %s\n", toy.slices(), toy.hash().c_str());
}

}  // namespace
}  // namespace pokeable::kinetic_sand

int main() {
  for (const float cohesion : {0.0f, 0.5f, 1.0f}) {
    pokeable::kinetic_sand::print_random_cuts(cohesion);
  }
  pokeable::kinetic_sand::print_random_tools();
  pokeable::kinetic_sand::print_demo();
  pokeable::kinetic_sand::print_drag();
}
