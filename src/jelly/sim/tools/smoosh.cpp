#include "jelly/sim/tools/smoosh.h"

#include <utility>

namespace pokeable::jelly {
namespace {

constexpr float homing_s = 0.18f;
constexpr float furthest_from_home = 0.3f;
/// The cosine of half the angle by which a chunk may be turned. The hand turns a torn one over.
constexpr float least_alignment = 0.7f;
constexpr float least_torn_alignment = 0.25f;

glm::vec3 home_position(const Piece& piece, const Piece& base) {
  const Motion& motion = base.body.motion();
  return motion.centre + motion.deformation * (piece.body.rest_centre() - base.body.rest_centre());
}

std::pair<const Piece&, const Piece&> smaller_first(const Piece& one, const Piece& other) {
  if (one.size() < other.size()) return {one, other};
  return {other, one};
}

}  // namespace

void steer_home(Piece& piece, const Piece& base, float within_s, const glm::vec3& detour) {
  constexpr float steering = 0.5f;
  const Motion& motion = piece.body.motion();
  const glm::vec3 velocity =
      base.body.motion().velocity + (home_position(piece, base) + detour - motion.centre) / within_s;
  // Twice the rate that would do, so that it has finished turning when it arrives.
  const glm::vec3 spin = piece.body.turn_to(base.body.rotation()) * (2.0f / within_s);
  piece.body.add_motion((velocity - motion.velocity) * steering, (spin - motion.spin) * steering);
  piece.peel();
}

void Smoosh::merge(const Piece& one, const Piece& other, const glm::vec3& touch, Events& events) {
  if (!welcome_home(one, other, events)) stick(one, other, touch, events);
}

void Smoosh::stick(const Piece& one, const Piece& other, const glm::vec3& touch, Events& events) {
  const auto [added, base] = smaller_first(one, other);
  merge_ = Merge{base.id, added.id, std::nullopt, Fusion::as_they_lie(base, added, touch)};
  events.push_back({Event::Kind::joined, saturate(2.0f * added.size())});
}

bool Smoosh::welcome_home(const Piece& one, const Piece& other, Events& events) {
  const auto [chunk, base] = smaller_first(one, other);
  if (!chunk.knows_its_home || !base.knows_its_home) return false;
  if (glm::distance(chunk.body.motion().centre, home_position(chunk, base)) > furthest_from_home)
    return false;
  const float alignment = std::abs(glm::dot(chunk.body.rotation(), base.body.rotation()));
  if (alignment < blend(least_alignment, least_torn_alignment, smooth_ramp(0.15f, 0.3f, chunk.tornness())))
    return false;
  // Neighbours that met only along an edge would hang by a thread.
  constexpr float least_shared_area = 0.1f;
  float shared_area = 0.0f;
  for (const Mesh::Vertex& vertex : chunk.mesh.vertices) {
    if (base.shape.distance(vertex.rest) < 0.5f * sample_size) shared_area += vertex.area;
  }
  if (shared_area < least_shared_area * square(chunk.size())) return false;
  merge_ = Merge{base.id, chunk.id, Seam(chunk, base)};
  events.push_back({Event::Kind::joined, saturate(2.0f * chunk.size())});
  return true;
}

void Smoosh::prepare(const Pieces& pieces) {
  if (!merge_) return;
  Piece* base = pieces.find(merge_->base);
  Piece* added = pieces.find(merge_->added);
  if (base == nullptr || added == nullptr) return clear();
  base->wake();
  if (merge_->seam) return steer_home(*added, *base, 0.35f * homing_s);
  const Motion& motion = added->body.motion();
  added->wake();
  added->body.add_motion(base->body.motion().velocity - motion.velocity,
                         base->body.motion().spin - motion.spin);
}

void Smoosh::solve(const Pieces& pieces) const {
  if (healing() == nullptr) return;
  const float progress = saturate(static_cast<float>(merge_->ticks) * tick_s / homing_s);
  healing()->solve(pieces.find(merge_->added)->body, pieces.find(merge_->base)->body,
                   0.0005f + 0.3f * square(cube(progress)));
}

void Smoosh::fuse(Pieces& pieces, CubeSize size) {
  if (!merge_ || ++merge_->ticks % ticks_per_frame != 0) return;
  if (!merge_->fusion) {
    if (static_cast<float>(merge_->ticks) * tick_s < homing_s) return;
    merge_->fusion = Fusion::at_home(size, pieces.count() == 2);
  }
  const Piece* base = pieces.find(merge_->base);
  const Piece* added = pieces.find(merge_->added);
  if (base == nullptr || added == nullptr) return clear();
  OwnedPieces fresh;
  fresh.push_back(merge_->fusion->advance(*base, *added));
  if (fresh.front() == nullptr) return;
  pieces.replace(std::array{base->id, added->id}, std::move(fresh));
  clear();
}

}  // namespace pokeable::jelly
