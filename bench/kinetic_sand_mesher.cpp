// Our side of the comparison in isosurface-race.ts. Meshes a whole tray with a collapsed slice in it, and
// prints the times and the field, as JSON.
#include <memory>

#include "bench/frame_timer.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int meshing_count = 40;

/// Up to the top of the sand, with x changing fastest. Each pair is a fill and how many cells in a row have
/// it.
void print_field(const SandGrid& grid) {
  int height = 0;
  CellBox::whole_grid().for_each_column(
      [&](ColumnId column) { height = std::max(height, top_of(grid.column(column).filled) + 1); });
  std::printf(R"("size":[%d,%d,%d],"runs":[)", cells_x + 2, height, cells_z + 2);
  int fill = 0;
  int length = 0;
  for (int z = -1; z <= cells_z; ++z) {
    for (int y = 0; y < height; ++y) {
      for (int x = -1; x <= cells_x; ++x, ++length) {
        const int next = grid.fill(cell_id(column_id(x, z), y));
        if (next != fill) std::printf("[%d,%d],", std::exchange(fill, next), std::exchange(length, 0));
      }
    }
  }
  std::printf("[%d,%d]]", fill, length);
}

void run() {
  const auto world = std::make_unique<SandWorld>();
  Player player(*world);
  player.make(lengthwise_cut(3.0f));
  player.run_until_asleep();

  SandGrid grid = world->grid();
  GridSurface surface;
  QuadMesh builder;
  FrameTimer timer;
  std::printf(R"({"timesMs":[)");
  for (int meshing = 0; meshing < meshing_count; ++meshing) {
    for_each_chunk(CellBox::whole_grid(), [&](int chunk) { grid.set_staleness(chunk, Staleness::urgent); });
    timer.lap_ms();
    surface.update(grid, builder, 0);
    std::printf("%s%.4f", meshing == 0 ? "" : ",", timer.lap_ms());
  }
  std::uint32_t indices = 0;
  for (const Mesh& mesh : surface.meshes()) {
    indices += mesh.indices.count;
  }
  std::printf(R"(],"triangles":%u,)", indices / 3);
  print_field(grid);
  std::puts("}");
}

}  // namespace
}  // namespace pokeable::kinetic_sand

int main() {
  pokeable::kinetic_sand::run();
}
