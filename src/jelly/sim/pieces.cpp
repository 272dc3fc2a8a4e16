#include "jelly/sim/pieces.h"

#include <optional>

#include "jelly/sim/shape/mould.h"

namespace pokeable::jelly {
namespace {

constexpr int cube_shelf_cells = cells_along_edge(CubeSize::large) + 1;
const Box kept_for_a_cube{glm::ivec3(0), glm::ivec3(cube_shelf_cells)};
constexpr std::size_t vertices_kept_for_a_cube = 16'000;

/// The first corner of another box at which a box of that size fits.
std::optional<Box> find_room(const std::vector<Box>& taken, const glm::ivec3& size) {
  for (const int axis : {0, 2, 1}) {
    for (const Box& neighbour : taken) {
      const Box room{neighbour.low + axis_step(axis) * neighbour.size, size};
      const auto overlaps = [&](const Box& other) { return room.shared_with(other).count() > 0; };
      if (Box{glm::ivec3(0), shelf_space}.holds(room.last()) && std::ranges::none_of(taken, overlaps))
        return room;
    }
  }
  return std::nullopt;
}

/// Finds shelves for all but the first `unmoved` pieces. Changes nothing if there is no room.
bool shelve(const std::vector<Piece*>& pieces, std::size_t unmoved) {
  std::vector<Box> taken{kept_for_a_cube};
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const std::optional<Box> room =
        index < unmoved ? pieces[index]->shelf : find_room(taken, pieces[index]->shape.cells.size + 1);
    if (!room) return false;
    taken.push_back(*room);
  }
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    pieces[index]->shelf = taken[index + 1];
  }
  return true;
}

bool reshelve_largest_first(std::vector<Piece*> pieces) {
  // No two pieces have the same place in the list, so the order is the same everywhere.
  const std::vector<Piece*> listed = pieces;
  std::ranges::sort(pieces, {}, [&](const Piece* piece) {
    return std::pair(-piece->shape.cells.count(), std::ranges::find(listed, piece));
  });
  return shelve(pieces, 0);
}

bool meshes_fit(const std::vector<Piece*>& pieces) {
  std::size_t vertices = vertices_kept_for_a_cube;
  std::size_t indices = 6 * vertices_kept_for_a_cube;
  for (const Piece* piece : pieces) {
    vertices += piece->mesh.vertices.size();
    indices += piece->mesh.indices.size();
  }
  return vertices <= most_vertices && indices <= most_indices;
}

}  // namespace

Piece* Pieces::find(PieceId id) const {
  const auto found = std::ranges::find(pieces_, id, &Piece::id);
  return found == pieces_.end() ? nullptr : found->get();
}

int Pieces::index_of(PieceId id) const {
  const auto piece = std::ranges::find(pieces_, id, &Piece::id);
  return piece == pieces_.end() ? -1 : static_cast<int>(piece - pieces_.begin());
}

void Pieces::wake_all() const {
  for (const auto& piece : pieces_) {
    piece->wake();
  }
}

std::vector<Piece*> Pieces::replace(std::span<const PieceId> old_ids, OwnedPieces fresh) {
  const auto is_old = [&](const auto& piece) { return std::ranges::count(old_ids, piece->id) > 0; };
  std::vector<Piece*> after;
  for (const auto& piece : pieces_) {
    if (!is_old(piece)) after.push_back(piece.get());
  }
  const std::size_t kept = after.size();
  for (const auto& piece : fresh) {
    after.push_back(piece.get());
  }
  if (after.size() > most_pieces || !meshes_fit(after)) return {};
  if (!shelve(after, kept) && !reshelve_largest_first(after)) return {};

  std::erase_if(pieces_, is_old);
  for (auto& piece : fresh) {
    piece->id = ++last_id_;
    pieces_.push_back(std::move(piece));
  }
  return {after.begin() + static_cast<std::ptrdiff_t>(kept), after.end()};
}

Piece& Pieces::add_moulded_cube(CubeSize size, std::uint32_t seed) {
  Shape shape = moulded_cube(size);
  const float volume = shape.volume();
  auto piece = std::make_unique<Piece>(std::move(shape), volume,
                                       [](const Lattice::Node& node) { return NodeState{node.rest()}; });
  piece->id = ++last_id_;
  piece->inclusions = set_inclusions(size, seed);
  // The last cube may still have the kept room, but then it is the only piece.
  const bool is_taken = count() == 1 && pieces_.front()->shelf.low == kept_for_a_cube.low;
  piece->shelf = {{is_taken ? cube_shelf_cells : 0, 0, 0}, piece->shape.cells.size + 1};
  pieces_.push_back(std::move(piece));
  return *pieces_.back();
}

void Pieces::keep_only(PieceId id) {
  std::erase_if(pieces_, [&](const auto& piece) { return piece->id != id; });
}

}  // namespace pokeable::jelly
