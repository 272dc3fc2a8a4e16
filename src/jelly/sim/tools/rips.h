// Tears that are running.
//
// When a shell's first bond fails, the piece is divided along the shell and the parts are bonded again. Those
// bonds then fail one by one, the most stretched first and those at the crack's tip soonest.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/hash.h"
#include "jelly/sim/shape/divide.h"
#include "jelly/sim/tools/seam.h"
#include "jelly/sim/tools/strands.h"
#include "jelly/sim/tools/weak_shell.h"

namespace pokeable::jelly {

class Rips {
 public:
  struct Rip {
    /// Its first piece is the chunk.
    Seam seam;
    WeakShell shell;
    std::size_t first_bond_count;
    Grid<std::uint8_t> has_failed;
    float age_s = 0.0f;
  };

  explicit Rips(std::uint32_t seed) : random_(seed) {}

  /// `division` is the piece divided along the shell. Returns the new pieces, or nothing if it was too small
  /// to divide or there is no room for another.
  std::vector<Piece*> open(Pieces& pieces, const Piece& piece, const WeakShell& shell,
                           std::vector<Part> division, Events& events);

  /// Call this before each tick.
  void prepare(const Pieces& pieces);
  /// One substep.
  void solve(const Pieces& pieces) const;
  /// One tick.
  void wear(const Pieces& pieces, float breaking_stretch, Events& events);
  void clear();

  const std::vector<Rip>& all() const { return rips_; }
  const Strands& strands() const { return strands_; }
  bool is_tearing(PieceId piece) const;
  int bonds_broken() const { return bonds_broken_; }

 private:
  void wear_bonds(Rip& rip, const Piece& chunk, const Piece& rest, float breaking_stretch);
  void draw_strand(const Rip& rip, const Piece& chunk, const Piece& rest, const glm::ivec3& place);

  Random random_;
  std::vector<Rip> rips_;
  Strands strands_;
  int bonds_broken_ = 0;
};

}  // namespace pokeable::jelly
