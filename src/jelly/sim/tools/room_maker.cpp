#include "jelly/sim/tools/room_maker.h"

#include <limits>

#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

/// The tool waits four frames for each, and for its hop if it needs one.
constexpr int most_merges = 3;
constexpr float hop_s = 0.3f;

/// Where the smallest piece that touches another does so, or null.
const Meeting* find_smallest_crumb(const Pieces& pieces, std::span<const Meeting> meetings,
                                   const RoomMaker::IsInUse& is_in_use) {
  const Meeting* best = nullptr;
  float least_size = std::numeric_limits<float>::max();
  for (const Meeting& meeting : meetings) {
    const Piece* first = pieces.find(meeting.first);
    const Piece* second = pieces.find(meeting.second);
    if (!meeting.touch || first == nullptr || second == nullptr) continue;
    const float size = std::min(first->size(), second->size());
    if (size >= least_size || is_in_use(first->id) || is_in_use(second->id)) continue;
    least_size = size;
    best = &meeting;
  }
  return best;
}

/// Of the pieces that are out of use and above the table, or null.
Piece* find_least(const Pieces& pieces, const RoomMaker::IsInUse& is_in_use, const auto& measure) {
  Piece* least = nullptr;
  for (const auto& piece : pieces) {
    if (is_in_use(piece->id) || piece->body.motion().centre.y < table_height) continue;
    if (least == nullptr || measure(*piece) < measure(*least)) least = piece.get();
  }
  return least;
}

const Piece* find_nearest(const Pieces& pieces, const Piece& crumb, const RoomMaker::IsInUse& is_in_use) {
  const auto is_ruled_out = [&](PieceId piece) { return piece == crumb.id || is_in_use(piece); };
  return find_least(pieces, is_ruled_out, [&](const Piece& other) {
    return glm::distance(other.body.motion().centre, crumb.body.motion().centre);
  });
}

/// It is aimed at the neighbour's middle, so that the two touch before it ends.
Hop plan_hop(const Piece& crumb, const Piece& neighbour) {
  const glm::vec3 start = crumb.body.motion().centre;
  const Motion& target = neighbour.body.motion();
  const float way = glm::distance(start, target.centre);
  return {.piece = crumb.id,
          .start = start,
          .end = target.centre,
          .height = std::max(start.y, target.high.y) + crumb.size() + 0.25f * way,
          .duration_s = hop_s * std::sqrt(std::max(way, 1.0f))};
}

}  // namespace

void RoomMaker::ask(const Pieces& pieces, int more) {
  merges_left_ = std::clamp(pieces.count() + more - most_pieces, merges_left_, most_merges);
  // Sleeping pieces have no meetings.
  if (merges_left_ > 0) pieces.wake_all();
}

void RoomMaker::step(const Pieces& pieces, std::span<const Meeting> meetings, const IsInUse& is_in_use,
                     Smoosh& smoosh, Events& events) {
  if (smoosh.is_merging()) return;
  if (merges_left_ == 0) return clear();
  const Meeting* meeting = find_smallest_crumb(pieces, meetings, is_in_use);
  if (meeting == nullptr || !meeting->touch) {
    if (!steer_crumb(pieces, is_in_use)) clear();
    return;
  }
  hop_.reset();
  smoosh.stick(*pieces.find(meeting->first), *pieces.find(meeting->second), *meeting->touch, events);
  --merges_left_;
  is_merging_ = true;
}

bool RoomMaker::steer_crumb(const Pieces& pieces, const IsInUse& is_in_use) {
  if (!hop_) {
    const Piece* smallest = find_least(pieces, is_in_use, [](const Piece& piece) { return piece.size(); });
    const Piece* nearest = smallest != nullptr ? find_nearest(pieces, *smallest, is_in_use) : nullptr;
    if (nearest == nullptr) return false;
    hop_ = plan_hop(*smallest, *nearest);
    neighbour_ = nearest->id;
  }
  Piece* crumb = pieces.find(hop_->piece);
  const Piece* neighbour = pieces.find(neighbour_);
  if (crumb == nullptr || neighbour == nullptr || is_in_use(crumb->id) || hop_->is_over()) return false;
  hop_->end = neighbour->body.motion().centre;
  crumb->peel();
  hop_->steer(*crumb);
  return true;
}

}  // namespace pokeable::jelly
