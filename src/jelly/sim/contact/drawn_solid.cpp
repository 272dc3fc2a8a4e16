#include "jelly/sim/contact/drawn_solid.h"

#include <utility>

namespace pokeable::jelly {
namespace {

using Corners = std::array<glm::vec3, 3>;

constexpr float column_width = 0.5f * cell_size;
/// Nearly every point that is inside is less deep than this, and a short search is a quick one.
constexpr float usual_depth = 0.012f;
/// Any nearer, and rounding would decide the way to the surface.
constexpr float least_telling_distance = 1e-4f;

glm::vec3 normal_of(const Corners& corners) {
  return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// 1 or -1, by the way that it faces, if the triangle is straight above the point. Otherwise 0.
int crossing_above(const glm::vec3& point, const Corners& corners) {
  int left_turns = 0;
  double weighted_height = 0.0;
  for (int corner = 0; corner < 3; ++corner) {
    const glm::dvec3 from = corners[(corner + 1) % 3] - point;
    const glm::dvec3 to = corners[(corner + 2) % 3] - point;
    // In double the sign is exact. A point right under an edge goes to just one of the edge's two triangles.
    const double turn = from.x * to.z - from.z * to.x;
    const bool wins_tie = std::pair(from.z, from.x) < std::pair(to.z, to.x);
    left_turns += turn > 0.0 || (turn == 0.0 && wins_tie) ? 1 : 0;
    weighted_height += turn * (corners[corner].y - point.y);
  }
  if (left_turns == 3 && weighted_height > 0.0) return 1;
  return left_turns == 0 && weighted_height < 0.0 ? -1 : 0;
}

glm::vec3 nearest_on_triangle(const glm::vec3& point, const Corners& corners) {
  const glm::vec3 normal = normal_of(corners);
  std::optional<glm::vec3> on_edge;
  for (int corner = 0; corner < 3; ++corner) {
    const glm::vec3 edge = corners[(corner + 1) % 3] - corners[corner];
    const glm::vec3 arm = point - corners[corner];
    if (glm::dot(glm::cross(edge, arm), normal) > 0.0f) continue;
    const float along = saturate(glm::dot(arm, edge) / (length_squared(edge) + 1e-20f));
    const glm::vec3 foot = corners[corner] + edge * along;
    if (!on_edge || length_squared(foot - point) < length_squared(*on_edge - point)) on_edge = foot;
  }
  if (on_edge) return *on_edge;
  const glm::vec3 outwards = normalize_or(normal, up);
  return point - outwards * glm::dot(point - corners[0], outwards);
}

}  // namespace

DrawnSolid::DrawnSolid(const Mesh& mesh, std::vector<glm::vec3> vertices)
    : mesh_(mesh),
      vertices_(std::move(vertices)),
      bounds_{to_lanes(vertices_.front()), to_lanes(vertices_.front())},
      triangle_bounds_(mesh.indices.size() / 3) {
  for (std::uint32_t triangle = 0; triangle < triangle_bounds_.size(); ++triangle) {
    const Corners corners = corners_of(triangle);
    const Lanes low = lane_min(to_lanes(corners[0]), lane_min(to_lanes(corners[1]), to_lanes(corners[2])));
    const Lanes high = lane_max(to_lanes(corners[0]), lane_max(to_lanes(corners[1]), to_lanes(corners[2])));
    triangle_bounds_[triangle] = {low, high};
    bounds_ = {lane_min(bounds_.low, low), lane_max(bounds_.high, high)};
  }
  sort_into_columns();
}

inline Corners DrawnSolid::corners_of(std::uint32_t triangle) const {
  const std::uint32_t* indices = &mesh_.indices[3 * std::size_t{triangle}];
  return {vertices_[indices[0]], vertices_[indices[1]], vertices_[indices[2]]};
}

inline Box DrawnSolid::columns_under(const Bounds& bounds) const {
  const auto column_at = [&](Lanes point) {
    const Lanes within = lane_min(lane_max(point, bounds_.low), bounds_.high) - bounds_.low;
    const LaneMask column = to_ints(within * (1.0f / column_width));
    return glm::ivec3(column[0], 0, column[2]);
  };
  return Box::spanning(column_at(bounds.low), column_at(bounds.high));
}

inline std::span<const std::uint32_t> DrawnSolid::triangles_in(const glm::ivec3& column) const {
  return std::span(column_triangles_).subspan(columns_[column].first, columns_[column].count);
}

void DrawnSolid::sort_into_columns() {
  columns_ = Grid<Run>(columns_under(bounds_));
  for (const Bounds& bounds : triangle_bounds_) {
    for_each_place(columns_under(bounds), [&](const glm::ivec3& column) { ++columns_[column].count; });
  }
  std::uint32_t total = 0;
  for (Run& run : columns_.values) {
    run.first = total;
    total += std::exchange(run.count, 0);
  }
  column_triangles_.resize(total);
  for (std::uint32_t triangle = 0; triangle < triangle_bounds_.size(); ++triangle) {
    for_each_place(columns_under(triangle_bounds_[triangle]), [&](const glm::ivec3& column) {
      Run& run = columns_[column];
      column_triangles_[run.first + run.count++] = triangle;
    });
  }
}

bool DrawnSolid::holds(const glm::vec3& point) const {
  const Lanes foot = to_lanes(point);
  if (any_lane((foot < bounds_.low) | (foot > bounds_.high))) return false;
  const Lanes top = to_lanes(glm::vec3(point.x, bounds_.high[1], point.z));
  int winding = 0;
  for (const std::uint32_t triangle : triangles_in(columns_under({foot, foot}).low)) {
    const Bounds& bounds = triangle_bounds_[triangle];
    if (any_lane((top < bounds.low) | (foot > bounds.high))) continue;
    winding += crossing_above(point, corners_of(triangle));
  }
  return winding != 0;
}

std::optional<DrawnSolid::Nearest> DrawnSolid::nearest_within(const glm::vec3& point, float reach) const {
  const Lanes middle = to_lanes(point);
  Bounds around{middle - reach, middle + reach};
  if (any_lane((around.high < bounds_.low) | (around.low > bounds_.high))) return std::nullopt;
  std::optional<Nearest> nearest;
  for_each_place(columns_under(around), [&](const glm::ivec3& column) {
    for (const std::uint32_t triangle : triangles_in(column)) {
      const Bounds& bounds = triangle_bounds_[triangle];
      if (any_lane((around.high < bounds.low) | (around.low > bounds.high))) continue;
      const glm::vec3 foot = nearest_on_triangle(point, corners_of(triangle));
      if (length_squared(foot - point) >= square(reach)) continue;
      reach = glm::distance(foot, point);
      around = {middle - reach, middle + reach};
      nearest = {triangle, foot};
    }
  });
  return nearest;
}

std::optional<Overlap> DrawnSolid::overlap_at(const glm::vec3& point, float reach) const {
  const bool is_inside = holds(point);
  std::optional<Nearest> nearest = nearest_within(point, is_inside ? usual_depth : reach);
  if (!nearest && !is_inside) return std::nullopt;
  if (!nearest) nearest = nearest_within(point, cell_size);
  if (!nearest) return Overlap{cell_size, up, mesh_.vertices.front().rest};

  const float distance = glm::distance(nearest->point, point);
  const float depth = is_inside ? distance : -distance;
  const glm::vec3 outwards = distance > least_telling_distance
                                 ? (nearest->point - point) / depth
                                 : normalize_or(normal_of(corners_of(nearest->triangle)), up);
  return Overlap{depth, outwards, mesh_.vertices[mesh_.indices[3 * std::size_t{nearest->triangle}]].rest};
}

float DrawnSolid::depth_of(const glm::vec3& point) const {
  const std::optional<Overlap> overlap = overlap_at(point, 0.0f);
  return overlap ? overlap->depth : 0.0f;
}

}  // namespace pokeable::jelly
