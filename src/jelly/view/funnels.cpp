#include "jelly/view/funnels.h"

#include <map>

namespace pokeable::jelly {
namespace {

/// All the strands between a chunk and its hollow.
struct Bundle {
  std::array<const Piece*, 2> ends{};
  /// Sums over the strands, weighted by their strength.
  std::array<glm::vec3, 2> roots{};
  float strength = 0.0f;

  /// How hard it pulls at the two faces, from 0 to 1.
  float drawn() const {
    const float size = ends[0]->size();
    return smooth_ramp(0.0f, 1.2f * size, glm::distance(roots[0], roots[1]) / strength) *
           saturate(strength / (0.9f * size));
  }
};

/// By the chunk.
std::map<PieceId, Bundle> bundles_of(const Pieces& pieces, const Strands& strands, float lag_s) {
  std::map<PieceId, Bundle> bundles;
  for (const Strand& strand : strands.all()) {
    const std::array<const Piece*, 2> ends{pieces.find(strand.roots[0].piece),
                                           pieces.find(strand.roots[1].piece)};
    const float strength = strand.radius * cube(1.0f - strand.recoil_before(lag_s));
    if (ends[0] == nullptr || ends[1] == nullptr || strength == 0.0f) continue;
    Bundle& bundle = bundles.try_emplace(ends[0]->id, Bundle{ends}).first->second;
    bundle.strength += strength;
    for (const int end : {0, 1}) {
      bundle.roots[end] += strength * ends[end]->skin().place(strand.roots[end].rest).position;
    }
  }
  return bundles;
}

/// Until a chunk has torn free, the piece that it is leaving shares its neck.
std::vector<Funnel> neck_of(const JellyWorld& world) {
  const Neck& neck = world.hand().neck();
  // Stretched further, as it is once it has cracked, the lattice thins by itself.
  const float drawn = neck.tautness(world.pieces()) *
                      blend(1.0f, 0.55f, smooth_ramp(1.7f, 2.3f, neck.stretch(world.pieces())));
  if (drawn == 0.0f) return {};
  const Piece* piece = world.pieces().find(neck.piece);
  const glm::vec3 tip = piece->skin().place(neck.grip).position;
  const glm::vec3 root = piece->skin().place(neck.root).position;
  const float length = glm::distance(tip, root);
  std::vector<Funnel> funnels{{.piece = piece,
                               .throat = glm::mix(tip, root, 0.62f),
                               .axis = (tip - root) / length,
                               .depth = length,
                               .radius = 1.6f * length,
                               .narrowing = 0.29f * drawn,
                               .lengthening = 0.16f * length * drawn}};
  if (const Piece* partner = world.pieces().find(world.partner_of(piece->id))) {
    funnels.push_back(funnels.front());
    funnels.back().piece = partner;
  }
  return funnels;
}

}  // namespace

std::vector<Funnel> funnels_of(const JellyWorld& world, float lag_s) {
  std::vector<Funnel> funnels = neck_of(world);
  for (const auto& [chunk, bundle] : bundles_of(world.pieces(), world.rips().strands(), lag_s)) {
    const float size = bundle.ends[0]->size();
    const glm::vec3 on_chunk = bundle.roots[0] / bundle.strength;
    const glm::vec3 in_hollow = bundle.roots[1] / bundle.strength;
    const glm::vec3 axis = normalize_or(in_hollow - on_chunk, up);
    const float drawn = bundle.drawn();
    // The whole of the chunk's torn side tapers, but only the middle of the hollow rises.
    funnels.push_back({.piece = bundle.ends[0],
                       .throat = on_chunk + 0.2f * size * axis,
                       .axis = axis,
                       .depth = 0.8f * size,
                       .radius = 4.0f * size,
                       .narrowing = 0.56f * drawn,
                       .lengthening = 0.4f * size * drawn});
    funnels.push_back({.piece = bundle.ends[1],
                       .throat = in_hollow - 0.2f * size * axis,
                       .axis = -axis,
                       .depth = 1.1f * size,
                       .radius = 1.1f * size,
                       .narrowing = 0.5f * drawn,
                       .lengthening = 0.45f * size * drawn});
  }
  return funnels;
}

float tautness_of(const JellyWorld& world, float lag_s) {
  const Neck& neck = world.hand().neck();
  const std::map<PieceId, Bundle> bundles = bundles_of(world.pieces(), world.rips().strands(), lag_s);
  const auto bundle = bundles.find(neck.piece);
  return std::max(neck.tautness(world.pieces()), bundle == bundles.end() ? 0.0f : bundle->second.drawn());
}

Grid<glm::vec3> shifts_of(const Funnel& funnel) {
  const Skin& skin = funnel.piece->skin();
  Grid<glm::vec3> shifts(skin.frames().box);
  for_each_place(shifts.box, [&](const glm::ivec3& place) {
    const glm::vec3 offset = skin.place(glm::vec3(place) * cell_size).position - funnel.throat;
    const float along = glm::dot(offset, funnel.axis);
    const glm::vec3 aside = offset - along * funnel.axis;
    // It does not fade ahead of the throat, or it would fold the jelly there.
    const float share =
        smooth_ramp(-funnel.depth, 0.0f, along) * smooth_ramp(funnel.radius, 0.0f, glm::length(aside));
    shifts[place] = share * (funnel.lengthening * share * funnel.axis - funnel.narrowing * aside);
  });
  return shifts;
}

}  // namespace pokeable::jelly
