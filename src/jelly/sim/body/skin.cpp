#include "jelly/sim/body/skin.h"

namespace pokeable::jelly {
namespace {

/// This removes a wave about two and a half cells long altogether.
constexpr float smoothing = 0.08f;

}  // namespace

Skin::Skin(const Body& body) : frames_(body.lattice().nearest_nodes().box), rest_centre_(body.rest_centre()) {
  const Lattice& lattice = body.lattice();
  spans_.resize(body.node_count());
  for (NodeIndex node = 0; node < body.node_count(); ++node) {
    const glm::ivec3 place = lattice.nodes()[node].place;
    for (int axis = 0; axis < 3; ++axis) {
      const NodeIndex before = lattice.node_at(place - axis_step(axis)).value_or(node);
      const NodeIndex after = lattice.node_at(place + axis_step(axis)).value_or(node);
      spans_[node][axis] = {before, after, (before == node || after == node ? 1.0f : 0.5f) / cell_size};
    }
  }
}

std::vector<Lanes> Skin::smoothed_nodes(const Body& body) const {
  std::vector<Lanes> nodes(body.node_count());
  for (NodeIndex node = 0; node < body.node_count(); ++node) {
    nodes[node] = body.lanes(node);
  }
  // Taking away the fourth difference along each axis leaves a broad bend, and the volume, as they are.
  std::vector<Lanes> bends(nodes.size());
  for (int axis = 0; axis < 3; ++axis) {
    const auto second_difference = [&](const std::vector<Lanes>& values, NodeIndex node) {
      const Span& span = spans_[node][axis];
      const bool is_at_an_end = span.before == node || span.after == node;
      return is_at_an_end ? splat(0.0f) : values[span.before] + values[span.after] - 2.0f * values[node];
    };
    for (NodeIndex node = 0; node < body.node_count(); ++node) {
      bends[node] = second_difference(nodes, node);
    }
    for (NodeIndex node = 0; node < body.node_count(); ++node) {
      nodes[node] -= smoothing * second_difference(bends, node);
    }
  }
  return nodes;
}

void Skin::follow(const Body& body) {
  const std::vector<Lanes> nodes = smoothed_nodes(body);
  centre_ = body.motion().centre;
  const Lattice& lattice = body.lattice();
  std::size_t index = 0;
  for_each_place(frames_.box, [&](const glm::ivec3& place) {
    const NodeIndex node = lattice.nearest_nodes().values[index];
    // Where there is no node, a near one's gradient carries its position on.
    const glm::vec3 here = glm::vec3(place) * cell_size;
    const glm::vec3 reach = here - lattice.nodes()[node].rest() + 0.5f * (rest_centre_ - here);
    Frame& frame = frames_.values[index++];
    Lanes offset = nodes[node] - to_lanes(centre_);
    for (int axis = 0; axis < 3; ++axis) {
      const Span& span = spans_[node][axis];
      frame[axis] = (nodes[span.after] - nodes[span.before]) * span.inverse_length;
      offset += frame[axis] * reach[axis];
    }
    transpose(frame[0], frame[1], frame[2], offset);
  });
}

void Skin::approach(const Skin& goal, float share) {
  centre_ = glm::mix(centre_, goal.centre_, share);
  for (std::size_t index = 0; index < frames_.values.size(); ++index) {
    Frame& frame = frames_.values[index];
    for (int axis = 0; axis < 3; ++axis) {
      frame[axis] += (goal.frames_.values[index][axis] - frame[axis]) * share;
    }
  }
}

Skin::Placement Skin::place(const glm::vec3& rest) const {
  const Box& box = frames_.box;
  const glm::vec3 held = glm::clamp(rest / cell_size, glm::vec3(box.low), glm::vec3(box.last()));
  const glm::ivec3 first = glm::min(glm::ivec3(glm::floor(held)), box.last() - 1);
  Frame rows{};
  for (int corner = 0; corner < corner_count; ++corner) {
    const Frame& frame = frames_[first + corner_offset(corner)];
    const float weight = corner_weight(corner, held - glm::vec3(first));
    for (int axis = 0; axis < 3; ++axis) {
      rows[axis] += frame[axis] * weight;
    }
  }
  const glm::mat3 gradient = glm::transpose(glm::mat3(to_vec3(rows[0]), to_vec3(rows[1]), to_vec3(rows[2])));
  const glm::vec3 reach = rest - 0.5f * (held * cell_size + rest_centre_);
  return {centre_ + glm::vec3(rows[0][3], rows[1][3], rows[2][3]) + gradient * reach, gradient};
}

}  // namespace pokeable::jelly
