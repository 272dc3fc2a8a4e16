#include "jelly/view/piece_textures.h"

#include <cstddef>
#include <utility>

namespace pokeable::jelly {
namespace {

constexpr int skin_rows = 3;

gpu::TextureRegion region_of(const glm::ivec3& low, const glm::ivec3& size) {
  return {.x = low.x, .y = low.y, .z = low.z, .width = size.x, .height = size.y, .depth = size.z};
}

gpu::Texture create_volume(gpu::Device& device, gpu::Format format, const glm::ivec3& size) {
  return device.create_texture({.format = format, .width = size.x, .height = size.y, .depth = size.z});
}

}  // namespace

PieceTextures::PieceTextures(gpu::Device& device)
    : device_(device),
      vertex_buffer_(device.create_buffer({gpu::BufferUsage::vertex, most_vertices * sizeof(Vertex)})),
      splat_buffer_(device.create_buffer({gpu::BufferUsage::vertex, most_vertices * sizeof(Vertex)})),
      index_buffer_(device.create_buffer({gpu::BufferUsage::index, most_indices * sizeof(std::uint32_t)})),
      fields_(create_volume(device, gpu::Format::rgba16f, shelf_space * samples_per_cell)),
      grains_(create_volume(device, gpu::Format::rgba8, shelf_space * samples_per_cell)),
      skins_(create_volume(device, gpu::Format::rgba16f, shelf_space * glm::ivec3(skin_rows, 1, 1))) {}

void PieceTextures::update(const Pieces& pieces, const ShownSkins& skins) {
  restock(pieces);
  for (int index = 0; index < pieces.count(); ++index) {
    const Piece& piece = pieces[index];
    if (skin_versions_[index] == piece.skin_version() && !skins.differs(piece)) continue;
    write_skin(skins.of(piece), piece.shelf);
    skin_versions_[index] = skins.differs(piece) ? 0 : piece.skin_version();
  }
}

void PieceTextures::restock(const Pieces& pieces) {
  const auto label = [](const auto& piece) { return Shelved{piece->id, piece->shelf}; };
  if (std::ranges::equal(pieces, shelved_, {}, label)) return;
  const std::vector<Shelved> before = std::exchange(shelved_, {});
  vertex_count_ = index_count_ = splat_count_ = 0;
  first_indices_.clear();
  for (const auto& piece : pieces) {
    if (std::ranges::count(before, label(piece)) == 0) write_shape(*piece);
    first_indices_.push_back(index_count_);
    write_mesh(*piece, static_cast<int>(shelved_.size()));
    write_splats(*piece, static_cast<int>(shelved_.size()));
    shelved_.push_back(label(piece));
  }
  first_indices_.push_back(index_count_);
  skin_versions_.assign(shelved_.size(), 0);
}

void PieceTextures::write_mesh(const Piece& piece, int index) {
  std::vector<Vertex> vertices;
  vertices.reserve(piece.mesh.vertices.size());
  for (const Mesh::Vertex& vertex : piece.mesh.vertices) {
    vertices.push_back({vertex, static_cast<float>(index)});
  }
  std::vector<std::uint32_t> indices = piece.mesh.indices;
  for (std::uint32_t& vertex : indices) {
    vertex += vertex_count_;
  }
  device_.write_buffer(vertex_buffer_, gpu::bytes_of_all(vertices), vertex_count_ * sizeof(Vertex));
  device_.write_buffer(index_buffer_, gpu::bytes_of_all(indices), index_count_ * sizeof(std::uint32_t));
  vertex_count_ += vertices.size();
  index_count_ += indices.size();
}

void PieceTextures::write_splats(const Piece& piece, int index) {
  // Dicing multiplies the surface, and a crumb's caustic is too small to show any detail.
  constexpr float largest_crumb = 0.36f;
  const std::size_t vertices_per_splat = piece.size() < largest_crumb ? 5 : 1;
  std::vector<Vertex> splats;
  for (std::size_t vertex = 0; vertex < piece.mesh.vertices.size(); ++vertex) {
    const Mesh::Vertex& source = piece.mesh.vertices[vertex];
    if (vertex % vertices_per_splat == 0) splats.push_back({{source.rest}, static_cast<float>(index)});
    splats.back().mesh.area += source.area;
  }
  device_.write_buffer(splat_buffer_, gpu::bytes_of_all(splats), splat_count_ * sizeof(Vertex));
  splat_count_ += splats.size();
}

void PieceTextures::write_shape(const Piece& piece) {
  const Grid<float>& field = piece.shape.distances;
  const glm::ivec3 size = field.box.size;
  const glm::ivec3 stride = field.strides();
  texels_.resize(field.values.size());
  std::size_t index = 0;
  for_each_place({glm::ivec3(0), size}, [&](const glm::ivec3& sample) {
    const float* here = &field.values[index];
    const auto rise = [&](int axis) {
      if (sample[axis] == 0) return 2.0f * (here[stride[axis]] - *here);
      if (sample[axis] + 1 == size[axis]) return 2.0f * (*here - here[-stride[axis]]);
      return here[stride[axis]] - here[-stride[axis]];
    };
    const glm::vec3 gradient = glm::vec3(rise(0), rise(1), rise(2)) * (0.5f / sample_size);
    texels_[index++] = gpu::to_half_texel(to_lanes(gradient, *here));
  });
  const gpu::TextureRegion region = region_of(piece.shelf.low * samples_per_cell, size);
  device_.write_texture(fields_, gpu::bytes_of_all(texels_), region);
  device_.write_texture(grains_, gpu::bytes_of_all(piece.shape.grains.values), region);
}

void PieceTextures::write_skin(const Skin& skin, const Box& shelf) {
  const std::vector<Skin::Frame>& frames = skin.frames().values;
  const auto width = static_cast<std::size_t>(shelf.size.x);
  texels_.resize(skin_rows * frames.size());
  for (std::size_t line = 0; line < frames.size(); line += width) {
    for (std::size_t x = 0; x < width; ++x) {
      for (std::size_t row = 0; row < skin_rows; ++row) {
        texels_[skin_rows * line + row * width + x] = gpu::to_half_texel(frames[line + x][row]);
      }
    }
  }
  const glm::ivec3 widening{skin_rows, 1, 1};
  device_.write_texture(skins_, gpu::bytes_of_all(texels_),
                        region_of(shelf.low * widening, shelf.size * widening));
}

void PieceTextures::add_bindings(gpu::Bindings& bindings) const {
  bindings.push_back({binding::fields, fields_});
  bindings.push_back({binding::skins, skins_});
  bindings.push_back({binding::grains, grains_});
}

gpu::VertexLayout PieceTextures::vertex_layout(gpu::Step step) {
  using enum gpu::VertexFormat;
  return {
      sizeof(Vertex),
      step,
      {{0, float32x3, 0}, {1, float32, offsetof(Mesh::Vertex, area)}, {2, float32, offsetof(Vertex, piece)}}};
}

gpu::Draw PieceTextures::triangles(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
  return {pipeline, bindings, {{vertex_buffer_}}, index_buffer_, 0, index_count_};
}

gpu::Draw PieceTextures::triangles_of(int piece, gpu::Pipeline pipeline,
                                      const gpu::Bindings& bindings) const {
  const std::uint32_t first = first_indices_[piece];
  return {pipeline, bindings, {{vertex_buffer_}}, index_buffer_, first, first_indices_[piece + 1] - first};
}

gpu::Draw PieceTextures::quads(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
  return {pipeline, bindings, {{splat_buffer_}}, {}, 0, 4, splat_count_};
}

}  // namespace pokeable::jelly
