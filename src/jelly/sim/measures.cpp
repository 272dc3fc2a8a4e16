#include "jelly/sim/measures.h"

#include <iterator>

#include "jelly/sim/contact/drawn_solid.h"
#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

auto sum_over(const JellyWorld& world, auto measure) {
  decltype(measure(world.pieces()[0])) sum{};
  for (const auto& piece : world.pieces()) {
    sum += measure(*piece);
  }
  return sum;
}

int open_edges_of(const Piece& piece) {
  const std::vector<std::uint32_t>& indices = piece.mesh.indices;
  std::vector<std::uint64_t> rising;
  std::vector<std::uint64_t> falling;
  for (std::size_t corner = 0; corner < indices.size(); ++corner) {
    const std::uint64_t from = indices[corner];
    const std::uint64_t to = indices[corner % 3 == 2 ? corner - 2 : corner + 1];
    (from < to ? rising : falling).push_back(std::min(from, to) << 32 | std::max(from, to));
  }
  std::ranges::sort(rising);
  std::ranges::sort(falling);
  std::vector<std::uint64_t> unmatched;
  std::ranges::set_symmetric_difference(rising, falling, std::back_inserter(unmatched));
  return static_cast<int>(unmatched.size());
}

}  // namespace

float volume_share(const JellyWorld& world) {
  return sum_over(world, [](const Piece& piece) { return piece.body.motion().volume; }) /
         world.first_volume();
}

float drawn_volume_share(const JellyWorld& world) {
  return sum_over(world,
                  [](const Piece& piece) { return enclosed_volume(piece.mesh, piece.drawn_vertices()); }) /
         world.first_volume();
}

float largest_strain(const JellyWorld& world) {
  float stretch = 1.0f;
  for (const auto& piece : world.pieces()) {
    stretch = std::max(stretch, std::ranges::max(piece->body.stretches()));
  }
  return stretch - 1.0f;
}

float kinetic_energy(const JellyWorld& world) {
  return sum_over(world, [](const Piece& piece) {
    return 0.5f * piece.body.rest_volume() * square(piece.body.motion().speed);
  });
}

int inverted_cells(const JellyWorld& world) {
  return sum_over(world, [](const Piece& piece) { return piece.body.inverted_cells(); });
}

int open_edges(const JellyWorld& world) {
  return sum_over(world, open_edges_of);
}

float deepest_overlap(const JellyWorld& world) {
  std::vector<DrawnSolid> solids;
  for (const auto& piece : world.pieces()) {
    solids.emplace_back(piece->mesh, piece->drawn_vertices());
  }
  float deepest = 0.0f;
  for (const DrawnSolid& solid : solids) {
    for (const glm::vec3& point : solid.vertices()) {
      deepest = std::max(deepest, -gap_to_stage(point));
      for (const DrawnSolid& other : solids) {
        if (&other != &solid) deepest = std::max(deepest, other.depth_of(point));
      }
    }
  }
  return deepest;
}

std::uint64_t state_hash(const JellyWorld& world) {
  StateHash state;
  for (const auto& piece : world.pieces()) {
    state.add(piece->mesh.vertices.size());
    for (NodeIndex node = 0; node < piece->body.node_count(); ++node) {
      state.add(piece->body.position(node));
      state.add(piece->body.velocity(node));
    }
    for (const glm::vec3& shift : piece->skin_shifts().all()) {
      state.add(shift);
    }
  }
  return state.value();
}

}  // namespace pokeable::jelly
