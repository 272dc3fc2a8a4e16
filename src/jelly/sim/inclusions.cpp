#include "jelly/sim/inclusions.h"

#include <array>

#include "engine/core/hash.h"

namespace pokeable::jelly {
namespace {

constexpr int bubble_count = 56;
constexpr float smallest_bubble = 0.0035f;
constexpr float largest_bubble = 0.021f;
/// With this many of every fruit, a piece still fits the view's list.
constexpr int most_parts_of_a_fruit = 10;

struct Fruit {
  Inclusion::Kind kind;
  float radius;
};
using enum Inclusion::Kind;
constexpr auto fruit_salad = std::to_array<Fruit>({{citrus_segment, 0.24f},
                                                   {citrus_segment, 0.21f},
                                                   {cherry_half, 0.125f},
                                                   {cherry_half, 0.115f},
                                                   {raspberry, 0.145f},
                                                   {raspberry, 0.13f},
                                                   {blueberry, 0.095f},
                                                   {blueberry, 0.085f},
                                                   {blueberry, 0.075f}});

glm::mat3 random_axes(Random& random) {
  const glm::vec3 first = normalize_or(random.signed_vector(), up);
  const glm::vec3 second =
      normalize_or(glm::cross(first, random.signed_vector()), glm::vec3(first.y, first.z, first.x));
  return {first, second, glm::cross(first, second)};
}

/// Of a few places, the one with the most room around it. Lengths are in edges.
glm::vec3 roomy_place(const std::vector<Inclusion>& placed, float radius, Random& random) {
  constexpr int tries = 7;
  glm::vec3 best{0.0f};
  float most_room = -1.0f;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const glm::vec3 place = 0.5f * up + random.signed_vector() * (0.44f - radius);
    float room = 1.0f;
    for (const Inclusion& other : placed) {
      room = std::min(room, glm::distance(place, other.rest) - other.radius);
    }
    if (room <= most_room) continue;
    most_room = room;
    best = place;
  }
  return best;
}

}  // namespace

bool Inclusion::is_in(const Shape& shape) const {
  if (kind == Kind::bubble) return shape.distance(rest) < 0.0f;
  if (shape.distance(rest) >= radius) return false;
  // Other jelly may have merged into the place where this part of the fruit was cut away.
  const Box around = samples_of(Box::spanning(cell_at(rest - radius), cell_at(rest + radius)));
  bool has_its_jelly = false;
  for_each_place(around.shared_with(shape.distances.box), [&](const glm::ivec3& sample) {
    if (has_its_jelly || shape.distances[sample] >= 0.0f) return;
    if (length_squared(sample_position(sample) - rest) >= square(radius)) return;
    has_its_jelly = length_squared(shape.grains[sample].material() - origin) < square(material_radius);
  });
  return has_its_jelly;
}

void add_inclusion(std::vector<Inclusion>& inclusions, const Inclusion& added) {
  int parts = 0;
  for (const Inclusion& other : inclusions) {
    if (other.kind != added.kind || other.origin != added.origin) continue;
    if (other.rest == added.rest) return;
    ++parts;
  }
  if (added.kind == bubble || parts < most_parts_of_a_fruit) inclusions.push_back(added);
}

std::vector<Inclusion> set_inclusions(CubeSize size, std::uint32_t seed) {
  Random random(hash(seed, 0xb0bb1e));
  std::vector<Inclusion> inclusions;
  for (const Fruit& fruit : fruit_salad) {
    const glm::vec3 place = roomy_place(inclusions, fruit.radius, random);
    inclusions.push_back(
        {fruit.kind, place, fruit.radius, random_axes(random), 2.0f * place - up, 2.0f * fruit.radius});
  }
  for (int index = 0; index < bubble_count; ++index) {
    glm::vec3 place = 0.41f * random.signed_vector();
    // They rise while the jelly sets, so there are more near the top.
    place.y = 0.1f + 0.8f * std::sqrt(random.unit());
    inclusions.push_back({bubble, place, blend(smallest_bubble, largest_bubble, cube(random.unit()))});
  }
  for (Inclusion& inclusion : inclusions) {
    inclusion.rest *= edge_of(size);
    inclusion.radius *= edge_of(size);
  }
  return inclusions;
}

}  // namespace pokeable::jelly
