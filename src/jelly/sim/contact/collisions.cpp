#include "jelly/sim/contact/collisions.h"

#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

constexpr Surface china{.friction = 0.6f, .cling = 26.0f, .parting_speed = 3.0f};
constexpr Surface peeled_china{.friction = 0.35f, .parting_speed = 3.0f};
constexpr Surface jelly_on_jelly{.friction = 0.25f, .parting_speed = 0.5f, .slop = 0.004f};
constexpr float touching_gap = 0.012f;
/// A surface holds a piece up if it faces at least this much upwards.
constexpr float least_supporting_slope = 0.3f;
/// A piece that moves against another, or the plate, more slowly than this is coming to rest.
constexpr float resting_speed = 0.5f;

/// How far a surface can stand out from the hull of its probes.
constexpr float bulge_between_probes = 0.02f;

/// How far a probe may move in the coming tick.
float reach_at(float speed) {
  return 0.014f + 1.2f * speed * tick_s;
}

float wobble_speed(const Motion& motion) {
  return std::sqrt(std::max(square(motion.speed) - length_squared(motion.velocity), 0.0f));
}

/// An edge can sink in between two probes. So a few more vertices are tried for each frame in the last
/// `ticks`, and one that has sunk becomes a probe. `gap_at` gives a point's distance from the obstacle.
void search_between_probes(Piece& piece, int ticks, std::size_t tries, const auto& gap_at) {
  // A prime, which spreads the tries over the mesh and in time reaches every vertex.
  constexpr std::size_t stride = 7919;
  constexpr float sunk_depth = 0.015f;
  constexpr float least_spacing = 0.02f;
  const std::size_t last_turn = piece.version() / ticks_per_frame;
  const std::size_t first_turn = (piece.version() - ticks) / ticks_per_frame + 1;
  const std::size_t attempts = (last_turn + 1 - first_turn) * tries;
  const std::size_t count = piece.mesh.vertices.size();
  for (std::size_t attempt = 0; attempt < attempts && piece.spare_probes > 0; ++attempt) {
    const std::size_t vertex = (first_turn % count * tries + attempt) % count * stride % count;
    const Embedding probe = piece.body.lattice().embed(piece.mesh.vertices[vertex].rest);
    const glm::vec3 point = piece.body.position(probe);
    const auto is_beside = [&](const Embedding& known) {
      return length_squared(piece.body.position(known) - point) < square(least_spacing);
    };
    if (gap_at(point) > -sunk_depth || std::ranges::any_of(piece.probes, is_beside)) continue;
    piece.probes.push_back(probe);
    --piece.spare_probes;
  }
}

void search_against(Piece& piece, const Piece& other, int ticks) {
  const Obstacle obstacle(other, 0.0f);
  constexpr std::size_t tries = 6;
  search_between_probes(piece, ticks, tries, [&](const glm::vec3& point) {
    const std::optional<glm::vec3> rest = obstacle.rest_position_of(to_lanes(point));
    return rest ? other.shape.distance(*rest) : 0.0f;
  });
}

}  // namespace

void Collisions::locate(Probing& probing) {
  if (!probing.points.empty()) return;
  probing.reaches.clear();
  Hull hull;
  for (const Embedding& probe : probing.piece->probes) {
    probing.points.push_back(probing.piece->body.lanes(probe));
    probing.reaches.push_back(Hull::reaches_of(probing.points.back()));
    hull.include(probing.reaches.back());
  }
  probing.hull = hull;
}

void Collisions::meet_stage(Probing& probing, Contacts& contacts) {
  Piece& piece = *probing.piece;
  const float reach = reach_at(1.5f * piece.body.motion().speed);
  // A crumb that clung as hard as the cube would be pulled out of shape.
  Surface surface = piece.peeled_s > 0.0f ? peeled_china : china;
  surface.cling *= saturate(piece.size());
  locate(probing);
  const std::vector<Lanes>& points = probing.points;
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (points[index][1] > rim_height + reach) continue;
    for (const auto& [gap, outwards] : stage_clearances(to_vec3(points[index]))) {
      if (gap > reach) continue;
      contacts.add({&piece.body, probing.member, piece.probes[index]}, {}, outwards, gap, surface);
      piece.is_supported |= gap < touching_gap && outwards.y > least_supporting_slope;
    }
  }
  if (!piece.is_supported || piece.body.motion().speed >= resting_speed) return;
  // The whole of even a large piece must be tried before it falls asleep.
  constexpr std::size_t frames_to_try_all = 60;
  search_between_probes(piece, piece.ticks_since_probed, 1 + piece.mesh.vertices.size() / frames_to_try_all,
                        gap_to_stage);
}

void Collisions::probe(const Probing& probing, const Probing& against, float reach, Contacts& contacts,
                       Tally& tally) {
  Piece& piece = *probing.piece;
  Piece& other = *against.piece;
  const Motion& motion = other.body.motion();
  const std::vector<Lanes>& points = probing.points;
  if (near_points_.size() < points.size()) near_points_.resize(points.size());
  const Hull around = against.hull.grown(reach + bulge_between_probes);
  std::size_t count = 0;
  for (std::size_t index = 0; index < points.size(); ++index) {
    near_points_[count].index = index;
    count += around.holds(probing.reaches[index]) ? 1 : 0;
  }
  if (count == 0) return;
  const auto near = Obstacle(other, reach).keep_near(points, std::span(near_points_).first(count));
  for (const auto& [rest_lanes, index, gap, miss] : near) {
    const glm::vec3 rest = to_vec3(rest_lanes);
    const glm::vec3 rest_outwards = other.shape.outwards(rest);
    const glm::vec3 outwards = normalize_or(rest_outwards * motion.undeformation, up);
    contacts.add({&piece.body, probing.member, piece.probes[index]},
                 {&other.body, against.member, other.body.lattice().embed(rest - rest_outwards * gap)},
                 outwards, gap, jelly_on_jelly);
    ++tally.near;
    if (gap > touching_gap) continue;
    ++tally.touching;
    tally.sum += to_vec3(points[index]);
    piece.is_supported |= outwards.y > least_supporting_slope;
    other.is_supported |= -outwards.y > least_supporting_slope;
  }
}

bool Collisions::meet(Probing& first, Probing& second, const PassThrough& pass_through, Contacts& contacts) {
  const Motion& first_motion = first.piece->body.motion();
  const Motion& second_motion = second.piece->body.motion();
  const float reach = reach_at(glm::distance(first_motion.velocity, second_motion.velocity) +
                               first.wobble_speed + second.wobble_speed);
  locate(first);
  locate(second);
  if (!first.hull.grown(reach + bulge_between_probes).overlaps(second.hull)) return false;
  if (pass_through(first.piece->id, second.piece->id)) return false;
  Tally tally;
  probe(first, second, reach, contacts, tally);
  probe(second, first, reach, contacts, tally);
  if (tally.near == 0) return false;
  if (tally.touching > 0 && reach < reach_at(resting_speed)) {
    const int ticks = std::min(first.piece->ticks_since_probed, second.piece->ticks_since_probed);
    search_against(*first.piece, *second.piece, ticks);
    search_against(*second.piece, *first.piece, ticks);
  }
  for (Probing* probing : {&first, &second}) {
    probing->piece->has_been_crowded |= ++probing->neighbours > 1;
  }
  meetings_.push_back(
      {.first = first.piece->id, .second = second.piece->id, .pair = first.member | second.member});
  if (tally.touching > 0) meetings_.back().touch = tally.sum / static_cast<float>(tally.touching);
  return true;
}

void Collisions::find(const Pieces& pieces, PieceSet steady, const PassThrough& pass_through,
                      Contacts& contacts) {
  std::erase_if(meetings_, [&](const Meeting& meeting) { return (meeting.pair & ~steady) != 0; });
  probings_.resize(pieces.count());
  // The awake pieces come first. One that they wake joins the end of those.
  std::size_t awake = 0;
  for (std::size_t index = 0; index < probings_.size(); ++index) {
    Piece& piece = pieces[index];
    Probing& probing = probings_[index];
    probing.piece = &piece;
    probing.member = PieceSet{1} << index;
    probing.is_steady = (steady >> index & 1) != 0;
    probing.points.clear();
    probing.neighbours = 0;
    const Motion& motion = piece.body.motion();
    const float reach = reach_at(1.5f * motion.speed);
    probing.wobble_speed = wobble_speed(motion);
    probing.low = to_lanes(motion.low - reach);
    probing.high = to_lanes(motion.high + reach);
    if (piece.is_asleep) continue;
    piece.is_supported &= probing.is_steady;
    if (index != awake) std::swap(probing, probings_[awake]);
    ++awake;
  }
  for (std::size_t index = 0; index < awake; ++index) {
    if (!probings_[index].is_steady) meet_stage(probings_[index], contacts);
    for (std::size_t other = index + 1; other < probings_.size(); ++other) {
      if (probings_[index].is_steady && probings_[other].is_steady) continue;
      if (probings_[index].is_far_from(probings_[other])) continue;
      if (!meet(probings_[index], probings_[other], pass_through, contacts) || other < awake) continue;
      probings_[other].piece->is_asleep = false;
      std::swap(probings_[other], probings_[awake++]);
    }
  }
  for (const Probing& probing : probings_) {
    probing.piece->ticks_since_probed = probing.is_steady ? probing.piece->ticks_since_probed + 1 : 1;
  }
}

}  // namespace pokeable::jelly
