#include "jelly/sim/settling.h"

#include "engine/core/disjoint_sets.h"

namespace pokeable::jelly {
namespace {

/// A change of speed in one tick, beside gravity's, that counts as being struck.
constexpr float least_impact = 0.35f;
constexpr float hardest_landing = 9.0f;
constexpr float thud_s = 0.22f;
/// Of its rebound, the share that a piece on the ground loses each tick.
constexpr float thud_share = 0.1f;

/// Jelly that is struck gives way and is slow to come back, so it squashes far and rebounds little.
constexpr float struck_firmness = 0.36f;

constexpr float stirring_distance = 0.03f;
/// Below this speed, which is too slow to see, the last of a wobble is put out quickly.
constexpr float fading_speed = 0.03f;
constexpr float calm_speed = 0.012f;
constexpr float calm_before_sleep_s = 0.2f;
/// A heap can creep for ever, and a crushed crumb can chatter. After this long in one place, more and more
/// counts as calm.
constexpr float patience_per_size_s = 3.0f;

constexpr int fold_check_ticks = 12;
constexpr float lasting_fold_s = 0.25f;
constexpr float hopeless_fold_s = 3.0f;

constexpr float firming_per_s = 2.2f;
constexpr float seam_closing_s = 0.5f;

/// 1 for a slice.
float floppiness_of(const Piece& piece) {
  return piece.knows_its_home ? smooth_ramp(0.95f, 0.75f, piece.stoutness()) : 0.0f;
}

/// 1 for a slice that is too large to be crushed, and drapes over what it lies on.
float draping_of(const Piece& piece) {
  return floppiness_of(piece) * smooth_ramp(0.4f, 0.5f, piece.size());
}

/// 1 for a chunk that has been torn out. As firm as its block, it would stand on its crags like a gem.
float bruising_of(const Piece& piece) {
  if (piece.has_been_crowded || piece.is_prone_to_fold) return 0.0f;
  const float chunkiness = smooth_ramp(0.22f, 0.3f, piece.size()) * smooth_ramp(0.55f, 0.47f, piece.size());
  return chunkiness * smooth_ramp(0.15f, 0.3f, piece.tornness());
}

/// At the cube's stiffness, a crumb would quiver too fast to see, a slice would hardly droop, and both would
/// pass for glass.
float settled_firmness(const Piece& piece, const Material& material) {
  const float floppiness = floppiness_of(piece);
  const float by_size = 1.3f * piece.size() * blend(0.65f, 1.0f, smooth_ramp(0.28f, 0.33f, piece.size()));
  // Any softer, and a heap would crush its crumbs.
  constexpr float least_shear_modulus = 36.0f;
  const float least = std::max(0.22f, least_shear_modulus / material.shear_modulus());
  const float firmness = std::clamp(by_size * blend(1.0f, 0.3f, floppiness), least, 1.0f);
  constexpr float usual_bruised_modulus = 66.0f;
  const float bruised = std::max(usual_bruised_modulus / Material{}.shear_modulus(), least);
  return blend(firmness * blend(1.0f, 0.4f, draping_of(piece)), bruised, bruising_of(piece));
}

void deaden_landing(Piece& piece, const glm::vec3& velocity_before, const Material& material,
                    Events& events) {
  const float fall_acceleration = material.fall_acceleration();
  const glm::vec3 velocity = piece.body.motion().velocity;
  const glm::vec3 change = velocity - velocity_before + up * (fall_acceleration * tick_s);
  const float approach = -glm::dot(velocity_before, normalize_or(change, up));
  piece.since_impact_s += tick_s;
  if (glm::length(change) > least_impact + fall_acceleration * tick_s && approach > 1.0f) {
    if (piece.since_impact_s > 0.5f * thud_s) {
      events.push_back({Event::Kind::landed, saturate(approach / hardest_landing * std::sqrt(piece.size()))});
    }
    piece.since_impact_s = 0.0f;
    piece.firmness = std::min(piece.firmness, settled_firmness(piece, material) *
                                                  blend(1.0f, struck_firmness, saturate(approach / 4.0f)));
  }
  if (piece.is_supported && piece.since_impact_s < thud_s && velocity.y > 0.0f) {
    piece.body.add_motion(up * (-thud_share * velocity.y));
  }
}

void damp_wobble(Piece& piece, const Material& material) {
  const float speed = piece.body.motion().speed;
  piece.since_stirred_s += tick_s;
  if (glm::distance(piece.body.motion().centre, piece.stirred_at) > stirring_distance) {
    piece.stirred_at = piece.body.motion().centre;
    piece.since_stirred_s = 0.0f;
  }
  const float patience_s = patience_per_size_s * piece.size();
  const float impatience = 1.0f + square(std::max(piece.since_stirred_s - patience_s, 0.0f) / piece.size());
  const float fading =
      piece.is_supported ? 14.0f * smooth_ramp(fading_speed * impatience, 0.0f, speed) : 0.0f;
  const float share = std::min((material.damping() / piece.size() + fading) * tick_s, 0.5f);
  // On the ground, a sway is mostly a motion of the whole.
  const float of_all = piece.is_supported && piece.peeled_s <= 0.0f ? 0.5f * share : 0.0f;
  piece.body.damp(of_all, share);
  piece.calm_s = speed < calm_speed * impatience && piece.is_supported ? piece.calm_s + tick_s : 0.0f;
}

// A hard blow folds a cell for a moment, and the barrier sees to that. A fold that lasts is being held in by
// a contact, or is a knot.
void watch_for_folds(Piece& piece) {
  if (piece.version() % fold_check_ticks != 0) return;
  const bool is_folded = piece.soft_spot.depth == 0.0f && piece.body.inverted_cells() > 0;
  piece.folded_s = is_folded ? piece.folded_s + fold_check_ticks * tick_s : 0.0f;
  piece.is_prone_to_fold |= piece.folded_s > lasting_fold_s;
  if (!is_folded || piece.folded_s > hopeless_fold_s) return;
  piece.calm_s = 0.0f;
  if (piece.folded_s < 2.0f * lasting_fold_s) return;

  Body& body = piece.body;
  const glm::mat3 turn = glm::mat3_cast(body.rotation());
  const float share = saturate(0.5f * piece.folded_s);
  for (NodeIndex node = 0; node < body.node_count(); ++node) {
    const glm::vec3 unbent =
        body.motion().centre + turn * (body.lattice().nodes()[node].rest() - body.rest_centre());
    body.set_state(node, {glm::mix(body.position(node), unbent, share), body.motion().velocity});
  }
}

void firm_up(Piece& piece, const Material& material) {
  const float firming = 0.5f * firming_per_s * tick_s;
  piece.firmness += std::clamp(settled_firmness(piece, material) - piece.firmness, -firming, firming);
  SoftSpot& spot = piece.soft_spot;
  if (spot.depth == 0.0f) return;
  spot.depth = std::max(spot.depth - firming_per_s * tick_s, 0.0f);
  piece.body.set_stiffness([&](const glm::vec3& rest) {
    const float out = glm::distance(rest, spot.rest) / spot.radius;
    const float from_middle = spot.has_firm_middle ? smooth_ramp(0.4f, 1.0f, out) : 1.0f;
    return 1.0f - spot.depth * smooth_ramp(2.1f, 1.25f, out) * from_middle;
  });
}

// Softness alone would slump a chunk only by making it swing more slowly than the cube.
void bear_down(Piece& piece) {
  constexpr float heaviest = 3.8f;
  constexpr float gain_per_s = 14.0f;
  const bool is_lying = piece.is_supported && piece.peeled_s <= 0.0f;
  if (is_lying && piece.since_impact_s < thud_s) return;
  const Motion& motion = piece.body.motion();
  const bool lies_flat = !piece.has_been_crowded && motion.high.y - motion.low.y < 0.9f * piece.size();
  // A chunk from a face is torn nearly all round. It is a low dome, and takes more weight to flatten.
  const float lowness = blend(1.0f, 1.7f, smooth_ramp(0.62f, 0.7f, piece.tornness()));
  const float slump = std::max(lowness * bruising_of(piece), lies_flat ? draping_of(piece) : 0.0f);
  const float wanted = is_lying ? blend(1.0f, heaviest, slump) : 1.0f;
  piece.heaviness += std::clamp(wanted - piece.heaviness, -4.0f * gain_per_s * tick_s, gain_per_s * tick_s);
}

void age_marks(Piece& piece, Events& events) {
  piece.peeled_s = std::max(piece.peeled_s - tick_s, 0.0f);
  piece.ripple.age_s = std::min(piece.ripple.age_s + tick_s, Ripple::life_s);
  if (piece.seam > 0.0f) {
    piece.seam = std::max(piece.seam - tick_s / seam_closing_s, 0.0f);
    if (piece.seam == 0.0f) events.push_back({Event::Kind::seam_closed});
  }
  if (piece.seam > 0.0f || piece.ripple.age_s < Ripple::life_s || piece.soft_spot.depth > 0.0f) {
    piece.calm_s = 0.0f;
  }
}

}  // namespace

void settle(Piece& piece, const Material& material, Events& events) {
  const glm::vec3 velocity_before = piece.body.motion().velocity;
  piece.measure();
  piece.body.correct_volume();
  deaden_landing(piece, velocity_before, material, events);
  damp_wobble(piece, material);
  watch_for_folds(piece);
  firm_up(piece, material);
  bear_down(piece);
  age_marks(piece, events);
}

void put_calm_pieces_to_sleep(const Pieces& pieces, std::span<const Meeting> meetings) {
  DisjointSets heaps(pieces.count());
  for (const Meeting& meeting : meetings) {
    heaps.join(pieces.index_of(meeting.first), pieces.index_of(meeting.second));
  }
  std::vector<bool> is_restless(pieces.count());
  for (int index = 0; index < pieces.count(); ++index) {
    if (pieces[index].calm_s < calm_before_sleep_s) is_restless[heaps.leader(index)] = true;
  }
  for (int index = 0; index < pieces.count(); ++index) {
    Piece& piece = pieces[index];
    if (piece.is_asleep || is_restless[heaps.leader(index)]) continue;
    piece.is_asleep = true;
    piece.body.damp(1.0f, 0.0f);
    piece.measure();
  }
}

}  // namespace pokeable::jelly
