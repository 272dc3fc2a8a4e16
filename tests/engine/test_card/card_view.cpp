#include "tests/engine/test_card/card_view.h"

#include <glm/vec4.hpp>

#include "tests/engine/test_card/shaders.h"

namespace pokeable::test_card {
namespace {

using namespace gpu;
using Rgba = std::array<std::uint8_t, 4>;

// A strip, counter-clockwise on screen. The index list starts with a triangle that is never drawn.
constexpr auto corners = std::to_array<float>({0, 0, 0, 1, 1, 0, 1, 1});
constexpr auto indices = std::to_array<std::uint32_t>({0, 0, 0, 0, 1, 2, 2, 1, 3});
constexpr std::uint32_t first_index = 3;

struct Tile {
  std::uint16_t column;
  std::uint16_t row;
  Rgba colour;
  float depth = 0.5f;
};

constexpr auto tiles = std::to_array<Tile>({
    {0, 2, {255, 128, 0, 255}},
    {0, 3, {0, 200, 100, 255}, 0.25f},
    {0, 3, {255, 0, 0, 255}, 0.75f},  // Hidden behind the one before.
    {1, 2, {255, 0, 0, 255}},         // Culled.
    {2, 2, {255, 255, 255, 128}},
    {3, 2, {100, 50, 0, 255}},
    {1, 3, {255, 255, 0, 127}},  // Just over a half would cover three samples of four in Mesa.
    {2, 3, {255, 255, 255, 255}},
});

struct Packed {
  std::array<std::int8_t, 4> snorm8{127, -127, 0, 127};
  std::array<std::int16_t, 4> snorm16{32767, -32767, 0, 32767};
  std::array<std::int16_t, 4> sint16{-300, 2, 3, 4};
  std::array<std::uint8_t, 4> uint8{200, 2, 3, 4};
  std::array<std::uint16_t, 4> uint16{60000, 2, 3, 4};
  std::array<float, 3> three{1, 2, 3};
  std::array<float, 4> four{4, 5, 6, 7};
};

PipelineDesc card_pipeline(const Shader& shader, Topology topology) {
  return {.shader = shader,
          .vertex_layouts = {{.stride = 8, .attributes = {{0, VertexFormat::float32x2}}}},
          .topology = topology,
          .depth_format = Format::depth,
          .samples = 4};
}

}  // namespace

CardView::CardView(Device& device) : device_(device) {
  create_buffers();
  create_textures();
  create_pipelines();
  comparing_ = device.create_sampler({.compare = true});
  trilinear_ = device.create_sampler({.filter = Filter::mipmap, .anisotropy = 4});
  repeating_ = device.create_sampler({.filter = Filter::nearest, .wrap = Wrap::repeat});
}

void CardView::create_buffers() {
  const auto filled = [&](BufferUsage usage, std::span<const std::byte> bytes) {
    const Buffer buffer = device_.create_buffer({usage, bytes.size()});
    device_.write_buffer(buffer, bytes);
    return buffer;
  };
  corners_ = filled(BufferUsage::vertex, bytes_of_all(corners));
  indices_ = filled(BufferUsage::index, bytes_of_all(indices));
  tiles_ = filled(BufferUsage::vertex, bytes_of_all(tiles));
  packed_ = filled(BufferUsage::vertex, bytes_of(Packed{}));
  tints_ = device_.create_buffer({BufferUsage::uniform, uniform_offset_alignment + sizeof(glm::vec4)});
}

void CardView::create_textures() {
  shadow_map_ =
      device_.create_texture({.format = Format::depth, .width = 16, .height = 16, .render_target = true});
  chain_ = device_.create_texture(
      {.format = Format::rgba16f, .width = 4, .height = 4, .mip_levels = 2, .render_target = true});

  std::array<Rgba, 4> slice{};
  volume_ = device_.create_texture({.width = 2, .height = 2, .depth = 2, .mip_levels = 2});
  device_.write_texture(volume_, bytes_of_all(slice), {.depth = 1});
  slice.fill({255, 100, 150, 255});
  device_.write_texture(volume_, bytes_of_all(slice), {.z = 1});
  device_.write_texture(volume_, bytes_of_all(Rgba{0, 128, 255, 255}), {.mip_level = 1});

  table_ = device_.create_texture({.format = Format::rgba32f, .width = 2});
  device_.write_texture(table_, bytes_of_all(std::to_array<float>({0, 0, 0, 0, 0.25f, 0.5f, 0.75f, 1})));

  // Three bytes a row, which GL would pad unless told not to.
  rows_ = device_.create_texture({.format = Format::r8, .width = 3, .height = 2});
  device_.write_texture(rows_, bytes_of_all(std::to_array<std::uint8_t>({0, 0, 0, 100, 100, 100})));
  device_.write_texture(rows_, bytes_of_all(std::to_array<std::uint8_t>({220, 220, 220})), {.height = 1});

  constexpr std::uint16_t half_float_one = 0x3C00;
  halves_ = device_.create_texture({.format = Format::r16f, .width = 2});
  device_.write_texture(halves_, bytes_of_all(std::to_array<std::uint16_t>({0, half_float_one})));
}

void CardView::create_pipelines() {
  PipelineDesc source = card_pipeline(shaders::shadow, Topology::triangle_strip);
  source.samples = 1;
  source.colour_format = Format::none;
  source.depth_bias = 2;
  shadow_ = device_.create_pipeline(source);
  next_level_ = device_.create_pipeline({.shader = shaders::next_level,
                                         .vertex_layouts = source.vertex_layouts,
                                         .topology = Topology::triangle_strip,
                                         .colour_format = Format::rgba16f});
  probes_ = device_.create_pipeline(card_pipeline(shaders::probes, Topology::triangle_strip));

  PipelineDesc formats = card_pipeline(shaders::formats, Topology::triangle_strip);
  formats.vertex_layouts.push_back({sizeof(Packed),
                                    Step::instance,
                                    {{1, VertexFormat::snorm8x4, offsetof(Packed, snorm8)},
                                     {2, VertexFormat::snorm16x4, offsetof(Packed, snorm16)},
                                     {3, VertexFormat::sint16x4, offsetof(Packed, sint16)},
                                     {4, VertexFormat::uint8x4, offsetof(Packed, uint8)},
                                     {5, VertexFormat::uint16x4, offsetof(Packed, uint16)},
                                     {6, VertexFormat::float32x3, offsetof(Packed, three)},
                                     {7, VertexFormat::float32x4, offsetof(Packed, four)}}});
  formats_ = device_.create_pipeline(formats);

  const auto flat = [&](Cull cull, Blend blend, bool alpha_to_coverage) {
    PipelineDesc desc = card_pipeline(shaders::flat, Topology::triangles);
    desc.vertex_layouts.push_back({sizeof(Tile),
                                   Step::instance,
                                   {{1, VertexFormat::uint16x2, offsetof(Tile, column)},
                                    {2, VertexFormat::unorm8x4, offsetof(Tile, colour)},
                                    {3, VertexFormat::float32, offsetof(Tile, depth)}}});
    desc.cull = cull;
    desc.blend = blend;
    desc.alpha_to_coverage = alpha_to_coverage;
    return device_.create_pipeline(desc);
  };
  fronts_ = flat(Cull::back, Blend::none, false);
  backs_ = flat(Cull::front, Blend::none, false);
  translucent_ = flat(Cull::none, Blend::alpha, false);
  additive_ = flat(Cull::none, Blend::additive, false);
  covered_ = flat(Cull::none, Blend::none, true);
}

void CardView::resize(glm::ivec2 size) {
  const auto remake = [&](Texture& target, Format format, int samples) {
    device_.destroy(target);
    target = device_.create_texture(
        {.format = format, .width = size.x, .height = size.y, .samples = samples, .render_target = true});
  };
  remake(samples_, Format::rgba8, 4);
  remake(depth_, Format::depth, 4);
  remake(picture_, Format::rgba8, 1);
}

void CardView::draw(float glow) {
  draw_sources();
  // The pass above read this same range, and must not see the new value.
  device_.write_buffer(tints_, bytes_of(glm::vec4(glow, 0.8f, 0.2f, 1.0f)), uniform_offset_alignment);

  device_.begin_pass(
      {.colour = samples_, .resolve = picture_, .depth = depth_, .clear_value = {0.2f, 0.2f, 0.2f, 1.0f}});
  device_.draw({.pipeline = probes_,
                .bindings = {{0, tints_, uniform_offset_alignment},
                             {1, shadow_map_},
                             {2, volume_},
                             {3, table_},
                             {4, chain_},
                             {5, rows_},
                             {6, halves_},
                             {7, comparing_},
                             {8, trilinear_},
                             {9, repeating_},
                             {15, picture_}},  // No shader has a binding 15.
                .vertex_buffers = {{corners_}},
                .count = 4,
                .instances = 8});
  device_.draw({.pipeline = formats_, .vertex_buffers = {{corners_}, {packed_}}, .count = 4});
  draw_tiles(fronts_, 0, 3);
  draw_tiles(backs_, 3, 1);
  draw_tiles(translucent_, 4, 1);
  draw_tiles(additive_, 5, 1);
  draw_tiles(covered_, 6, 1);
  draw_tiles(fronts_, 7, 1, 3);  // Half a tile, for its smooth diagonal.
  device_.end_pass();
  device_.present(picture_);
}

void CardView::draw_sources() {
  device_.begin_pass({.depth = shadow_map_});
  device_.draw({.pipeline = shadow_, .vertex_buffers = {{corners_}}, .count = 4});
  device_.end_pass();

  device_.write_buffer(tints_, bytes_of(glm::vec4(0.25f)), uniform_offset_alignment);
  device_.begin_pass({.colour = chain_, .clear_value = {3.0f, 2.0f, 1.0f, 1.0f}});
  device_.end_pass();
  device_.begin_pass({.colour = chain_, .mip_level = 1});
  device_.draw({.pipeline = next_level_,
                .bindings = {{0, tints_, uniform_offset_alignment}, {1, chain_, 0}},
                .vertex_buffers = {{corners_}},
                .count = 4});
  device_.end_pass();
}

void CardView::draw_tiles(Pipeline pipeline, std::uint32_t first_tile, std::uint32_t tile_count,
                          std::uint32_t index_count) {
  device_.draw({.pipeline = pipeline,
                .vertex_buffers = {{corners_}, {tiles_, first_tile * std::uint32_t{sizeof(Tile)}}},
                .index_buffer = indices_,
                .first = first_index,
                .count = index_count,
                .instances = tile_count});
}

}  // namespace pokeable::test_card
