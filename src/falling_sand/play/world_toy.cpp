#include "falling_sand/play/world_toy.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "falling_sand/play/make_toy.h"
#include "falling_sand/play/world_size.h"
#include "falling_sand/sim/materials/catalogue.h"

namespace pokeable::falling_sand {
namespace {

constexpr Rgb amber = 0xf2b866;

constexpr float wheel_notch_px = 100.0f;
/// Some mice report a notch as little more than this. A trackpad's smaller steps add up.
constexpr float least_notch_px = 40.0f;
constexpr float zoom_per_notch = 1.25f;

}  // namespace

std::unique_ptr<Toy> make_toy(const LaunchOptions& options) {
  return std::make_unique<WorldToy>(options);
}

WorldToy::WorldToy(const LaunchOptions& options)
    : Toy(toy_controls(Materials(built_in_materials(Settings{}))), options),
      options_(options),
      world_({1, 1}, options.seed.value_or(default_seed), {}, {.threads = options.threads}) {
  if (options.wants_coarse_grid()) show_value("worldSize", static_cast<double>(WorldSize::small));
  follow_controls();
  if (options.demo) {
    demo_.emplace(world_);
    seek_demo(options.frozen_time_s.value_or(0.0));
  }
  follow_world();
}

void WorldToy::attach(gpu::Device& device) {
  view_.emplace(device);
  drawn_.reset();
}

void WorldToy::resize(const Viewport& viewport) {
  if (view_) view_->resize(viewport.pixel_size, viewport.css_size);
  drawn_.reset();
  camera_.set_window(viewport.css_size);
  fit_window();
}

void WorldToy::on_insets(const Insets& insets) {
  camera_.set_insets(insets);
  fit_window();
}

void WorldToy::fit_window() {
  if (demo_) {
    camera_.fill_clearing();
  } else if (is_opening_) {
    generate_to_fit(world_);
    follow_world();
  }
}

void WorldToy::generate_to_fit(World& world) const {
  world.reset(cells_of(static_cast<WorldSize>(controls().chosen("worldSize")), camera_.clearing_size()),
              seed());
  world.generate(seed());
}

void WorldToy::advance(double elapsed_s) {
  is_opening_ = false;
  const bool is_paused = controls().is_on("paused");
  if (demo_) {
    if (!is_paused && !options_.frozen_time_s) seek_demo(demo_time_s_ + elapsed_s);
    return;
  }
  const double speed = is_paused ? 0.0 : controls().value("speed") * affordable_rate();
  run_frame(pace_.ticks_due(elapsed_s, speed, world_.size()));
}

// Slow scripts slow the world down rather than the page.
void WorldToy::run_frame(int ticks) {
  for (std::uint64_t operations = 0; ticks > 0 && operations < script_operations_per_tick; --ticks) {
    run_ticks(1);
    operations += world_.script_operations();
  }
  pace_.drop(ticks);
}

void WorldToy::run_ticks(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    if (Stroke* stroke = editor_.stroke()) stroke->hold();
    world_.step();
    report_scripts();
  }
}

void WorldToy::seek_demo(double time_s) {
  demo_time_s_ = time_s;
  demo_->seek(time_s);
}

Look WorldToy::look() const {
  return {.framing = camera_.framing(),
          .cursor = gestures_.cursor(),
          .style = static_cast<Style>(controls().chosen("style")),
          .has_grain = controls().is_on("grainNoise"),
          .shows_heat = controls().is_on("heatView"),
          .is_gentle = options_.reduced_motion};
}

WorldToy::Picture WorldToy::picture() const {
  const Look present = look();
  return {world_.revision(present.shows_heat), view_ && view_->shimmers() ? world_.state().tick : 0, present};
}

void WorldToy::draw() {
  is_opening_ = false;
  view_->set_level(quality().level());
  view_->draw(world_, look());
  drawn_ = picture();
}

void WorldToy::pointer(const PointerEvent& event) {
  if (demo_) return;
  gestures_.pointer(event);
  if (event.phase != PointerPhase::move) follow_world();
}

void WorldToy::wheel(const WheelEvent& event) {
  if (demo_) return;
  const float turn_px = std::clamp(event.delta_px, -wheel_notch_px, wheel_notch_px);
  if (event.is_pinch) {
    camera_.zoom_by(std::pow(zoom_per_notch, -turn_px / wheel_notch_px), event.position);
    return;
  }
  wheel_px_ += turn_px;
  if (std::abs(wheel_px_) < least_notch_px) return;
  resize_brush(wheel_px_ < 0.0f ? 1 : -1);
  wheel_px_ = 0.0f;
}

// Following the world may replace the controls, and so comes last.
void WorldToy::on_control(const Control& control) {
  if (demo_) return;
  if (control.is_stored) own_settings_.set(control.name, control.value);
  if (control.kind == ControlKind::button) work_button(control.name);
  if (control.name == "worldSize") work_button("reshape");
  follow_controls();
  follow_world();
}

void WorldToy::follow_controls() {
  gestures_.set_brush(brush_of(controls(), world_.materials()));
  const Settings settings = settings_of(controls());
  if (!demo_ && settings != world_.settings()) world_.set_settings(settings);
}

void WorldToy::follow_world() {
  camera_.set_world_size(world_.size());
  if (!std::ranges::equal(followed_plugins_, world_.plugins(), {}, &Plugin::script, &Plugin::script)) {
    followed_plugins_ = world_.plugins();
    own_controls().replace(toy_controls(world_.materials()));
    follow_controls();
  }
  own_controls().enable("removePlugins", !world_.plugins().empty());
  own_controls().enable("undo", editor_.history().undo_steps() > 0);
  own_controls().enable("redo", editor_.history().redo_steps() > 0);
  if (!is_opening_) show_value("worldSize", static_cast<double>(nearest_size(world_.size())));
  // A seed that has been typed, and not yet generated, stays in its box.
  const std::uint32_t world_seed = world_.state().seed;
  if (followed_seed_ != world_seed) show_value("seed", world_seed);
  followed_seed_ = world_seed;
}

void WorldToy::show_settings() {
  for (const SettingInfo& info : setting_infos()) {
    show_value(info.name, control_value_of(info.read(world_.settings())));
  }
}

void WorldToy::show_value(std::string_view control, double value) {
  own_controls().assign(*controls().find(control), value);
}

std::uint32_t WorldToy::seed() const {
  return static_cast<std::uint32_t>(controls().value("seed"));
}

Theme WorldToy::theme() const {
  return {.accent = amber, .is_dark = true};
}

std::vector<Readout> WorldToy::readouts() const {
  const std::vector<int> counts = world_.counts();
  const int filled = std::accumulate(counts.begin(), counts.end(), 0) - counts[air];
  return {{"cells", static_cast<double>(filled), ""},
          {"creatures", static_cast<double>(world_.state().creatures.size()), ""},
          {"ticks a second", pace_.measured_rate(), ""}};
}

}  // namespace pokeable::falling_sand
