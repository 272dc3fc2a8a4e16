// Drops lava into a lake.
#include <pokeable/falling_sand.h>

#include <cinttypes>
#include <cstdio>

int main() {
  pokeable::FallingSand world(200, 100);
  world.fill("Water", 0, 80, 200, 20);
  world.fill("Lava", 90, 40, 20, 10);
  world.step(120);

  const auto counts = world.counts();
  std::printf("Steam: %d, stone: %d\n", counts.at("Steam"), counts.at("Stone"));
  std::printf("Hash: %016" PRIx64 "\n", world.hash());
}
