#include "jelly/sim/hop.h"

namespace pokeable::jelly {
namespace {

/// A piece that something has held up makes good the lost way over this long.
constexpr float catching_up_s = 0.1f;
constexpr float fastest_catching_up = 3.0f;

glm::vec3 position_at(const Hop& hop, float time_s) {
  const float done = time_s / hop.duration_s;
  const float left = 1.0f - done;
  const glm::vec3 over_start = at_height(plan(hop.start), hop.height);
  const glm::vec3 over_end = at_height(plan(hop.end), hop.height);
  return hop.start * cube(left) + (over_start * left + over_end * done) * (3.0f * left * done) +
         hop.end * cube(done);
}

}  // namespace

void Hop::steer(Piece& hopper) {
  const Motion& motion = hopper.body.motion();
  const glm::vec3 here = position_at(*this, elapsed_s);
  elapsed_s += tick_s;
  const glm::vec3 along = (position_at(*this, elapsed_s) - here) / tick_s;
  const glm::vec3 catching_up = limit_length((here - motion.centre) / catching_up_s, fastest_catching_up);
  hopper.body.add_motion(along + catching_up - motion.velocity);
}

}  // namespace pokeable::jelly
