#include "falling_sand/view/world_view.h"

#include "engine/core/hash.h"
#include "engine/core/rgb.h"
#include "engine/studio/shaders.h"
#include "falling_sand/view/shaders.h"

namespace pokeable::falling_sand {
namespace {

using gpu::Format;

constexpr int cover_levels = 4;
constexpr int glow_levels = 7;
/// The textures are padded to a multiple of this, so that every level is exactly half of the last.
constexpr int padding = 1 << (glow_levels - 1);
constexpr int palette_size = 256;
/// The shaders' clock wraps, so that it keeps its precision.
constexpr std::uint32_t clock_ticks = 1 << 17;

/// Mirrors `View` in shaders/view.wgsl.
struct Uniforms {
  glm::vec4 size_time_and_seed;
  glm::vec4 origin_and_cells_per_pixel;
  glm::vec4 style_grain_heat_and_drama;
  glm::vec4 cursor_ends;
  glm::vec4 cursor_shape_radius_and_down;
  std::array<glm::vec4, decltype(State::flashes)::capacity> flashes{};
  std::array<glm::vec4, decltype(State::gamma_rays)::capacity> rays{};
};

float as_float(auto value) {
  return static_cast<float>(value);
}

glm::vec3 decode_colour(std::uint32_t srgb) {
  const glm::vec3 encoded = glm::vec3(channels_of(srgb)) / 255.0f;
  return encoded * (encoded * (encoded * 0.305306f + 0.682171f) + 0.012523f);
}

/// Two rows: each material's colour and jitter, and its finish and glow.
std::array<glm::vec4, 2 * palette_size> palette_of(const Materials& materials) {
  std::array<glm::vec4, 2 * palette_size> palette{};
  for (std::size_t id = 0; id < materials.all().size(); ++id) {
    const Appearance& looks = materials.all()[id].looks;
    palette[id] = {decode_colour(looks.colour), as_float(looks.jitter) / 255.0f};
    palette[palette_size + id] = {as_float(looks.finish), looks.glow, 0.0f, 0.0f};
  }
  return palette;
}

/// Its size is mirrored in shaders/view.wgsl.
gpu::Texture bake_noise(gpu::Device& device) {
  constexpr int side = 256;
  std::vector<std::uint8_t> texels(std::size_t{side} * side);
  Random random(1);
  std::ranges::generate(texels, [&] { return static_cast<std::uint8_t>(random.bits()); });
  const gpu::Texture noise = device.create_texture({.format = Format::r8, .width = side, .height = side});
  device.write_texture(noise, gpu::bytes_of_all(texels));
  return noise;
}

}  // namespace

WorldView::WorldView(gpu::Device& device)
    : device_(device),
      uniforms_(device.create_buffer({.usage = gpu::BufferUsage::uniform, .size = sizeof(Uniforms)})),
      sampler_(device.create_sampler({.filter = gpu::Filter::mipmap})),
      tiling_sampler_(device.create_sampler({.filter = gpu::Filter::linear, .wrap = gpu::Wrap::repeat})),
      noise_(bake_noise(device)),
      palette_(device.create_texture({.format = Format::rgba32f, .width = palette_size, .height = 2})),
      cover_pipeline_(
          device.create_pipeline({.shader = shaders::cell_cover, .colour_format = Format::rgba16f})),
      dye_pipeline_(device.create_pipeline({.shader = shaders::cell_dye, .colour_format = Format::rgba16f})),
      glow_pipeline_(
          device.create_pipeline({.shader = shaders::cell_glow, .colour_format = Format::rgba16f})),
      halving_pipeline_(device.create_pipeline({.shader = shaders::halve, .colour_format = Format::rgba16f})),
      bloom_pipeline_(device.create_pipeline(
          {.shader = shaders::spread_glow, .colour_format = Format::rgba16f, .blend = gpu::Blend::additive})),
      colour_pipeline_(
          device.create_pipeline({.shader = shaders::cell_colour, .colour_format = Format::rgba16f})),
      picture_pipeline_(device.create_pipeline({.shader = shaders::enlarge})) {}

void WorldView::resize(glm::ivec2 screen_pixels, glm::vec2 css_size) {
  screen_pixels_ = screen_pixels;
  css_size_ = css_size;
  picture_size_ = glm::max(glm::ivec2(glm::vec2(screen_pixels) * level_.resolution_share), 1);
  device_.destroy(picture_);
  picture_ =
      device_.create_texture({.width = picture_size_.x, .height = picture_size_.y, .render_target = true});
}

void WorldView::set_level(const RenderLevel& level) {
  if (std::exchange(level_, level).resolution_share != level.resolution_share)
    resize(screen_pixels_, css_size_);
}

void WorldView::fit_world(Point size) {
  if (std::exchange(world_size_, size) == size) return;
  const Point padded = (size + padding - 1) / padding * padding;
  const auto remake = [&](gpu::Texture& texture, Format format, int levels = 1) {
    device_.destroy(texture);
    texture = device_.create_texture({.format = format,
                                      .width = padded.x,
                                      .height = padded.y,
                                      .mip_levels = levels,
                                      .render_target = format == Format::rgba16f});
  };
  remake(cells_, Format::rgba8);
  remake(shade_, Format::r8);
  remake(cover_, Format::rgba16f, cover_levels);
  remake(dye_, Format::rgba16f, cover_levels);
  is_dye_blank_ = false;
  remake(glow_, Format::rgba16f, glow_levels);
  remake(colours_, Format::rgba16f);
}

void WorldView::upload(const World& world, const Look& look) {
  const State& state = world.state();
  image_.capture(state, world.materials());
  const gpu::TextureRegion region{.width = image_.size().x, .height = image_.size().y};
  device_.write_texture(cells_, gpu::bytes_of_all(image_.texels()), region);
  device_.write_texture(shade_, gpu::bytes_of_all(image_.shade()), region);
  const auto palette = palette_of(world.materials());
  device_.write_texture(palette_, gpu::bytes_of_all(palette));

  const Cursor& cursor = look.cursor;
  const glm::vec2 cells_per_pixel = css_size_ / glm::vec2(picture_size_) / look.framing.cell_px;
  Uniforms uniforms{
      {glm::vec2(world_size_), as_float(state.tick % clock_ticks) / ticks_per_second,
       as_float(state.seed % 997)},
      {-look.framing.origin / look.framing.cell_px, cells_per_pixel},
      {as_float(look.style), as_float(look.has_grain), as_float(look.shows_heat), as_float(!look.is_gentle)},
      {cursor.from, cursor.to},
      {as_float(cursor.shape), cursor.radius, world.settings().gravity < 0.0f ? -1.0f : 1.0f,
       1.0f / look.framing.cell_px}};
  std::ranges::transform(state.flashes, uniforms.flashes.begin(), [](const Flash& flash) {
    return glm::vec4(flash.centre, flash.radius, as_float(flash.age) / flash_ticks);
  });
  std::ranges::transform(state.gamma_rays, uniforms.rays.begin(), [](const GammaRay& ray) {
    return glm::vec4(ray.x, ray.radius, ray.depth, as_float(ray.age) / gamma_ray_ticks);
  });
  device_.write_buffer(uniforms_, gpu::bytes_of(uniforms));
}

gpu::Bindings WorldView::bindings(gpu::Texture source) const {
  return {{0, uniforms_}, {1, cells_}, {2, palette_}, {3, sampler_}, {4, source},
          {5, cover_},    {6, glow_},  {7, dye_},     {8, noise_},   {9, tiling_sampler_}};
}

void WorldView::filter(gpu::Pipeline pipeline, const gpu::Bindings& bindings, const gpu::PassDesc& pass) {
  device_.begin_pass(pass);
  device_.draw({.pipeline = pipeline, .bindings = bindings, .count = 3});
  device_.end_pass();
}

void WorldView::blur(gpu::Texture texture, int levels) {
  for (int level = 1; level < levels; ++level) {
    filter(halving_pipeline_, {{0, texture, level - 1}, {1, sampler_}},
           {.colour = texture, .mip_level = level});
  }
}

void WorldView::draw_dye(const World& world, const gpu::Bindings& of_cells) {
  const bool has_dye = std::ranges::any_of(world.materials().all(), [](const Material& material) {
    return material.category == Category::plugin && material.looks.finish == Finish::vapour;
  });
  const bool was_blank = std::exchange(is_dye_blank_, !has_dye);
  if (has_dye) {
    filter(dye_pipeline_, of_cells, {.colour = dye_});
  } else if (was_blank) {
    return;
  } else {
    device_.begin_pass({.colour = dye_});
    device_.end_pass();
  }
  blur(dye_, cover_levels);
}

void WorldView::draw(const World& world, const Look& look) {
  fit_world(world.size());
  upload(world, look);
  const gpu::Bindings of_cells = bindings(shade_);
  filter(cover_pipeline_, of_cells, {.colour = cover_});
  blur(cover_, cover_levels);
  draw_dye(world, of_cells);
  filter(glow_pipeline_, of_cells, {.colour = glow_});
  blur(glow_, glow_levels);
  for (int level = glow_levels - 2; level >= 1; --level) {
    filter(bloom_pipeline_, {{0, glow_, level + 1}, {1, sampler_}},
           {.colour = glow_, .mip_level = level, .clear_colour = false});
  }
  filter(colour_pipeline_, of_cells, {.colour = colours_});
  filter(picture_pipeline_, bindings(colours_), {.colour = picture_});
  device_.present(picture_);
}

}  // namespace pokeable::falling_sand
