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

/// Lengths are in edges.
struct Fruit {
  Inclusion::Kind kind;
  float radius;
  glm::vec3 place;
  /// The way that its flat side faces, and roughly where its top points.
  glm::vec3 face;
  glm::vec3 top;
};
using enum Inclusion::Kind;
/// It lies tumbled and touching, as evenly spaced it would look stuck on. Behind an edge, it would be seen in
/// shreds.
constexpr auto fruit_salad = std::to_array<Fruit>({
    {citrus_segment, 0.27f, {-0.16f, 0.5f, 0.2f}, {0.35f, 0.3f, 1.0f}, {0.55f, 1.0f, 0.0f}},
    {citrus_segment, 0.26f, {0.24f, 0.36f, -0.1f}, {1.0f, 0.45f, 0.2f}, {0.0f, 0.3f, 1.0f}},
    {citrus_segment, 0.25f, {-0.05f, 0.76f, -0.14f}, {0.2f, 1.0f, 0.4f}, {1.0f, 0.0f, -0.7f}},
    {cherry_half, 0.13f, {-0.24f, 0.2f, 0.27f}, {-0.3f, 0.6f, -1.0f}, {0.4f, 1.0f, 0.8f}},
    {cherry_half, 0.125f, {0.27f, 0.62f, -0.24f}, {0.8f, 1.0f, 0.3f}, {0.0f, 0.0f, 1.0f}},
    {raspberry, 0.155f, {0.02f, 0.24f, 0.26f}, {0.0f, 0.3f, 1.0f}, {-1.0f, 0.5f, 0.2f}},
    {raspberry, 0.145f, {0.12f, 0.62f, 0.23f}, {1.0f, 0.3f, 0.0f}, {-0.5f, 0.6f, -0.7f}},
    {blueberry, 0.092f, {0.21f, 0.15f, 0.33f}, {1.0f, 0.0f, 0.0f}, {0.0f, 0.7f, 1.0f}},
    {blueberry, 0.085f, {0.06f, 0.42f, 0.04f}, {0.0f, 0.0f, 1.0f}, {0.6f, 1.0f, 0.0f}},
    {blueberry, 0.08f, {-0.29f, 0.72f, 0.27f}, {1.0f, 0.0f, 0.0f}, {0.0f, 1.0f, 0.4f}},
});

/// Its width over its length.
float slimness_of(Inclusion::Kind kind) {
  if (kind == citrus_segment) return 0.76f;
  return kind == raspberry ? 0.88f : 1.0f;
}

/// No two cubes are set quite alike.
Inclusion set_fruit(const Fruit& fruit, Random& random) {
  constexpr float drift = 0.02f;
  constexpr float tilt = 0.12f;
  const glm::vec3 place = fruit.place + drift * random.signed_vector();
  const glm::vec3 face = glm::normalize(fruit.face + tilt * random.signed_vector());
  const glm::vec3 side = glm::normalize(glm::cross(fruit.top, face));
  const float slimness = slimness_of(fruit.kind);
  return {fruit.kind,        place,
          fruit.radius,      {side * slimness, glm::cross(face, side), face * slimness},
          2.0f * place - up, 2.0f * fruit.radius};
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
    inclusions.push_back(set_fruit(fruit, random));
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
