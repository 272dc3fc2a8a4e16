// Dear ImGui on a window, measured in points, at one scale. It is told of the mouse rather than asking, so
// that no click is lost or misplaced however slow a frame is.
#pragma once

#include "hosts/desktop/interface/faces.h"
#include "hosts/desktop/interface/icons.h"
#include "hosts/desktop/window/display.h"

namespace pokeable::desktop {

class ImguiContext {
 public:
  explicit ImguiContext(const Display& display);
  ImguiContext(const ImguiContext&) = delete;
  ImguiContext& operator=(const ImguiContext&) = delete;
  ~ImguiContext();

  float scale() const { return scale_; }
  ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  IconTextures& icons() { return icons_; }

  /// A key, some text or the wheel.
  void take(const SDL_Event& event);
  bool has_text_focus() const;
  void drop_focus();
  void begin(glm::vec2 mouse, bool is_mouse_down);
  /// Returns a digest of what `draw` would show.
  std::uint64_t end();
  void draw();

 private:
  const Display& display_;
  float scale_;
  std::array<ImFont*, face_count> fonts_{};
  IconTextures icons_;
};

}  // namespace pokeable::desktop
