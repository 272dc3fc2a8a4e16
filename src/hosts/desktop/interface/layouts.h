// The two arrangements of the interface, as the pages have them.
#pragma once

#include "hosts/desktop/interface/bar.h"
#include "hosts/desktop/interface/control_list.h"
#include "hosts/desktop/interface/files_panel.h"
#include "hosts/desktop/interface/panel.h"
#include "hosts/desktop/interface/status.h"

namespace pokeable::desktop {

/// What a layout leaves free.
struct Rooms {
  /// The subject is framed in this.
  Box clearing;
  Box toasts;
};

struct LayoutFrame {
  Widgets& widgets;
  Status& status;
  std::span<const Readout> readouts;
  Box window;
};

class Layout {
 public:
  virtual ~Layout() = default;
  virtual Rooms draw(const LayoutFrame& frame) = 0;
  virtual void key(const std::string& /*chord*/) {}
};

/// A card that floats beside the subject.
class FloatingLayout final : public Layout {
 public:
  explicit FloatingLayout(const Toy& toy);
  Rooms draw(const LayoutFrame& frame) override;

 private:
  /// Returns how far left the explainer reaches along the bottom.
  float draw_panels(const LayoutFrame& frame, Box side);

  Heading heading_;
  Explainer explainer_;
  Panel card_;
  Panel explainer_panel_;
  /// The card was folded to make room for the explainer, and opens again after it.
  bool card_gave_way_ = false;
  std::optional<bool> was_wide_;
};

/// A card along the bottom, which the picture stands on, and panels that fold out one at a time.
class DockedLayout final : public Layout {
 public:
  DockedLayout(const Toy& toy, const FilesPanel& files);
  Rooms draw(const LayoutFrame& frame) override;
  void key(const std::string& chord) override { files_.key(chord); }

 private:
  Box draw_dock(const LayoutFrame& frame);
  void draw_panels(Widgets& widgets, Box side);

  Heading heading_;
  Explainer explainer_;
  Bar bar_;
  Drawer drawer_;
  FilesPanel files_;
  std::array<Panel, 3> panels_;
  float dock_height_ = 0.0f;
};

}  // namespace pokeable::desktop
