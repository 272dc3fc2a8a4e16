// The mold in the hand. Set on the sand, it either turns out a shape or is pressed in like a cookie cutter.
#pragma once

#include <vector>

#include "kinetic_sand/sim/tools/casting.h"
#include "kinetic_sand/sim/tools/cues.h"
#include "kinetic_sand/sim/tools/imprint.h"

namespace pokeable::kinetic_sand {

struct MoldPose {
  MoldShape shape = MoldShape::star;
  /// The middle of its mouth, or of its underside when it lies down.
  glm::vec3 base_cm{0.0f};
  /// From 0, mouth down, to 1, on its side.
  float tipped = 0.0f;
};

class Mold {
 public:
  Mold(Kneader& kneader, ToolCues& cues) : kneader_(kneader), cues_(cues), imprint_(kneader) {}

  void clear();

  /// Lowers the mold onto the sand, or moves it there if it is already resting.
  void place(MoldShape shape, const glm::vec2& point_cm);
  void turn_out();
  /// It stays in until it is released.
  void press_in();
  /// Lifts it, once it has finished what it is doing.
  void release() { is_held_ = false; }
  /// Finishes at once, and puts it away.
  void finish();

  void step(std::uint32_t tick);
  /// Ages the shapes that it has turned out.
  void age_castings(const Material& material, std::uint32_t tick);

  [[nodiscard]] bool is_busy() const { return stage_ != Stage::away; }
  [[nodiscard]] int sagging_count() const { return static_cast<int>(castings_.size()); }
  [[nodiscard]] std::optional<MoldPose> pose() const;

 private:
  enum class Stage : std::uint8_t { away, resting, filling, cutting, lifting };

  void enter(Stage stage);
  void fill();
  void cut();
  void lift();
  [[nodiscard]] int tipping_ticks() const;

  Kneader& kneader_;
  ToolCues& cues_;
  Imprint imprint_;
  std::optional<Casting> filling_;
  std::vector<Casting> castings_;

  Stage stage_ = Stage::away;
  int stage_ticks_ = 0;
  std::uint32_t tick_ = 0;
  bool is_held_ = false;
  MoldShape shape_ = MoldShape::star;
  MoldSeat seat_;
  /// How far it is above its seat, and how far it has sunk into it.
  float hover_cm_ = 0.0f;
  float sunk_cm_ = 0.0f;
  float tipped_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
