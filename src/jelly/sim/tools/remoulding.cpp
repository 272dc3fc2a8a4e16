#include "jelly/sim/tools/remoulding.h"

namespace pokeable::jelly {
namespace {

constexpr float remoulding_s = 0.8f;
constexpr float last_squash = 0.7f;
/// How far through, the new cube starts to rise.
constexpr float rising_from = 0.4f;

/// Scales heights by that share, and keeps the volume.
glm::vec3 squash(float height_share) {
  const float spread = 1.0f / std::sqrt(height_share);
  return {spread, height_share, spread};
}

/// The scale of the old jelly, as the new cube takes up its volume.
float scale_left(float progress) {
  return blend(1.0f, 0.02f, square(smooth_ramp(rising_from, 1.0f, progress)));
}

void pose(Piece& piece, auto position_of) {
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    piece.body.set_state(node, {position_of(node, piece.body.lattice().nodes()[node].rest())});
  }
  piece.wake();
  piece.measure();
}

}  // namespace

Remoulding::Remoulding(const Pieces& pieces, CubeSize size, bool is_same_size, float shiver_s)
    : size_(size),
      pieces_fit_(is_same_size && std::ranges::all_of(pieces, &Piece::knows_its_home)),
      age_s_(-shiver_s) {
  for (const auto& piece : pieces) {
    Start start{piece->id, piece->body.motion().centre, piece->body.rotation()};
    if (start.rotation.w < 0.0f) start.rotation = -start.rotation;
    for (NodeIndex node = 0; node < piece->body.node_count(); ++node) {
      start.positions.push_back(piece->body.position(node));
    }
    starts_.push_back(std::move(start));
  }
}

void Remoulding::shiver(const Start& start, Piece& piece) const {
  constexpr float shiver_hz = 9.0f;
  const float cycle = -age_s_ * shiver_hz + 0.25f;
  const float swing = sine(pi * (2.0f * std::abs(cycle - std::floor(cycle) - 0.5f) - 0.5f));
  const float twist = 0.14f * swing * smooth_ramp(0.0f, -0.15f, age_s_);
  pose(piece, [&](NodeIndex node, const glm::vec3&) {
    const glm::vec3 position = start.positions[node];
    return position + glm::cross(up, position - start.centre) * (twist * position.y);
  });
}

void Remoulding::slide_home(const Start& start, Piece& piece, float progress) const {
  const float share = smooth_ramp(0.1f, 0.85f, progress);
  const glm::vec3 home = piece.body.rest_centre();
  const glm::vec3 arc = up * (share * (1.0f - share) * 0.6f * glm::distance(start.centre, home));
  const glm::vec3 centre = glm::mix(start.centre, home, share) + arc;
  const glm::mat3 turn =
      glm::mat3_cast(glm::normalize(start.rotation * (1.0f - share) + glm::quat(share, 0, 0, 0)));
  const glm::mat3 first_turn = glm::mat3_cast(start.rotation);
  const float height_share = blend(1.0f, last_squash, smooth_ramp(0.0f, 0.3f, progress));
  pose(piece, [&](NodeIndex node, const glm::vec3& rest) {
    const glm::vec3 bending = start.positions[node] - start.centre - first_turn * (rest - home);
    return (centre + turn * (rest - home) + bending * (1.0f - share)) * squash(height_share);
  });
}

void Remoulding::slump(const Start& start, Piece& piece, float progress) const {
  const float height_share = blend(1.0f, 0.4f, smooth_ramp(0.0f, 0.5f, progress));
  const glm::vec2 gathered = limit_length(plan(start.centre), 0.45f * edge_of(size_));
  const glm::vec2 centre = glm::mix(plan(start.centre), gathered, smooth_ramp(0.1f, 0.7f, progress));
  const float left = scale_left(progress);
  pose(piece, [&](NodeIndex node, const glm::vec3&) {
    const glm::vec3 from_foot = start.positions[node] - at_height(plan(start.centre), 0.0f);
    return at_height(centre, 0.0f) + from_foot * squash(height_share) * left;
  });
}

Piece* Remoulding::step(Pieces& pieces, std::uint32_t seed) {
  age_s_ += tick_s;
  const float progress = saturate(age_s_ / remoulding_s);
  for (const Start& start : starts_) {
    Piece& piece = *pieces.find(start.piece);
    if (age_s_ < 0.0f) {
      shiver(start, piece);
    } else if (pieces_fit_) {
      slide_home(start, piece, progress);
    } else {
      slump(start, piece, progress);
    }
  }
  if (progress < (pieces_fit_ ? 1.0f : rising_from)) return nullptr;

  if (cube_ == 0) cube_ = pieces.add_moulded_cube(size_, seed).id;
  Piece& cube = *pieces.find(cube_);
  const float left = progress < 1.0f ? scale_left(progress) : 0.0f;
  const float risen = std::max(std::sqrt(1.0f - left * left * left), 0.02f);
  const glm::vec3 scale = squash(last_squash) * glm::vec3(std::sqrt(risen), risen, std::sqrt(risen));
  pose(cube, [&](NodeIndex, const glm::vec3& rest) { return rest * scale; });
  if (progress < 1.0f) return nullptr;
  pieces.keep_only(cube_);
  return &cube;
}

}  // namespace pokeable::jelly
