#include "jelly/sim/tools/room_maker.h"

#include <limits>

namespace pokeable::jelly {
namespace {

/// The tool waits four frames for each.
constexpr int most_merges = 3;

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

}  // namespace

void RoomMaker::ask(const Pieces& pieces, int more) {
  merges_left_ = std::clamp(pieces.count() + more - most_pieces, merges_left_, most_merges);
  // Sleeping pieces have no meetings.
  if (merges_left_ > 0) pieces.wake_all();
}

void RoomMaker::step(const Pieces& pieces, std::span<const Meeting> meetings, const IsInUse& is_in_use,
                     Smoosh& smoosh, Events& events) {
  if (smoosh.is_merging()) return;
  const Meeting* meeting = merges_left_ > 0 ? find_smallest_crumb(pieces, meetings, is_in_use) : nullptr;
  if (meeting == nullptr || !meeting->touch) return clear();
  smoosh.stick(*pieces.find(meeting->first), *pieces.find(meeting->second), *meeting->touch, events);
  --merges_left_;
  is_merging_ = true;
}

}  // namespace pokeable::jelly
