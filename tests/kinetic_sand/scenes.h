// The cuts that tests and benchmarks share, and a tray to make them in. Like the simulation, they use no
// libm function, so a scene is the same natively and in wasm.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "engine/core/hash.h"
#include "kinetic_sand/play/knife_hand.h"
#include "kinetic_sand/sim/grid/loaf.h"

namespace pokeable::kinetic_sand {

constexpr float slow_cut_cm_s = 15.0f;
constexpr float brisk_cut_cm_s = 43.0f;
constexpr float fast_cut_cm_s = 120.0f;
/// How far outside the loaf a cut that goes right through begins and ends.
constexpr float cut_overrun_cm = 1.5f;

struct Cut {
  std::vector<glm::vec2> points_cm;
  float speed_cm_s = brisk_cut_cm_s;
};

/// From right to left, leaving a slice of this thickness at the front. The demo's is 3 cm.
inline Cut lengthwise_cut(float thickness_cm, float speed_cm_s = brisk_cut_cm_s) {
  const float x = loaf_half_size_cm.x + cut_overrun_cm;
  const float z = loaf_half_size_cm.y - thickness_cm;
  return {{{x, z}, {-x, z}}, speed_cm_s};
}

/// From back to front, leaving a slice of this thickness at the right end.
inline Cut crosswise_cut(float thickness_cm, float speed_cm_s = brisk_cut_cm_s) {
  const float x = loaf_half_size_cm.x - thickness_cm;
  const float z = loaf_half_size_cm.y + cut_overrun_cm;
  return {{{x, -z}, {x, z}}, speed_cm_s};
}

/// Turns a unit vector by at most a quarter turn.
inline glm::vec2 turned(const glm::vec2& direction, float radians) {
  return glm::normalize(direction * cosine(radians) + perpendicular(direction) * sine(radians));
}

/// Begins at `start_cm` and goes round the centre, from +x towards +z for a positive angle.
inline Cut arc_cut(const glm::vec2& centre_cm, const glm::vec2& start_cm, float radians) {
  constexpr int segments = 240;
  const float radius_cm = glm::distance(centre_cm, start_cm);
  glm::vec2 direction = (start_cm - centre_cm) / radius_cm;
  Cut cut;
  for (int point = 0; point <= segments; ++point) {
    cut.points_cm.push_back(centre_cm + direction * radius_cm);
    direction = turned(direction, radians / segments);
  }
  return cut;
}

/// A straight or curved cut through the loaf's place, or one that ends there, at any speed.
inline Cut random_cut(Random& random) {
  constexpr float step_cm = 0.5f;
  const glm::vec2 through_cm = plan(random.signed_vector()) * (loaf_half_size_cm + 2.0f);
  glm::vec2 heading = normalize_or(plan(random.signed_vector()), glm::vec2(1.0f, 0.0f));
  const float bend_rad = random.chance(0.4f) ? random.between(-0.1f, 0.1f) : 0.0f;
  const bool is_partial = random.chance(0.25f);
  const float lead_cm = is_partial ? random.between(1.0f, 12.0f) : 14.0f;
  const float length_cm = is_partial ? lead_cm + 1.0f : 2.0f * lead_cm;

  Cut cut{{through_cm - heading * lead_cm}};
  for (int step = 0; step < round_to_int(length_cm / step_cm); ++step) {
    cut.points_cm.push_back(cut.points_cm.back() + heading * step_cm);
    heading = turned(heading, bend_rad);
  }
  cut.speed_cm_s = random.chance(0.3f) ? fast_cut_cm_s : random.between(slow_cut_cm_s, 60.0f);
  return cut;
}

/// Half are short enough to put the next cut into a collapse.
inline float random_wait_s(Random& random) {
  return random.chance(0.5f) ? random.between(0.0f, 1.2f) : random.between(1.2f, 3.0f);
}

/// Plays scenes in a world, a tick at a time.
class Player {
 public:
  /// `step` replaces the world's own step, to time it or to check what it did.
  explicit Player(SandWorld& world, std::function<void()> step = {})
      : world_(world), step_(step ? std::move(step) : [&world] { world.step(); }) {}

  void make(const Cut& cut) {
    ScriptedStroke stroke(cut.points_cm, cut.speed_cm_s);
    for (bool cutting = true; cutting;) {
      cutting = stroke.advance(hand_);
      step_();
    }
  }

  void wait(float seconds) {
    for (int tick = 0; tick < round_to_int(seconds * ticks_per_second); ++tick) {
      step_();
    }
  }

  /// The seconds until `has_happened`, or infinity if that takes longer than the limit.
  template <typename Condition>
  float wait_until(Condition has_happened, float limit_s = 30.0f) {
    for (int tick = 0; tick <= round_to_int(limit_s * ticks_per_second); ++tick) {
      if (has_happened()) return static_cast<float>(tick) * tick_s;
      step_();
    }
    return INFINITY;
  }

  /// Returns whether the world fell asleep.
  bool run_until_asleep() {
    return std::isfinite(wait_until([this] { return world_.awake_count() == 0; }));
  }

 private:
  SandWorld& world_;
  std::function<void()> step_;
  KnifeHand hand_{world_};
};

}  // namespace pokeable::kinetic_sand
