#include "jelly/play/demo.h"

namespace pokeable::jelly {
namespace {

/// Gravity is gentle, so that a fall lasts several frames at 15 a second.
constexpr Material demo_material{.gravity = 0.5f};

constexpr float hop_s = 0.03f;
constexpr float poke_s = 0.84f;
constexpr float unpoke_s = 1.08f;
constexpr float grab_s = 1.4f;
constexpr float release_s = 2.42f;
constexpr float landing_s = 2.72f;
constexpr float bounced_s = 2.86f;
constexpr float landed_s = 2.94f;
constexpr float take_off_s = 3.17f;
constexpr float touch_down_s = 3.47f;
constexpr float settling_s = 3.72f;
constexpr float still_s = 3.98f;

constexpr glm::vec3 poked{0.04f, 0.6f, 0.5f};
constexpr glm::vec3 corner{0.5f, 1.0f, 0.5f};

struct Waypoint {
  float time_s;
  glm::vec3 offset;
};
constexpr std::array<Waypoint, 7> hand_path{{{grab_s, {0.0f, 0.0f, 0.0f}},
                                             {1.6f, {0.28f, 0.22f, -0.09f}},
                                             {1.85f, {0.54f, 0.42f, -0.2f}},
                                             {2.04f, {0.67f, 0.54f, -0.28f}},
                                             {2.19f, {0.76f, 0.8f, -0.33f}},
                                             {2.3f, {0.74f, 0.86f, -0.3f}},
                                             {release_s, {0.76f, 0.7f, -0.26f}}}};

constexpr int tick_of(float time_s) {
  return static_cast<int>(time_s * ticks_per_second);
}

}  // namespace

void Demo::restart() {
  world_ = JellyWorld(CubeSize::medium, 1, demo_material);
  const Body& body = world_.pieces()[0].body;
  first_pose_.clear();
  for (NodeIndex node = 0; node < body.node_count(); ++node) {
    first_pose_.push_back(body.position(node));
  }
}

void Demo::seek(double time_s) {
  constexpr double rounding_slack = 1e-6;
  auto tick = static_cast<int>(std::fmod(time_s, loop_s) * ticks_per_second + rounding_slack);
  if (tick >= tick_of(still_s)) tick = 0;
  if (tick < world_.tick()) restart();
  while (world_.tick() < tick) {
    play_tick();
  }
}

void Demo::play_tick() {
  const std::int64_t tick = world_.tick();
  const float time_s = static_cast<float>(tick) * tick_s;
  const Piece& cube = world_.pieces()[0];
  if (tick == tick_of(hop_s)) hop();
  if (tick == tick_of(poke_s)) world_.poke(spot_near(cube, poked), 1.0f);
  if (tick == tick_of(unpoke_s)) world_.finger().release();
  if (tick == tick_of(grab_s)) {
    const Spot spot = spot_near(cube, corner);
    grabbed_ = spot.position;
    world_.pinch(spot);
  }
  if (time_s > grab_s && time_s < release_s) pull(time_s);
  if (tick == tick_of(release_s)) world_.hand().release();
  // If it clung to the plate at once, its bounce would be lost between two frames.
  if (time_s > release_s && time_s < bounced_s) world_.pieces()[0].peel();
  if (time_s > release_s && time_s < landed_s) guide_fall(time_s);
  if (time_s >= take_off_s && world_.pieces().count() == 2) fly_home(time_s);
  world_.step();
  if (time_s >= settling_s && world_.pieces().count() == 1) settle(time_s);
  world_.take_events();
}

// It leaves the plate drawn out and leaning, and so lands on one edge and sways.
void Demo::hop() {
  Piece& cube = world_.pieces()[0];
  world_.fling(cube, glm::vec3(0.0f));
  for (NodeIndex node = 0; node < cube.body.node_count(); ++node) {
    const glm::vec3 arm = cube.body.position(node) - cube.body.motion().centre;
    const glm::vec3 stretching = 2.4f * arm * glm::vec3(-0.5f, 1.0f, -0.5f);
    const glm::vec3 leaning = glm::cross(glm::vec3(0.1f, 0.0f, 0.28f), arm);
    cube.body.set_state(node, {cube.body.position(node), 4.7f * up + stretching + leaning});
  }
}

void Demo::pull(float time_s) {
  const auto next = std::ranges::upper_bound(hand_path, time_s, {}, &Waypoint::time_s);
  const Waypoint& last = *(next - 1);
  const float share = (time_s - last.time_s) / (next->time_s - last.time_s);
  world_.hand().move_to(grabbed_ + glm::mix(last.offset, next->offset, share));
}

// It lands clear of the cube, showing both a moulded face and its torn one, so that it is plainly the corner.
// The fall and the bounce are its own.
void Demo::guide_fall(float time_s) {
  constexpr glm::quat on_show{0.0f, 0.45f, 0.0f, -0.893f};
  constexpr glm::vec2 landing_place{1.0f, 0.16f};
  constexpr float steering = 0.3f;
  Body& chunk = world_.pieces()[0].body;
  const Motion& motion = chunk.motion();
  const float within_s = std::max(0.6f * (landing_s - time_s), 0.07f);
  const glm::vec2 drift = (landing_place - plan(motion.centre)) / within_s - plan(motion.velocity);
  const glm::vec3 spin = chunk.turn_to(on_show) / within_s - motion.spin;
  chunk.add_motion(steering * at_height(drift, 0.0f), steering * spin);
}

void Demo::fly_home(float time_s) {
  Piece& chunk = world_.pieces()[0];
  const Piece& cube = world_.pieces()[1];
  if (world_.partner_of(chunk.id) != 0) return;
  const float left_s = std::max(touch_down_s - time_s, 0.0f);
  if (left_s < 0.04f && world_.welcome_home(chunk, cube)) return;
  // It is aimed high and wide at first, which makes an arc that clears the cube's side.
  steer_home(chunk, cube, left_s + 0.04f, glm::vec3(1.0f, 3.4f, 0.9f) * left_s);
}

void Demo::settle(float time_s) {
  Piece& cube = world_.pieces()[0];
  if (cube.body.node_count() != first_pose_.size()) return;
  const float left = smooth_ramp(still_s, settling_s, time_s);
  const float share = 1.0f - smooth_ramp(still_s, settling_s, time_s + tick_s) / std::max(left, 1e-3f);
  for (NodeIndex node = 0; node < cube.body.node_count(); ++node) {
    const NodeState now = cube.body.state(node);
    cube.body.set_state(node,
                        {glm::mix(now.position, first_pose_[node], share), now.velocity * (1.0f - share)});
  }
  cube.seam = std::min(cube.seam, left);
  cube.ripple.height *= 1.0f - share;
  cube.measure();
}

}  // namespace pokeable::jelly
