#include "jelly/sim/tools/rips.h"

namespace pokeable::jelly {
namespace {

constexpr float wear_s = 0.042f;
/// Each failed neighbour leaves a bond this share of its strength.
constexpr float tip_weakening = 0.62f;
/// A crack that has started does not stop. Its bonds have no strength left after this long.
constexpr float fatigue_s = 0.6f;
/// Of its wobble, the share that a chunk loses each tick. Its edges would otherwise whip past the hand.
constexpr float recoil_damping = 0.9f;
/// Bonds become strands once no more than this share is left.
constexpr float stringy_share = 0.7f;
/// The last share of the bonds yields, and gives out within this long. Firm, they would draw the chunk into a
/// rod.
constexpr float yielding_share = 0.52f;
constexpr float yielding_s = 0.15f;
constexpr float yielding_firmness = 0.002f;

float share_left(const Rips::Rip& rip) {
  return static_cast<float>(rip.seam.bonds.size()) / static_cast<float>(rip.first_bond_count);
}

std::vector<float> stretches_at_nodes(const Body& body) {
  std::vector<float> stretches(body.node_count());
  const std::vector<Lattice::Cell>& cells = body.lattice().cells();
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (const NodeIndex node : cells[index].nodes) {
      stretches[node] = std::max(stretches[node], body.stretches()[index]);
    }
  }
  return stretches;
}

float strength_beside_crack(const Grid<std::uint8_t>& has_failed, const glm::ivec3& place) {
  float strength = 1.0f;
  for (int axis = 0; axis < 3; ++axis) {
    if (has_failed[place + axis_step(axis)] != 0) strength *= tip_weakening;
    if (has_failed[place - axis_step(axis)] != 0) strength *= tip_weakening;
  }
  return strength;
}

}  // namespace

std::vector<Piece*> Rips::open(Pieces& pieces, const Piece& piece, const WeakShell& shell,
                               std::vector<Part> division, Events& events) {
  OwnedPieces fresh;
  std::size_t chunk_count = 0;
  for (Part& part : division) {
    const bool is_chunk = part.is_within;
    chunk_count += is_chunk ? 1 : 0;
    fresh.push_back(std::make_unique<Piece>(std::move(part), piece));
    // A chunk left as soft as the neck would be drawn out into spikes by its last bonds.
    if (is_chunk) fresh.back()->soft_spot.depth *= 0.3f;
  }
  if (fresh.empty()) return {};
  const Box places = piece.body.lattice().nearest_nodes().box.grown(2);
  std::vector<Piece*> parts = pieces.replace(std::array{piece.id}, std::move(fresh));
  if (parts.empty()) return {};

  for (std::size_t chunk = 0; chunk < chunk_count; ++chunk) {
    for (std::size_t other = chunk_count; other < parts.size(); ++other) {
      const Seam seam(*parts[chunk], *parts[other]);
      if (!seam.bonds.empty()) rips_.push_back({seam, shell, seam.bonds.size(), Grid<std::uint8_t>(places)});
    }
  }
  events.push_back({Event::Kind::cracked, saturate(2.0f * parts.front()->size())});
  return parts;
}

void Rips::prepare(const Pieces& pieces) {
  std::erase_if(rips_, [&](const Rip& rip) {
    return rip.seam.bonds.empty() || !pieces.find(rip.seam.first) || !pieces.find(rip.seam.second);
  });
  for (const Rip& rip : rips_) {
    pieces.find(rip.seam.first)->wake();
    pieces.find(rip.seam.second)->wake();
  }
}

void Rips::solve(const Pieces& pieces) const {
  for (const Rip& rip : rips_) {
    const float firmness = share_left(rip) > yielding_share ? 1.0f : yielding_firmness;
    rip.seam.solve(pieces.find(rip.seam.first)->body, pieces.find(rip.seam.second)->body, firmness);
  }
}

void Rips::wear(const Pieces& pieces, float breaking_stretch, Events& events) {
  for (Rip& rip : rips_) {
    Piece& chunk = *pieces.find(rip.seam.first);
    Piece& rest = *pieces.find(rip.seam.second);
    wear_bonds(rip, chunk, rest, breaking_stretch);
    chunk.body.damp(0.0f, recoil_damping);
    if (!rip.seam.bonds.empty()) continue;
    events.push_back({Event::Kind::torn_off, saturate(2.0f * chunk.size())});
    rest.ripple = {rip.shell.centre(), 0.6f, 0.0f};
  }
  strands_.step(pieces, events);
}

void Rips::wear_bonds(Rip& rip, const Piece& chunk, const Piece& rest, float breaking_stretch) {
  rip.age_s += tick_s;
  const float vigour = 1.0f - rip.age_s / fatigue_s;
  const std::vector<float> chunk_stretches = stretches_at_nodes(chunk.body);
  const std::vector<float> rest_stretches = stretches_at_nodes(rest.body);
  for (Seam::Bond& bond : rip.seam.bonds) {
    const float strain = std::max(chunk_stretches[bond.first], rest_stretches[bond.second]) - 1.0f;
    const float strength =
        vigour * bond_strength(bond.place, chunk.id) * strength_beside_crack(rip.has_failed, bond.place);
    if (share_left(rip) <= yielding_share) {
      bond.damage += tick_s / yielding_s;
    } else if (bond.damage > 0.5f || strain >= (breaking_stretch - 1.0f) * strength) {
      bond.damage += tick_s / wear_s;
    }
  }

  const bool is_stringy = share_left(rip) <= stringy_share;
  std::erase_if(rip.seam.bonds, [&](const Seam::Bond& bond) {
    if (bond.damage < 1.0f) return false;
    rip.has_failed[bond.place] = 1;
    ++bonds_broken_;
    if (is_stringy) draw_strand(rip, chunk, rest, bond.place);
    return true;
  });
}

void Rips::draw_strand(const Rip& rip, const Piece& chunk, const Piece& rest, const glm::ivec3& place) {
  constexpr float chance = 0.5f;
  constexpr float off_face = 0.006f;
  if (!random_.chance(chance)) return;
  glm::vec3 root = glm::vec3(place) * cell_size;
  for (int round = 0; round < 3; ++round) {
    root -= normalize_or(root - rip.shell.centre(), up) * rip.shell.distance(root);
  }
  if (std::max(chunk.shape.distance(root), rest.shape.distance(root)) > off_face) return;
  const float thickness = random_.unit();
  const float widest = chunk.size() * blend(0.17f, 0.34f, square(thickness));
  // Near the rim of the tear, a wide root would stand out beyond the chunk.
  const glm::vec3 inwards = normalize_or(rip.shell.centre() - root, up);
  const float radius = std::min(widest, -1.2f * chunk.shape.distance(root + inwards * widest));
  if (radius < 0.5f * widest) return;
  const float length = chunk.size() * blend(2.1f, 3.3f, thickness);
  strands_.draw_out({{{{chunk.id, root}, {rest.id, root}}}, radius, length});
}

void Rips::clear() {
  rips_.clear();
  strands_.clear();
}

bool Rips::is_tearing(PieceId piece) const {
  return std::ranges::any_of(rips_, [&](const Rip& rip) { return rip.seam.first == piece; });
}

}  // namespace pokeable::jelly
