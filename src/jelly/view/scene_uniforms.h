// The uniform blocks and binding numbers that the jelly's shaders share.
#pragma once

#include <array>
#include <cstdint>

#include "engine/gpu/descriptors.h"
#include "engine/studio/orbit_camera.h"
#include "engine/toy/render_level.h"
#include "jelly/sim/jelly_world.h"
#include "jelly/view/look.h"
#include "jelly/view/shown_skins.h"

namespace pokeable::jelly {

namespace binding {
enum : std::uint32_t { scene, sampler, pieces, fields, skins, ground, shade, grains, source, second_source };
}

/// Mirrors `Scene` in shaders/scene.wgsl.
struct SceneUniforms {
  glm::mat4 clip_from_world;
  glm::vec3 eye;
  float focus_distance;
  glm::vec3 colour;
  std::int32_t piece_count;
  glm::vec3 backdrop;
  std::int32_t crossings;
  glm::vec2 picture_size;
  float has_lens;
  Pattern pattern;
  std::array<glm::vec4, band_count + 1> band_sums;
  glm::vec4 trail;
  float trail_opacity;
  float glow;
  float shimmer;
  float material_scale;
  glm::vec3 fingertip;
  std::int32_t poked_piece;
  glm::vec3 grip;
  std::int32_t pulled_piece;
  float fingertip_radius;
  float neck_length;
  float poke_depth;
  float tautness;
};

/// Mirrors `Piece` in shaders/piece.wgsl.
struct alignas(16) PieceUniforms {
  glm::mat3x4 undeformation;
  glm::vec3 centre;
  float radius;
  glm::vec3 rest_centre;
  float seam;
  glm::vec3 low;
  std::int32_t partner;
  glm::vec3 high;
  float ripple_height;
  glm::vec3 shelf;
  float ripple_age;
  glm::vec3 ripple_origin;
  std::uint8_t first_bubble;
  std::uint8_t end_bubble;
  std::uint8_t first_fruit;
  std::uint8_t end_fruit;
  /// The other pieces that look largest from it.
  std::array<std::uint8_t, 16> neighbours;
};

/// Mirrors `Fruit` in shaders/piece.wgsl.
struct FruitUniforms {
  glm::mat3x4 rows;
  glm::vec3 origin;
  std::int32_t kind;
};

/// Mirrors `Pieces` in shaders/piece.wgsl.
struct PiecesUniforms {
  std::array<PieceUniforms, most_drawn_pieces> all;
  std::array<glm::vec4, 112> bubbles;
  std::array<FruitUniforms, 100> fruits;
};
static_assert(sizeof(PiecesUniforms) <= gpu::max_uniform_bytes);

SceneUniforms describe_scene(const JellyWorld& world, const studio::OrbitCamera& camera, const Look& look,
                             const RenderLevel& level, glm::ivec2 picture_size);
/// Bubbles and fruit beyond the arrays' sizes are left out.
PiecesUniforms describe_pieces(const JellyWorld& world, const ShownSkins& skins, const Look& look);

}  // namespace pokeable::jelly
