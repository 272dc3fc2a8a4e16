#include "jelly/sim/crowd.h"

#include <limits>

namespace pokeable::jelly {
namespace {

constexpr int fewest_pieces = 16;
/// A larger piece is watched on its own as it stretches and tears.
constexpr float largest_size = 0.55f;
/// Any stiffer, and the longer substeps could be unstable.
constexpr float stiffest_modulus = 240.0f;
/// Well inside the margin with which contacts are found.
constexpr float longest_travel = 0.008f;
/// A kept contact also remembers where it stuck, so a heap creeps less and is sooner asleep.
constexpr int most_ticks_kept = 16;

static_assert(most_drawn_pieces <= std::numeric_limits<PieceSet>::digits);

bool is_crowd(const Pieces& pieces, const Material& material) {
  const auto stands_out = [&](const auto& piece) {
    return piece->size() > largest_size || material.shear_modulus() * piece->firmness > stiffest_modulus;
  };
  return pieces.count() >= fewest_pieces && std::ranges::none_of(pieces, stands_out);
}

}  // namespace

Crowd::Plan Crowd::plan_tick(const Pieces& pieces, const Material& material) {
  if (!is_crowd(pieces, material)) {
    members_.clear();
    return {};
  }
  const bool are_the_same = std::ranges::equal(pieces, members_, {}, &Piece::id, &Member::piece);
  if (!are_the_same || ++ticks_kept_ == most_ticks_kept) {
    ticks_kept_ = 0;
    members_.clear();
    for (const auto& piece : pieces) {
      members_.push_back({piece->id});
    }
  }
  Plan plan{.substeps = substeps_per_tick / 2};
  for (int index = 0; index < pieces.count(); ++index) {
    const Piece& piece = pieces[index];
    Member& member = members_[index];
    const Motion& motion = piece.body.motion();
    // A throw changes the velocity before the speed is next measured.
    const float step = std::max(motion.speed, glm::length(motion.velocity)) * tick_s;
    const float travel = std::max(member.travel, glm::distance(motion.centre, member.centre)) + step;
    if (member.has_contacts && !piece.is_asleep && travel < longest_travel) {
      member.travel = travel;
      plan.steady |= PieceSet{1} << index;
    } else {
      member = {piece.id, motion.centre, step, !piece.is_asleep};
    }
  }
  return plan;
}

}  // namespace pokeable::jelly
