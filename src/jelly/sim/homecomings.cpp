#include "jelly/sim/homecomings.h"

#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

/// A piece this far below the table has dropped out of view.
constexpr float lost_below = -5.0f;
/// The arch passes the height of the table with more than this share of its way across still to go.
constexpr float share_left_at_table = 0.65f;
constexpr float arch_above_landing = 1.8f;
/// A hop lasts as long as a fall from this height would, and so is slower under low gravity.
constexpr float timing_height = 25.0f;
/// The next waits for this share of a hop. Steered along one arch at once, pieces would be driven into each
/// other.
constexpr float head_start = 0.12f;

float top_of_heap(const Pieces& pieces) {
  float top = rim_height;
  for (const auto& piece : pieces) {
    if (piece->is_supported) top = std::max(top, piece->body.motion().high.y);
  }
  return top;
}

/// It ends a little above everything that lies on the stage.
Hop plan_hop(const Piece& lost, const Pieces& pieces, const Material& material) {
  const Motion& motion = lost.body.motion();
  const glm::vec2 side = normalize_or(plan(motion.centre), glm::vec2(1.0f, 0.0f));
  const float radius = 0.5f * glm::distance(lost.bounds.low, lost.bounds.high);
  const float landing_radius = std::max(well_radius - radius, 0.0f);
  const float start_radius = landing_radius + (table_radius + radius - landing_radius) / share_left_at_table;
  const float landing_height = top_of_heap(pieces) + radius;
  const float fall_acceleration =
      std::max(material.fall_acceleration(), Material{.gravity = 0.0f}.fall_acceleration());
  return {.piece = lost.id,
          .start = at_height(side * start_radius, lost_below),
          .end = at_height(side * landing_radius, landing_height),
          .height = landing_height + arch_above_landing,
          .duration_s = std::sqrt(2.0f * timing_height / fall_acceleration)};
}

void stop_at(Piece& piece, const glm::vec3& centre) {
  const glm::vec3 shift = centre - piece.body.motion().centre;
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    piece.body.set_state(node, {piece.body.position(node) + shift});
  }
  piece.measure();
}

}  // namespace

void Homecomings::step(const Pieces& pieces, const Material& material) {
  std::erase_if(hops_, [&](const Hop& hop) {
    const Piece* piece = pieces.find(hop.piece);
    return hop.is_over_for(piece) || piece->is_supported;
  });
  for (const auto& piece : pieces) {
    if (!hops_.empty() && hops_.back().elapsed_s < head_start * hops_.back().duration_s) break;
    if (piece->body.motion().centre.y >= lost_below) continue;
    hops_.push_back(plan_hop(*piece, pieces, material));
    stop_at(*piece, hops_.back().start);
  }
  for (Hop& hop : hops_) {
    hop.steer(*pieces.find(hop.piece));
  }
}

}  // namespace pokeable::jelly
