// The shape that a piece takes once it has come away from its neighbours: corners crumbled off, broken
// sides lumpy, a large one split into lobes that keep patches of its flat faces, and its volume unchanged.
#pragma once

#include <vector>

#include "kinetic_sand/sim/surface/quad_mesh.h"

namespace pokeable::kinetic_sand {

class WornShape {
 public:
  void compute(const QuadMesh& mesh, const glm::vec3& centre_cm, float volume_cm3);

  /// These are by node of the mesh.
  [[nodiscard]] const std::vector<glm::vec3>& positions_cm() const { return positions_; }
  [[nodiscard]] const std::vector<glm::vec3>& normals() const { return normals_; }
  /// From 0 to 1: how far a face has crumbled away there.
  [[nodiscard]] const std::vector<float>& crumbled() const { return crumbled_; }
  [[nodiscard]] float volume_cm3() const { return volume_cm3_; }

 private:
  void break_into_lobes(const QuadMesh& mesh, const glm::vec3& centre_cm, float radius_cm,
                        std::uint32_t seed);
  void smooth(const QuadMesh& mesh, int passes);
  void measure(const QuadMesh& mesh, const glm::vec3& centre_cm);
  void swell_to(float volume_cm3);

  std::vector<glm::vec3> positions_;
  std::vector<glm::vec3> normals_;
  std::vector<float> crumbled_;
  std::vector<glm::vec4> sums_;
  float volume_cm3_ = 0.0f;
  float area_cm2_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
