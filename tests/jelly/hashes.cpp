// Prints the state's hash through every tool and the demo, for comparing builds.
#include <cstdio>

#include "engine/toy/command_arguments.h"
#include "jelly/play/demo.h"
#include "tests/jelly/scenes.h"

namespace pokeable::jelly {
namespace {

void print(const char* what, const JellyWorld& world) {
  std::printf("%s, %d pieces: %s\n", what, world.piece_count(), hexadecimal(state_hash(world)).c_str());
}

void print_every_tool(CubeSize size, const Material& material) {
  JellyWorld world(size, 3, material);
  Player player(world);
  world.poke(spot_near(player.largest(), up), 1.0f);
  world.finger().release();
  player.wait(0.5f);
  print("poked", world);
  for (int tear = 0; tear < 3; ++tear) {
    player.tear(player.largest());
  }
  print("torn", world);
  player.dice(8);
  player.fling_everything(6.0f);
  player.wait(1.0f);
  print("diced and flung", world);
  player.wait_for_rest();
  print("at rest", world);
  player.smoosh_everything();
  print("smooshed", world);
  world.remould(CubeSize::medium);
  player.wait(1.5f);
  print("remoulded", world);
}

void print_demo() {
  JellyWorld world;
  Demo demo(world);
  for (const double time_s : {0.5, 1.0, 2.2, 3.0, 3.8}) {
    demo.seek(time_s);
    print("demo", world);
  }
}

}  // namespace
}  // namespace pokeable::jelly

int main() {
  using namespace pokeable::jelly;
  print_every_tool(CubeSize::medium, {});
  print_every_tool(CubeSize::small, {.softness = 1.0f, .gravity = 0.2f});
  print_demo();
}
