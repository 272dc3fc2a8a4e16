// Keeps the pieces on the GPU: their meshes and fields when they change, and their bending every frame.
#pragma once

#include <vector>

#include "engine/gpu/device.h"
#include "engine/gpu/half_float.h"
#include "jelly/view/scene_uniforms.h"

namespace pokeable::jelly {

class PieceTextures {
 public:
  explicit PieceTextures(gpu::Device& device);

  void update(const Pieces& pieces, const ShownSkins& skins);
  void add_bindings(gpu::Bindings& bindings) const;

  static gpu::VertexLayout vertex_layout(gpu::Step step);
  /// Every piece's triangles.
  gpu::Draw triangles(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const;
  /// Those of one piece.
  gpu::Draw triangles_of(int piece, gpu::Pipeline pipeline, const gpu::Bindings& bindings) const;
  /// A quad for every vertex, or on a crumb for every few, with the area that it stands for.
  gpu::Draw quads(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const;

 private:
  struct Vertex {
    Mesh::Vertex mesh;
    float piece;
  };
  struct Shelved {
    PieceId id;
    Box shelf;
    bool operator==(const Shelved&) const = default;
  };

  void restock(const Pieces& pieces);
  void write_mesh(const Piece& piece, int index);
  void write_splats(const Piece& piece, int index);
  void write_shape(const Piece& piece);
  void write_skin(const Skin& skin, const Box& shelf);

  gpu::Device& device_;
  gpu::Buffer vertex_buffer_;
  gpu::Buffer splat_buffer_;
  gpu::Buffer index_buffer_;
  gpu::Texture fields_;
  gpu::Texture grains_;
  gpu::Texture skins_;

  std::vector<Shelved> shelved_;
  /// For each piece, the version of its skin that was last written, or 0 if that was lagging.
  std::vector<std::uint32_t> skin_versions_;
  /// Where each piece's indices start, and then where the last one's end.
  std::vector<std::uint32_t> first_indices_;
  std::uint32_t vertex_count_ = 0;
  std::uint32_t index_count_ = 0;
  std::uint32_t splat_count_ = 0;
  std::vector<gpu::HalfTexel> texels_;
};

}  // namespace pokeable::jelly
