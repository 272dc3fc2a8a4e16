// One connected lump of jelly. Its shape never changes: a cut, a tear or a merge makes new pieces.
#pragma once

#include <cstdint>
#include <vector>

#include "jelly/sim/body/skin_shifts.h"
#include "jelly/sim/inclusions.h"
#include "jelly/sim/shape/divide.h"

namespace pokeable::jelly {

using PieceId = std::uint32_t;

/// Jelly gives way around a pull, which keeps the stretch local and draws it into a neck.
struct SoftSpot {
  glm::vec3 rest{0.0f};
  float radius = 1.0f;
  float depth = 0.0f;
  /// The tip of a pull is narrow, and would be drawn out into a rod if it gave way too.
  bool has_firm_middle = false;
};

/// A wave on the drawn surface. The real one crosses the cube in less than a frame.
struct Ripple {
  static constexpr float life_s = 0.9f;

  glm::vec3 rest{0.0f};
  float height = 0.0f;
  float age_s = life_s;
};

class Piece {
 public:
  Piece(Shape rest_shape, float volume, const Body::StateAt& state_at);
  /// For a shape that `mesh_with_volume` has already meshed.
  Piece(Mesh surface, Shape&& rest_shape, float volume, const Body::StateAt& state_at);

  /// Part of `parent`, in the same rest space, and carrying on as it was.
  Piece(Part&& part, const Piece& parent);

  /// The skin is brought up to date only when something asks for it.
  const Skin& skin() const;
  /// Where each vertex of the mesh is now.
  std::vector<glm::vec3> drawn_vertices() const;
  void measure();
  /// Moves no part of the skin further than `step`, and returns whether it has arrived. The shifts fade again
  /// as the piece moves.
  bool shift_skin_towards(const Grid<glm::vec3>& goal, float step);
  const SkinShifts& skin_shifts() const { return skin_shifts_; }
  /// Counts the calls of `measure`, from 1.
  std::uint32_t version() const { return version_; }
  /// Grows whenever the skin may have changed, which it can do while the piece sleeps.
  std::uint32_t skin_version() const { return version_ + shift_count_; }
  void wake();
  /// Frees it from what it clings to for a moment, so that it can be lifted or thrown.
  void peel();
  /// The edge of a cube of the same volume.
  float size() const { return size_; }
  /// The area of that cube over its own. It is about 1 for a block, and less for a slice.
  float stoutness() const { return stoutness_; }
  /// The share of its surface that is torn.
  float tornness() const { return tornness_; }

  PieceId id = 0;
  const Mesh mesh;
  const RestBounds bounds;
  const Shape shape;
  Body body;
  /// Points of the surface, about a cell apart, that stand for it in contacts.
  std::vector<Embedding> probes;
  /// How many more it may be given, where it is found to have sunk in between those.
  int spare_probes = 40;
  /// More than 1 only in a crowd, where contacts are kept.
  int ticks_since_probed = 1;
  std::vector<Inclusion> inclusions;
  /// Its place in the view's textures.
  Box shelf;
  /// Its rest space is still the moulded cube's, so it fits back where it came from.
  bool knows_its_home = true;

  bool is_asleep = false;
  bool is_supported = false;
  /// For this long it does not cling to what it touches.
  float peeled_s = 0.0f;
  float since_impact_s = 1.0f;
  /// Where it was when it last made any real progress, and how long ago.
  glm::vec3 stirred_at{0.0f};
  float since_stirred_s = 0.0f;
  float calm_s = 0.0f;
  /// How long it has had a cell inside out, and whether it ever has at rest.
  float folded_s = 0.0f;
  bool is_prone_to_fold = false;
  /// It has lain between other pieces, which would crush a chunk as soft as a fresh one.
  bool has_been_crowded = false;
  /// How often it has had to hop out of another piece.
  int escapes = 0;
  /// How long it has lain against another piece with Smoosh in hand.
  float pressed_s = 0.0f;

  /// The share of the material's stiffness that it has. Small pieces and pieces just struck have less.
  float firmness = 1.0f;
  /// How many times its weight it bears. A chunk or a slice that lies still bears more, and slumps.
  float heaviness = 1.0f;
  SoftSpot soft_spot;
  Ripple ripple;
  /// How much of its latest seam still shows, from 1 to 0.
  float seam = 0.0f;

 private:
  float size_;
  float stoutness_;
  float tornness_;
  SkinShifts skin_shifts_;
  mutable Skin skin_;
  std::uint32_t version_ = 1;
  std::uint32_t shift_count_ = 0;
  mutable std::uint32_t followed_version_ = 0;
};

}  // namespace pokeable::jelly
