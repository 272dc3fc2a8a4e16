#include "engine/studio/studio.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "engine/studio/shaders.h"

namespace pokeable::studio {
namespace {

using gpu::Format;

constexpr int height_map_size = 512;
constexpr int height_map_levels = 7;

// Mirrors `Studio` in shaders/frame.wgsl. There is one for each pass.
struct alignas(gpu::uniform_offset_alignment) Uniforms {
  glm::mat4 clip_from_world;
  glm::mat4 key_from_world;
  glm::vec4 eye_and_pixel_angle;
  glm::vec4 towards_key_and_size;
  glm::vec4 key_colour;
  glm::vec4 sky_colour;
  glm::vec4 ground_colour;
  glm::vec4 sweep_albedo;
  glm::vec4 pass_axis;
  glm::vec4 picture_size_and_stage;
  glm::vec4 focus_and_aperture;
};

// Everything within `radius` of the origin, seen from far away in the direction `from`.
glm::mat4 parallel_view(glm::vec3 from, glm::vec3 top, float radius) {
  return glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
         glm::lookAt(glm::vec3(0.0f), -from, top);
}

// The subject's near side is what one looks at.
float focus_distance(const OrbitCamera& camera) {
  return 0.95f * camera.distance();
}

}  // namespace

Studio::Studio(gpu::Device& device, const StudioSettings& settings, Quality quality)
    : device_(device),
      settings_(settings),
      level_(render_levels[render_step(quality)]),
      samples_(quality == Quality::low ? 1 : 4) {
  const auto square_target = [&](Format format, int size, int levels = 1) {
    return device.create_texture(
        {.format = format, .width = size, .height = size, .mip_levels = levels, .render_target = true});
  };
  uniforms_ = device.create_buffer({.usage = gpu::BufferUsage::uniform, .size = 3 * sizeof(Uniforms)});
  size_key_maps();
  heights_ = square_target(Format::rgba16f, height_map_size, height_map_levels);
  heights_depth_ = square_target(Format::depth, height_map_size);
  smooth_sampler_ = device.create_sampler({.filter = gpu::Filter::mipmap});
  shadow_sampler_ = device.create_sampler({.compare = true});
  halving_pipeline_ = device.create_pipeline({.shader = shaders::halve, .colour_format = Format::rgba16f});
  sweep_pipeline_ = create_picture_pipeline({.shader = shaders::sweep});
  sweep_caster_pipeline_ = create_caster_pipeline({.shader = shaders::sweep_caster});
  broad_shade_pipeline_ =
      device.create_pipeline({.shader = shaders::broad_shade, .colour_format = Format::rgba16f});
  shade_pipeline_ = device.create_pipeline({.shader = shaders::shade, .colour_format = Format::rgba16f});
  lens_pipeline_ = device.create_pipeline({.shader = shaders::lens});
}

gpu::Pipeline Studio::create_picture_pipeline(gpu::PipelineDesc desc) {
  desc.depth_format = Format::depth;
  desc.samples = samples_;
  desc.alpha_to_coverage = desc.alpha_to_coverage && samples_ > 1;
  return device_.create_pipeline(desc);
}

gpu::Pipeline Studio::create_caster_pipeline(gpu::PipelineDesc desc) {
  desc.colour_format = Format::rgba16f;
  desc.depth_format = Format::depth;
  return device_.create_pipeline(desc);
}

void Studio::size_key_maps() {
  const auto remake = [&](gpu::Texture& texture, Format format) {
    device_.destroy(texture);
    texture = device_.create_texture(
        {.format = format, .width = level_.shadow_size, .height = level_.shadow_size, .render_target = true});
  };
  remake(key_distances_, Format::rgba16f);
  remake(key_depth_, Format::depth);
  has_maps_ = false;
}

void Studio::set_level(const RenderLevel& level) {
  const RenderLevel before = std::exchange(level_, level);
  if (level.shadow_size != before.shadow_size) size_key_maps();
  if (level.resolution_share != before.resolution_share || level.has_lens != before.has_lens)
    resize(screen_size_);
}

void Studio::resize(glm::ivec2 screen_pixels) {
  screen_size_ = screen_pixels;
  picture_size_ = glm::max(glm::ivec2(glm::vec2(screen_pixels) * level_.resolution_share), 1);
  const auto remake = [&](gpu::Texture& texture, Format format, int samples, int pixels_per_texel = 1) {
    const glm::ivec2 size = (picture_size_ + pixels_per_texel - 1) / pixels_per_texel;
    device_.destroy(texture);
    texture = device_.create_texture(
        {.format = format, .width = size.x, .height = size.y, .samples = samples, .render_target = true});
  };
  remake(picture_, Format::rgba8, 1);
  remake(picture_depth_, Format::depth, samples_);
  remake(camera_view_, Format::rgba16f, 1);
  if (samples_ > 1) remake(multisampled_, Format::rgba8, samples_);
  remake(camera_view_depth_, Format::depth, 1);
  remake(broad_shades_, Format::rgba16f, 1, 2);
  remake(shades_, Format::rgba16f, 1);
  if (level_.has_lens) remake(through_lens_, Format::rgba8, 1);
}

float Studio::pixel_angle(const OrbitCamera& camera) const {
  return 2.0f * camera.tan_half_fov_y() / static_cast<float>(picture_size_.y);
}

float Studio::pixel_width_in_focus(const OrbitCamera& camera) const {
  return pixel_angle(camera) * focus_distance(camera);
}

void Studio::write_uniforms(const OrbitCamera& camera) {
  const glm::vec3 up{0.0f, 1.0f, 0.0f};
  const glm::vec3 towards_key = glm::normalize(settings_.towards_key);
  const glm::mat4 key_from_world = parallel_view(towards_key, up, settings_.stage_radius);
  const auto for_pass = [&](const glm::mat4& clip_from_world, glm::vec3 axis, bool is_camera = false) {
    return Uniforms{clip_from_world,
                    key_from_world,
                    {camera.eye(), pixel_angle(camera)},
                    {towards_key, settings_.key_size},
                    {settings_.key_colour, 0.0f},
                    {settings_.sky_colour, 0.0f},
                    {settings_.ground_colour, 0.0f},
                    {settings_.sweep_albedo, 0.0f},
                    {axis, is_camera ? 1.0f : 0.0f},
                    {glm::vec2(picture_size_), settings_.stage_radius, settings_.table_height},
                    {focus_distance(camera), settings_.aperture * focus_distance(camera), 0.0f, 0.0f}};
  };
  const std::array uniforms{for_pass(key_from_world, towards_key),
                            for_pass(parallel_view(up, {0.0f, 0.0f, -1.0f}, settings_.stage_radius), up),
                            for_pass(camera.view_projection(), -camera.forward(), true)};
  device_.write_buffer(uniforms_, gpu::bytes_of_all(uniforms));
}

gpu::Binding Studio::uniforms_for(Pass pass) const {
  // The camera's two passes share the last set.
  const auto set = static_cast<std::size_t>(std::min(pass, Pass::camera_depth));
  return {0, uniforms_, static_cast<std::uint32_t>(set * sizeof(Uniforms))};
}

gpu::Bindings Studio::bindings_for(Pass pass) const {
  return {uniforms_for(pass), {1, shades_}, {2, heights_}, {3, smooth_sampler_}};
}

void Studio::filter(gpu::Pipeline pipeline, const gpu::Bindings& bindings, gpu::Texture target,
                    int mip_level) {
  device_.begin_pass({.colour = target, .mip_level = mip_level});
  device_.draw({.pipeline = pipeline, .bindings = bindings, .count = 3});
  device_.end_pass();
}

void Studio::blur_heights() {
  for (int level = 1; level < height_map_levels; ++level) {
    filter(halving_pipeline_, {{0, heights_, level - 1}, {1, smooth_sampler_}}, heights_, level);
  }
}

void Studio::draw_maps(const DrawScene& draw_scene) {
  device_.begin_pass({.colour = key_distances_,
                      .depth = key_depth_,
                      .clear_value = {0.0f, 0.0f, 0.0f, -settings_.stage_radius}});
  draw_scene(Pass::key_light, bindings_for(Pass::key_light));
  device_.end_pass();

  const glm::vec3 table = settings_.sweep_albedo;
  device_.begin_pass({.colour = heights_,
                      .depth = heights_depth_,
                      .clear_value = {table.r, table.g, table.b, settings_.table_height}});
  draw_scene(Pass::overhead, bindings_for(Pass::overhead));
  device_.end_pass();
  blur_heights();
  has_maps_ = true;
}

void Studio::draw_camera_depth(const DrawScene& draw_scene) {
  constexpr float far_behind = -1000.0f;
  device_.begin_pass(
      {.colour = camera_view_, .depth = camera_view_depth_, .clear_value = {0.0f, 0.0f, 0.0f, far_behind}});
  draw_scene(Pass::camera_depth, bindings_for(Pass::camera_depth));
  device_.draw(
      {.pipeline = sweep_caster_pipeline_, .bindings = bindings_for(Pass::camera_depth), .count = 3});
  device_.end_pass();
}

void Studio::draw(const OrbitCamera& camera, bool scene_moved, const DrawScene& draw_scene) {
  write_uniforms(camera);
  if (scene_moved || !has_maps_) draw_maps(draw_scene);
  draw_camera_depth(draw_scene);
  filter(broad_shade_pipeline_,
         {uniforms_for(Pass::picture),
          {1, camera_view_},
          {2, key_distances_},
          {3, smooth_sampler_},
          {4, key_depth_},
          {5, shadow_sampler_},
          {6, heights_}},
         broad_shades_);
  filter(shade_pipeline_, {uniforms_for(Pass::picture), {1, camera_view_}, {2, broad_shades_}}, shades_);

  const bool resolves = samples_ > 1;
  device_.begin_pass({.colour = resolves ? multisampled_ : picture_,
                      .resolve = resolves ? picture_ : gpu::Texture{},
                      .depth = picture_depth_});
  draw_scene(Pass::picture, bindings_for(Pass::picture));
  device_.draw({.pipeline = sweep_pipeline_, .bindings = bindings_for(Pass::picture), .count = 6});
  draw_scene(Pass::see_through, bindings_for(Pass::picture));
  device_.end_pass();
  if (level_.has_lens) {
    filter(lens_pipeline_,
           {uniforms_for(Pass::picture), {1, camera_view_}, {2, picture_}, {3, smooth_sampler_}},
           through_lens_);
  }
  device_.present(level_.has_lens ? through_lens_ : picture_);
}

}  // namespace pokeable::studio
