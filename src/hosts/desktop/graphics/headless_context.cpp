#include "hosts/desktop/graphics/headless_context.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"

namespace pokeable::desktop {
namespace {

constexpr int most_devices = 16;

std::vector<EGLDisplay> candidate_displays() {
  const auto list_devices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  std::array<EGLDeviceEXT, most_devices> devices{};
  EGLint count = 0;
  if (list_devices != nullptr) list_devices(most_devices, devices.data(), &count);

  std::vector<EGLDisplay> displays;
  for (int index = 0; index < count; ++index) {
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
  }
  displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  return displays;
}

bool make_context_on(EGLDisplay display) {
  constexpr std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT,
                              EGL_NONE};
  constexpr std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  if (!eglChooseConfig(display, wanted.data(), &config, 1, &found) || found == 0) return false;
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
  return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

}  // namespace

HeadlessContext::HeadlessContext() {
  const QuietErrors quiet;
  for (EGLDisplay display : candidate_displays()) {
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr)) continue;
    if (make_context_on(display)) {
      display_ = display;
      return;
    }
    eglTerminate(display);
  }
  throw Failure(
      "EGL has no driver for OpenGL ES 3. Mesa's works without a GPU (on Debian, libgl1-mesa-dri).");
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display_);
}

}  // namespace pokeable::desktop
