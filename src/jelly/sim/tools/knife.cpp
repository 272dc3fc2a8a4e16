#include "jelly/sim/tools/knife.h"

#include "jelly/sim/shape/divide.h"

namespace pokeable::jelly {
namespace {

constexpr std::size_t samples_cut_per_frame = 30'000;
/// The blade is a wedge, and shoulders the halves apart as it passes.
constexpr float parting_speed = 1.3f;
constexpr float leaning_speed = 0.9f;
constexpr int parting_ticks = ticks_per_second / 10;

bool is_crossed(const Piece& piece, const Stroke& stroke, const glm::vec3& normal) {
  const glm::vec3 past_start = glm::cross(normal, stroke.towards_start);
  const glm::vec3 before_end = glm::cross(stroke.towards_end, normal);
  return std::ranges::any_of(piece.probes, [&](const Embedding& probe) {
    const glm::vec3 seen = piece.body.position(probe) - stroke.eye;
    return std::abs(glm::dot(seen, normal)) < cell_size && glm::dot(seen, past_start) > 0.0f &&
           glm::dot(seen, before_end) > 0.0f;
  });
}

/// Least squares over the nodes, of which those near the blade count most.
glm::vec4 fit_plane(const Body& body, const glm::vec3& eye, const glm::vec3& normal) {
  glm::mat4 products{0.0f};
  glm::vec4 moments{0.0f};
  for (NodeIndex index = 0; index < body.node_count(); ++index) {
    const Lattice::Node& node = body.lattice().nodes()[index];
    const float side = glm::dot(body.position(index) - eye, normal);
    const float weight = node.mass / (1.0f + square(square(side / cell_size)));
    const glm::vec4 rest{node.rest() - body.rest_centre(), 1.0f};
    products += glm::outerProduct(rest, rest) * weight;
    moments += rest * (side * weight);
  }
  glm::vec4 plane = glm::inverse(products) * moments;
  plane.w -= glm::dot(glm::vec3(plane), body.rest_centre());
  return plane / (glm::length(glm::vec3(plane)) + 1e-6f);
}

/// The edges of the lattice whose two nodes lie on different sides.
int count_bonds_across(const Lattice& lattice, const Parting& parting) {
  int count = 0;
  for (const Lattice::Node& node : lattice.nodes()) {
    const bool is_within = parting(node.rest()) < 0.0f;
    for (int axis = 0; axis < 3; ++axis) {
      const std::optional<NodeIndex> next = lattice.node_at(node.place + axis_step(axis));
      if (next && is_within != (parting(lattice.nodes()[*next].rest()) < 0.0f)) ++count;
    }
  }
  return count;
}

}  // namespace

void Knife::strike(const Pieces& pieces, const Stroke& stroke, RoomMaker& room_maker) {
  const glm::vec3 normal = normalize_or(glm::cross(stroke.towards_start, stroke.towards_end), up);
  for (const auto& piece : pieces) {
    if (!is_crossed(*piece, stroke, normal)) continue;
    marks_.push_back({piece->id, fit_plane(piece->body, stroke.eye, normal), normal});
    piece->wake();
  }
  room_maker.ask(pieces, static_cast<int>(marks_.size()));
}

void Knife::shove(const Pieces& pieces) {
  std::erase_if(shoves_, [&](Shove& shove) {
    Piece* piece = pieces.find(shove.piece);
    if (piece == nullptr) return true;
    // Sliding it, rather than throwing it, opens the same gap under any gravity, and topples nothing.
    for (NodeIndex node = 0; node < piece->body.node_count(); ++node) {
      piece->body.set_state(
          node, {piece->body.position(node) + shove.velocity * tick_s, piece->body.velocity(node)});
    }
    return --shove.ticks_left == 0;
  });
}

void Knife::hand_over_marks(PieceId parent, std::span<Piece* const> parts) {
  std::vector<Mark> handed;
  for (const Mark& mark : marks_) {
    if (mark.piece != parent) {
      handed.push_back(mark);
      continue;
    }
    for (const Piece* part : parts) {
      handed.push_back({part->id, mark.plane, mark.world_normal});
    }
  }
  marks_ = std::move(handed);
}

void Knife::clear() {
  marks_.clear();
  shoves_.clear();
}

void Knife::cut(Pieces& pieces, const RoomMaker& room_maker, Events& events) {
  shove(pieces);
  ticks_until_next_cut_ = std::max(ticks_until_next_cut_ - 1, 0);
  if (marks_.empty() || ticks_until_next_cut_ > 0 || room_maker.is_at_work()) return;
  ticks_until_next_cut_ = ticks_per_frame;
  for (std::size_t work = 0; work < samples_cut_per_frame && !marks_.empty();) {
    const Mark mark = marks_.front();
    marks_.erase(marks_.begin());
    const Piece* piece = pieces.find(mark.piece);
    if (piece == nullptr || pieces.count() == most_pieces) continue;
    work += piece->shape.distances.values.size();

    const Parting parting = [&](const glm::vec3& rest) {
      return glm::dot(mark.plane, glm::vec4(rest, 1.0f));
    };
    const float volume = piece->body.rest_volume();
    const float strength = saturate(piece->size());
    OwnedPieces fresh;
    std::vector<glm::vec3> ways;
    for (Part& part : divide(piece->shape, volume, parting, Grain::cut)) {
      const float share = (1.0f - part.volume / volume) * (part.is_within ? -1.0f : 1.0f);
      ways.push_back(at_height(plan(mark.world_normal), 0.0f) * share);
      fresh.push_back(std::make_unique<Piece>(std::move(part), *piece));
    }
    if (fresh.empty()) continue;
    const int bonds = count_bonds_across(piece->body.lattice(), parting);
    const std::vector<Piece*> parts = pieces.replace(std::array{mark.piece}, std::move(fresh));
    if (parts.empty()) continue;
    bonds_broken_ += bonds;
    hand_over_marks(mark.piece, parts);
    for (std::size_t index = 0; index < parts.size(); ++index) {
      parts[index]->body.add_motion(glm::vec3(0.0f), glm::cross(up, ways[index]) * leaning_speed);
      shoves_.push_back({parts[index]->id, ways[index] * parting_speed, parting_ticks});
    }
    events.push_back({Event::Kind::cut, strength});
  }
}

}  // namespace pokeable::jelly
