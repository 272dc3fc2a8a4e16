// All the pieces, and the limits on them.
//
// A change that would pass a limit is refused whole, so no jelly is ever lost, and the view always has room.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "jelly/sim/piece.h"

namespace pokeable::jelly {

/// The view's textures, in cells. Each piece has a box in them, one cell longer each way than its own.
inline constexpr glm::ivec3 shelf_space{48, 24, 48};
inline constexpr std::size_t most_vertices = 140'000;
inline constexpr std::size_t most_indices = 7 * most_vertices;
/// While the jelly is remoulded, the new cube stands among the old pieces.
inline constexpr int most_drawn_pieces = most_pieces + 1;

using OwnedPieces = std::vector<std::unique_ptr<Piece>>;

class Pieces {
 public:
  /// Null once the piece has been replaced.
  Piece* find(PieceId id) const;
  /// Its place in the list, or -1 likewise.
  int index_of(PieceId id) const;
  int count() const { return static_cast<int>(pieces_.size()); }
  Piece& operator[](std::size_t index) const { return *pieces_[index]; }
  auto begin() const { return pieces_.begin(); }
  auto end() const { return pieces_.end(); }
  void wake_all() const;

  /// Returns the new pieces, or nothing if they would pass a limit.
  std::vector<Piece*> replace(std::span<const PieceId> old_ids, OwnedPieces fresh);
  /// Room is always kept for one.
  Piece& add_moulded_cube(CubeSize size, std::uint32_t seed);
  void keep_only(PieceId id);

 private:
  OwnedPieces pieces_;
  PieceId last_id_ = 0;
};

}  // namespace pokeable::jelly
