// An OpenGL ES 3 context that needs no display, and is current while it lives. It is on the first GPU that
// EGL lists, and with none, on Mesa's software renderer.
#pragma once

namespace pokeable::desktop {

class HeadlessContext {
 public:
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  void* display_ = nullptr;
};

}  // namespace pokeable::desktop
