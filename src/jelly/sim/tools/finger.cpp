#include "jelly/sim/tools/finger.h"

namespace pokeable::jelly {
namespace {

constexpr Surface skin{.friction = 0.8f, .parting_speed = 6.0f};
constexpr float widest_radius = 0.2f;
constexpr float jab_s = 0.13f;
/// A held finger sinks for this much longer.
constexpr float sinking_s = 0.9f;
constexpr float softening = 0.85f;
constexpr float deepest = 2.2f;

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
  anchors_ = piece.is_supported ? anchor(piece, spot.rest, 2.0f * radius_) : Pins();
  pressed_s_ = 0.0f;
  is_held_ = true;
}

float Finger::depth() const {
  return is_pressing() ? depth_ / deepest : 0.0f;
}

void Finger::drop() {
  spot_.piece = 0;
  anchors_.clear();
}

void Finger::prepare(const Pieces& pieces, Contacts& contacts) {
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
  piece->soft_spot = {spot_.rest, 1.35f * radius_, softening * saturate(depth_)};
  anchors_.prepare(pieces);

  // A small ball would slip between the probes.
  const float ball = std::max(radius_, 1.3f * cell_size);
  const glm::vec3 centre = spot_.position + spot_.outwards * (ball - depth_ * radius_);
  for (const Embedding& probe : piece->probes) {
    const glm::vec3 offset = piece->body.position(probe) - centre;
    const float gap = glm::length(offset) - ball;
    if (gap < 0.5f * cell_size) contacts.add({&piece->body, probe}, {}, normalize_or(offset, -up), gap, skin);
  }
}

}  // namespace pokeable::jelly
