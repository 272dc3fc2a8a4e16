#include <gtest/gtest.h>

#include "engine/gpu/null_device.h"
#include "tests/engine/test_card/card_view.h"
#include "tests/engine/test_card/shaders.h"

namespace pokeable::gpu {
namespace {

TEST(Device, DrawingCreatesNothingAndResizingLeaksNothing) {
  NullDevice device;
  test_card::CardView card(device);
  card.resize({64, 64});
  const int live = device.counts().creations;
  card.draw(0.0f);
  EXPECT_EQ(device.counts().creations, live);
  EXPECT_EQ(device.counts().draws, 10);
  for (int size = 1; size < 100; ++size) {
    card.resize({size, size});
  }
  EXPECT_EQ(device.counts().creations - device.counts().destructions, live);
  EXPECT_EQ(device.error_count(), 0);
}

TEST(Device, FullPoolGivesTheEmptyHandle) {
  NullDevice device;
  for (std::size_t id = 1; id < max_samplers; ++id) {
    EXPECT_TRUE(device.create_sampler({}));
  }
  EXPECT_FALSE(device.create_sampler({}));
  EXPECT_EQ(device.error_count(), 1);
}

TEST(Device, RefusesWritesThatDoNotFitOrFallInsideAPass) {
  NullDevice device;
  const Buffer buffer = device.create_buffer({.size = 16});
  const Texture texture = device.create_texture({.width = 2, .render_target = true});
  device.write_buffer(buffer, bytes_of(1.0), 12);
  device.write_buffer(buffer, bytes_of(1.0f), 2);
  device.write_texture(texture, bytes_of(1.0f));
  device.write_texture(texture, bytes_of(1.0f), {.x = 2, .width = 1});
  device.begin_pass({.colour = texture});
  device.write_buffer(buffer, bytes_of(1.0f));
  EXPECT_EQ(device.error_count(), 5);
  EXPECT_EQ(device.counts().bytes_written, 0u);
}

TEST(Device, SkipsADrawThatLacksABindingOrSuitsAnotherPass) {
  NullDevice device;
  const Buffer tint = device.create_buffer({BufferUsage::uniform, 16});
  const Texture source = device.create_texture({});
  const Pipeline suited = device.create_pipeline({.shader = shaders::next_level});
  const Pipeline multisampled = device.create_pipeline({.shader = shaders::next_level, .samples = 4});
  device.begin_pass({.colour = device.create_texture({.render_target = true})});
  device.draw({.pipeline = suited, .bindings = {{0, tint}}, .count = 3});
  device.draw({.pipeline = suited, .bindings = {{0, source}, {1, tint}}, .count = 3});
  device.draw({.pipeline = multisampled, .bindings = {{0, tint}, {1, source}}, .count = 3});
  EXPECT_EQ(device.error_count(), 3);
  device.draw({.pipeline = suited, .bindings = {{0, tint}, {1, source}}, .count = 3});
  EXPECT_EQ(device.counts().draws, 1);
}

TEST(Device, BindsAgainOnlyWhenTheBindingsOrThePassChange) {
  NullDevice device;
  const Buffer tint = device.create_buffer({BufferUsage::uniform, 16});
  const Pipeline pipeline = device.create_pipeline({.shader = shaders::next_level});
  const Draw first{.pipeline = pipeline, .bindings = {{0, tint}, {1, device.create_texture({})}}, .count = 3};
  const Draw other{.pipeline = pipeline, .bindings = {{0, tint}, {1, device.create_texture({})}}, .count = 3};
  const PassDesc pass{.colour = device.create_texture({.render_target = true})};
  device.begin_pass(pass);
  device.draw(first);
  device.draw(first);
  EXPECT_EQ(device.counts().binds, 1);
  device.draw(other);
  EXPECT_EQ(device.counts().binds, 2);
  device.end_pass();
  device.begin_pass(pass);
  device.draw(other);
  EXPECT_EQ(device.counts().binds, 3);
  EXPECT_EQ(device.counts().draws, 4);
}

}  // namespace
}  // namespace pokeable::gpu
