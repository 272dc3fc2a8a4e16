#include "jelly/sim/tools/fusion.h"

#include <limits>

#include "jelly/sim/picking.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {
namespace {

/// Of the smaller piece's size.
constexpr float sinking = 0.2f;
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

/// A bent or sprawling piece's rest space is only roughly known, so a fitting can leave a gap.
void press_home(const Piece& base, const Piece& added, Fitting& fitting) {
  constexpr int most_presses = 4;
  constexpr std::size_t vertices_skipped = 5;
  const float wanted_depth = 0.5f * sinking * added.size();
  for (int round = 0; round < most_presses; ++round) {
    glm::vec3 deepest{0.0f};
    float gap = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < added.mesh.vertices.size(); index += vertices_skipped) {
      const glm::vec3 point = fitting.forwards(added.mesh.vertices[index].rest);
      const float distance = base.shape.distance(point);
      if (distance >= gap) continue;
      gap = distance;
      deepest = point;
    }
    if (gap < -wanted_depth) return;
    // Far from the surface the field has no slope to follow.
    const glm::vec3 nearest = spot_near(base, deepest).rest;
    fitting.shift += nearest - base.shape.outwards(nearest) * (wanted_depth + 0.5f * sample_size) - deepest;
  }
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
  press_home(base, added, fitting);
  return fitting;
}

/// Blending two pieces' nodes squeezes or stretches the cells along the seam.
void restore_volume(Piece& piece) {
  const Motion motion = piece.body.motion();
  const float scale = cube_root(piece.body.rest_volume() / motion.volume);
  const glm::vec3 foot = at_height(plan(motion.centre), motion.low.y);
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    piece.body.set_state(node,
                         {foot + (piece.body.position(node) - foot) * scale, piece.body.velocity(node)});
  }
  piece.measure();
}

void gather_inclusions(Piece& joined, const Piece& base, const Piece& added, const Fitting& fitting) {
  joined.inclusions = base.inclusions;
  for (Inclusion inclusion : added.inclusions) {
    inclusion.rest = fitting.forwards(inclusion.rest);
    inclusion.axes = fitting.turn * inclusion.axes;
    add_inclusion(joined.inclusions, inclusion);
  }
}

}  // namespace

Fusion Fusion::as_they_lie(const Piece& base, const Piece& added, const glm::vec3& touch) {
  Fusion fusion;
  fusion.fitting_ = fit_as_it_lies(base, added, touch);
  return fusion;
}

Fusion Fusion::at_home(CubeSize size, bool is_all_the_jelly) {
  Fusion fusion;
  fusion.home_ = size;
  fusion.is_all_the_jelly_ = is_all_the_jelly;
  // Left as it is, the mould gives the very lattice that the first cube had.
  fusion.is_solid_ = is_all_the_jelly;
  return fusion;
}

std::unique_ptr<Piece> Fusion::advance(const Piece& base, const Piece& added) {
  const float volume = base.body.rest_volume() + added.body.rest_volume();
  if (!shape_) {
    shape_ = blend(base, added);
  } else if (!is_solid_) {
    shape_ = solid_core(std::move(*shape_), volume);
    is_solid_ = true;
  } else if (!mesh_) {
    mesh_ = mesh_with_volume(*shape_, volume);
  } else {
    return assemble(base, added);
  }
  return nullptr;
}

Shape Fusion::blend(const Piece& base, const Piece& added) const {
  const Box cells = base.shape.cells.joined(fitted_cells(added.shape, fitting_));
  const glm::ivec3 excess = glm::max(cells.size - longest_box, 0);
  Shape shape =
      blend_shapes(base.shape, added.shape, fitting_, {cells.low + excess / 2, cells.size - excess});
  if (!home_) return shape;
  if (is_all_the_jelly_) return whole_again(std::move(shape), *home_);
  trim_to_mould(shape, *home_, added.shape.cells.grown(1));
  return shape;
}

std::unique_ptr<Piece> Fusion::assemble(const Piece& base, const Piece& added) {
  // The added piece goes at once to where it is fitted, or the join would start violently stretched.
  const glm::vec3 fitted = fitting_.forwards(added.body.rest_centre());
  const Spot seam = spot_near(base, fitted);
  const glm::vec3 centre = seam.position + base.body.rotation() * (fitted - seam.rest);
  const glm::vec3 leap = home_ ? glm::vec3(0.0f) : centre - added.body.motion().centre;
  const auto state_at = [&](const Lattice::Node& node) {
    const glm::vec3 in_added = fitting_.backwards(node.rest());
    const float share_added =
        smooth_ramp(-cell_size, cell_size, base.shape.distance(node.rest()) - added.shape.distance(in_added));
    const NodeState own = base.body.state(base.body.lattice().embed(node.rest()));
    const NodeState other = added.body.state(added.body.lattice().embed(in_added));
    return NodeState{glm::mix(own.position, other.position + leap, share_added),
                     glm::mix(own.velocity, other.velocity, share_added)};
  };
  const float volume = base.body.rest_volume() + added.body.rest_volume();
  auto joined = std::make_unique<Piece>(std::move(*mesh_), std::move(*shape_), volume, state_at);
  restore_volume(*joined);
  gather_inclusions(*joined, base, added, fitting_);
  joined->is_supported = base.is_supported || added.is_supported;
  joined->firmness = base.firmness;
  joined->knows_its_home = home_.has_value();
  joined->seam = 1.0f;
  if (!home_) joined->ripple = {seam.rest, 0.6f, 0.0f};
  return joined;
}

}  // namespace pokeable::jelly
