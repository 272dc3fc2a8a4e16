#include "jelly/sim/tools/hand.h"

#include <utility>

#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

constexpr float grip_firmness = 0.2f;
/// Of the chunk's radius.
constexpr float pinch_share = 0.66f;
/// The share of the way to its goal that the hand goes in each tick.
constexpr float eagerness = 0.3f;
constexpr float fastest_pull = 5.0f;
constexpr float fastest_carry = 14.0f;
constexpr float arrived_within = 0.02f;
constexpr float anchors_linger_s = 0.45f;
constexpr float deepest_softening = 0.78f;
/// Beyond this the jelly would be drawn thinner than its cells can follow.
constexpr float longest_pull = 3.0f;

}  // namespace

void Hand::grip(const Piece& piece, const Spot& spot, float radius) {
  drop();
  held_ = piece.id;
  rest_ = spot.rest;
  start_ = goal_ = position_ = spot.position;
  const Body& body = piece.body;
  radius = std::max(radius, 0.95f * cell_size);
  for (NodeIndex node = 0; node < body.node_count(); ++node) {
    const float distance = glm::distance(body.lattice().nodes()[node].rest(), spot.rest);
    const float share = square(smooth_ramp(1.1f * radius, 0.55f * radius, distance));
    if (share > 0.0f) fingers_.add(piece, node, body.position(node) - position_, grip_firmness * share);
  }
}

void Hand::pinch(const Piece& piece, const Spot& spot, std::uint32_t seed) {
  // A wobble can take a piece off the plate for an instant.
  const Motion& motion = piece.body.motion();
  const float clearance = motion.low.y - plate_height(glm::length(plan(motion.centre)));
  if (!piece.is_supported && std::abs(clearance) > cell_size) return lift(piece, spot);
  const WeakShell shell(piece, spot.rest, seed);
  grip(piece, spot, pinch_share * shell.radius());
  shell_ = shell;
  shell_samples_.clear();
  neck_ = {piece.id, spot.rest, shell.deepest_point()};
  anchors_ = anchor(piece, spot.rest, 1.25f * shell.radius());
}

void Hand::lift(const Piece& piece, const Spot& spot) {
  grip(piece, spot, 0.4f * piece.size());
}

void Hand::move_to(const glm::vec3& goal) {
  constexpr float highest = 6.0f;
  goal_ = at_height(limit_length(plan(goal), 1.5f * table_radius), std::min(goal.y, highest));
}

void Hand::throw_when_torn(const glm::vec3& velocity) {
  throw_ = velocity;
  release();
}

void Hand::drop() {
  let_go();
  unanchor();
}

void Hand::unanchor() {
  anchors_.clear();
  neck_ = {};
}

void Hand::let_go() {
  held_ = 0;
  fingers_.clear();
  shell_.reset();
  division_.reset();
  torn_side_.reset();
  throw_.reset();
  is_tearing_ = is_releasing_ = false;
  last_move_ = glm::vec3(0.0f);
}

void Hand::prepare(const Pieces& pieces) {
  anchored_s_ = is_pulling() ? anchors_linger_s : anchored_s_ - tick_s;
  if (anchored_s_ <= 0.0f) unanchor();
  anchors_.prepare(pieces);
  Piece* piece = pieces.find(held_);
  if (piece == nullptr) return let_go();

  // The hand stops where the jelly in it would be driven into the plate.
  const float floor = plate_height(glm::length(plan(goal_)));
  const float below_hand = is_pulling() ? cell_size : 0.8f * (position_.y - piece->body.motion().low.y);
  glm::vec3 goal = goal_;
  goal.y = std::max(goal.y, std::min(floor + below_hand, std::max(start_.y, position_.y)));
  if (shell_) goal = start_ + limit_length(goal - start_, longest_pull);
  const bool has_arrived = glm::distance(goal, position_) < arrived_within && !division_;
  if (is_releasing_ && (!is_pulling() || has_arrived)) {
    if (throw_ && torn_side_) piece->body.add_motion(*throw_ - piece->body.motion().velocity);
    return let_go();
  }

  last_move_ =
      limit_length((goal - position_) * eagerness, (is_pulling() ? fastest_pull : fastest_carry) * tick_s);
  position_ += last_move_;
  fingers_.prepare(pieces);
  if (!is_pulling()) carry(*piece, turn_torn_side_up());
}

// Left to hang, every chunk would land on its torn side, and show only the mould's flat faces.
glm::vec3 Hand::turn_torn_side_up() {
  constexpr glm::vec3 on_show{-0.1f, 0.6f, 0.794f};
  constexpr float turning_per_s = 6.0f;
  if (!torn_side_) return glm::vec3(0.0f);
  const glm::vec3 axis = normalize_or(glm::cross(*torn_side_, on_show), glm::vec3(1.0f, 0.0f, 0.0f));
  const glm::vec3 spin = axis * (turning_per_s * std::min(glm::distance(*torn_side_, on_show), 1.2f));
  const glm::quat turn = glm::normalize(glm::quat(1.0f, 0.5f * tick_s * spin));
  fingers_.turn_targets(turn, to_chunk_);
  torn_side_ = turn * *torn_side_;
  return spin;
}

// The fingers alone would drag a heavy piece out into a rope. The rest of the hand moves it too.
void Hand::carry(Piece& piece, const glm::vec3& spin) const {
  constexpr float help = 0.16f;
  constexpr float steadying = 0.05f;
  const Motion& motion = piece.body.motion();
  piece.body.add_motion((last_move_ / tick_s - motion.velocity) * help, (spin - motion.spin) * steadying);
  piece.peel();
}

void Hand::solve(float share_of_tick) const {
  fingers_.solve(position_ - last_move_ * (1.0f - share_of_tick));
  anchors_.solve();
}

void Hand::feel(Pieces& pieces, Rips& rips, RoomMaker& room_maker, float breaking_stretch, Events& events) {
  is_tearing_ = rips.is_tearing(held_);
  if (!shell_) return;
  Piece& piece = *pieces.find(held_);
  const float pulled = glm::distance(position_, start_);
  const float depth = deepest_softening * saturate(pulled / (0.6f * shell_->radius()));
  piece.soft_spot = {shell_->centre(), shell_->radius(), std::max(depth, piece.soft_spot.depth), true};
  // A long, winding piece can unbend instead of stretching. It too must tear before the hand runs out of
  // reach.
  const float strength_left = std::max(smooth_ramp(longest_pull, 0.7f * longest_pull, pulled), 1e-3f);
  const Parting parting = [&](const glm::vec3& rest) { return shell_->distance(rest); };
  if (division_) {
    if (!room_maker.is_at_work() && --ticks_until_tear_ == 0) tear(pieces, piece, rips, events);
  } else if (shell_->wear(piece, blend(1.0f, breaking_stretch, strength_left))) {
    division_ = divide(piece.shape, piece.body.rest_volume(), parting, Grain::torn,
                       std::exchange(shell_samples_, {}));
    ticks_until_tear_ = ticks_per_frame;
    room_maker.ask(pieces, static_cast<int>(division_->size()) - 1);
  } else {
    sample_next_layer(piece.shape, parting, Grain::torn, shell_samples_);
  }
}

void Hand::tear(Pieces& pieces, const Piece& piece, Rips& rips, Events& events) {
  const PieceId parent = held_;
  const glm::quat rotation = piece.body.rotation();
  std::vector<Piece*> parts = rips.open(pieces, piece, *shell_, std::move(*division_), events);
  shell_.reset();
  division_.reset();
  // What cannot tear comes away whole.
  if (parts.empty()) return unanchor();

  const auto chunk =
      std::ranges::min_element(parts, {}, [&](const Piece* part) { return part->shape.distance(rest_); });
  held_ = neck_.piece = (*chunk)->id;
  is_tearing_ = true;
  to_chunk_ = rotation * ((*chunk)->body.rest_centre() - rest_);
  torn_side_ = normalize_or(to_chunk_, -up);
  fingers_.hand_over(parent, std::array{*chunk});
  parts.erase(chunk);
  anchors_.hand_over(parent, parts);
}

}  // namespace pokeable::jelly
