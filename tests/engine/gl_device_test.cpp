// The browser tests check every tile of the card. This checks that the same code runs on the system's GL.
#include "engine/gpu/gl/gl_device.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <gtest/gtest.h>

#include "tests/engine/test_card/card_view.h"

namespace pokeable::gpu {
namespace {

constexpr int screen_size = 64;
using Rgba = std::array<int, 4>;

class SystemGl : public testing::Test {
 protected:
  void SetUp() override {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    ASSERT_TRUE(eglInitialize(display_, nullptr, nullptr)) << "this test needs Mesa's EGL";
    const std::array wanted{EGL_SURFACE_TYPE,
                            EGL_PBUFFER_BIT,
                            EGL_RENDERABLE_TYPE,
                            EGL_OPENGL_ES3_BIT,
                            EGL_RED_SIZE,
                            8,
                            EGL_ALPHA_SIZE,
                            8,
                            EGL_NONE};
    EGLConfig config = nullptr;
    EGLint found = 0;
    ASSERT_TRUE(eglChooseConfig(display_, wanted.data(), &config, 1, &found));
    const std::array size{EGL_WIDTH, screen_size, EGL_HEIGHT, screen_size, EGL_NONE};
    const std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLSurface surface = eglCreatePbufferSurface(display_, config, size.data());
    EGLContext context = eglCreateContext(display_, config, EGL_NO_CONTEXT, version.data());
    ASSERT_TRUE(eglMakeCurrent(display_, surface, surface, context));
  }

  void TearDown() override {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display_);
  }

  static Rgba tile_colour(int column, int row) {
    constexpr int tile_size = screen_size / 4;
    std::array<std::uint8_t, 4> pixel{};
    glReadPixels(column * tile_size + tile_size / 2, screen_size - row * tile_size - tile_size / 2, 1, 1,
                 GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
  }

 private:
  EGLDisplay display_ = EGL_NO_DISPLAY;
};

TEST_F(SystemGl, StretchesTheCardOverTheScreenTheRightWayUp) {
  GlDevice device;
  device.set_screen(screen_size, screen_size);
  test_card::CardView card(device);
  card.resize({32, 32});
  card.draw(1.0f);
  EXPECT_EQ(tile_colour(1, 0), (Rgba{0, 128, 255, 255}));
  EXPECT_EQ(tile_colour(3, 1), (Rgba{255, 204, 51, 255}));
  EXPECT_EQ(tile_colour(0, 2), (Rgba{255, 128, 0, 255}));
  EXPECT_EQ(tile_colour(3, 3), (Rgba{0, 255, 0, 255}));
  EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
  EXPECT_EQ(device.error_count(), 0);
}

}  // namespace
}  // namespace pokeable::gpu
