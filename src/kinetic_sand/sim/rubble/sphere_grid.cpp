#include "kinetic_sand/sim/rubble/sphere_grid.h"

#include <algorithm>
#include <numeric>

namespace pokeable::kinetic_sand {

SphereGrid::SphereGrid(int clump_capacity)
    : bin_starts_(bins.x * bins.y * bins.z + 1), velocities_(clump_capacity) {
  unsorted_.reserve(static_cast<std::size_t>(clump_capacity) * most_spheres);
  sorted_.reserve(unsorted_.capacity());
}

void SphereGrid::rebuild(std::span<const Clump> clumps) {
  unsorted_.clear();
  for (std::size_t index = 0; index < clumps.size(); ++index) {
    const Clump& clump = clumps[index];
    if (!clump.has_mass()) {
      continue;
    }
    velocities_[index] = clump.velocity_cm_s;
    const glm::mat3 shape = clump.shape();
    // A flattened clump is thinner than its spheres.
    const float thinning = 1.0f - 0.45f * clump.squashed;
    for (const ClumpSphere& sphere : std::span(clump.spheres).first(clump.sphere_count)) {
      unsorted_.push_back({clump.position_cm + shape * sphere.centre_cm, sphere.radius_cm * thinning,
                           static_cast<int>(index)});
    }
  }
  sorted_.resize(unsorted_.size());
  if (unsorted_.empty()) {
    return;
  }
  std::ranges::fill(bin_starts_, 0);
  for (const PlacedSphere& sphere : unsorted_) {
    ++bin_starts_[index_of(bin_of(sphere.centre_cm))];
  }
  std::partial_sum(bin_starts_.begin(), bin_starts_.end(), bin_starts_.begin());
  for (const PlacedSphere& sphere : unsorted_) {
    sorted_[--bin_starts_[index_of(bin_of(sphere.centre_cm))]] = sphere;
  }
}

}  // namespace pokeable::kinetic_sand
