// The cuts and gestures that tests and benchmarks share, and a tray to make them in. Like the simulation,
// they use no libm function, so a scene is the same natively and in wasm.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "engine/core/hash.h"
#include "kinetic_sand/play/knife_hand.h"
#include "kinetic_sand/play/scripted_gestures.h"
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

/// From `outer_cm` of a centre to `inner_cm`, going round from +x towards +z.
inline std::vector<glm::vec2> spiral(const glm::vec2& centre_cm, float outer_cm, float inner_cm,
                                     float turns) {
  constexpr int segments = 200;
  std::vector<glm::vec2> points_cm;
  for (int point = 0; point <= segments; ++point) {
    const float share = static_cast<float>(point) / segments;
    points_cm.push_back(centre_cm + direction_at(turns * share) * blend(outer_cm, inner_cm, share));
  }
  return points_cm;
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

  void make(const Cut& cut) { slice(world_, hand_, cut.points_cm, cut.speed_cm_s, step_); }

  SandWorld& world() { return world_; }
  ToolHand& tool_hand() { return tool_hand_; }
  ScriptedGestures& gestures() { return gestures_; }

  void mold(MoldShape shape, const glm::vec2& point_cm, bool is_held = false) {
    tool_hand_.choose_mold(shape);
    gestures_.mold(point_cm, is_held);
  }
  void rake(const std::vector<glm::vec2>& points_cm, float speed_cm_s = ScriptedGestures::towing_cm_s) {
    gestures_.tow(ToolKind::rake, points_cm, speed_cm_s);
  }
  void roll(const std::vector<glm::vec2>& points_cm, float speed_cm_s = ScriptedGestures::towing_cm_s) {
    gestures_.tow(ToolKind::roller, points_cm, speed_cm_s);
  }

  /// Any tool, anywhere in the tray or a little outside it, but most often where the loaf began.
  void use_random_tool(Random& random) {
    const glm::vec2 reach_cm = random.chance(0.6f) ? loaf_half_size_cm + 2.0f : tray_half_size_cm + 2.0f;
    const glm::vec2 point_cm = plan(random.signed_vector()) * reach_cm;
    const Cut path = random_cut(random);
    const auto shape = static_cast<MoldShape>(random.below(mold_shape_count));
    switch (random.below(9)) {
      case 0:
        return gestures_.press(point_cm, 0.1f);
      case 1:
        return gestures_.press(point_cm, random.between(0.5f, 2.5f));
      case 2:
        return gestures_.lift(point_cm, std::span(path.points_cm).first(2));
      case 3:
      case 4:
        return mold(shape, point_cm, random.chance(0.4f));
      case 5:
        return rake(path.points_cm, path.speed_cm_s);
      case 6:
        return roll(path.points_cm, path.speed_cm_s);
      default:
        return make(path);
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
    constexpr float longest_sag_s = 90.0f;
    return std::isfinite(wait_until([this] { return world_.awake_count() == 0; }, longest_sag_s));
  }

 private:
  SandWorld& world_;
  std::function<void()> step_;
  KnifeHand hand_{world_};
  ToolHand tool_hand_{world_};
  ScriptedGestures gestures_{world_, tool_hand_, step_};
};

}  // namespace pokeable::kinetic_sand
