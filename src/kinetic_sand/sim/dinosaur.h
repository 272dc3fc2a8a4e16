// The toy dinosaur in the loaf. It has no mass and takes no room: it goes where the sand around it goes,
// until a blade passes through it. It then shows in the cut face, leaps out, and waves.
#pragma once

#include <optional>

#include "kinetic_sand/sim/cutting/knife.h"

namespace pokeable::kinetic_sand {

class Dinosaur {
 public:
  enum class Stage : std::uint8_t { absent, buried, cut, leaping, standing };

  /// A blade finds it by passing this near to its middle.
  static constexpr float reach_cm = 0.9f;

  Dinosaur(const SandGrid& grid, const Rubble& rubble) : grid_(grid), rubble_(rubble) {}

  /// Buries it somewhere in a fresh loaf, or with no seed leaves it out.
  void bury(std::optional<std::uint32_t> seed);
  /// The whole grid has been refilled around it.
  void note_refilled() { carrier_.reset(); }
  /// Call this for each stretch of the blade's path.
  void meet_blade(const glm::vec2& from_cm, const glm::vec2& to_cm);
  void step();

  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] float stage_s() const { return static_cast<float>(stage_ticks_) * tick_s; }
  [[nodiscard]] bool is_found() const { return stage_ >= Stage::cut; }
  [[nodiscard]] bool has_waved() const { return stage_ == Stage::standing && stage_s() >= arm_raised_s; }
  [[nodiscard]] bool is_still() const { return is_still_; }
  /// Its middle.
  [[nodiscard]] glm::vec3 position_cm() const { return position_cm_; }
  /// Where its middle is in the coordinates of the sand's grain, and the way that the blade went through it.
  [[nodiscard]] glm::vec3 home_cm() const { return home_cm_; }
  [[nodiscard]] glm::vec2 cut_heading() const { return cut_heading_; }

  static constexpr float half_height_cm = 1.0f;
  static constexpr float leap_s = 0.75f;
  /// It stands up, and then waves, for this long after it lands.
  static constexpr float greeting_s = 2.0f;
  /// Its arm is up, and the wave under way, this long after it lands.
  static constexpr float arm_raised_s = 0.75f;

 private:
  void enter(Stage stage);
  void follow_sand();
  bool follow_slide();
  void find_carrier();
  void choose_landing();
  [[nodiscard]] float standing_height_cm(const glm::vec2& point_cm) const;

  const SandGrid& grid_;
  const Rubble& rubble_;
  Stage stage_ = Stage::absent;
  int stage_ticks_ = 0;
  bool is_still_ = true;
  glm::vec3 position_cm_{0.0f};
  glm::vec3 home_cm_{0.0f};
  glm::vec2 cut_heading_{1.0f, 0.0f};
  /// The clump that it is falling in.
  std::optional<int> carrier_;
  glm::vec3 leap_from_cm_{0.0f};
  glm::vec2 landing_cm_{0.0f};
  float falling_cm_s_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
