// One toy in the window, from when it is opened until the window closes or another takes its place.
#pragma once

#include <optional>

#include "hosts/desktop/audio/speaker.h"
#include "hosts/desktop/commands/commands.h"
#include "hosts/desktop/files/stored_settings.h"
#include "hosts/desktop/window/hook_line.h"
#include "hosts/desktop/window/input.h"
#include "hosts/desktop/window/world_desk.h"

namespace pokeable::desktop {

class Session {
 public:
  Session(Display& display, const ToyEntry& entry, const PlayRequest& request,
          std::span<const InputFile> files);

  /// Returns the toy to open next, or null to quit. By then, all that is kept has been written.
  const ToyEntry* run(HookLine& hooks);

 private:
  /// Something that is done now and then.
  struct Chore {
    double interval_s;
    double due_s = interval_s;
    bool is_due(double now_s);
  };

  double now_s() const;
  void take_events();
  void fit_window();
  void do_chores();
  /// Returns whether the window has changed.
  bool run_frame();
  void count_frame(double interval_s, bool is_busy);
  Result run_hook(const std::string& name, const Value& arguments);

  Display& display_;
  const ToyEntry& entry_;
  const bool has_hooks_;
  Canvas canvas_;
  std::unique_ptr<Toy> toy_;
  std::optional<StoredSettings> settings_;
  std::optional<Speaker> speaker_;
  std::unique_ptr<WorldDesk> desk_;
  std::optional<Overlay> overlay_;
  std::optional<Input> input_;

  Viewport viewport_;
  glm::ivec2 window_pixels_{0};
  bool must_draw_ = true;
  bool must_show_ = true;
  bool was_busy_ = false;
  bool is_closing_ = false;

  /// The toy's timeline starts at this count of SDL's clock, and has been advanced to `advanced_s_`.
  std::uint64_t start_count_ = 0;
  double advanced_s_ = 0.0;
  double fps_ = 0.0;
  Chore watching_{0.2};
  Chore keeping_settings_{1.0};
  Chore keeping_world_{30.0};
};

}  // namespace pokeable::desktop
