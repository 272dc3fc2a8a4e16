#include "jelly/sim/tools/strands.h"

namespace pokeable::jelly {
namespace {

/// A strand drains even when it is not pulled.
constexpr float life_s_per_length = 0.2f;
/// The force of a strand of unit radius.
constexpr float tension = 9.0f;

}  // namespace

void Strands::draw_out(const Strand& strand) {
  const auto crowds = [&](const Strand& other) {
    return other.roots[0].piece == strand.roots[0].piece &&
           glm::distance(other.roots[0].rest, strand.roots[0].rest) < 1.2f * (other.radius + strand.radius);
  };
  if (strands_.size() < capacity && std::ranges::none_of(strands_, crowds)) strands_.push_back(strand);
}

void Strands::step(const Pieces& pieces, Events& events) {
  std::erase_if(strands_, [&](const Strand& strand) {
    return strand.recoil >= 1.0f || !pieces.find(strand.roots[0].piece) ||
           !pieces.find(strand.roots[1].piece);
  });
  for (Strand& strand : strands_) {
    strand.age_s += tick_s;
    if (strand.recoil > 0.0f) {
      strand.recoil = std::min(strand.recoil + tick_s / Strand::recoil_s, 1.0f);
      continue;
    }
    Piece& first = *pieces.find(strand.roots[0].piece);
    Piece& second = *pieces.find(strand.roots[1].piece);
    const Embedding first_root = first.body.lattice().embed(strand.roots[0].rest);
    const Embedding second_root = second.body.lattice().embed(strand.roots[1].rest);
    const glm::vec3 span = second.body.position(second_root) - first.body.position(first_root);
    strand.length = glm::length(span);
    if (strand.length > strand.snapping_length || strand.age_s > life_s_per_length * strand.snapping_length) {
      strand.recoil = tick_s / Strand::recoil_s;
      events.push_back({Event::Kind::strand_snapped, strand.length / strand.snapping_length});
      continue;
    }
    const glm::vec3 pull = limit_length(span / cell_size, 1.0f) * (tension * strand.radius);
    first.body.push(first_root, pull * (tick_s * first.body.substep_length_s() / cell_volume));
    second.body.push(second_root, -pull * (tick_s * second.body.substep_length_s() / cell_volume));
    first.wake();
    second.wake();
  }
}

}  // namespace pokeable::jelly
