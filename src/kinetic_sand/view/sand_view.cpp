#include "kinetic_sand/view/sand_view.h"

#include <cstddef>

#include "kinetic_sand/sim/tools/roller.h"
#include "kinetic_sand/view/free_specks.h"
#include "kinetic_sand/view/models/dinosaur_model.h"
#include "kinetic_sand/view/models/wood_texture.h"
#include "kinetic_sand/view/shaders.h"

namespace pokeable::kinetic_sand {
namespace {

using gpu::VertexFormat;

// Daylight from the left of the default view and a little behind, so that it rakes across a print. It reaches
// into a cut along the loaf, but lights the face less than the top, which is what shows their edge.
constexpr studio::StudioSettings daylight{.towards_key = {-0.76f, 0.58f, 0.29f},
                                          .key_colour = {1.36f, 1.31f, 1.23f},
                                          .key_size = 0.16f,
                                          .sky_colour = {0.23f, 0.228f, 0.245f},
                                          .ground_colour = {0.37f, 0.315f, 0.28f},
                                          .sweep_albedo = {0.97f, 0.91f, 0.83f},
                                          .table_height = sand_models::table_height_cm,
                                          .stage_radius = 30.0f,
                                          .aperture = 0.0155f};

constexpr std::uint32_t resting_grain_capacity = 170'000;
constexpr std::uint32_t clump_grain_capacity = 150'000;
constexpr std::size_t loose_speck_capacity = airborne_grain_capacity + Crumbs::capacity;

// Mirrors `Scene` in shaders/scene.wgsl.
struct SceneUniforms {
  Mounts mounts;
  float handed_over_s;
  float handover_s;
  float loaf_squash;
  float show_layers;
  glm::vec3 dinosaur_home_cm;
  float shows_section;
  glm::vec2 section_heading;
  float flattened;
  float outflow;
  glm::vec2 spread_level_cm;
  glm::vec2 pin_pushing;
  glm::vec2 pin_cm;
  float shows_knife;
  float shows_rake;
  PoseTable::Window pose_window;
  std::uint32_t column_stride;
  float bed_top_cm;
  glm::vec2 padding;
  Bulk bulk;
  std::array<sand_models::Bone, sand_models::dinosaur_bones.size()> bones;
};

}  // namespace

SandView::SandView(gpu::Device& device, const SandWorld& world, Quality quality)
    : device_(device),
      world_(world),
      studio_(device, daylight, quality),
      resting_(device, world.surface().pool(), grain_cache_, chunk_count, resting_grain_capacity),
      clumps_(device, world.rubble().meshes(), grain_cache_, clump_capacity, clump_grain_capacity),
      clump_table_(device),
      pose_table_(device),
      tiling_sampler_(device.create_sampler({.filter = gpu::Filter::mipmap, .wrap = gpu::Wrap::repeat})),
      uniforms_(device.create_buffer({.usage = gpu::BufferUsage::uniform, .size = sizeof(SceneUniforms)})),
      crumb_vertices_(device.create_buffer({.size = 3 * sizeof(SpeckVertex) * loose_speck_capacity})),
      props_(device) {
  staged_crumbs_.reserve(loose_speck_capacity);
  crumb_corners_.reserve(3 * loose_speck_capacity);
  strew_spills(staged_crumbs_);
  device.write_buffer(crumb_vertices_, gpu::bytes_of_all(corners_of(staged_crumbs_, crumb_corners_)));
  // The shaders compile in the background meanwhile.
  create_pipelines();
  grain_ = sand_models::bake_grain_volume(device);
  wood_ = sand_models::bake_wood(device);
  props_.build_models();
}

void SandView::create_pipelines() {
  using sand_models::PropVertex;
  const auto create = [&](gpu::PipelineDesc desc, const gpu::Shader& caster) {
    Pipelines pipelines;
    pipelines.picture = studio_.create_picture_pipeline(desc);
    desc.shader = caster;
    desc.alpha_to_coverage = false;
    pipelines.caster = studio_.create_caster_pipeline(desc);
    return pipelines;
  };
  const gpu::VertexLayout surface{
      .stride = sizeof(SurfaceVertex),
      .attributes = {{0, VertexFormat::float32x3, offsetof(SurfaceVertex, position_cm)},
                     {1, VertexFormat::float32x3, offsetof(SurfaceVertex, home_cm)},
                     {2, VertexFormat::snorm8x4, offsetof(SurfaceVertex, normal)},
                     {3, VertexFormat::snorm8x4, offsetof(SurfaceVertex, home_normal)},
                     {4, VertexFormat::unorm8x4, offsetof(SurfaceVertex, colour_shares)},
                     {5, VertexFormat::float32, offsetof(SurfaceVertex, landed_s)},
                     {6, VertexFormat::uint8x4, offsetof(SurfaceVertex, owner)},
                     {7, VertexFormat::unorm8x4, offsetof(SurfaceVertex, skin)}}};
  surface_pipelines_ =
      create({.shader = shaders::sand_surface, .vertex_layouts = {surface}, .cull = gpu::Cull::back},
             shaders::sand_surface_caster);

  const gpu::VertexLayout speck{
      .stride = sizeof(SpeckVertex),
      .attributes = {{0, VertexFormat::float32x3, offsetof(SpeckVertex, position_cm)},
                     {1, VertexFormat::snorm8x4, offsetof(SpeckVertex, normal)},
                     {2, VertexFormat::uint8x4, offsetof(SpeckVertex, look)},
                     {3, VertexFormat::float32, offsetof(SpeckVertex, anchor)}}};
  speck_pipelines_ = create({.shader = shaders::specks, .vertex_layouts = {speck}, .alpha_to_coverage = true},
                            shaders::specks_caster);

  const gpu::VertexLayout prop{
      .stride = sizeof(PropVertex),
      .attributes = {{0, VertexFormat::float32x3, offsetof(PropVertex, position_cm)},
                     {1, VertexFormat::float32x3, offsetof(PropVertex, normal)},
                     {2, VertexFormat::float32x2, offsetof(PropVertex, texture_cm)},
                     {3, VertexFormat::float32, offsetof(PropVertex, finish)},
                     {4, VertexFormat::unorm8x4, offsetof(PropVertex, colour)},
                     {5, VertexFormat::uint8x4, offsetof(PropVertex, mounts)},
                     {6, VertexFormat::unorm8x4, offsetof(PropVertex, mount_shares)}}};
  prop_pipelines_ = create({.shader = shaders::props, .vertex_layouts = {prop}, .cull = gpu::Cull::back},
                           shaders::props_caster);
  ghost_pipeline_ = studio_.create_picture_pipeline({.shader = shaders::ghost,
                                                     .vertex_layouts = {prop},
                                                     .cull = gpu::Cull::back,
                                                     .blend = gpu::Blend::alpha});
}

void SandView::fit_grains_to(const studio::OrbitCamera& camera) {
  const float pixel_cm = studio_.pixel_width_in_focus(camera);
  // Specks that were left out as too small may show now.
  if (pixel_cm < pixel_cm_) has_uploaded_ = false;
  pixel_cm_ = pixel_cm;
  const Graininess wanted{studio_.level().crumb_share, finest_grains_show(pixel_cm)};
  if (std::exchange(graininess_, wanted) == wanted) return;
  resting_.set_graininess(wanted);
  clumps_.set_graininess(wanted);
  has_uploaded_ = false;
}

void SandView::upload_sand(const Staging& staging) {
  const std::span<const Mesh> chunks = world_.surface().meshes();
  for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
    resting_.update(chunk, chunks[chunk]);
  }
  const std::span<const Clump> clumps = world_.rubble().clumps();
  for (std::size_t slot = 0; slot < clump_capacity; ++slot) {
    clumps_.update(slot, slot < clumps.size() ? clumps[slot].mesh : Mesh{});
  }
  clump_table_.update(clumps, world_.tick(), staging);
  pose_table_.update(world_.poses());

  // The spilt grains come first, and never move.
  staged_crumbs_.resize(spilt_grain_count);
  const SpeckDetail detail{.density = graininess_.density,
                           .least_radius_cm = least_drawn_radius_cm(pixel_cm_)};
  append_crumbs(world_.crumbs().all(), false, world_.tick(), staging, staged_crumbs_, detail);
  lying_crumb_count_ = staged_crumbs_.size();
  append_crumbs(world_.crumbs().all(), true, world_.tick(), staging, staged_crumbs_, detail);
  if (staging.gathered == 0.0f)
    append_dust(world_.rubble().impacts(), world_.tick(), staging.lag_s(), detail, staged_crumbs_);
  const auto crumbs = corners_of(std::span(staged_crumbs_).subspan(spilt_grain_count), crumb_corners_);
  if (!crumbs.empty())
    device_.write_buffer(crumb_vertices_, gpu::bytes_of_all(crumbs),
                         3 * sizeof(SpeckVertex) * spilt_grain_count);
}

void SandView::upload_uniforms(const Staging& staging, const glm::vec3& eye_cm) {
  const Dinosaur& dinosaur = world_.dinosaur();
  constexpr float rising_s = 0.7f * handover_ticks * tick_s;
  constexpr glm::vec2 pin_cm{Roller::radius_cm, Roller::half_barrel_cm - 0.5f * Roller::radius_cm};
  const SceneUniforms uniforms{
      .mounts = props_.arrange(world_, staging, eye_cm),
      .handed_over_s = (static_cast<float>(world_.tick()) - surface_grace_ticks) * tick_s - rising_s,
      .handover_s = rising_s,
      .loaf_squash = world_.loaf_squash(),
      .show_layers = staging.show_layers ? 1.0f : 0.0f,
      .dinosaur_home_cm = dinosaur.home_cm(),
      .shows_section = dinosaur.stage() == Dinosaur::Stage::cut ? 1.0f : 0.0f,
      .section_heading = dinosaur.cut_heading(),
      .flattened = staging.flattened,
      .outflow = staging.spread.outflow,
      .spread_level_cm = glm::vec2(staging.spread.level_cm),
      .pin_pushing = world_.tools().roller().pose().value_or(TowedPose{}).pushing,
      .pin_cm = props_.shows_roller() ? pin_cm : glm::vec2(0.0f),
      .shows_knife = staging.knife ? 1.0f : 0.0f,
      .shows_rake = world_.tools().rake().is_down() ? 1.0f : 0.0f,
      .pose_window = pose_table_.window(),
      .column_stride = column_stride,
      .bed_top_cm = bed_rows * cell_cm,
      .bulk = props_.bulk(),
      .bones = sand_models::dinosaur_bones};
  device_.write_buffer(uniforms_, gpu::bytes_of(uniforms));
}

void SandView::draw(const studio::OrbitCamera& camera, const Staging& staging, bool scene_moved) {
  fit_grains_to(camera);
  if (scene_moved || !has_uploaded_) upload_sand(staging);
  has_uploaded_ = true;
  upload_uniforms(staging, camera.eye());
  studio_.draw(camera, scene_moved,
               [&](studio::Pass pass, const gpu::Bindings& bindings) { draw_scene(pass, bindings); });
}

void SandView::draw_scene(studio::Pass pass, gpu::Bindings bindings) {
  constexpr std::uint32_t first = studio::first_free_binding;
  for (const gpu::Binding& binding : {gpu::Binding{first, uniforms_},
                                      {first + 1, clump_table_.texture()},
                                      {first + 2, grain_.shapes},
                                      {first + 3, grain_.dice},
                                      {first + 4, tiling_sampler_},
                                      {first + 5, wood_},
                                      {first + 6, pose_table_.texture()}}) {
    bindings.push_back(binding);
  }
  if (pass == studio::Pass::see_through) return props_.draw_ghost(ghost_pipeline_, bindings);
  const bool in_picture = pass == studio::Pass::picture;
  const auto pipeline = [&](const Pipelines& pipelines) {
    return in_picture ? pipelines.picture : pipelines.caster;
  };

  // From overhead, a tool or a falling crumb would pass for a tower and darken everything beneath it.
  const bool from_overhead = pass == studio::Pass::overhead;
  const std::size_t crumb_vertices = 3 * (from_overhead ? lying_crumb_count_ : staged_crumbs_.size());

  clumps_.draw_surfaces(pipeline(surface_pipelines_), bindings);
  resting_.draw_surfaces(pipeline(surface_pipelines_), bindings);
  props_.draw_tray(pipeline(prop_pipelines_), bindings);
  props_.draw_dinosaur(pipeline(prop_pipelines_), bindings);
  if (!from_overhead) props_.draw_tool(pipeline(prop_pipelines_), bindings);
  device_.draw({.pipeline = pipeline(speck_pipelines_),
                .bindings = bindings,
                .vertex_buffers = {{crumb_vertices_}},
                .count = static_cast<std::uint32_t>(crumb_vertices)});
  if (in_picture || pass == studio::Pass::camera_depth) {
    resting_.draw_grains(pipeline(speck_pipelines_), bindings);
    clumps_.draw_grains(pipeline(speck_pipelines_), bindings);
  }
}

}  // namespace pokeable::kinetic_sand
