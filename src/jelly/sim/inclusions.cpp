#include "jelly/sim/inclusions.h"

#include "engine/core/hash.h"

namespace pokeable::jelly {
namespace {

constexpr int bubble_count = 56;
constexpr float smallest_bubble = 0.0035f;
constexpr float largest_bubble = 0.017f;

}  // namespace

std::vector<Inclusion> set_inclusions(CubeSize size, std::uint32_t seed) {
  Random random(hash(seed, 0xb0bb1e));
  std::vector<Inclusion> inclusions;
  for (int index = 0; index < bubble_count; ++index) {
    glm::vec3 place = 0.41f * random.signed_vector();
    // They rise while the jelly sets, so there are more near the top.
    place.y = 0.1f + 0.8f * std::sqrt(random.unit());
    inclusions.push_back(
        {place * edge_of(size), blend(smallest_bubble, largest_bubble, cube(random.unit()))});
  }
  return inclusions;
}

}  // namespace pokeable::jelly
