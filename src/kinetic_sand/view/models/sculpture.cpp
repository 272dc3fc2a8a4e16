#include "kinetic_sand/view/models/sculpture.h"

#include "engine/core/maths.h"

namespace pokeable::sand_models {
namespace {

class Net {
 public:
  explicit Net(const Sculpture& sculpture)
      : sculpture_(sculpture),
        size_(glm::ivec3((sculpture.high_cm - sculpture.low_cm) / sculpture.cell_cm) + 1),
        strides_(1, size_.x, size_.x * size_.y),
        distances_cm_(static_cast<std::size_t>(strides_.z) * size_.z),
        vertex_ids_(distances_cm_.size()) {
    sample();
  }

  void append_to(PropMesh& mesh) {
    for (int node = 0; node + strides_.z < std::ssize(distances_cm_); ++node) {
      for (int axis = 0; axis < 3; ++axis) {
        if (is_inside(node) != is_inside(node + strides_[axis])) append_quad(mesh, node, axis);
      }
    }
  }

 private:
  [[nodiscard]] bool is_inside(int node) const { return distances_cm_[node] < 0.0f; }
  [[nodiscard]] glm::vec3 place_cm(int node) const {
    return sculpture_.low_cm + glm::vec3(node / strides_ % size_) * sculpture_.cell_cm;
  }

  void sample() {
    // A distance that is far from zero stands for the next nodes of its row too.
    float clearance_cm = 0.0f;
    for (int node = 0; node < std::ssize(distances_cm_); ++node) {
      clearance_cm -= sculpture_.cell_cm;
      if (clearance_cm > sculpture_.cell_cm && node % size_.x != 0) {
        distances_cm_[node] = distances_cm_[node - 1];
      } else {
        distances_cm_[node] = sculpture_.distance_cm(place_cm(node));
        clearance_cm = std::abs(distances_cm_[node]);
      }
    }
  }

  /// The middle of the cell above a node, moved onto the surface.
  std::uint32_t vertex_of(PropMesh& mesh, int node) {
    if (vertex_ids_[node] != 0) return vertex_ids_[node] - 1;
    const glm::vec3 middle_cm = place_cm(node) + 0.5f * sculpture_.cell_cm;
    glm::vec3 slope{0.0f};
    float distance_cm = 0.0f;
    for (const glm::vec3 corner : {glm::vec3(1.0f), {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}) {
      const float found_cm = sculpture_.distance_cm(middle_cm + corner * (0.1f * sculpture_.cell_cm));
      slope += corner * found_cm;
      distance_cm += 0.25f * found_cm;
    }
    const glm::vec3 normal = normalize_or(slope, up);
    mesh.vertices.push_back(sculpture_.vertex_at(middle_cm - normal * distance_cm, normal));
    vertex_ids_[node] = static_cast<std::uint32_t>(mesh.vertices.size());
    return vertex_ids_[node] - 1;
  }

  /// Joins the four cells around an edge that crosses the surface.
  void append_quad(PropMesh& mesh, int node, int axis) {
    int first = strides_[(axis + 1) % 3];
    int second = strides_[(axis + 2) % 3];
    if (!is_inside(node)) std::swap(first, second);
    for (const int step : {0, first, first + second, 0, first + second, second}) {
      mesh.indices.push_back(vertex_of(mesh, node - step));
    }
  }

  const Sculpture& sculpture_;
  glm::ivec3 size_;
  glm::ivec3 strides_;
  std::vector<float> distances_cm_;
  /// One more than the index of each cell's vertex, or zero until it has one.
  std::vector<std::uint32_t> vertex_ids_;
};

}  // namespace

void append_sculpture(PropMesh& mesh, const Sculpture& sculpture) {
  Net(sculpture).append_to(mesh);
}

}  // namespace pokeable::sand_models
