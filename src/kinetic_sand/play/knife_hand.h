// The hand that holds the knife. Pointers, hooks and the demo all cut through it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/studio/orbit_camera.h"
#include "kinetic_sand/play/path_walker.h"
#include "kinetic_sand/sim/sand_world.h"
#include "kinetic_sand/sim/tools/model_easing.h"
#include "kinetic_sand/view/sand_view.h"

namespace pokeable::kinetic_sand {

class KnifeHand {
 public:
  explicit KnifeHand(SandWorld& world) : world_(world) {}

  /// Puts the knife away at once.
  void clear();

  void press(glm::vec2 point_cm);
  void drag(glm::vec2 point_cm, float elapsed_s);
  void release();

  /// The same for a pointer, whose ray is laid onto the sand. See `aim`.
  void press(const studio::Ray& ray);
  void drag(const studio::Ray& ray, float elapsed_s);

  /// Moves the model of the knife, which eases in and out of the sand.
  void animate(float elapsed_s);
  std::optional<KnifePose> pose() const;
  bool is_moving() const {
    const bool has_arrived = is_pressed_ ? lift_.is_on_sand() : lift_.is_out_of_sight();
    return !has_arrived || !has_caught_up_;
  }

 private:
  struct Aim {
    glm::vec2 point_cm;
    /// The pointer is climbing a wall, where a vertical blade has nothing to cut, or sees the top edge on.
    bool cannot_cut;
  };

  void follow(const studio::Ray& ray, float elapsed_s);
  Aim aim(const studio::Ray& ray);

  SandWorld& world_;
  bool is_pressed_ = false;
  /// The height of the highest sand that this stroke has pointed at.
  float stroke_height_cm_ = 0.0f;
  studio::Ray last_ray_{};
  glm::vec2 hand_cm_{0.0f};

  KnifePose shown_;
  ModelLift lift_{{.entering_share = 0.45f, .lowering_s = 0.09f, .lifting_s = 0.36f}};
  bool has_caught_up_ = true;
};

/// Drags the knife along a path at a steady speed, a tick at a time.
class ScriptedStroke {
 public:
  ScriptedStroke(std::vector<glm::vec2> points_cm, float speed_cm_s)
      : walker_(std::move(points_cm)), speed_cm_s_(speed_cm_s) {}

  /// Plays one tick's worth. Returns false once the knife has been released.
  bool advance(KnifeHand& hand);

 private:
  PathWalker walker_;
  float speed_cm_s_;
  bool has_begun_ = false;
};

/// Makes a whole stroke, stepping the world for as long as it takes. A caller with more to do on each tick
/// gives its own `step`, which must step the world and animate the hand.
void slice(SandWorld& world, KnifeHand& hand, std::vector<glm::vec2> points_cm, float speed_cm_s,
           const std::function<void()>& step = {});

}  // namespace pokeable::kinetic_sand
