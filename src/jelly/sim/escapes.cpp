#include "jelly/sim/escapes.h"

#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

/// With no limit, a piece that always lands badly would keep the jelly awake for ever.
constexpr int most_escapes = 3;
constexpr float hop_s = 0.35f;
constexpr float arch_above_landing = 0.15f;

/// Whether the piece lies over or under the square of that reach around a place.
bool is_in_column(const Piece& piece, const glm::vec2& place, float reach) {
  const Motion& motion = piece.body.motion();
  const glm::vec2 offset = glm::abs(glm::clamp(place, plan(motion.low), plan(motion.high)) - place);
  return std::max(offset.x, offset.y) < reach;
}

float radius_of(const Piece& piece) {
  return 0.5f * glm::distance(piece.body.motion().low, piece.body.motion().high);
}

/// It ends beside the holder, above whatever lies there.
Hop plan_hop(const Piece& trapped, const Piece& holder, const Pieces& pieces) {
  const glm::vec3 start = trapped.body.motion().centre;
  const glm::vec2 away = normalize_or(plan(start - holder.body.motion().centre), glm::vec2(1.0f, 0.0f));
  const glm::vec2 place = plan(start) + away * holder.size();
  float top = rim_height;
  for (const auto& piece : pieces) {
    const bool is_in_the_way = piece->is_supported && is_in_column(*piece, place, radius_of(trapped));
    if (is_in_the_way && piece.get() != &trapped) top = std::max(top, piece->body.motion().high.y);
  }
  const float landing_height = top + (start.y - trapped.body.motion().low.y);
  return {.piece = trapped.id,
          .start = start,
          .end = at_height(place, landing_height),
          .height = std::max(landing_height, start.y) + arch_above_landing,
          .duration_s = hop_s};
}

}  // namespace

void Escapes::part(Piece& first, Piece& second, const Pieces& pieces) {
  if (is_escaping(first.id) || is_escaping(second.id)) return;
  const bool is_first_smaller = first.size() < second.size();
  Piece& trapped = is_first_smaller ? first : second;
  if (trapped.escapes == most_escapes) return;
  ++trapped.escapes;
  hops_.push_back(plan_hop(trapped, is_first_smaller ? second : first, pieces));
  trapped.wake();
  // It will meet nothing on its way, so whatever it holds up must be roused now.
  for (const auto& piece : pieces) {
    if (!is_in_column(*piece, plan(trapped.body.motion().centre), radius_of(trapped))) continue;
    piece->is_asleep = false;
    piece->calm_s = 0.0f;
  }
}

void Escapes::step(const Pieces& pieces) {
  std::erase_if(hops_, [&](const Hop& hop) { return hop.is_over_for(pieces.find(hop.piece)); });
  for (Hop& hop : hops_) {
    hop.steer(*pieces.find(hop.piece));
  }
}

bool Escapes::is_escaping(PieceId piece) const {
  return std::ranges::find(hops_, piece, &Hop::piece) != hops_.end();
}

}  // namespace pokeable::jelly
