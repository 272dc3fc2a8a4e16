#include "jelly/view/scene_uniforms.h"

#include <utility>

#include "jelly/view/funnels.h"

namespace pokeable::jelly {
namespace {

PieceUniforms describe(const Piece& piece, const ShownSkins& skins) {
  const Motion& motion = piece.body.motion();
  float radius_squared = 0.0f;
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    radius_squared = std::max(radius_squared, length_squared(piece.body.position(node) - motion.centre));
  }
  const Box& cells = piece.shape.cells;
  const bool is_rippling = piece.ripple.age_s < Ripple::life_s;
  return {.undeformation = glm::mat3x4(motion.undeformation),
          .centre = skins.of(piece).centre(),
          .radius = std::sqrt(radius_squared),
          .rest_centre = piece.body.rest_centre(),
          // Even a shallow crease draws a strong line, so the last of it must go slowly.
          .seam = cube(piece.seam),
          .low = glm::vec3(cells.low) * cell_size,
          .high = glm::vec3(cells.low + cells.size) * cell_size,
          .ripple_height = piece.ripple.height,
          .shelf = piece.shelf.low,
          .ripple_age = piece.ripple.age_s - (is_rippling ? skins.lag_s() : 0.0f),
          .ripple_origin = piece.ripple.rest};
}

/// Each rises through its piece at a speed of its own, and starts again at the bottom.
glm::vec4 rising_bubble(const Piece& piece, const Skin& skin, const Inclusion& bubble, double time_s) {
  constexpr double speed_per_radius = 22.0;
  const glm::vec3 start = skin.place(bubble.rest).position;
  const Motion& motion = piece.body.motion();
  const double risen = start.y - motion.low.y + time_s * speed_per_radius * bubble.radius;
  const float height = motion.low.y + static_cast<float>(std::fmod(risen, motion.high.y - motion.low.y));
  return {at_height(plan(start), height), 0.004f + 0.4f * bubble.radius};
}

FruitUniforms describe(const Skin& skin, const Inclusion& fruit) {
  const Skin::Placement placed = skin.place(fruit.rest);
  const glm::mat3 to_own = glm::inverse(placed.gradient * fruit.axes * fruit.radius);
  const glm::mat4x3 map{to_own[0], to_own[1], to_own[2], to_own * -placed.position};
  return {glm::transpose(map), fruit.origin, static_cast<std::int32_t>(fruit.kind)};
}

/// A heap is so intricate that one wall fewer is not missed, and there every ray goes as far as it may.
int crossings_for(int piece_count, const RenderLevel& level) {
  constexpr int least_heap = 20;
  return std::min(2 + round_to_int(3.0f * level.crumb_share), piece_count < least_heap ? 5 : 4);
}

void list_neighbours(std::span<PieceUniforms> pieces) {
  struct Other {
    float remoteness;
    std::uint8_t index;
  };
  std::vector<Other> others;
  for (PieceUniforms& piece : pieces) {
    others.clear();
    for (const PieceUniforms& other : pieces) {
      const float remoteness = length_squared(other.centre - piece.centre) / square(other.radius);
      if (&other != &piece) others.push_back({remoteness, static_cast<std::uint8_t>(&other - pieces.data())});
    }
    const std::size_t count = std::min(others.size(), piece.neighbours.size());
    std::ranges::nth_element(others, others.begin() + static_cast<std::ptrdiff_t>(count), {},
                             &Other::remoteness);
    for (std::size_t rank = 0; rank < count; ++rank) {
      piece.neighbours[rank] = others[rank].index;
    }
  }
}

}  // namespace

SceneUniforms describe_scene(const JellyWorld& world, const studio::OrbitCamera& camera, const Look& look,
                             const RenderLevel& level, glm::ivec2 picture_size) {
  const Palette& palette = look.palette;
  // In X-ray the jelly is watered down, so that the lattice shows.
  const auto diluted = [&](const glm::vec3& colour) {
    return look.shows_lattice ? glm::pow(colour, glm::vec3(0.3f)) : colour;
  };
  std::array<glm::vec4, band_count + 1> band_sums{};
  for (int band = 0; band < band_count; ++band) {
    band_sums[band + 1] = band_sums[band] + glm::vec4(diluted(palette.bands[band]), 0.0f);
  }
  const Neck& neck = world.hand().neck();
  return {.clip_from_world = camera.view_projection(),
          .eye = camera.eye(),
          // The cube's near corner is what one looks at.
          .focus_distance = camera.distance() - 0.3f,
          .colour = diluted(palette.colour),
          .piece_count = world.pieces().count(),
          .backdrop = palette.backdrop,
          .crossings = crossings_for(world.piece_count(), level),
          .picture_size = picture_size,
          .has_lens = level.has_lens ? 1.0f : 0.0f,
          .pattern = palette.pattern,
          .band_sums = band_sums,
          .trail = {look.trail.start, look.trail.end},
          .trail_opacity = look.trail.opacity,
          .glow = palette.glows ? 1.0f : 0.0f,
          .shimmer = look.shimmer,
          .material_scale = 2.0f / edge_of(world.size()),
          .fingertip = world.finger().spot().rest,
          .poked_piece = world.pieces().index_of(world.finger().spot().piece),
          .grip = neck.grip,
          .pulled_piece = world.pieces().index_of(neck.piece),
          .fingertip_radius = world.finger().radius(),
          .neck_length = neck.rest_length(),
          .poke_depth = world.finger().depth(),
          .tautness = tautness_of(world, look.tween.lag_ticks * tick_s)};
}

PiecesUniforms describe_pieces(const JellyWorld& world, const ShownSkins& skins, const Look& look) {
  const Pieces& pieces = world.pieces();
  PiecesUniforms uniforms{};
  std::uint8_t bubbles = 0;
  std::uint8_t fruits = 0;
  for (int index = 0; index < pieces.count(); ++index) {
    const Piece& piece = pieces[index];
    const Skin& skin = skins.of(piece);
    PieceUniforms& entry = uniforms.all[index] = describe(piece, skins);
    entry.partner = pieces.index_of(world.partner_of(piece.id));
    entry.first_bubble = bubbles;
    entry.first_fruit = fruits;
    for (const Inclusion& inclusion : piece.inclusions) {
      if (inclusion.kind != Inclusion::Kind::bubble) {
        if (look.shows_fruit && std::cmp_less(fruits, uniforms.fruits.size()))
          uniforms.fruits[fruits++] = describe(skin, inclusion);
      } else if (std::cmp_less(bubbles, uniforms.bubbles.size())) {
        uniforms.bubbles[bubbles++] = look.fizz_s
                                          ? rising_bubble(piece, skin, inclusion, *look.fizz_s)
                                          : glm::vec4(skin.place(inclusion.rest).position, inclusion.radius);
      }
    }
    entry.end_bubble = bubbles;
    entry.end_fruit = fruits;
  }
  list_neighbours(std::span(uniforms.all).first(pieces.count()));
  return uniforms;
}

}  // namespace pokeable::jelly
