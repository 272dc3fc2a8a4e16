// What the buttons and their keys do.
#include <algorithm>

#include "engine/core/hash.h"
#include "falling_sand/play/world_toy.h"

namespace pokeable::falling_sand {
namespace {

constexpr float zoom_per_press = 1.5f;
/// A notch changes a large brush by about this share, and a small one by a cell.
constexpr int radius_per_notch_divisor = 8;
/// Short enough to read out to someone.
constexpr std::uint32_t random_seeds = 1'000'000;

}  // namespace

void WorldToy::work_button(std::string_view name) {
  if (name == "generate") editor_.change().generate(seed());
  if (name == "random") {
    pick_random_seed();
    editor_.change().generate(seed());
  }
  if (name == "clear") editor_.change().clear();
  if (name == "reshape") generate_to_fit(editor_.change());
  if (name == "undo") editor_.undo();
  if (name == "redo") editor_.redo();
  if (name == "undo" || name == "redo") show_settings();
  if (name == "removePlugins" && !world_.plugins().empty()) editor_.change().set_plugins({});
  if (name == "step") {
    show_value("paused", 1.0);
    run_ticks(1);
  }
  if (name == "smallerBrush") resize_brush(-1);
  if (name == "largerBrush") resize_brush(1);
  if (name == "zoomIn") camera_.zoom_by(zoom_per_press, camera_.clearing_middle());
  if (name == "zoomOut") camera_.zoom_by(1.0f / zoom_per_press, camera_.clearing_middle());
  if (name == "resetView") camera_.show_whole();
  if (name == "resetSettings") reset_settings();
}

void WorldToy::resize_brush(int notches) {
  const int radius = gestures_.brush().radius;
  set("brushSize", radius + notches * std::max(radius / radius_per_notch_divisor, 1));
}

// The moment of the press is the only chance that a toy has.
void WorldToy::pick_random_seed() {
  const auto microseconds = static_cast<std::uint64_t>(1e6 * pace_.real_time_s());
  const std::uint32_t leap = 1 + hash(seed(), static_cast<std::uint32_t>(microseconds)) % (random_seeds - 1);
  show_value("seed", (seed() % random_seeds + leap) % random_seeds);
}

void WorldToy::reset_settings() {
  own_settings_ = Value::object();
  for (const Control& control : controls().all()) {
    if (control.is_stored) own_controls().assign(control, control.default_value);
  }
}

}  // namespace pokeable::falling_sand
