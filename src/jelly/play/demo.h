// The four-second loop. It drives the real tools through the real simulation. Only the chunk's flight home
// and the last settling are steered. What it shows depends on the time alone, however many frames are drawn.
#pragma once

#include <vector>

#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

class Demo {
 public:
  static constexpr double loop_s = 4.0;

  explicit Demo(JellyWorld& world) : world_(world) { restart(); }

  /// Goes to a time since the demo began, in either direction.
  void seek(double time_s);

 private:
  void restart();
  void play_tick();
  void hop();
  void pull(float time_s);
  void guide_fall(float time_s);
  void fly_home(float time_s);
  void settle(float time_s);

  JellyWorld& world_;
  /// Where each node is at the start, and must be again at the end.
  std::vector<glm::vec3> first_pose_;
  glm::vec3 grabbed_{0.0f};
};

}  // namespace pokeable::jelly
