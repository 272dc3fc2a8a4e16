#include "jelly/sim/tools/seam.h"

namespace pokeable::jelly {

Seam::Seam(const Piece& first_piece, const Piece& second_piece)
    : first(first_piece.id), second(second_piece.id) {
  for (NodeIndex node = 0; node < first_piece.body.node_count(); ++node) {
    const glm::ivec3 place = first_piece.body.lattice().nodes()[node].place;
    const std::optional<NodeIndex> twin = second_piece.body.lattice().node_at(place);
    if (twin) bonds.push_back({place, node, *twin});
  }
}

void Seam::solve(Body& first_body, Body& second_body, float firmness) const {
  for (const Bond& bond : bonds) {
    const float first_give = first_body.inverse_mass(bond.first);
    const float second_give = second_body.inverse_mass(bond.second);
    const float share = firmness * square(square(saturate(1.0f - bond.damage))) / (first_give + second_give);
    const glm::vec3 impulse = (second_body.position(bond.second) - first_body.position(bond.first)) * share;
    first_body.move(bond.first, impulse * first_give);
    second_body.move(bond.second, -impulse * second_give);
  }
}

}  // namespace pokeable::jelly
