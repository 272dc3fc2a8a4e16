// A lattice in motion. A node's velocity is how far it moved in the last substep, so whatever moves a node
// during a substep also changes its speed.
#pragma once

#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "jelly/sim/body/hexahedra.h"

namespace pokeable::jelly {

struct NodeState {
  glm::vec3 position;
  glm::vec3 velocity{0.0f};
};

/// A body's motion as a whole, as of its last `measure`.
struct Motion {
  glm::vec3 centre{0.0f};
  glm::vec3 velocity{0.0f};
  glm::vec3 spin{0.0f};
  /// The linear map that best takes rest positions to the world, about the centre.
  glm::mat3 deformation{1.0f};
  glm::mat3 undeformation{1.0f};
  /// The bounds of the nodes.
  glm::vec3 low{0.0f};
  glm::vec3 high{0.0f};
  /// The root of the mean square of the nodes' speeds.
  float speed = 0.0f;
  float volume = 0.0f;
};

class Body {
 public:
  using StateAt = std::function<NodeState(const Lattice::Node&)>;

  Body(const Shape& shape, float volume, const StateAt& state_at);
  /// Its batches point into its positions.
  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;
  ~Body() = default;

  /// The velocities stay as they are.
  void set_substep(float seconds);
  float substep_length_s() const { return substep_s_; }
  /// One substep: every node coasts and falls, and then the cells pull them into shape.
  void advance(float fall_acceleration, float shear_modulus);
  /// For the end of a substep, when contacts have folded a cell.
  void unfold() { unfold_cells(batches_); }
  /// Brings `motion` and `stretches` up to date.
  void measure();
  /// One substep's projection leaves the jelly slightly compressible. Called each tick, this takes up the
  /// rest.
  void correct_volume();
  /// For a part of a body that has been divided, which is under the same strain.
  void take_volume_correction(const Body& whole) { volume_ratio_ = whole.volume_ratio_; }

  /// Takes that share off every velocity, or off what is left of each beside the rigid motion.
  void damp(float share_of_all, float share_of_wobble);
  void add_motion(const glm::vec3& velocity, const glm::vec3& spin = glm::vec3(0.0f));
  void set_state(NodeIndex node, const NodeState& state);
  /// Scales each cell's stiffness, as a function of its rest position.
  void set_stiffness(const std::function<float(const glm::vec3&)>& share_at);

  const Lattice& lattice() const { return lattice_; }
  const Motion& motion() const { return motion_; }
  glm::quat rotation() const;
  /// The shorter turn from its rotation to another, as an axis whose length is about the angle.
  glm::vec3 turn_to(const glm::quat& goal) const;
  const std::vector<float>& stretches() const { return stretches_; }
  int inverted_cells() const { return count_inverted_cells(batches_); }
  float rest_volume() const { return rest_volume_; }
  const glm::vec3& rest_centre() const { return rest_centre_; }
  NodeIndex node_count() const { return static_cast<NodeIndex>(lattice_.nodes().size()); }

  std::span<const Lanes> all_lanes() const { return std::span(positions_).first(node_count()); }
  glm::vec3 position(NodeIndex node) const { return to_vec3(positions_[node]); }
  glm::vec3 velocity(NodeIndex node) const {
    return to_vec3(positions_[node] - previous_[node]) / substep_s_;
  }
  NodeState state(NodeIndex node) const { return {position(node), velocity(node)}; }
  float inverse_mass(NodeIndex node) const { return positions_[node][3]; }
  void move(NodeIndex node, const glm::vec3& offset) { positions_[node] += to_lanes(offset); }

  /// The fourth lane means nothing.
  Lanes lanes(const Embedding& point) const { return blend_nodes(positions_, point); }
  glm::vec3 position(const Embedding& point) const { return to_vec3(lanes(point)); }
  /// The position of `lattice().embed(rest)`, found without its weights. The fourth lane means nothing.
  Lanes position_of_rest(Lanes rest) const;
  NodeState state(const Embedding& point) const;
  /// How far a unit of `push` moves the point.
  float give(const Embedding& point) const;
  /// The impulse's fourth lane must be zero.
  [[gnu::always_inline]] void push(const Embedding& point, Lanes impulse) {
    Lanes* positions = positions_.data();
#pragma unroll
    for (int corner = 0; corner < corner_count; ++corner) {
      Lanes& node = positions[point.nodes[corner]];
      node += impulse * (point.weights[corner] * node[3]);
    }
  }
  void push(const Embedding& point, const glm::vec3& impulse) { push(point, to_lanes(impulse)); }

 private:
  static Lanes blend_nodes(const std::vector<Lanes>& values, const Embedding& point) {
    Lanes sum = splat(0.0f);
#pragma unroll
    for (int corner = 0; corner < corner_count; ++corner) {
      sum += values[point.nodes[corner]] * point.weights[corner];
    }
    return sum;
  }

  Lattice lattice_;
  std::vector<CellBatch> batches_;
  /// The fourth lane is the inverse mass.
  std::vector<Lanes> positions_;
  std::vector<Lanes> previous_;
  std::vector<float> stretches_;

  float rest_volume_;
  float mass_ = 0.0f;
  glm::vec3 rest_centre_{0.0f};
  glm::mat3 inverse_rest_spread_{1.0f};
  float volume_ratio_ = 1.0f;
  float substep_s_ = substep_s;
  Motion motion_;
};

}  // namespace pokeable::jelly
