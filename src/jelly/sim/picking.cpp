#include "jelly/sim/picking.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace pokeable::jelly {
namespace {

bool meets_bounds(const Motion& motion, const glm::vec3& origin, const glm::vec3& direction) {
  const float radius = 0.5f * glm::distance(motion.low, motion.high);
  return length_squared(glm::cross(0.5f * (motion.low + motion.high) - origin, direction)) < square(radius);
}

}  // namespace

Spot spot_at(const Piece& piece, const glm::vec3& rest) {
  const Skin::Placement placed = piece.skin().place(rest);
  const glm::vec3 outwards = piece.shape.outwards(rest) * glm::inverse(placed.gradient);
  return {piece.id, rest, placed.position, normalize_or(outwards, up)};
}

Spot spot_near(const Piece& piece, const glm::vec3& rest) {
  const auto distance = [&](const Mesh::Vertex& vertex) { return length_squared(vertex.rest - rest); };
  return spot_at(piece, std::ranges::min(piece.mesh.vertices, {}, distance).rest);
}

std::optional<Spot> pick_roughly(const Pieces& pieces, const glm::vec3& origin, const glm::vec3& direction,
                                 PieceId ignored) {
  std::optional<Spot> nearest;
  for (const auto& piece : pieces) {
    if (piece->id == ignored || !meets_bounds(piece->body.motion(), origin, direction)) continue;
    for (const Embedding& probe : piece->probes) {
      const glm::vec3 position = piece->body.position(probe);
      if (length_squared(glm::cross(position - origin, direction)) > square(cell_size)) continue;
      if (nearest && glm::dot(position - nearest->position, direction) > 0.0f) continue;
      nearest = Spot{.piece = piece->id, .position = position};
    }
  }
  return nearest;
}

std::optional<Spot> pick(const Pieces& pieces, const glm::vec3& origin, const glm::vec3& direction) {
  std::optional<Spot> nearest;
  float nearest_distance = 1e9f;
  for (const auto& piece : pieces) {
    if (!meets_bounds(piece->body.motion(), origin, direction)) continue;
    const std::vector<glm::vec3> points = piece->drawn_vertices();
    const std::vector<std::uint32_t>& indices = piece->mesh.indices;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      const auto point = [&](int corner) { return points[indices[first + corner]]; };
      const auto rest = [&](int corner) { return piece->mesh.vertices[indices[first + corner]].rest; };
      glm::vec2 shares{0.0f};
      float distance = 0.0f;
      if (!glm::intersectRayTriangle(origin, direction, point(0), point(1), point(2), shares, distance))
        continue;
      if (distance < 0.0f || distance >= nearest_distance) continue;
      nearest_distance = distance;
      nearest = spot_at(*piece, rest(0) + (rest(1) - rest(0)) * shares.x + (rest(2) - rest(0)) * shares.y);
    }
  }
  return nearest;
}

std::optional<Spot> pick_to_grab(const Pieces& pieces, const glm::vec3& origin, const glm::vec3& direction) {
  constexpr float largest_crumb = 0.3f;
  constexpr float widest_miss = 0.1f;
  std::optional<Spot> nearest = pick(pieces, origin, direction);
  if (nearest) return nearest;
  float least_miss = widest_miss;
  for (const auto& piece : pieces) {
    if (piece->size() > largest_crumb) continue;
    const std::vector<glm::vec3> points = piece->drawn_vertices();
    for (std::size_t index = 0; index < points.size(); ++index) {
      const float miss = glm::length(glm::cross(points[index] - origin, direction));
      if (miss >= least_miss) continue;
      least_miss = miss;
      nearest = spot_at(*piece, piece->mesh.vertices[index].rest);
    }
  }
  return nearest;
}

}  // namespace pokeable::jelly
