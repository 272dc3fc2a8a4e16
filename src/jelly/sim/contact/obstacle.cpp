#include "jelly/sim/contact/obstacle.h"

namespace pokeable::jelly {
namespace {

constexpr int most_rounds = 4;
/// For the first round. Later ones settle for more.
constexpr float tolerated_miss = 0.006f;

}  // namespace

Obstacle::Obstacle(const Piece& piece, float reach)
    : piece_(piece),
      reach_(reach),
      margin_(reach + 0.01f + 0.08f * piece.size()),
      low_(to_lanes(piece.bounds.low - margin_)),
      high_(to_lanes(piece.bounds.high + margin_)) {
  const Motion& motion = piece.body.motion();
  for (int axis = 0; axis < 3; ++axis) {
    columns_[axis] = to_lanes(motion.undeformation[axis]);
  }
  origin_ = to_lanes(piece.body.rest_centre()) - unbent(to_lanes(motion.centre));
}

inline Lanes Obstacle::unbent(Lanes offset) const {
  return columns_[0] * offset[0] + columns_[1] * offset[1] + columns_[2] * offset[2];
}

inline bool Obstacle::is_beyond_bounds(Lanes rest) const {
  return any_lane((rest < low_) | (rest > high_));
}

inline void Obstacle::refine(Lanes point, NearPoint& estimate) const {
  const Lanes miss = point - piece_.body.position_of_rest(estimate.rest);
  estimate.rest += unbent(miss);
  estimate.miss = glm::length(to_vec3(miss));
}

bool Obstacle::converge(Lanes point, NearPoint& estimate) const {
  for (int round = 1; estimate.miss >= tolerated_miss * static_cast<float>(round); ++round) {
    if (round == most_rounds) return false;
    refine(point, estimate);
  }
  return true;
}

std::optional<glm::vec3> Obstacle::rest_position_of(Lanes point) const {
  NearPoint estimate{.rest = origin_ + unbent(point)};
  if (is_beyond_bounds(estimate.rest) || piece_.shape.distance(to_vec3(estimate.rest)) > margin_)
    return std::nullopt;
  refine(point, estimate);
  return converge(point, estimate) ? std::optional(to_vec3(estimate.rest)) : std::nullopt;
}

// In a heap the fields are seldom in the cache. Each step has a loop of its own with no branch in it, so that
// the waits for many points overlap.
std::span<Obstacle::NearPoint> Obstacle::keep_near(std::span<const Lanes> points,
                                                   std::span<NearPoint> candidates) const {
  for (NearPoint& estimate : candidates) {
    estimate.rest = origin_ + unbent(points[estimate.index]);
    refine(points[estimate.index], estimate);
  }
  for (NearPoint& estimate : candidates) {
    estimate.gap = piece_.shape.distance(to_vec3(estimate.rest));
  }
  std::size_t kept = 0;
  for (NearPoint& estimate : candidates) {
    if (estimate.gap > std::min(reach_ + 0.5f * estimate.miss, margin_)) continue;
    if (estimate.miss >= tolerated_miss) {
      if (!converge(points[estimate.index], estimate)) continue;
      estimate.gap = piece_.shape.distance(to_vec3(estimate.rest));
    }
    if (estimate.gap <= reach_) candidates[kept++] = estimate;
  }
  return candidates.first(kept);
}

}  // namespace pokeable::jelly
