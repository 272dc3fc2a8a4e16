// The interface over the picture, all made from the toy's data. It tells the toy how much room is left.
//
// It is laid out again for every click and key, so that each meets the interface as the one before left it.
// Only the last layout of a frame is drawn.
#pragma once

#include <memory>

#include "hosts/desktop/interface/layouts.h"
#include "hosts/desktop/interface/toaster.h"

namespace pokeable::desktop {

struct Surroundings {
  Display& display;
  Toy& toy;
  const ToyEntry& entry;
  /// Null for a toy that has no files.
  WorldDesk* desk;
  const Viewport& viewport;
  bool is_demo;
};

class Overlay {
 public:
  explicit Overlay(const Surroundings& surroundings);

  bool covers(glm::vec2 point) const;
  void set_mouse(glm::vec2 position, bool is_down);
  /// A press has gone to the toy.
  void give_way_to_picture();
  /// While a text box or a dialog has the keyboard.
  bool takes_keys() const;
  /// A key, some text or the wheel.
  void take(const SDL_Event& event);
  /// A chord that the toy has no use for.
  void key(const std::string& chord);

  /// Call this once a frame. Returns whether the interface now looks different.
  bool update();
  /// A panel learns its height from one layout and takes it in the next. This lays out until all have.
  void settle();
  void draw() { context_->draw(); }

  const ToyEntry* next_toy() const { return status_.next_toy(); }
  bool wants_to_quit() const { return wants_to_quit_; }
  /// `{ x, y, width, height, scale, warnings, widgets: { NAME: [left, top, right, bottom] } }`
  Value describe() const;

 private:
  bool is_bare() const { return at_.is_demo || at_.toy.controls().is_on("cinema"); }
  void lay_out();
  void paint_all(Painter& paint);
  void follow_toy();

  Surroundings at_;
  std::optional<ImguiContext> context_;
  Status status_{at_.entry};
  Toaster toaster_;
  FileChooser chooser_;
  std::unique_ptr<Layout> layout_;

  glm::vec2 mouse_{-1.0f};
  bool is_mouse_down_ = false;
  Painted painted_;
  std::uint64_t digest_ = 0;
  std::uint64_t reported_digest_ = 0;
  std::optional<Insets> insets_;
  std::vector<Readout> readouts_;
  double readouts_due_s_ = 0.0;
  int seen_attempts_ = 0;
  bool wants_to_quit_ = false;
};

}  // namespace pokeable::desktop
