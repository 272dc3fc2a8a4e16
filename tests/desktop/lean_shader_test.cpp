// A shader leans a slab, and the simulation places its clumps. If the two differed, it would jump as it
// broke.
#include <gtest/gtest.h>

#include "engine/core/hash.h"
#include "hosts/desktop/graphics/canvas.h"
#include "hosts/desktop/graphics/headless_context.h"
#include "kinetic_sand/view/pose_table.h"
#include "tests/desktop/shaders.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int probe_count = 64;

struct Probe {
  glm::vec4 position_cm;
  glm::vec4 normal;
  glm::vec4 expected_position_cm;
  glm::vec4 expected_normal;
};

/// Around the hinge, below it as well as above.
std::vector<Probe> probes_of(const Lean& lean) {
  Random random(1);
  std::vector<Probe> probes;
  for (int index = 0; index < probe_count; ++index) {
    const glm::vec3 position_cm = lean.hinge_cm + 8.0f * random.signed_vector();
    const glm::vec3 normal = glm::normalize(random.signed_vector());
    probes.push_back({{position_cm, 0.0f},
                      {normal, 0.0f},
                      {lean.move(position_cm), 0.0f},
                      {lean.turn(normal, lean.angle_at(position_cm.y)), 0.0f}});
  }
  return probes;
}

/// A pixel for each probe, as shaders/lean_probe.wgsl describes.
desktop::Image draw_errors(const Lean& lean) {
  const desktop::HeadlessContext context;
  desktop::Canvas canvas;
  canvas.resize({probe_count, 1});
  gpu::Device& device = canvas.device();

  PoseField poses;
  poses.edit(column_id(5, 7)).lean = lean;
  PoseTable table(device);
  table.update(poses);
  const gpu::Texture probes =
      device.create_texture({.format = gpu::Format::rgba32f, .width = 4, .height = probe_count});
  device.write_texture(probes, gpu::bytes_of_all(probes_of(lean)), {.width = 4, .height = probe_count});

  const gpu::Texture errors =
      device.create_texture({.width = probe_count, .height = 1, .render_target = true});
  const gpu::Pipeline pipeline = device.create_pipeline({.shader = pokeable::shaders::lean_probe});
  device.begin_pass({.colour = errors});
  device.draw({.pipeline = pipeline, .bindings = {{10, table.texture()}, {11, probes}}, .count = 3});
  device.end_pass();
  device.present(errors);
  return canvas.read({0, 0}, canvas.size());
}

TEST(LeanShader, PutsEachPointWhereTheSimulationDoes) {
  const desktop::Image errors = draw_errors({.slide_cm = {0.7f, -0.4f},
                                             .direction = {0.6f, 0.8f},
                                             .hinge_cm = {3.0f, 0.5f, -2.0f},
                                             .angle_rad = 0.45f,
                                             .bend_cm = 2.5f,
                                             .slump = 0.2f});
  for (int probe = 0; probe < probe_count; ++probe) {
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(errors.rgba[4 * probe + index]); };
    ASSERT_EQ(channel(2), 255) << "nothing was drawn";
    EXPECT_LE(channel(0), 5) << "thousandths of a centimetre, at probe " << probe;
    EXPECT_LE(channel(1), 5) << "thousandths of the normal, at probe " << probe;
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand
