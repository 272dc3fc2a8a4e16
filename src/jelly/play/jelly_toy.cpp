#include "jelly/play/jelly_toy.h"

#include "jelly/play/framing.h"
#include "jelly/play/jelly_voices.h"
#include "jelly/play/make_toy.h"
#include "jelly/sim/measures.h"

namespace pokeable::jelly {
namespace {

constexpr std::uint32_t default_seed = 1;
constexpr double slow_motion_rate = 0.25;
/// Real time holds down to fifteen frames a second. Below that, the jelly slows rather than the page.
constexpr FixedStepClock::Settings clock_settings{.ticks_per_second = ticks_per_second,
                                                  .max_ticks_per_frame = ticks_per_second / 15};

/// The small cube has half the cells.
CubeSize first_size(const LaunchOptions& options) {
  return options.wants_coarse_grid() && !options.demo ? CubeSize::small : CubeSize::medium;
}

}  // namespace

std::unique_ptr<Toy> make_toy(const LaunchOptions& options) {
  return std::make_unique<JellyToy>(options);
}

JellyToy::JellyToy(const LaunchOptions& options)
    : Toy(jelly_controls(first_size(options)), options, jelly_voices()),
      options_(options),
      world_(first_size(options), options.seed.value_or(default_seed)),
      camera_(camera_settings(options.reduced_motion)),
      gestures_(camera_, gesture_scene()),
      clock_(clock_settings) {
  if (!options.demo) return;
  demo_.emplace(world_);
  seek_demo(options.frozen_time_s.value_or(0.0));
}

void JellyToy::attach(gpu::Device& device) {
  view_.emplace(device, options_.quality.value_or(Quality::high));
  jelly_moved_ = true;
}

void JellyToy::resize(const Viewport& viewport) {
  window_size_ = viewport.css_size;
  camera_.resize(viewport.css_size);
  if (view_) view_->resize(viewport.pixel_size);
  camera_moved_ = true;
}

// A script projects a point and presses on it in one breath, so under test the picture must not glide.
void JellyToy::on_insets(const Insets& insets) {
  camera_.set_insets(insets, options_.test || clock_.real_time_s() == 0.0);
}

void JellyToy::advance(double elapsed_s) {
  camera_moved_ |= camera_.advance(static_cast<float>(elapsed_s));
  camera_moved_ |= tool_pointer_.fade_trail(static_cast<float>(elapsed_s));
  const bool paused = controls().is_on("paused");
  if (demo_) {
    if (!paused && !options_.frozen_time_s) seek_demo(demo_time_s_ + elapsed_s);
    return;
  }
  const double rate = controls().is_on("slowMotion") ? slow_motion_rate : commentary_.pace();
  const TickRange ticks = clock_.advance(elapsed_s, paused ? 0.0 : rate * affordable_rate());
  const bool is_cinema = controls().is_on("cinema");
  for (int index = 0; index < ticks.count; ++index) {
    while (!stroke_events_.empty() &&
           clock_.tick_at(stroke_events_.due_s(is_cinema)) <= ticks.first + index) {
      apply_stroke_event();
    }
    step_world();
  }
  while (paused && !stroke_events_.empty() &&
         stroke_events_.withheld_until_s(is_cinema).value_or(0.0) <= clock_.real_time_s()) {
    apply_stroke_event();
  }
  jelly_moved_ |= picture_lag_ticks() > 0.0;
}

void JellyToy::seek_demo(double time_s) {
  demo_time_s_ = time_s;
  demo_->seek(time_s);
  jelly_moved_ = true;
}

void JellyToy::step_world() {
  jelly_moved_ |= world_.is_busy();
  world_.step();
  jelly_moved_ |= world_.is_busy();
  camera_moved_ |= commentary_.shimmer() > 0.0f || is_fizzy();
  commentary_.observe();
}

bool JellyToy::is_fizzy() const {
  return static_cast<Flavour>(controls().chosen("colour")) == Flavour::cola;
}

double JellyToy::picture_lag_ticks() const {
  return world_.is_busy() ? clock_.picture_lag_ticks() : 0.0;
}

Look JellyToy::look(const Tween& tween) const {
  const Trail& trail = tool_pointer_.trail();
  return {.palette = palette_of(controls()),
          .shows_fruit = controls().is_on("fruitBits"),
          .shows_lattice = controls().is_on("xray"),
          .fizz_s = is_fizzy() ? std::optional(static_cast<double>(world_.tick()) / ticks_per_second)
                               : std::nullopt,
          .shimmer = commentary_.shimmer(),
          .trail = {trail.start / window_size_, trail.end / window_size_, trail.opacity},
          .tween = tween};
}

void JellyToy::draw() {
  view_->set_level(quality().level());
  const Tween tween = picture_clock_.advance_to(world_.tick(), picture_lag_ticks());
  view_->draw(world_, camera_, look(tween), jelly_moved_);
  jelly_moved_ = camera_moved_ = false;
}

void JellyToy::pointer(const PointerEvent& event) {
  if (demo_) return;
  gestures_.pointer(event);
  if (taps_.ends_tap(event)) set("cinema", false);
}

void JellyToy::double_click(glm::vec2 position) {
  if (!spot_under(camera_.ray_through(position))) camera_.reset();
}

std::optional<Spot> JellyToy::spot_under(const studio::Ray& ray) const {
  return pick_to_grab(world_.pieces(), ray.origin, ray.direction);
}

studio::ToolGestures::Scene JellyToy::gesture_scene() {
  const auto find_focus = [this](glm::vec2 position) {
    const std::optional<Spot> spot = spot_under(camera_.ray_through(position));
    return spot ? spot->position : camera_.pose().target;
  };
  return {
      .is_background =
          [this](const studio::Ray& ray) { return tool_of(controls()) != Tool::knife && !spot_under(ray); },
      .find_focus = find_focus,
      // Smoosh jumps to whatever is behind the pointer, which the tremor of a tap must not set off.
      .ignores_tremor = [this] { return tool_ == Tool::smoosh; },
      .use_tool = [this](const studio::ToolEvent& event) { queue_stroke_event(event); }};
}

void JellyToy::queue_stroke_event(const studio::ToolEvent& event) {
  if (event.phase < studio::ToolPhase::press) return;
  // A press that a hook has already hurried to the tool needs its release.
  if (event.is_tap && controls().is_on("cinema") && stroke_events_.forget_tap()) return;
  stroke_events_.push(event);
}

void JellyToy::apply_stroke_event() {
  tool_pointer_.apply(tool_, stroke_events_.pop());
  camera_moved_ |= tool_ == Tool::knife;
}

void JellyToy::apply_stroke_events() {
  while (!stroke_events_.empty()) {
    apply_stroke_event();
  }
}

void JellyToy::end_stroke() {
  apply_stroke_events();
  gestures_.drop_stroke();
  tool_pointer_.drop_stroke();
}

void JellyToy::on_control(const Control& control) {
  if (control.name == "resetView") camera_.reset();
  jelly_moved_ = true;
  if (demo_) return;
  const bool starts_afresh = control.name == "reset" || control.name == "size";
  if (control.kind == ControlKind::tool || starts_afresh) end_stroke();
  tool_ = tool_of(controls());
  if (control.kind == ControlKind::tool) world_.set_smooshing(tool_ == Tool::smoosh);
  world_.set_material(material_of(controls()));
  if (!starts_afresh) return;
  commentary_.start_afresh(size_of(controls()));
  // A paused toy has no time to animate in.
  if (controls().is_on("paused")) finish_gesture();
}

std::vector<Readout> JellyToy::readouts() const {
  return {{"pieces", static_cast<double>(world_.piece_count()), ""},
          {"volume", 100.0 * volume_share(world_), "%"},
          {"stretch", 100.0 * largest_strain(world_), "%"},
          {"record", static_cast<double>(commentary_.record()), ""}};
}

}  // namespace pokeable::jelly
