#include "jelly/sim/tools/pins.h"

namespace pokeable::jelly {

void Pins::add(const Piece& piece, NodeIndex node, const glm::vec3& target, float firmness, float lead) {
  pins_.push_back({piece.id, piece.body.lattice().nodes()[node].place, node, target, firmness, lead});
}

void Pins::turn_targets(const glm::quat& rotation, const glm::vec3& pivot) {
  for (Pin& pin : pins_) {
    pin.target = pivot + rotation * (pin.target - pivot);
  }
}

void Pins::hand_over(PieceId parent, std::span<Piece* const> parts) {
  std::vector<Pin> kept;
  for (const Pin& pin : pins_) {
    if (pin.piece != parent) {
      kept.push_back(pin);
      continue;
    }
    for (const Piece* part : parts) {
      const std::optional<NodeIndex> node = part->body.lattice().node_at(pin.place);
      if (node) kept.push_back({part->id, pin.place, *node, pin.target, pin.firmness, pin.lead});
    }
  }
  pins_ = std::move(kept);
}

void Pins::prepare(const Pieces& pieces) {
  for (Pin& pin : pins_) {
    Piece* piece = pieces.find(pin.piece);
    pin.body = piece != nullptr ? &piece->body : nullptr;
    if (piece != nullptr) piece->wake();
  }
  std::erase_if(pins_, [](const Pin& pin) { return pin.body == nullptr; });
}

void Pins::solve(const glm::vec3& shift) const {
  // No pull, however wild, moves a node far in one substep.
  constexpr float longest_move = 0.12f * cell_size;
  for (const Pin& pin : pins_) {
    const glm::vec3 way = pin.target + shift * pin.lead - pin.body->position(pin.node);
    pin.body->move(pin.node, limit_length(way * pin.firmness, longest_move));
  }
}

Pins anchor(const Piece& piece, const glm::vec3& rest, float radius) {
  constexpr float firmness = 0.5f;
  constexpr float sole_depth = 0.7f * cell_size;
  constexpr std::size_t fewest_in_a_sole = 12;
  constexpr float far_share = 0.82f;

  const Body& body = piece.body;
  const auto distance = [&](NodeIndex node) {
    return glm::distance(body.lattice().nodes()[node].rest(), rest);
  };
  std::vector<NodeIndex> held;
  float furthest = 0.0f;
  for (NodeIndex node = 0; node < body.node_count(); ++node) {
    furthest = std::max(furthest, distance(node));
    if (body.position(node).y < body.motion().low.y + sole_depth && distance(node) > radius)
      held.push_back(node);
  }
  // A piece that stands on a point, or is too small to have a sole beyond the tool, is held by its far side.
  if (held.size() < std::max<std::size_t>(fewest_in_a_sole, body.node_count() / 25)) {
    held.clear();
    for (NodeIndex node = 0; node < body.node_count(); ++node) {
      if (distance(node) > far_share * furthest) held.push_back(node);
    }
  }
  Pins pins;
  for (const NodeIndex node : held) {
    pins.add(piece, node, body.position(node), firmness);
  }
  return pins;
}

}  // namespace pokeable::jelly
