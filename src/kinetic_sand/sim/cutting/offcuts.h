// Decides what becomes of the sand beside a finished incision.
//
// The blade weakens and pushes the side with less behind it. A side that it has freed slides aside, and then
// topples if it is slender and has room. If it is too squat for that, a wedge peels from its face. A side
// that is still attached tears away if the cut was long and the flap is thin. Low faces and propped ones
// hold.
#pragma once

#include "kinetic_sand/sim/cutting/wedges.h"
#include "kinetic_sand/sim/failure/footprint.h"
#include "kinetic_sand/sim/failure/slabs.h"

namespace pokeable::kinetic_sand {

class Offcuts {
 public:
  Offcuts(SandGrid& grid, Packer& packer, LevelFlood& flood, Wedges& wedges, Slabs& slabs)
      : grid_(grid), packer_(packer), flood_(flood), wedges_(wedges), slabs_(slabs) {}

  void respond_to(const Incision& incision, const Material& material, std::uint32_t tick);

 private:
  /// A stretch of an incision with the same two bodies on its sides, and the side that gives way.
  struct Stretch {
    Incision incision;
    std::array<int, 2> bodies;
    float side;
  };

  /// How far the blade moves a free side: by `offset` columns, with its first end swinging out further.
  struct Push {
    float distance_cm;
    int offset;
    float fan_cm;
  };

  std::vector<Stretch> find_stretches(const Incision& incision);
  void push_aside(const Stretch& stretch, const Material& material, std::uint32_t tick);
  void peel_face(const Incision& incision, const Region& wedge, int offset, SlabMotion motion);
  void tear_flap(const Stretch& stretch);
  Region outline_wedge(const Stretch& stretch);

  // These three measure the sand in `region_`.
  [[nodiscard]] Push plan_push(const Footprint& footprint, const glm::vec2& away, bool topples,
                               const Material& material) const;
  [[nodiscard]] bool is_propped(const glm::vec2& direction, float height_cm) const;
  [[nodiscard]] float ground_ahead_cm(const glm::vec2& displacement_cm) const;

  SandGrid& grid_;
  Packer& packer_;
  LevelFlood& flood_;
  Wedges& wedges_;
  Slabs& slabs_;
  RegionMap region_;
};

}  // namespace pokeable::kinetic_sand
