// Sinks a shape into the sand from above. The sand under it thins, and wells up around it.
#pragma once

#include <vector>

#include "kinetic_sand/sim/tools/kneader.h"

namespace pokeable::kinetic_sand {

struct Die {
  /// From a point measured from the die's middle.
  OutlineDistance distance_cm;
  /// No part of it is further than this from its middle.
  float reach_cm = 0.0f;
  /// Its underside curves up by `rounding_rise_cm` over this distance from the outline.
  float rounding_cm = 0.0f;
  float rounding_rise_cm = 0.0f;
  /// Optional: any further height of its underside at a point.
  std::function<float(const glm::vec2&)> relief_cm;
  /// How far from the outline the sand wells up.
  float bulge_cm = 1.0f;
  /// The surface of the highest part of that bulge.
  Skin bulge_skin = Skin::packed;
  /// The sand is cracked this deep beside it, and this far out, which shows where there is a wall.
  float strained_cm = 0.0f;
  /// It pushes over the ridges that earlier work left around it.
  bool topples_ridges = false;
};

class Imprint {
 public:
  explicit Imprint(Kneader& kneader) : kneader_(kneader) {}

  void begin(const Die& die, const glm::vec2& centre_cm);
  /// `depth_cm` counts from where the die first rested, and never lessens.
  void sink_to(float depth_cm);
  void finish(std::uint32_t tick);

  [[nodiscard]] float rest_height_cm() const { return rest_height_cm_; }
  /// The depth at which it would reach the floor.
  [[nodiscard]] float room_cm() const { return rest_height_cm_ - thinnest_cover_cm; }

 private:
  struct Covered {
    ColumnId column;
    /// The height at which the die met it, and how far the die's underside is above its lowest point here.
    float met_cm;
    float rise_cm;
    bool is_at_outline;
  };

  struct Bulging {
    ColumnId column;
    float crest_cm;
    Skin skin;
  };

  void find_rest_height();
  void topple_ridge(ColumnId column, float distance_cm);
  void strain(ColumnId column, float distance_cm);
  void add_to_bulge(ColumnId column, float distance_cm);
  void add_to_surround(ColumnId column, float distance_cm);
  /// Puts back all the sand that has been pressed out.
  void well_up();

  Kneader& kneader_;
  Die die_;
  glm::vec2 centre_cm_{0.0f};
  CellBox box_;
  float rest_height_cm_ = 0.0f;
  std::vector<Covered> covered_;
  std::vector<Bulging> bulge_;
  std::vector<Share> surround_;
};

}  // namespace pokeable::kinetic_sand
