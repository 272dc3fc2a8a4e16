// Divides a failing region into the pieces that it will break into.
//
// Rough lumps are carved out of it, largest first, and what is left between them becomes the smallest
// pieces. That gives a heavy-tailed spread of sizes, and none of the flat sides of a Voronoi diagram.
// The larger lumps are tall, and start where two layers meet, so that each has layers of its own.
// Neighbouring pieces form plates, between which the main cracks run. No lump takes in a slab's brink, a
// ragged strip along its top edges, which is the first to crumble, or its crushed foot.
#pragma once

#include <span>
#include <vector>

#include "engine/core/hash.h"
#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {

/// How much of a region's top edge is a brink.
enum class Brink : std::uint8_t { none, patchy, unbroken };

class Partition {
 public:
  static constexpr int no_piece = -1;

  Partition();

  /// About how many pieces a region of so many cells gives.
  static int expected_pieces(int cells, float clump_size);

  void begin(const SandGrid& grid, const Region& region, float clump_size, std::uint32_t seed,
             Brink brink = Brink::none);
  /// Works until `budget`, counted in cells, is spent. True when the partition is complete.
  bool advance(const SandGrid& grid, int& budget);

  [[nodiscard]] int piece_count() const { return static_cast<int>(pieces_.size()); }
  [[nodiscard]] int owner(CellId cell) const { return owners_[cell] - 1; }
  [[nodiscard]] int plate(int piece) const { return pieces_[piece].plate; }
  /// Whether it is only what was left between other pieces.
  [[nodiscard]] bool is_filler(int piece) const { return pieces_[piece].is_filler; }
  [[nodiscard]] bool is_brink(int piece) const { return pieces_[piece].is_brink; }
  /// Its solid cells, then the part-filled ones around them.
  [[nodiscard]] std::span<const CellId> cells(int piece) const;
  [[nodiscard]] std::span<const CellId> solid_cells(int piece) const {
    return cells(piece).first(pieces_[piece].solid_count);
  }

 private:
  struct Piece {
    int plate = 0;
    bool is_filler = false;
    bool is_brink = false;
    int solid_count = 0;
    int first = 0;
    int count = 0;
  };

  [[nodiscard]] bool can_seed_lump(const SandGrid& grid, CellId cell, float radius_cells) const;
  [[nodiscard]] bool is_deep_enough(CellId cell, float radius_cells) const;
  [[nodiscard]] bool is_clear_around(CellId cell, float radius_cells) const;
  [[nodiscard]] bool is_in_foot(CellId cell) const;
  [[nodiscard]] bool is_on_brink(const SandGrid& grid, CellId cell) const;
  int carve(const SandGrid& grid, CellId seed, float radius_cells);
  int plate_at(const glm::vec3& point_cm);
  void sort_by_piece(const SandGrid& grid);

  /// By cell: its piece plus one, or zero.
  std::vector<std::uint16_t> owners_;
  RegionMap region_;
  std::vector<CellId> shuffled_;
  std::vector<CellId> sorted_;
  std::vector<CellId> frontier_;
  std::vector<Piece> pieces_;
  std::vector<glm::vec3> plate_centres_cm_;
  Random random_;
  std::uint32_t seed_ = 0;
  Brink brink_ = Brink::none;
  bool has_layers_ = false;
  float scale_ = 1.0f;
  std::size_t size_class_ = 0;
  std::size_t next_seed_ = 0;
  int carved_in_class_ = 0;
};

}  // namespace pokeable::kinetic_sand
