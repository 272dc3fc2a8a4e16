#include "jelly/sim/tools/smoosh.h"

#include "jelly/sim/shape/join.h"

namespace pokeable::jelly {
namespace {

constexpr float homing_s = 0.22f;
constexpr float furthest_from_home = 0.22f;
/// The cosine of half the angle by which a chunk may be turned.
constexpr float least_alignment = 0.7f;
/// Of the smaller piece's size.
constexpr float sinking = 0.16f;
/// A piece that would sprawl over more cells than this is packed more tightly.
constexpr int roomiest_box = 4500;
constexpr int longest_box = shelf_space.y - 2;

glm::vec3 to_rest_space(const Piece& piece, const glm::vec3& point) {
  const Body& body = piece.body;
  glm::vec3 rest = body.rest_centre() + body.motion().undeformation * (point - body.motion().centre);
  for (int round = 0; round < 3; ++round) {
    rest +=
        limit_length(body.motion().undeformation * (point - piece.skin().place(rest).position), cell_size);
  }
  return rest;
}

bool is_compact(const Box& cells) {
  return cells.count() <= roomiest_box && std::max({cells.size.x, cells.size.y, cells.size.z}) <= longest_box;
}

/// Sets `added` against `base` as it lies now, pressed a little way in.
Fitting fit_as_it_lies(const Piece& base, const Piece& added, const glm::vec3& touch) {
  constexpr int most_shoves = 8;
  const glm::vec3 on_base = to_rest_space(base, touch);
  Fitting fitting{glm::mat3_cast(glm::conjugate(base.body.rotation()) * added.body.rotation())};
  fitting.shift = on_base - fitting.turn * to_rest_space(added, touch);
  const glm::vec3 centre = fitting.forwards(added.body.rest_centre());
  const glm::vec3 outwards = base.shape.outwards(on_base) + normalize_or(centre - on_base, up);
  fitting.shift -= normalize_or(outwards, up) * (sample_size + sinking * added.size());

  const glm::vec3 shove = (base.body.rest_centre() - centre) / static_cast<float>(most_shoves);
  for (int round = 0; round < most_shoves; ++round) {
    const Box cells = base.shape.cells.joined(fitted_cells(added.shape, fitting));
    if (is_compact(cells) || cells == base.shape.cells) break;
    fitting.shift += shove;
  }
  return fitting;
}

std::unique_ptr<Piece> joined_piece(Shape shape, const Piece& base, const Piece& added,
                                    const Fitting& fitting) {
  const auto state_at = [&](const Lattice::Node& node) {
    const glm::vec3 in_added = fitting.backwards(node.rest());
    const float share_added =
        smooth_ramp(-cell_size, cell_size, base.shape.distance(node.rest()) - added.shape.distance(in_added));
    const NodeState own = base.body.state(base.body.lattice().embed(node.rest()));
    const NodeState other = added.body.state(added.body.lattice().embed(in_added));
    return NodeState{glm::mix(own.position, other.position, share_added),
                     glm::mix(own.velocity, other.velocity, share_added)};
  };
  const float volume = base.body.rest_volume() + added.body.rest_volume();
  auto piece = std::make_unique<Piece>(solid_core(std::move(shape), volume), volume, state_at);
  piece->inclusions = base.inclusions;
  for (Inclusion inclusion : added.inclusions) {
    inclusion.rest = fitting.forwards(inclusion.rest);
    inclusion.axes = fitting.turn * inclusion.axes;
    const auto is_its_other_part = [&](const Inclusion& other) {
      return other.kind == inclusion.kind && other.rest == inclusion.rest;
    };
    if (std::ranges::none_of(base.inclusions, is_its_other_part)) piece->inclusions.push_back(inclusion);
  }
  piece->is_supported = base.is_supported || added.is_supported;
  piece->seam = 1.0f;
  return piece;
}

bool swap_in(Pieces& pieces, const Piece& base, const Piece& added, std::unique_ptr<Piece> joined) {
  OwnedPieces fresh;
  fresh.push_back(std::move(joined));
  return !pieces.replace(std::array{base.id, added.id}, std::move(fresh)).empty();
}

glm::vec3 home_position(const Piece& piece, const Piece& base) {
  const Motion& motion = base.body.motion();
  return motion.centre + motion.deformation * (piece.body.rest_centre() - base.body.rest_centre());
}

}  // namespace

void steer_home(Piece& piece, const Piece& base, float within_s, const glm::vec3& detour) {
  constexpr float steering = 0.5f;
  const Motion& motion = piece.body.motion();
  const glm::vec3 velocity =
      base.body.motion().velocity + (home_position(piece, base) + detour - motion.centre) / within_s;
  const glm::quat turn = base.body.rotation() * glm::conjugate(piece.body.rotation());
  // Twice the rate that would do, so that it has finished turning when it arrives.
  const glm::vec3 spin = glm::vec3(turn.x, turn.y, turn.z) * ((turn.w < 0.0f ? -4.0f : 4.0f) / within_s);
  piece.body.add_motion((velocity - motion.velocity) * steering, (spin - motion.spin) * steering);
  piece.peel();
}

bool Smoosh::merge(Pieces& pieces, const Piece& one, const Piece& other, const glm::vec3& touch,
                   Events& events) {
  const bool is_larger = one.size() >= other.size();
  const Piece& base = is_larger ? one : other;
  const Piece& added = is_larger ? other : one;
  if (welcome_home(added, base, events)) return true;

  const Fitting fitting = fit_as_it_lies(base, added, touch);
  Box cells = base.shape.cells.joined(fitted_cells(added.shape, fitting));
  const glm::ivec3 excess = glm::max(cells.size - longest_box, 0);
  cells = {cells.low + excess / 2, cells.size - excess};
  auto joined = joined_piece(blend_shapes(base.shape, added.shape, fitting, cells), base, added, fitting);
  joined->knows_its_home = false;
  joined->ripple = {to_rest_space(base, touch), 0.6f, 0.0f};
  const float strength = saturate(2.0f * added.size());
  if (!swap_in(pieces, base, added, std::move(joined))) return false;
  events.push_back({Event::Kind::joined, strength});
  return true;
}

bool Smoosh::welcome_home(const Piece& chunk, const Piece& base, Events& events) {
  if (!chunk.knows_its_home || !base.knows_its_home) return false;
  if (std::abs(glm::dot(chunk.body.rotation(), base.body.rotation())) < least_alignment) return false;
  if (glm::distance(chunk.body.motion().centre, home_position(chunk, base)) > furthest_from_home)
    return false;
  const auto is_on_both_faces = [&](const Mesh::Vertex& vertex) {
    return base.shape.distance(vertex.rest) < 0.5f * sample_size;
  };
  Seam seam(chunk, base);
  if (seam.bonds.empty() || std::ranges::none_of(chunk.mesh.vertices, is_on_both_faces)) return false;
  homecomings_.push_back({std::move(seam)});
  events.push_back({Event::Kind::joined, saturate(2.0f * chunk.size())});
  return true;
}

void Smoosh::prepare(const Pieces& pieces) {
  std::erase_if(homecomings_, [&](const Homecoming& homecoming) {
    return !pieces.find(homecoming.seam.first) || !pieces.find(homecoming.seam.second);
  });
  for (const Homecoming& homecoming : homecomings_) {
    Piece& base = *pieces.find(homecoming.seam.second);
    base.wake();
    steer_home(*pieces.find(homecoming.seam.first), base, 0.35f * homing_s);
  }
}

void Smoosh::solve(const Pieces& pieces) const {
  for (const auto& [seam, age_s] : homecomings_) {
    const float firmness = 0.0005f + 0.3f * square(cube(saturate(age_s / homing_s)));
    seam.solve(pieces.find(seam.first)->body, pieces.find(seam.second)->body, firmness);
  }
}

void Smoosh::heal(Pieces& pieces, CubeSize size) {
  for (Homecoming& homecoming : homecomings_) {
    homecoming.age_s += tick_s;
  }
  // One a tick is work enough.
  if (homecomings_.empty() || homecomings_.front().age_s < homing_s) return;
  const Piece* chunk = pieces.find(homecomings_.front().seam.first);
  const Piece* base = pieces.find(homecomings_.front().seam.second);
  homecomings_.erase(homecomings_.begin());
  if (chunk == nullptr || base == nullptr) return;

  Shape shape = blend_shapes(base->shape, chunk->shape, {}, base->shape.cells.joined(chunk->shape.cells));
  if (pieces.count() == 2) {
    shape = whole_again(std::move(shape), size);
  } else {
    trim_to_mould(shape, size, chunk->shape.cells.grown(1));
  }
  swap_in(pieces, *base, *chunk, joined_piece(std::move(shape), *base, *chunk, {}));
}

}  // namespace pokeable::jelly
