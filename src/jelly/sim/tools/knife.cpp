#include "jelly/sim/tools/knife.h"

#include "jelly/sim/shape/divide.h"

namespace pokeable::jelly {
namespace {

constexpr std::size_t samples_cut_per_tick = 30'000;
/// The blade is a wedge: it parts the tops of the halves faster than their feet.
constexpr float parting_speed = 0.9f;
constexpr float leaning_speed = 1.5f;

bool is_crossed(const Piece& piece, const Stroke& stroke, const glm::vec3& normal) {
  const glm::vec3 past_start = glm::cross(normal, stroke.towards_start);
  const glm::vec3 before_end = glm::cross(stroke.towards_end, normal);
  return std::ranges::any_of(piece.probes, [&](const Embedding& probe) {
    const glm::vec3 seen = piece.body.position(probe) - stroke.eye;
    return std::abs(glm::dot(seen, normal)) < cell_size && glm::dot(seen, past_start) > 0.0f &&
           glm::dot(seen, before_end) > 0.0f;
  });
}

/// Least squares over the nodes, of which those near the blade count most.
glm::vec4 fit_plane(const Body& body, const glm::vec3& eye, const glm::vec3& normal) {
  glm::mat4 products{0.0f};
  glm::vec4 moments{0.0f};
  for (NodeIndex index = 0; index < body.node_count(); ++index) {
    const Lattice::Node& node = body.lattice().nodes()[index];
    const float side = glm::dot(body.position(index) - eye, normal);
    const float weight = node.mass / (1.0f + square(square(side / cell_size)));
    const glm::vec4 rest{node.rest() - body.rest_centre(), 1.0f};
    products += glm::outerProduct(rest, rest) * weight;
    moments += rest * (side * weight);
  }
  glm::vec4 plane = glm::inverse(products) * moments;
  plane.w -= glm::dot(glm::vec3(plane), body.rest_centre());
  return plane / (glm::length(glm::vec3(plane)) + 1e-6f);
}

void wedge_apart(Piece& part, const glm::vec3& away, float share) {
  const glm::vec3 sideways = at_height(plan(away), 0.0f) * share;
  part.peel();
  part.body.add_motion(sideways * parting_speed, glm::cross(up, sideways) * leaning_speed);
}

}  // namespace

void Knife::strike(const Pieces& pieces, const Stroke& stroke) {
  const glm::vec3 normal = normalize_or(glm::cross(stroke.towards_start, stroke.towards_end), up);
  for (const auto& piece : pieces) {
    if (!is_crossed(*piece, stroke, normal)) continue;
    marks_.push_back({piece->id, fit_plane(piece->body, stroke.eye, normal), normal});
    piece->wake();
  }
}

void Knife::cut(Pieces& pieces, Events& events) {
  for (std::size_t work = 0; work < samples_cut_per_tick && !marks_.empty();) {
    const Mark mark = marks_.front();
    marks_.erase(marks_.begin());
    const Piece* piece = pieces.find(mark.piece);
    if (piece == nullptr || pieces.count() == most_pieces) continue;
    work += piece->shape.distances.values.size();

    const Parting parting = [&](const glm::vec3& rest) {
      return glm::dot(mark.plane, glm::vec4(rest, 1.0f));
    };
    const float volume = piece->body.rest_volume();
    const float strength = saturate(piece->size());
    OwnedPieces fresh;
    for (Part& part : divide(piece->shape, volume, parting, Grain::cut)) {
      fresh.push_back(std::make_unique<Piece>(std::move(part.shape), part.volume, *piece));
      wedge_apart(*fresh.back(), part.is_within ? -mark.world_normal : mark.world_normal,
                  1.0f - part.volume / volume);
    }
    if (fresh.empty() || pieces.replace(std::array{mark.piece}, std::move(fresh)).empty()) continue;
    events.push_back({Event::Kind::cut, strength});
  }
}

}  // namespace pokeable::jelly
