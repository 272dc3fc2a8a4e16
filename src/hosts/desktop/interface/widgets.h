// A widget for each kind of control. None keeps a value: it works the toy, and shows what the toy then says.
#pragma once

#include <span>

#include "engine/toy/toy.h"
#include "hosts/desktop/interface/buttons.h"

namespace pokeable::desktop {

using ControlRun = std::vector<const Control*>;

/// The controls that show just now and pass the test, split wherever a new section starts.
std::vector<ControlRun> sections_of(const Controls& controls,
                                    const std::function<bool(const Control&)>& belongs);

class Widgets {
 public:
  Widgets(Painter& painter, Toy& toy) : paint(painter), toy_(toy) {}

  Painter& paint;

  const Controls& controls() const { return toy_.controls(); }
  /// Picks a tool, presses a button or flips a switch.
  void work(const Control& control);
  void set(const Control& control, double value);
  /// For the widget that was last touched: its label and its keys.
  void explain(const Control& control, const Box& box);

  void tile(const Control& tool, const Box& box);
  void button(const Control& control, const Box& box);
  void toggle(const Control& control, const Box& box);
  void pause(const Control& control, const Box& box);
  /// A label and a value, over a track.
  void slider(const Control& control, Box box);
  void track(const Control& control, const Box& box);
  void value(const Control& control, const Box& box);
  /// With `icons_only`, the options lie in a row and leave their words to a tooltip.
  void segments(const Control& choice, const Box& box, bool icons_only = false);

  // These cut as much as they need from the top of `rest`.

  void pills(const Control& choice, Box& rest);
  void hues(const Control& control, Box& rest);

 private:
  void label(const Control& control, Box box, bool shows_key);

  Toy& toy_;
};

}  // namespace pokeable::desktop
