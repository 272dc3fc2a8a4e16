// The uniform blocks and binding numbers that the jelly's shaders share.
#pragma once

#include <array>
#include <cstdint>

#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

namespace binding {
enum : std::uint32_t { scene, sampler, pieces, fields, skins, ground, shade, grains, source, second_source };
}

/// Mirrors `Scene` in shaders/scene.wgsl.
struct SceneUniforms {
  glm::mat4 clip_from_world;
  glm::vec3 eye;
  float focus_distance;
  glm::vec3 absorption;
  std::int32_t piece_count;
  glm::vec3 backdrop;
  std::int32_t crossings;
  glm::vec2 picture_size;
  float has_lens;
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
  std::int32_t first_bubble;
  std::int32_t end_bubble;
};

/// Mirrors `Pieces` in shaders/piece.wgsl.
struct PiecesUniforms {
  std::array<PieceUniforms, most_drawn_pieces> all;
  std::array<glm::vec4, 80> bubbles;
};

}  // namespace pokeable::jelly
