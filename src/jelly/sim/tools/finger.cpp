#include "jelly/sim/tools/finger.h"

namespace pokeable::jelly {
namespace {

constexpr float widest_radius = 0.2f;
constexpr float jab_s = 0.13f;
/// A held finger sinks for this much longer.
constexpr float sinking_s = 0.9f;
constexpr float softening = 0.82f;
constexpr float deepest = 2.2f;

/// The middle of the tip leads its rim, which rounds the dent.
Pins pins_under_tip(const Piece& piece, const Spot& spot, float radius) {
  constexpr float firmness = 0.25f;
  constexpr float rim_lag = 0.45f;
  const glm::vec3 outwards = piece.shape.outwards(spot.rest);
  radius = std::max(radius, 0.9f * cell_size);
  Pins pins;
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    const glm::vec3 offset = piece.body.lattice().nodes()[node].rest() - spot.rest;
    const float off_centre = glm::length(offset) / radius;
    if (off_centre >= 1.0f || glm::dot(offset, outwards) < -0.6f * cell_size) continue;
    pins.add(piece, node, piece.body.position(node), firmness * smooth_ramp(1.0f, 0.6f, off_centre),
             1.0f - rim_lag * square(off_centre));
  }
  return pins;
}

}  // namespace

void Finger::press(const Piece& piece, const Spot& spot, float strength) {
  spot_ = spot;
  strength_ = strength;
  // It goes no further than part of the way through.
  float thickness = sample_size;
  const glm::vec3 inwards = -piece.shape.outwards(spot.rest);
  while (piece.shape.distance(spot.rest + inwards * thickness) < 0.0f) {
    thickness += sample_size;
  }
  radius_ = std::min(widest_radius, 0.24f * thickness);
  tip_ = pins_under_tip(piece, spot, radius_);
  anchors_ = piece.is_supported ? anchor(piece, spot.rest, 2.0f * radius_) : Pins();
  pressed_s_ = depth_ = 0.0f;
  is_held_ = true;
}

float Finger::depth() const {
  return is_pressing() ? depth_ / deepest : 0.0f;
}

void Finger::drop() {
  spot_.piece = 0;
  tip_.clear();
  anchors_.clear();
}

void Finger::prepare(const Pieces& pieces) {
  Piece* piece = pieces.find(spot_.piece);
  if (piece == nullptr) return drop();
  if (!is_held_ && pressed_s_ > 1.25f * jab_s) {
    piece->ripple = {spot_.rest, depth_ * radius_ / widest_radius, 0.0f};
    return drop();
  }
  pressed_s_ += tick_s;
  const float jab = blend(0.6f, 1.8f, strength_) * smooth_ramp(0.0f, jab_s, pressed_s_);
  depth_ = blend(jab, deepest, smooth_ramp(jab_s, jab_s + sinking_s, pressed_s_));
  piece->wake();
  // Without this, the whole piece would lean away and hardly dent.
  piece->soft_spot = {spot_.rest, 1.2f * radius_, softening * saturate(depth_)};
  tip_.prepare(pieces);
  anchors_.prepare(pieces);
}

void Finger::solve() const {
  tip_.solve(spot_.outwards * (-depth_ * radius_));
  anchors_.solve();
}

}  // namespace pokeable::jelly
