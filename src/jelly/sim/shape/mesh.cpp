#include "jelly/sim/shape/mesh.h"

#include <array>
#include <utility>

#include "engine/core/lanes.h"
#include "jelly/sim/shape/regions.h"

namespace pokeable::jelly {
namespace {

using CornerValues = std::array<float, corner_count>;

glm::vec3 mean_crossing(const CornerValues& values) {
  glm::vec3 sum{0.0f};
  float crossings = 0.0f;
  for (int corner = 0; corner < corner_count; ++corner) {
    for (int axis = 0; axis < 3; ++axis) {
      const int other = corner | 1 << axis;
      if ((values[corner] < 0.0f) == (values[other] < 0.0f)) continue;
      glm::vec3 crossing = corner_offset(corner);
      crossing[axis] = values[corner] / (values[corner] - values[other]);
      sum += crossing;
      crossings += 1.0f;
    }
  }
  return sum / crossings;
}

/// The mean of the crossings cuts corners. One Newton step puts it back on the surface.
glm::vec3 onto_surface(const CornerValues& values, const glm::vec3& within) {
  float value = 0.0f;
  glm::vec3 gradient{0.0f};
  for (int corner = 0; corner < corner_count; ++corner) {
    value += values[corner] * corner_weight(corner, within);
    gradient += (0.5f * glm::vec3(corner_offset(corner)) - 0.25f) * values[corner];
  }
  return glm::clamp(within - gradient * (value / (length_squared(gradient) + 1e-8f)), 0.0f, 1.0f);
}

/// Whether the next four samples of four lines are all inside, or all outside.
bool is_all_on_one_side(const std::array<const float*, 4>& lines, int x) {
  LaneMask any_inside{};
  LaneMask any_outside{};
  for (const float* line : lines) {
    const Lanes values{line[x], line[x + 1], line[x + 2], line[x + 3]};
    any_inside |= values < 0.0f;
    any_outside |= values >= 0.0f;
  }
  return !any_lane(any_inside) || !any_lane(any_outside);
}

void add_quad(Mesh& mesh, std::array<std::uint32_t, 4> corners) {
  const auto diagonal = [&](int from) {
    return mesh.vertices[corners[from + 2]].rest - mesh.vertices[corners[from]].rest;
  };
  const float area = 0.5f * glm::length(glm::cross(diagonal(0), diagonal(1)));
  if (length_squared(diagonal(1)) < length_squared(diagonal(0))) {
    corners = {corners[1], corners[2], corners[3], corners[0]};
  }
  for (const int corner : {0, 1, 2, 0, 2, 3}) {
    mesh.indices.push_back(corners[corner]);
  }
  for (const std::uint32_t corner : corners) {
    mesh.vertices[corner].area += 0.25f * area;
  }
}

/// Joins the vertex at `newest` to those before it, across the three edges that leave its cube's first
/// corner.
void add_quads(Mesh& mesh, const CornerValues& values, const std::uint32_t* newest,
               const glm::ivec3& stride) {
  const bool is_inside = values[0] < 0.0f;
  for (int axis = 0; axis < 3; ++axis) {
    if (is_inside == (values[1 << axis] < 0.0f)) continue;
    const int first = stride[(axis + (is_inside ? 1 : 2)) % 3];
    const int second = stride[(axis + (is_inside ? 2 : 1)) % 3];
    add_quad(mesh, {*newest, *(newest - first), *(newest - first - second), *(newest - second)});
  }
}

float rest_volume_of(const Mesh& mesh) {
  std::vector<glm::vec3> points;
  points.reserve(mesh.vertices.size());
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    points.push_back(vertex.rest);
  }
  return enclosed_volume(mesh, points);
}

}  // namespace

Mesh mesh_of(const Shape& shape) {
  const Grid<float>& field = shape.distances;
  const glm::ivec3 stride = field.strides();
  std::vector<std::uint32_t> vertex_at(field.values.size());
  Mesh mesh;
  for_each_place(
      {field.box.low, {1, field.box.size.y - 1, field.box.size.z - 1}}, [&](const glm::ivec3& row) {
        const float* start = &field[row];
        const std::array lines{start, start + stride.y, start + stride.z, start + stride.y + stride.z};
        for (int x = 0; x + 1 < field.box.size.x; ++x) {
          if (x + lane_count <= field.box.size.x && is_all_on_one_side(lines, x)) {
            x += lane_count - 2;
            continue;
          }
          CornerValues values;
          for (int corner = 0; corner < corner_count; ++corner) {
            values[corner] = lines[corner >> 1][x + (corner & 1)];
          }
          const auto inside = std::ranges::count_if(values, [](float value) { return value < 0.0f; });
          if (inside == 0 || inside == corner_count) continue;
          std::uint32_t& vertex = vertex_at[field.index(row) + x];
          vertex = static_cast<std::uint32_t>(mesh.vertices.size());
          const glm::vec3 within = onto_surface(values, mean_crossing(values));
          mesh.vertices.push_back({sample_position(row + glm::ivec3(x, 0, 0)) + within * sample_size});
          add_quads(mesh, values, &vertex, stride);
        }
      });
  return mesh;
}

RestBounds bounds_of(const Mesh& mesh) {
  constexpr float far = std::numeric_limits<float>::max();
  RestBounds bounds{glm::vec3(far), glm::vec3(-far)};
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    bounds = {glm::min(bounds.low, vertex.rest), glm::max(bounds.high, vertex.rest)};
  }
  return bounds;
}

float area_of(const Mesh& mesh) {
  float area = 0.0f;
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    area += vertex.area;
  }
  return area;
}

float enclosed_volume(const Mesh& mesh, std::span<const glm::vec3> points) {
  double six_volumes = 0.0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto arm = [&](int corner) { return points[mesh.indices[first + corner]] - points.front(); };
    six_volumes += glm::dot(arm(0), glm::cross(arm(1), arm(2)));
  }
  return static_cast<float>(six_volumes / 6.0);
}

Mesh mesh_with_volume(Shape& shape, float volume) {
  // The first swelling is nearly always enough, so only a clear miss is worth meshing again for.
  constexpr std::array tolerances{0.008f, 0.01f, 0.012f};
  // The field is less steep along a rounded edge, so the surface moves further there than the swelling.
  float steepness = 0.85f;
  Mesh mesh = mesh_of(shape);
  float shortfall = volume - rest_volume_of(mesh);
  for (const float tolerance : tolerances) {
    if (std::abs(shortfall) < tolerance * volume) break;
    shape.swell(steepness * shortfall / area_of(mesh));
    // That can raise specks where the field was nearly inside.
    const std::vector<Region> regions = find_regions(shape.distances, Side::inside);
    if (regions.size() > 1) shape = extract(shape, regions, largest_of(regions));
    mesh = mesh_of(shape);
    const float before = std::exchange(shortfall, volume - rest_volume_of(mesh));
    steepness /= std::clamp(1.0f - shortfall / before, 0.5f, 4.0f);
  }
  return mesh;
}

}  // namespace pokeable::jelly
