#include "jelly/sim/tools/matchmaker.h"

namespace pokeable::jelly {
namespace {

constexpr float eagerness_s = 1.5f;
constexpr float longest_between_taps_s = 1.2f;
constexpr float resting_together_s = 3.0f;
constexpr float resting_speed = 0.5f;
constexpr float leaning_speed = 2.5f;

void lean_towards(Piece& piece, const Piece& other) {
  const Motion& motion = piece.body.motion();
  const glm::vec3 way = normalize_or(other.body.motion().centre - motion.centre, -up);
  piece.peel();
  piece.body.add_motion(way * (0.2f * std::max(leaning_speed - glm::dot(motion.velocity, way), 0.0f)));
}

bool merge(const Pieces& pieces, const Meeting& meeting, Smoosh& smoosh, Events& events) {
  const Piece* first = pieces.find(meeting.first);
  const Piece* second = pieces.find(meeting.second);
  if (!meeting.touch || first == nullptr || second == nullptr) return false;
  smoosh.merge(*first, *second, *meeting.touch, events);
  return true;
}

void count_time_together(const Pieces& pieces, std::span<const Meeting> meetings) {
  for (const auto& piece : pieces) {
    const bool is_pressed = std::ranges::any_of(
        meetings, [&](const Meeting& meeting) { return meeting.touch && meeting.involves(piece->id); });
    const bool is_resting = piece->body.motion().speed < resting_speed && piece->peeled_s == 0.0f;
    piece->pressed_s = is_pressed && is_resting ? piece->pressed_s + tick_s : 0.0f;
    if (is_pressed) piece->calm_s = 0.0f;
  }
}

}  // namespace

void Matchmaker::put_down(PieceId piece, PieceId onto, bool is_tap) {
  is_pair_chosen_ = is_tap && waiting_s_ > 0.0f && piece != eager_;
  onto_ = is_pair_chosen_ ? eager_ : onto;
  eager_ = piece;
  eager_s_ = eagerness_s;
  waiting_s_ = is_tap && !is_pair_chosen_ ? longest_between_taps_s : 0.0f;
}

bool Matchmaker::waits_for_second_tap(const Pieces& pieces, std::span<const Meeting> meetings) {
  Piece* piece = pieces.find(eager_);
  // Even with one neighbour it must wait, or a second tap would merge the pair with a third piece.
  const auto is_its_own = [&](const Meeting& meeting) { return meeting.involves(eager_); };
  const bool is_among_several = meetings.size() > 1 && std::ranges::any_of(meetings, is_its_own);
  waiting_s_ = piece != nullptr && is_among_several ? waiting_s_ - tick_s : 0.0f;
  if (waiting_s_ <= 0.0f) return false;
  piece->wake();
  return true;
}

bool Matchmaker::place_eager_piece(const Pieces& pieces, std::span<const Meeting> meetings, Smoosh& smoosh,
                                   Events& events) {
  Piece* piece = pieces.find(eager_);
  if (piece == nullptr) return false;
  piece->wake();
  for (const auto& other : pieces) {
    if (other->id == eager_ || (onto_ != 0 && other->id != onto_)) continue;
    if (smoosh.welcome_home(*piece, *other, events)) return true;
  }
  if (const Piece* onto = pieces.find(onto_)) lean_towards(*piece, *onto);
  return std::ranges::any_of(meetings, [&](const Meeting& meeting) {
    const bool is_wanted = meeting.involves(eager_) && (!is_pair_chosen_ || meeting.involves(onto_));
    return is_wanted && merge(pieces, meeting, smoosh, events);
  });
}

void Matchmaker::step(const Pieces& pieces, std::span<const Meeting> meetings, Smoosh& smoosh,
                      Events& events) {
  if (is_smooshing_) count_time_together(pieces, meetings);
  if (smoosh.is_merging()) return;
  if (waiting_s_ > 0.0f && waits_for_second_tap(pieces, meetings)) return;
  if (eager_s_ > 0.0f) {
    eager_s_ = place_eager_piece(pieces, meetings, smoosh, events) ? 0.0f : eager_s_ - tick_s;
    return;
  }
  if (!is_smooshing_) return;
  const auto is_due = [&](PieceId id) {
    return pieces.find(id) && pieces.find(id)->pressed_s > resting_together_s;
  };
  // A piece that has only just merged waits for its seam to close.
  const auto is_closed = [&](PieceId id) { return pieces.find(id) && pieces.find(id)->seam == 0.0f; };
  // Merges come one by one, like pops.
  if (std::ranges::any_of(pieces, [](const auto& piece) { return piece->seam > 0.8f; })) return;
  for (const Meeting& meeting : meetings) {
    if (!meeting.touch || !is_closed(meeting.first) || !is_closed(meeting.second)) continue;
    if (!is_due(meeting.first) && !is_due(meeting.second)) continue;
    pieces.find(meeting.first)->pressed_s = pieces.find(meeting.second)->pressed_s = 0.0f;
    merge(pieces, meeting, smoosh, events);
    return;
  }
}

}  // namespace pokeable::jelly
