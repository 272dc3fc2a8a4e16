// A shape that a mold turns out. It is built from the sand around it, and then sags and loses its corners.
//
// It is lower than the loaf, so its own weight would never bring it down. It weakens with age instead.
#pragma once

#include <array>
#include <vector>

#include "kinetic_sand/sim/material.h"
#include "kinetic_sand/sim/tools/kneader.h"
#include "kinetic_sand/sim/tools/mold_seat.h"

namespace pokeable::kinetic_sand {

class Casting {
 public:
  Casting(Kneader& kneader, const MoldForm& form, const MoldSeat& seat);

  /// Builds this share of the shape, from its walls inwards, out of a dip in the sand around it.
  void fill_to(float share, std::uint32_t tick);
  /// One tick older.
  void age(const Material& material, std::uint32_t tick);

  [[nodiscard]] bool has_settled() const { return sagged_steps_ == sag_steps; }

 private:
  static constexpr int sag_steps = 60;
  static constexpr int layer_samples = 24;

  struct Post {
    ColumnId column;
    MoldForm::Point point;
    float from_wall_cm;
    /// From 0 in the middle of a flat top to 1 at a corner.
    float exposure = 0.0f;
    /// Where its top was left. If it is anywhere else, another tool has been at it.
    float top_cm = 0.0f;
  };
  struct Source {
    ColumnId column;
    float distance_cm;
    float height_cm;
    float dip_cm = 0.0f;
  };

  void survey_ground();
  void sample_layers();
  void plan_dip();
  [[nodiscard]] float dip_volume_cm3(float reach_cm, float depth_cm);
  void build(const Post& post);
  void sharpen_walls();
  void measure_exposure();
  void chip_edges(std::uint32_t tick);
  void sag(const Material& material, std::uint32_t tick);
  void shed_corners(int mass, std::uint32_t tick);
  [[nodiscard]] glm::vec2 offset_of(ColumnId column) const { return column_centre(column) - seat_.centre_cm; }

  Kneader* kneader_;
  const MoldForm* form_;
  MoldSeat seat_;
  std::vector<Post> posts_;
  std::vector<Source> sources_;
  std::size_t posts_done_ = 0;
  std::size_t sources_done_ = 0;
  std::vector<Share> skirt_;
  /// Its colours from the bottom up. They are the layers that it stands on, upside down as from a bucket, so
  /// that its top stands out from the sand around it.
  std::array<glm::vec4, layer_samples> layers_{};
  /// It is taken off the layers' wander, or one colour would run short.
  float mean_wander_cm_ = 0.0f;
  /// From 0 to 1.
  float aged_ = 0.0f;
  int sagged_steps_ = 0;
};

}  // namespace pokeable::kinetic_sand
