// The models of the tray and the knife.
#pragma once

#include <cstdint>
#include <vector>

#include <glm/glm.hpp>

namespace pokeable::sand_models {

/// The tray stands on the table, so the table is below its floor.
constexpr float table_height_cm = -0.7f;
constexpr float tray_wall_cm = 1.15f;

/// Mirrored in shaders/prop_vertex.wgsl.
enum class Finish : std::uint8_t { birch, walnut, steel, beech, plastic, glove, knit };

struct PropVertex {
  glm::vec3 position_cm;
  glm::vec3 normal;
  /// Along the grain, then across it.
  glm::vec2 texture_cm;
  float finish;
  /// The square root of its `Stuff`'s colour, and then how far it shows end grain.
  glm::u8vec4 colour{0};
  /// Up to three of the frame's transforms place it, each by its share.
  glm::u8vec4 mounts{0};
  glm::u8vec4 mount_shares{255, 0, 0, 0};
};

struct PropMesh {
  std::vector<PropVertex> vertices;
  std::vector<std::uint32_t> indices;
};

void append_tray(PropMesh& mesh);

/// The knife points down, with its tip at the origin and its edge facing along x.
void append_knife(PropMesh& mesh);

}  // namespace pokeable::sand_models
