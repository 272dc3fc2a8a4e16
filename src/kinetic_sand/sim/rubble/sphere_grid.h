// The clumps' spheres in their present places, sorted into coarse bins for finding neighbours.
#pragma once

#include <span>
#include <vector>

#include "engine/core/lanes.h"
#include "kinetic_sand/sim/rubble/clump.h"

namespace pokeable::kinetic_sand {

struct PlacedSphere {
  glm::vec3 centre_cm;
  float radius_cm;
  int clump;
};

class SphereGrid {
 public:
  /// Two spheres are neighbours when they are closer than this.
  static constexpr float margin_cm = 0.12f;

  explicit SphereGrid(int clump_capacity);

  void rebuild(std::span<const Clump> clumps);

  [[nodiscard]] std::span<const PlacedSphere> spheres() const { return sorted_; }

  [[nodiscard]] glm::vec3 velocity_of(const PlacedSphere& sphere) const { return velocities_[sphere.clump]; }

  /// Visits at least every sphere whose centre is within `reach_cm` of a point.
  template <typename Visit>
  void for_each_near(const glm::vec3& point_cm, float reach_cm, Visit visit) const {
    if (!sorted_.empty()) {
      for_each_from(0, bin_of(point_cm - reach_cm), bin_of(point_cm + reach_cm), visit);
    }
  }

  /// Visits each pair of neighbouring spheres from different clumps, once.
  template <typename Visit>
  void for_each_pair(Visit visit) const {
    for (std::size_t index = 0; index < sorted_.size(); ++index) {
      const PlacedSphere& first = sorted_[index];
      const float reach_cm = first.radius_cm + largest_sphere_cm + margin_cm;
      const glm::ivec3 low = bin_of(first.centre_cm - reach_cm);
      for_each_from(index + 1, low, bin_of(first.centre_cm + reach_cm), [&](const PlacedSphere& second) {
        const float touching = square(first.radius_cm + second.radius_cm + margin_cm);
        if (length_squared(second.centre_cm - first.centre_cm) < touching && first.clump != second.clump) {
          visit(first, second);
        }
      });
    }
  }

 private:
  static constexpr float bin_cm = 1.25f;
  static constexpr glm::ivec3 bins{32, 13, 24};

  static glm::ivec3 bin_of(const glm::vec3& point_cm) {
    const Lanes place = to_cells(to_lanes(point_cm)) * (cell_cm / bin_cm);
    const LaneMask bin = to_ints(lane_min(lane_max(place, splat(0.0f)), to_lanes(bins - 1)));
    return {bin[0], bin[1], bin[2]};
  }
  static int index_of(const glm::ivec3& bin) { return (bin.z * bins.y + bin.y) * bins.x + bin.x; }

  template <typename Visit>
  void for_each_from(std::size_t earliest, const glm::ivec3& low, const glm::ivec3& high, Visit visit) const {
    for (int z = low.z; z <= high.z; ++z) {
      for (int y = low.y; y <= high.y; ++y) {
        const std::size_t end = bin_starts_[index_of({high.x, y, z}) + 1];
        for (std::size_t at = std::max<std::size_t>(earliest, bin_starts_[index_of({low.x, y, z})]); at < end;
             ++at) {
          visit(sorted_[at]);
        }
      }
    }
  }

  std::vector<PlacedSphere> unsorted_;
  std::vector<PlacedSphere> sorted_;
  std::vector<std::uint16_t> bin_starts_;
  /// By clump.
  std::vector<glm::vec3> velocities_;
};

}  // namespace pokeable::kinetic_sand
