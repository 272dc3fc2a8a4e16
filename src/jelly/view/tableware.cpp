#include "jelly/view/tableware.h"

#include <cstddef>
#include <vector>

#include "engine/gpu/geometry.h"
#include "jelly/sim/stage.h"
#include "jelly/view/shaders.h"

namespace pokeable::jelly {
namespace {

constexpr std::uint32_t spokes = 160;
constexpr float lip_radius = 0.024f;

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  float glaze;
};

/// Radii and heights, from the middle outwards and then back underneath.
using Profile = std::vector<glm::vec2>;

Profile plate_profile() {
  constexpr int rim_steps = 26;
  constexpr int lip_steps = 10;
  constexpr float lip_start = plate_radius - lip_radius;
  Profile profile{{0.0f, 0.0f}, {0.9f * well_radius, 0.0f}};
  for (int step = 0; step <= rim_steps; ++step) {
    const float radius = blend(well_radius, lip_start, static_cast<float>(step) / rim_steps);
    profile.emplace_back(radius, plate_height(radius));
  }
  const glm::vec2 lip_centre{lip_start + 0.2f * lip_radius, plate_height(lip_start) - 0.98f * lip_radius};
  for (int step = 0; step <= lip_steps; ++step) {
    const float angle = 0.92f * pi * static_cast<float>(step) / lip_steps + 0.1f;
    profile.push_back(lip_centre + lip_radius * glm::vec2(std::sin(angle), std::cos(angle)));
  }
  profile.emplace_back(well_radius + 0.15f, table_height + 0.03f);
  profile.emplace_back(well_radius + 0.1f, table_height);
  return profile;
}

void add_turned(const Profile& profile, float glaze, std::vector<Vertex>& vertices,
                std::vector<std::uint32_t>& indices) {
  gpu::append_lattice(indices, vertices.size(), spokes + 1, profile.size());
  for (std::size_t index = 0; index < profile.size(); ++index) {
    const glm::vec2 point = profile[index];
    const glm::vec2 along =
        profile[std::min(index + 1, profile.size() - 1)] - profile[index > 0 ? index - 1 : 0];
    const glm::vec2 normal = glm::normalize(perpendicular(along));
    for (std::uint32_t spoke = 0; spoke <= spokes; ++spoke) {
      const float angle = 2.0f * pi * static_cast<float>(spoke % spokes) / spokes;
      const glm::vec2 out{std::cos(angle), std::sin(angle)};
      vertices.push_back({at_height(out * point.x, point.y), at_height(out * normal.x, normal.y), glaze});
    }
  }
}

}  // namespace

Tableware::Tableware(gpu::Device& device, gpu::PipelineDesc picture) {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  add_turned(plate_profile(), 1.0f, vertices, indices);
  add_turned({{well_radius, table_height}, {table_radius, table_height}}, 0.0f, vertices, indices);
  vertices_ = gpu::create_filled_buffer(device, gpu::BufferUsage::vertex, vertices);
  indices_ = gpu::create_filled_buffer(device, gpu::BufferUsage::index, indices);
  index_count_ = indices.size();

  using enum gpu::VertexFormat;
  picture.shader = shaders::tableware;
  picture.vertex_layouts = {
      {sizeof(Vertex),
       gpu::Step::vertex,
       {{0, float32x3, 0}, {1, float32x3, offsetof(Vertex, normal)}, {2, float32, offsetof(Vertex, glaze)}}}};
  pipeline_ = device.create_pipeline(picture);
}

void Tableware::draw(gpu::Device& device, const gpu::Bindings& bindings) const {
  device.draw({pipeline_, bindings, {{vertices_}}, indices_, 0, index_count_});
}

}  // namespace pokeable::jelly
