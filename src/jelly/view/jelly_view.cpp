#include "jelly/view/jelly_view.h"

#include <bit>
#include <numeric>
#include <utility>

#include "engine/studio/shaders.h"
#include "jelly/view/shaders.h"

namespace pokeable::jelly {
namespace {

using gpu::Format;

constexpr int ground_levels = 4;
constexpr int thickness_levels = 8;
constexpr int most_glare_levels = 5;
/// Rays through the jelly to each pixel of the picture, along each side.
constexpr float rays_per_pixel = 0.58f;

/// A pixel of jelly is costly, and in this order the depth test spares those that are hidden.
std::vector<int> nearest_first(const Pieces& pieces, const glm::vec3& eye) {
  std::vector<int> order(pieces.count());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](int index) { return length_squared(pieces[index].body.motion().centre - eye); });
  return order;
}

}  // namespace

JellyView::JellyView(gpu::Device& device, Quality quality)
    : device_(device),
      samples_(quality == Quality::low ? 1 : 4),
      level_(render_levels[render_step(quality)]),
      pipelines_(create_pipelines()),
      pieces_(device),
      tableware_(device, picture_formats()),
      strands_(device, picture_formats()),
      lattice_(device, picture_formats()),
      scene_(device.create_buffer({gpu::BufferUsage::uniform, sizeof(SceneUniforms)})),
      piece_list_(device.create_buffer({gpu::BufferUsage::uniform, sizeof(PiecesUniforms)})),
      sampler_(device.create_sampler({.filter = gpu::Filter::mipmap})) {
  size_maps();
}

gpu::PipelineDesc JellyView::picture_formats() const {
  return {.depth_format = Format::depth, .samples = samples_, .depth_test = gpu::DepthTest::less_equal};
}

JellyView::Pipelines JellyView::create_pipelines() {
  const auto map = [&](const gpu::Shader& shader) {
    return device_.create_pipeline({.shader = shader, .colour_format = Format::rgba16f});
  };
  const auto sum = [&](const gpu::Shader& shader, gpu::Step step, gpu::Topology topology) {
    return device_.create_pipeline({.shader = shader,
                                    .vertex_layouts = {PieceTextures::vertex_layout(step)},
                                    .topology = topology,
                                    .colour_format = Format::rgba16f,
                                    .blend = gpu::Blend::additive});
  };
  gpu::PipelineDesc jelly = picture_formats();
  jelly.shader = shaders::jelly;
  jelly.vertex_layouts = {PieceTextures::vertex_layout(gpu::Step::vertex)};
  jelly.cull = gpu::Cull::back;
  jelly.has_draft = true;
  const gpu::PipelineDesc tracing{
      .shader = shaders::tracing, .colour_format = Format::rgba16f, .has_draft = true};
  const gpu::PipelineDesc entries{.shader = shaders::entries,
                                  .vertex_layouts = jelly.vertex_layouts,
                                  .colour_format = Format::rgba16f,
                                  .depth_format = Format::depth,
                                  .cull = gpu::Cull::back};
  gpu::PipelineDesc backdrop = picture_formats();
  backdrop.shader = shaders::backdrop;
  return {.tracing = device_.create_pipeline(tracing),
          .jelly = device_.create_pipeline(jelly),
          .ground = map(shaders::ground_map),
          .thickness = sum(shaders::thickness, gpu::Step::vertex, gpu::Topology::triangles),
          .halve = map(shaders::halve),
          .shade = map(shaders::jelly_shade),
          .caustics = sum(shaders::caustics, gpu::Step::instance, gpu::Topology::triangle_strip),
          .entries = device_.create_pipeline(entries),
          .backdrop = device_.create_pipeline(backdrop),
          .glare = map(shaders::glare),
          .camera = device_.create_pipeline({.shader = shaders::camera})};
}

void JellyView::remake(gpu::Texture& texture, gpu::TextureDesc desc) {
  device_.destroy(texture);
  desc.render_target = true;
  texture = device_.create_texture(desc);
}

void JellyView::size_maps() {
  const int size = level_.shadow_size;
  remake(ground_, {Format::rgba16f, size, size, 1, ground_levels});
  remake(thickness_, {Format::rgba16f, size / 2, size / 2, 1, thickness_levels});
  remake(shade_, {Format::rgba16f, size / 2, size / 2});
  mapped_palette_.reset();
}

void JellyView::resize(glm::ivec2 screen_pixels) {
  screen_size_ = screen_pixels;
  picture_size_ = glm::max(glm::ivec2(glm::vec2(screen_pixels) * level_.resolution_share), 1);
  const int width = picture_size_.x;
  const int height = picture_size_.y;
  remake(picture_, {Format::rgba8, width, height});
  remake(finished_, {Format::rgba8, width, height});
  remake(depth_, {.format = Format::depth, .width = width, .height = height, .samples = samples_});
  if (samples_ > 1) remake(multisampled_, {.width = width, .height = height, .samples = samples_});
  const glm::ivec2 rays{glm::ceil(glm::vec2(picture_size_) * rays_per_pixel)};
  remake(entries_, {Format::rgba16f, rays.x, rays.y});
  remake(entries_depth_, {Format::depth, rays.x, rays.y});
  remake(traced_, {Format::rgba16f, rays.x, rays.y});
  const glm::ivec2 quarter = (picture_size_ + 3) / 4;
  glare_levels_ = std::min<int>(most_glare_levels, std::bit_width<unsigned>(std::max(quarter.x, quarter.y)));
  remake(glare_, {Format::rgba16f, quarter.x, quarter.y, 1, glare_levels_});
}

void JellyView::set_level(const RenderLevel& level) {
  const RenderLevel before = std::exchange(level_, level);
  if (level.shadow_size != before.shadow_size) size_maps();
  if (level.resolution_share != before.resolution_share) resize(screen_size_);
}

gpu::Bindings JellyView::bindings(gpu::Texture source) const {
  gpu::Bindings all{{binding::scene, scene_}, {binding::sampler, sampler_}, {binding::ground, ground_},
                    {binding::shade, shade_}, {binding::source, source},    {binding::second_source, glare_}};
  all.push_back({binding::pieces, piece_list_});
  pieces_.add_bindings(all);
  return all;
}

void JellyView::fill(gpu::Texture target, gpu::Pipeline pipeline, const gpu::Bindings& inputs,
                     int mip_level) {
  device_.begin_pass({.colour = target, .mip_level = mip_level});
  device_.draw({.pipeline = pipeline, .bindings = inputs, .count = 3});
  device_.end_pass();
}

void JellyView::blur_into_levels(gpu::Texture texture, int levels) {
  for (int level = 1; level < levels; ++level) {
    fill(texture, pipelines_.halve, {{0, texture, level - 1}, {1, sampler_}}, level);
  }
}

void JellyView::draw_shade() {
  gpu::Draw from_key_and_overhead = pieces_.triangles(pipelines_.thickness, bindings());
  from_key_and_overhead.instances = 2;
  device_.begin_pass({.colour = thickness_, .clear_value = {}});
  device_.draw(from_key_and_overhead);
  device_.end_pass();
  blur_into_levels(thickness_, thickness_levels);

  device_.begin_pass({.colour = shade_});
  device_.draw({.pipeline = pipelines_.shade, .bindings = bindings(thickness_), .count = 3});
  device_.draw(pieces_.quads(pipelines_.caustics, bindings()));
  device_.end_pass();
}

void JellyView::trace_interior() {
  constexpr float no_piece = -1.0f;
  device_.begin_pass(
      {.colour = entries_, .depth = entries_depth_, .clear_value = {0.0f, 0.0f, 0.0f, no_piece}});
  device_.draw(pieces_.triangles(pipelines_.entries, bindings()));
  device_.end_pass();
  fill(traced_, pipelines_.tracing, bindings(entries_));
}

void JellyView::draw_picture(std::span<const int> piece_order, bool shows_lattice) {
  const bool resolves = samples_ > 1;
  const gpu::Bindings inputs = bindings(traced_);
  device_.begin_pass({.colour = resolves ? multisampled_ : picture_,
                      .resolve = resolves ? picture_ : gpu::Texture{},
                      .depth = depth_});
  for (const int piece : piece_order) {
    device_.draw(pieces_.triangles_of(piece, pipelines_.jelly, inputs));
  }
  tableware_.draw(device_, inputs);
  device_.draw({.pipeline = pipelines_.backdrop, .bindings = inputs, .count = 3});
  strands_.draw(device_, inputs);
  if (shows_lattice) lattice_.draw(device_, inputs);
  device_.end_pass();
}

void JellyView::draw_through_lens(bool glows) {
  // Without its bloom, Glow mode would not glow.
  if (level_.has_lens || glows) {
    fill(glare_, pipelines_.glare, bindings(picture_));
    blur_into_levels(glare_, glare_levels_);
  }
  fill(finished_, pipelines_.camera, bindings(picture_));
}

void JellyView::draw(const JellyWorld& world, const studio::OrbitCamera& camera, const Look& look,
                     bool jelly_moved) {
  skins_.follow(world.pieces(), look.tween);
  skins_.draw_out(world);
  device_.write_buffer(scene_, gpu::bytes_of(describe_scene(world, camera, look, level_, picture_size_)));
  device_.write_buffer(piece_list_, gpu::bytes_of(describe_pieces(world, skins_, look)));
  const bool looks_different = std::exchange(mapped_palette_, look.palette) != look.palette;
  if (looks_different) {
    fill(ground_, pipelines_.ground, bindings());
    blur_into_levels(ground_, ground_levels);
  }
  if (jelly_moved || looks_different) {
    pieces_.update(world.pieces(), skins_);
    strands_.update(device_, world, skins_);
    if (look.shows_lattice) lattice_.update(device_, world.pieces(), skins_);
    draw_shade();
  }
  trace_interior();
  draw_picture(nearest_first(world.pieces(), camera.eye()), look.shows_lattice);
  draw_through_lens(look.palette.glows);
  device_.present(finished_);
}

}  // namespace pokeable::jelly
