#include "jelly/view/strand_layer.h"

#include <cstddef>
#include <vector>

#include "engine/gpu/geometry.h"
#include "jelly/view/shaders.h"

namespace pokeable::jelly {
namespace {

// Mirrored in shaders/strands.wgsl.
constexpr std::uint32_t sides = 12;
constexpr std::uint32_t rings = 14;

/// Of a strand's radius: where it leaves the chunk, which tapers, and where it spreads into the hollow.
constexpr std::array root_shares{1.1f, 1.7f};

struct Horn {
  glm::vec3 root;
  float root_radius;
  glm::vec3 bend;
  glm::vec3 tip;
  float tip_radius;
  float is_snapped;
  glm::vec3 material{0.0f};
  float piece = 0.0f;
};

Spot shown_spot(const Piece& piece, const glm::vec3& rest, const ShownSkins& skins) {
  Spot spot = spot_at(piece, rest);
  spot.position += skins.offset_at(piece, rest);
  return spot;
}

/// The middle of all the strands that join two pieces.
glm::vec3 neck_between(const Piece& first, const Piece& second, const Strands& strands,
                       const ShownSkins& skins) {
  glm::vec4 sum{0.0f};
  for (const Strand& strand : strands.all()) {
    const auto& [from, to] = strand.roots;
    if (from.piece != first.id || to.piece != second.id) continue;
    sum += glm::vec4(
        shown_spot(first, from.rest, skins).position + shown_spot(second, to.rest, skins).position, 2.0f);
  }
  return glm::vec3(sum) / sum.w;
}

/// From one root to halfway along the curve in which the strand hangs. As strands are drawn out, they gather
/// towards one neck.
Horn horn_of(const Strand& strand, const Spot& own, const Spot& other, const glm::vec3& neck,
             float root_share) {
  // The thin ones hang slackest.
  const float sag_per_length = blend(0.3f, 0.075f, smooth_ramp(0.02f, 0.07f, strand.radius));
  const glm::vec3 root = own.position;
  const glm::vec3 span = other.position - root;
  const float drawn = saturate(strand.length / strand.snapping_length);
  const glm::vec3 middle =
      glm::mix(root + 0.5f * span, neck, 0.36f * std::sqrt(drawn)) - up * (sag_per_length * strand.length);
  const float last_waist_share = blend(0.1f, 0.52f, smooth_ramp(0.05f, 0.1f, strand.radius));
  const float waist = strand.radius * blend(0.7f, last_waist_share, std::sqrt(drawn));
  const float left = square(1.0f - strand.recoil);
  const glm::vec3 reach = limit_length(middle - root, 0.5f * strand.snapping_length) * left;
  // A snapped end thickens and droops as it shrinks.
  const glm::vec3 tip = root + reach - up * (0.9f * strand.recoil * glm::length(reach));
  // Both horns are level with the span where they meet, which leaves no kink.
  const glm::vec3 bend = root + reach - normalize_or(span, up) * (0.5f * glm::length(reach));
  const float root_radius = root_share * strand.radius * (1.0f - square(strand.recoil));
  return {root - (0.5f * own.outwards + 1.2f * normalize_or(span, up)) * strand.radius,
          root_radius,
          bend,
          tip,
          std::min(waist * (1.0f + strand.recoil), root_radius),
          strand.recoil > 0.0f ? 1.0f : 0.0f};
}

}  // namespace

StrandLayer::StrandLayer(gpu::Device& device, gpu::PipelineDesc picture) {
  std::vector<std::uint32_t> indices;
  gpu::append_lattice(indices, 0, sides + 1, rings);
  indices_ = gpu::create_filled_buffer(device, gpu::BufferUsage::index, indices);
  index_count_ = indices.size();
  horns_ = device.create_buffer({gpu::BufferUsage::vertex, 2 * Strands::capacity * sizeof(Horn)});

  using enum gpu::VertexFormat;
  picture.shader = shaders::strands;
  picture.vertex_layouts = {{sizeof(Horn),
                             gpu::Step::instance,
                             {{0, float32x4, offsetof(Horn, root)},
                              {1, float32x3, offsetof(Horn, bend)},
                              {2, float32x4, offsetof(Horn, tip)},
                              {3, float32, offsetof(Horn, is_snapped)},
                              {4, float32x3, offsetof(Horn, material)},
                              {5, float32, offsetof(Horn, piece)}}}};
  picture.cull = gpu::Cull::back;
  picture.blend = gpu::Blend::alpha;
  pipeline_ = device.create_pipeline(picture);
}

void StrandLayer::update(gpu::Device& device, const JellyWorld& world, const ShownSkins& skins) {
  std::vector<Horn> horns;
  for (Strand strand : world.rips().strands().all()) {
    const Piece* first = world.pieces().find(strand.roots[0].piece);
    const Piece* second = world.pieces().find(strand.roots[1].piece);
    if (first == nullptr || second == nullptr) continue;
    const std::array roots{shown_spot(*first, strand.roots[0].rest, skins),
                           shown_spot(*second, strand.roots[1].rest, skins)};
    strand.recoil = strand.recoil_before(skins.lag_s());
    const glm::vec3 neck = neck_between(*first, *second, world.rips().strands(), skins);
    for (const int end : {0, 1}) {
      horns.push_back(horn_of(strand, roots[end], roots[1 - end], neck, root_shares[end]));
      horns.back().material = first->shape.grain(roots[end].rest).material();
      horns.back().piece = static_cast<float>(world.pieces().index_of(strand.roots[end].piece));
    }
  }
  horn_count_ = horns.size();
  device.write_buffer(horns_, gpu::bytes_of_all(horns));
}

void StrandLayer::draw(gpu::Device& device, const gpu::Bindings& bindings) const {
  device.draw({pipeline_, bindings, {{horns_}}, indices_, 0, index_count_, horn_count_});
}

}  // namespace pokeable::jelly
