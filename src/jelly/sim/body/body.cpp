#include "jelly/sim/body/body.h"

#include <utility>

namespace pokeable::jelly {
namespace {

constexpr float fastest_node = 45.0f;

/// A sum of outer products, a column to each set of lanes.
struct OuterSum {
  std::array<Lanes, 3> columns{};

  void add(Lanes left, Lanes right) {
    for (int axis = 0; axis < 3; ++axis) {
      columns[axis] += left * right[axis];
    }
  }
  glm::mat3 matrix() const { return {to_vec3(columns[0]), to_vec3(columns[1]), to_vec3(columns[2])}; }
};

float trace(const glm::mat3& matrix) {
  return matrix[0][0] + matrix[1][1] + matrix[2][2];
}

}  // namespace

Body::Body(const Shape& shape, float volume, const StateAt& state_at)
    : lattice_(shape, volume), stretches_(lattice_.cells().size()), rest_volume_(volume) {
  for (const Lattice::Node& node : lattice_.nodes()) {
    const NodeState start = state_at(node);
    positions_.push_back(to_lanes(start.position, 1.0f / node.mass));
    previous_.push_back(positions_.back() - to_lanes(start.velocity * substep_s_));
    mass_ += node.mass;
    rest_centre_ += node.rest() * node.mass;
  }
  rest_centre_ /= mass_;
  glm::mat3 rest_spread{0.0f};
  for (const Lattice::Node& node : lattice_.nodes()) {
    rest_spread += glm::outerProduct(node.rest() - rest_centre_, node.rest() - rest_centre_) * node.mass;
  }
  inverse_rest_spread_ = glm::inverse(rest_spread);
  for (int corner = 0; corner < corner_count; ++corner) {
    positions_.push_back(to_lanes(glm::vec3(corner_offset(corner)) * cell_size));
  }
  batches_ = batch_cells(lattice_, positions_);
  measure();
}

void Body::advance(float fall_acceleration, float shear_modulus) {
  const Lanes fall = to_lanes(up * (-fall_acceleration * square(substep_s_)));
  const Lanes longest = splat(fastest_node * substep_s_);
  Lanes* position = positions_.data();
  for (Lanes& previous : previous_) {
    const Lanes now = *position;
    *position++ = now + (lane_max(lane_min(now - previous, longest), -longest) + fall);
    previous = now;
  }
  solve_cells(batches_, shear_modulus, volume_ratio_, substep_s_);
}

void Body::set_substep(float seconds) {
  if (seconds == substep_s_) return;
  const float lengthening = seconds / std::exchange(substep_s_, seconds);
  for (NodeIndex node = 0; node < node_count(); ++node) {
    previous_[node] = positions_[node] - (positions_[node] - previous_[node]) * lengthening;
  }
}

void Body::measure() {
  Lanes moment = splat(0.0f);
  Lanes momentum = splat(0.0f);
  Lanes energy = splat(0.0f);
  Lanes low = positions_[0];
  Lanes high = low;
  for (NodeIndex node = 0; node < node_count(); ++node) {
    const Lanes step = positions_[node] - previous_[node];
    const float mass = lattice_.nodes()[node].mass;
    moment += (positions_[node] - positions_[0]) * mass;
    momentum += step * mass;
    energy += step * step * mass;
    low = lane_min(low, positions_[node]);
    high = lane_max(high, positions_[node]);
  }
  const Lanes centre = positions_[0] + moment / mass_;

  OuterSum spread;
  OuterSum against_rest;
  OuterSum against_step;
  for (NodeIndex index = 0; index < node_count(); ++index) {
    const Lattice::Node& node = lattice_.nodes()[index];
    const Lanes arm = positions_[index] - centre;
    spread.add(arm * node.mass, arm);
    against_rest.add(arm * node.mass, to_lanes(node.rest() - rest_centre_));
    against_step.add(arm * node.mass, positions_[index] - previous_[index]);
  }
  const glm::mat3 turning = against_step.matrix();
  const glm::vec3 angular_momentum{turning[2][1] - turning[1][2], turning[0][2] - turning[2][0],
                                   turning[1][0] - turning[0][1]};
  const glm::mat3 inertia = glm::mat3(trace(spread.matrix()) + 1e-6f) - spread.matrix();

  motion_.centre = to_vec3(centre);
  motion_.velocity = to_vec3(momentum) / (mass_ * substep_s_);
  motion_.spin = glm::inverse(inertia) * angular_momentum / substep_s_;
  motion_.deformation = against_rest.matrix() * inverse_rest_spread_;
  if (glm::determinant(motion_.deformation) > 1e-4f)
    motion_.undeformation = glm::inverse(motion_.deformation);
  motion_.low = to_vec3(low);
  motion_.high = to_vec3(high);
  motion_.speed = std::sqrt(lane_sum(energy) / mass_) / substep_s_;
  motion_.volume = measure_cells(batches_, stretches_);
}

void Body::correct_volume() {
  constexpr float gain = 0.35f;
  constexpr float most_correction = 0.12f;
  volume_ratio_ = std::clamp(volume_ratio_ + gain * (1.0f - motion_.volume / rest_volume_),
                             1.0f - most_correction, 1.0f + most_correction);
}

// Higham's iteration for the polar decomposition.
glm::quat Body::rotation() const {
  constexpr int rounds = 6;
  glm::mat3 turn = glm::transpose(motion_.undeformation);
  for (int round = 0; round < rounds; ++round) {
    turn = 0.5f * (turn + glm::transpose(glm::inverse(turn)));
  }
  return glm::normalize(glm::quat_cast(turn));
}

glm::vec3 Body::turn_to(const glm::quat& goal) const {
  const glm::quat turn = goal * glm::conjugate(rotation());
  return glm::vec3(turn.x, turn.y, turn.z) * (turn.w < 0.0f ? -2.0f : 2.0f);
}

void Body::damp(float share_of_all, float share_of_wobble) {
  const float kept = 1.0f - share_of_all;
  const Lanes centre = to_lanes(motion_.centre);
  const Lanes drift = to_lanes(motion_.velocity * substep_s_);
  const auto turn_about = [&](int axis) {
    return to_lanes(glm::cross(motion_.spin, glm::vec3(axis_step(axis))) * substep_s_);
  };
  const std::array<Lanes, 3> turns{turn_about(0), turn_about(1), turn_about(2)};
  const Lanes* position = positions_.data();
  for (Lanes& previous : previous_) {
    const Lanes now = *position++;
    const Lanes arm = now - centre;
    const Lanes rigid = drift + turns[0] * arm[0] + turns[1] * arm[1] + turns[2] * arm[2];
    const Lanes step = now - previous;
    previous = now - (step + (rigid - step) * share_of_wobble) * kept;
  }
  motion_.velocity *= kept;
  motion_.spin *= kept;
}

void Body::add_motion(const glm::vec3& velocity, const glm::vec3& spin) {
  for (NodeIndex node = 0; node < node_count(); ++node) {
    previous_[node] -= to_lanes((velocity + glm::cross(spin, position(node) - motion_.centre)) * substep_s_);
  }
  motion_.velocity += velocity;
  motion_.spin += spin;
}

void Body::set_state(NodeIndex node, const NodeState& state) {
  positions_[node] = to_lanes(state.position, inverse_mass(node));
  previous_[node] = positions_[node] - to_lanes(state.velocity * substep_s_);
}

void Body::set_stiffness(const std::function<float(const glm::vec3&)>& share_at) {
  for (CellBatch& batch : batches_) {
    for (int lane = 0; lane < lane_count && batch.cells[lane] >= 0; ++lane) {
      const Lattice::Cell& cell = lattice_.cells()[batch.cells[lane]];
      batch.stiffness[lane] = cell.weight() * share_at(cell.rest());
    }
  }
}

NodeState Body::state(const Embedding& point) const {
  const Lanes now = blend_nodes(positions_, point);
  return {to_vec3(now), to_vec3(now - blend_nodes(previous_, point)) / substep_s_};
}

Lanes Body::position_of_rest(Lanes rest) const {
  const Lattice::Cell& cell = lattice_.cell_near(rest);
  const Lanes place = rest * (1.0f / cell_size) - to_lanes(cell.place);
  const Lanes within = lane_min(lane_max(place, splat(0.0f)), splat(1.0f));
  const Lanes beyond = place - within;
  // The cell's four edges along x: a point of each, and its middle.
  std::array<Lanes, 4> points{};
  std::array<Lanes, 4> middles{};
  Lanes along_x = splat(0.0f);
#pragma unroll
  for (std::size_t edge = 0; edge < points.size(); ++edge) {
    const Lanes start = positions_[cell.nodes[2 * edge]];
    const Lanes run = positions_[cell.nodes[2 * edge + 1]] - start;
    points[edge] = start + run * within[0];
    middles[edge] = start + run * 0.5f;
    along_x += run;
  }
  const Lanes front = points[0] + (points[1] - points[0]) * within[1];
  const Lanes back = points[2] + (points[3] - points[2]) * within[1];
  const Lanes along_y = (middles[1] + middles[3]) - (middles[0] + middles[2]);
  const Lanes along_z = (middles[2] + middles[3]) - (middles[0] + middles[1]);
  const Lanes carried_on = along_x * (0.25f * beyond[0]) + (along_y * beyond[1] + along_z * beyond[2]) * 0.5f;
  return front + (back - front) * within[2] + carried_on;
}

float Body::give(const Embedding& point) const {
  float sum = 0.0f;
  for (int corner = 0; corner < corner_count; ++corner) {
    sum += square(point.weights[corner]) * inverse_mass(point.nodes[corner]);
  }
  return sum;
}

}  // namespace pokeable::jelly
