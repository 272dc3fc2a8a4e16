#include "jelly/view/lattice_layer.h"

#include <cstddef>
#include <vector>

#include "jelly/view/shaders.h"

namespace pokeable::jelly {
namespace {

/// Any beyond these are left out.
constexpr std::size_t most_edges = 40'000;

struct Edge {
  glm::vec3 start;
  float strain;
  glm::vec3 end;
  float is_broken;
};

void add_edges(const Piece& piece, const ShownSkins& skins, std::vector<Edge>& edges) {
  // A node this near the surface is drawn as if it were in the jelly.
  constexpr float skin_depth = 0.03f;
  const Lattice& lattice = piece.body.lattice();
  std::vector<float> distances;
  std::vector<glm::vec3> positions;
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    const glm::vec3 rest = lattice.nodes()[node].rest();
    distances.push_back(piece.shape.distance(rest));
    positions.push_back(piece.body.position(node) + skins.offset_at(piece, rest));
  }
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    for (int axis = 0; axis < 3; ++axis) {
      const std::optional<NodeIndex> next = lattice.node_at(lattice.nodes()[node].place + axis_step(axis));
      if (!next) continue;
      const auto [inner, outer] =
          distances[node] < distances[*next] ? std::pair(node, *next) : std::pair(*next, node);
      if (distances[inner] > skin_depth) continue;
      const glm::vec3 start = positions[inner];
      const glm::vec3 span = positions[outer] - start;
      if (distances[outer] <= skin_depth) {
        edges.push_back({start, glm::length(span) / cell_size - 1.0f, start + span, 0.0f});
        continue;
      }
      const float share = saturate(-distances[inner] / (distances[outer] - distances[inner]));
      const glm::vec3 on_face = glm::mix(lattice.nodes()[inner].rest(), lattice.nodes()[outer].rest(), share);
      if (piece.shape.grain(on_face).finish <= (Grain::smooth + Grain::cut) / 2) continue;
      edges.push_back({start, 0.0f, start + span * std::max(share, 0.3f), 1.0f});
    }
  }
}

}  // namespace

LatticeLayer::LatticeLayer(gpu::Device& device, gpu::PipelineDesc picture)
    : edges_(device.create_buffer({gpu::BufferUsage::vertex, most_edges * sizeof(Edge)})) {
  using enum gpu::VertexFormat;
  picture.shader = shaders::lattice;
  picture.vertex_layouts = {{sizeof(Edge),
                             gpu::Step::instance,
                             {{0, float32x4, offsetof(Edge, start)}, {1, float32x4, offsetof(Edge, end)}}}};
  picture.topology = gpu::Topology::triangle_strip;
  picture.depth_test = gpu::DepthTest::always;
  picture.depth_write = false;
  picture.blend = gpu::Blend::alpha;
  pipeline_ = device.create_pipeline(picture);
}

void LatticeLayer::update(gpu::Device& device, const Pieces& pieces, const ShownSkins& skins) {
  std::vector<Edge> edges;
  for (const auto& piece : pieces) {
    add_edges(*piece, skins, edges);
  }
  edges.resize(std::min(edges.size(), most_edges));
  edge_count_ = edges.size();
  device.write_buffer(edges_, gpu::bytes_of_all(edges));
}

void LatticeLayer::draw(gpu::Device& device, const gpu::Bindings& bindings) const {
  device.draw({pipeline_, bindings, {{edges_}}, {}, 0, 4, edge_count_});
}

}  // namespace pokeable::jelly
