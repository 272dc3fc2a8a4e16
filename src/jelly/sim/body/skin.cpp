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
      const bool is_at_an_end = before == node || after == node;
      spans_[node][axis] = {before, after, (is_at_an_end ? 1.0f : 0.5f) / cell_size,
                            is_at_an_end ? 0.0f : 1.0f};
    }
  }
}

std::vector<Lanes> Skin::smoothed_nodes(const Body& body) const {
  const std::size_t count = spans_.size();
  std::vector<Lanes> nodes(body.all_lanes().begin(), body.all_lanes().end());
  // Taking away the fourth difference along each axis leaves a broad bend, and the volume, as they are.
  std::vector<Lanes> bends(count);
  const auto second_difference = [spans = spans_.data()](const Lanes* values, std::size_t node, int axis) {
    const Span& span = spans[node][axis];
    return (values[span.before] + values[span.after] - 2.0f * values[node]) * span.can_bend;
  };
  for (int axis = 0; axis < 3; ++axis) {
    for (std::size_t node = 0; node < count; ++node) {
      bends[node] = second_difference(nodes.data(), node, axis);
    }
    for (std::size_t node = 0; node < count; ++node) {
      nodes[node] -= smoothing * second_difference(bends.data(), node, axis);
    }
  }
  return nodes;
}

void Skin::follow(const Body& body) {
  const std::vector<Lanes> nodes = smoothed_nodes(body);
  centre_ = body.motion().centre;
  const Lanes centre = to_lanes(centre_);
  const Lanes rest_centre = to_lanes(rest_centre_);
  const Lattice& lattice = body.lattice();
  const NodeIndex* nearest_node = lattice.nearest_nodes().values.data();
  Frame* next_frame = frames_.values.data();
  for_each_place(frames_.box, [&](const glm::ivec3& place) {
    const NodeIndex node = *nearest_node++;
    // Where there is no node, a near one's gradient carries its position on.
    const Lanes here = to_lanes(place) * cell_size;
    const Lanes reach =
        here - to_lanes(lattice.nodes()[node].place) * cell_size + 0.5f * (rest_centre - here);
    Frame frame;
    Lanes offset = nodes[node] - centre;
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
      const Span& span = spans_[node][axis];
      frame[axis] = (nodes[span.after] - nodes[span.before]) * span.inverse_length;
      offset += frame[axis] * reach[axis];
    }
    transpose(frame[0], frame[1], frame[2], offset);
    *next_frame++ = frame;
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

void Skin::displace(const Grid<glm::vec3>& shifts) {
  for_each_place(frames_.box, [&](const glm::ivec3& place) {
    glm::mat3 gradient;
    for (int axis = 0; axis < 3; ++axis) {
      const glm::ivec3 before = frames_.box.nearest(place - axis_step(axis));
      const glm::ivec3 after = frames_.box.nearest(place + axis_step(axis));
      const float length = static_cast<float>(after[axis] - before[axis]) * cell_size;
      gradient[axis] = (shifts[after] - shifts[before]) / length;
    }
    const glm::vec3 offset =
        shifts[place] + gradient * (0.5f * (rest_centre_ - glm::vec3(place) * cell_size));
    const glm::mat3 rows = glm::transpose(gradient);
    for (int axis = 0; axis < 3; ++axis) {
      frames_[place][axis] += to_lanes(rows[axis], offset[axis]);
    }
  });
}

Skin::Placement Skin::place(const glm::vec3& rest) const {
  const SkinCell cell(frames_.box, rest);
  Frame rows{};
  for (int corner = 0; corner < corner_count; ++corner) {
    const Frame& frame = frames_[cell.place(corner)];
    const float weight = cell.weight(corner);
    for (int axis = 0; axis < 3; ++axis) {
      rows[axis] += frame[axis] * weight;
    }
  }
  const glm::mat3 gradient = glm::transpose(glm::mat3(to_vec3(rows[0]), to_vec3(rows[1]), to_vec3(rows[2])));
  const glm::vec3 reach = rest - 0.5f * (cell.held * cell_size + rest_centre_);
  return {centre_ + glm::vec3(rows[0][3], rows[1][3], rows[2][3]) + gradient * reach, gradient};
}

std::vector<glm::vec3> Skin::place_vertices(const Mesh& mesh) const {
  std::vector<glm::vec3> points;
  points.reserve(mesh.vertices.size());
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    points.push_back(place(vertex.rest).position);
  }
  return points;
}

}  // namespace pokeable::jelly
