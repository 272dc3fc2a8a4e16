#include "jelly/sim/tools/scallops.h"

#include "engine/core/hash.h"

namespace pokeable::jelly {

Scallops::Scallops(const Shape& shape, const glm::vec3& centre, float radius, float width, std::uint32_t seed)
    : centre_(centre), radius_(radius), width_(width) {
  constexpr int throws = 400;
  Random random(seed);
  for (int count = 0; count < throws; ++count) {
    const glm::vec3 middle = normalize_or(random.signed_vector(), up);
    const float spacing = random.between(0.5f, 1.1f) * width / radius;
    const auto crowds = [&](const Scallop& other) { return glm::distance(other.middle, middle) < spacing; };
    if (shape.distance(centre + radius * middle) > 0.5f * width || std::ranges::any_of(all_, crowds))
      continue;
    const glm::vec3 across = glm::cross(middle, random.signed_vector());
    all_.push_back({middle, across, random.between(0.02f, 0.22f)});
  }
}

float Scallops::relief(const glm::vec3& rest) const {
  constexpr float highest_ridge = 0.25f;
  const glm::vec3 heading = normalize_or(rest - centre_, up);
  float height = highest_ridge;
  for (const Scallop& scallop : all_) {
    const glm::vec3 offset = (heading - scallop.middle) * (radius_ / width_);
    const float bowl = 0.25f * glm::dot(offset, offset) + 0.7f * square(glm::dot(offset, scallop.across));
    height = std::min(height, bowl - scallop.depth);
  }
  return height * width_;
}

}  // namespace pokeable::jelly
