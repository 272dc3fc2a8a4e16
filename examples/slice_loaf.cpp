// Cuts a slice from the front of the loaf, and watches it fall.
#include <pokeable/kinetic_sand.h>

#include <cstdio>

int main() {
  pokeable::KineticSand sand;
  const pokeable::KineticSand::Point on_slice{0.0f, 2.5f};
  std::printf("Before: %.1f cm high, %.0f cm3\n", sand.height_at(on_slice), sand.volume_cm3());

  sand.slice({{13.0f, 1.5f}, {-13.0f, 1.5f}});
  sand.step(4.0);
  std::printf("After: %.1f cm high, %.0f cm3\n", sand.height_at(on_slice), sand.volume_cm3());
  std::printf("Triangles: %zu\n", sand.surface().mesh.indices.size() / 3);
}
