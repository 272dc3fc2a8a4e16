#include "kinetic_sand/play/sand_toy.h"

#include "kinetic_sand/play/framing.h"
#include "kinetic_sand/play/make_toy.h"
#include "kinetic_sand/sim/grid/loaf.h"
#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/measures.h"
#include "kinetic_sand/view/models/props.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr std::uint32_t default_seed = 1;
/// Real time holds down to ten frames a second. Below that, the sand slows rather than the page.
constexpr int most_ticks_per_frame = ticks_per_second / 10;
constexpr double slow_motion_rate = 0.25;
/// No bed is this deep, not even the one that Smooth tray makes of all the sand.
constexpr float above_any_bed_cm = 2.2f;

constexpr FixedStepClock::Settings clock_settings{.ticks_per_second = ticks_per_second,
                                                  .max_ticks_per_frame = most_ticks_per_frame};

TraySetup setup_of_block(const LaunchOptions& options, std::uint32_t block) {
  const std::uint32_t seed = options.seed.value_or(default_seed);
  if (options.demo) return Demo::setup(seed);
  return {.seed = seed, .dinosaur_seed = hash(seed + options.surprise(), block)};
}

ToolKind tool_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> names{"knife", "hand", "mold", "rake", "roller"};
  return static_cast<ToolKind>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

std::unique_ptr<Toy> make_toy(const LaunchOptions& options) {
  return std::make_unique<SandToy>(options);
}

SandToy::SandToy(const LaunchOptions& options)
    : Toy(sand_controls(), options, sand_voices()),
      options_(options),
      world_(setup_of_block(options, 0)),
      camera_(camera_settings(options.reduced_motion)),
      gestures_(camera_, gesture_scene()),
      clock_(clock_settings),
      paused_clock_(clock_settings) {
  if (options.demo) {
    demo_.emplace(world_, hand_, setup_of_block(options, 0).seed);
    demo_time_s_ = options.frozen_time_s.value_or(0.0);
    demo_->seek(demo_time_s_);
  }
}

void SandToy::attach(gpu::Device& device) {
  view_.emplace(device, world_, options_.quality.value_or(Quality::high));
  scene_moved_ = true;
}

void SandToy::resize(const Viewport& viewport) {
  camera_.resize(viewport.css_size);
  if (view_) view_->resize(viewport.pixel_size);
  camera_moved_ = true;
}

// A script projects a point and presses on it in one breath, so under test the picture must not glide.
void SandToy::on_insets(const Insets& insets) {
  camera_.set_insets(insets, options_.test || clock_.real_time_s() == 0.0);
}

void SandToy::advance(double elapsed_s) {
  camera_moved_ |= camera_.advance(static_cast<float>(elapsed_s));
  const bool paused = controls().is_on("paused");
  if (demo_) {
    if (!paused && !options_.frozen_time_s) {
      demo_time_s_ += elapsed_s;
      demo_->seek(demo_time_s_);
      scene_moved_ = true;
    }
    return;
  }
  const double rate = controls().is_on("slowMotion") ? slow_motion_rate : 1.0;
  const TickRange ticks = clock_.advance(elapsed_s, paused ? 0.0 : rate * affordable_rate());
  for (int index = 0; index < ticks.count; ++index) {
    while (!stroke_events_.empty()) {
      const double due_s = stroke_events_.due_s(controls().is_on("cinema"));
      if (clock_.tick_at(due_s) > ticks.first + index) break;
      apply_stroke_event();
    }
    const std::optional<double> hold_due_s = tool_pointer_.hold_due_s();
    if (hold_due_s && clock_.tick_at(*hold_due_s) <= ticks.first + index) tool_pointer_.hold();
    step_world();
  }
  if (paused) step_paused(elapsed_s);
  scene_moved_ |= hand_.is_moving() || picture_lag_ticks() > 0.0;
  hand_.animate(static_cast<float>(elapsed_s));
}

void SandToy::step_world() {
  const bool was_awake = world_.awake_count() > 0;
  world_.step();
  after_step();
  if (was_awake || world_.awake_count() > 0) settling_ticks_ = surface_grace_ticks + handover_ticks;
  scene_moved_ |= settling_ticks_ > 0;
  settling_ticks_ = std::max(settling_ticks_ - 1, 0);
}

void SandToy::step_paused(double elapsed_s) {
  const bool is_cinema = controls().is_on("cinema");
  while (!stroke_events_.empty() &&
         stroke_events_.withheld_until_s(is_cinema).value_or(0.0) <= clock_.real_time_s()) {
    apply_stroke_event();
  }
  const std::optional<double> hold_due_s = tool_pointer_.hold_due_s();
  if (hold_due_s && *hold_due_s <= clock_.real_time_s()) tool_pointer_.hold();
  for (int left = paused_clock_.advance(elapsed_s, 1.0).count; left > 0; --left) {
    scene_moved_ |= world_.tools().is_busy();
    world_.step_tools();
    after_step();
  }
}

void SandToy::after_step() {
  scene_moved_ |= tray_change_.is_busy();
  tray_change_.step();
  commentary_.observe();
}

double SandToy::picture_lag_ticks() const {
  return world_.awake_count() > 0 ? clock_.picture_lag_ticks() : 0.0;
}

void SandToy::draw() {
  if (scene_moved_)
    world_.update_unposed_surface(controls().is_on("paused") || options_.frozen_time_s.has_value());
  Staging staging = demo_ ? demo_->staging() : Staging{.knife = hand_.pose()};
  staging.show_layers = controls().is_on("showLayers");
  staging.ghost = tool_pointer_.ghost();
  staging.tween = picture_clock_.advance_to(world_.tick(), picture_lag_ticks());
  tray_change_.add_to(staging);
  view_->set_level(quality().level());
  view_->draw(camera_, staging, scene_moved_);
  scene_moved_ = camera_moved_ = false;
}

void SandToy::pointer(const PointerEvent& event) {
  if (demo_) return;
  gestures_.pointer(event);
  if (taps_.ends_tap(event)) set("cinema", false);
}

studio::ToolGestures::Scene SandToy::gesture_scene() {
  return {.is_background = [this](const studio::Ray& ray) { return is_background(ray); },
          .find_focus = [this](glm::vec2 position) { return focus_at(position); },
          .takes_pinch = [this](const studio::Ray& ray) { return takes_pinch(ray); },
          .use_tool = [this](const studio::ToolEvent& event) { use_tool(event); }};
}

void SandToy::use_tool(const studio::ToolEvent& event) {
  if (event.is_tap && controls().is_on("cinema")) {
    // A hook may already have hurried the press to the tool.
    if (!stroke_events_.forget_tap()) end_stroke();
    return;
  }
  if (event.phase != studio::ToolPhase::hover && event.phase != studio::ToolPhase::leave) {
    stroke_events_.push(event);
    return;
  }
  tool_pointer_.hover(event.phase == studio::ToolPhase::hover ? std::optional(event.ray) : std::nullopt);
  // The ghost casts no shadow, so it costs no more than a move of the camera.
  camera_moved_ |= tool_hand_.tool() == ToolKind::mold;
}

void SandToy::apply_stroke_event() {
  const studio::ToolEvent event = stroke_events_.pop();
  // Timestamps are rounded to whole microseconds, so that the last bits of a host's clock change nothing.
  const auto elapsed_s = static_cast<float>(std::round((event.time_s - stroke_time_s_) * 1e6) / 1e6);
  stroke_time_s_ = event.time_s;
  if (event.phase == studio::ToolPhase::press) tray_change_.finish();
  if (tool_hand_.tool() != ToolKind::knife) {
    tool_pointer_.apply(event);
  } else if (event.phase == studio::ToolPhase::press) {
    hand_.press(event.ray);
  } else if (event.phase == studio::ToolPhase::drag) {
    hand_.drag(event.ray, elapsed_s);
  } else {
    hand_.release();
  }
  scene_moved_ = true;
}

void SandToy::apply_stroke_events() {
  while (!stroke_events_.empty()) {
    apply_stroke_event();
  }
}

void SandToy::end_stroke() {
  stroke_events_.clear();
  gestures_.drop_stroke();
  tool_pointer_.drop_stroke();
  hand_.release();
  tool_hand_.cancel();
}

// From above, the tray can fill the picture, so its wood counts as background here.
void SandToy::double_click(glm::vec2 position) {
  const studio::Ray ray = camera_.ray_through(position);
  if (!cast_ray(world_.grid(), ray.origin, ray.direction)) camera_.reset();
}

// A press just behind the loaf is over the tray at the loaf's height, and is the start of a cut.
bool SandToy::is_background(const studio::Ray& ray) const {
  if (cast_ray(world_.grid(), ray.origin, ray.direction)) return false;
  return std::ranges::none_of(
      std::array{sand_models::table_height_cm, tray_rim_height_cm, loaf_top_cm}, [&](float height_cm) {
        const glm::vec3 point =
            ray.origin + ray.direction * ((height_cm - ray.origin.y) / std::min(ray.direction.y, -1e-4f));
        return nearest_tray_wall(plan(point)).clearance_cm > -sand_models::tray_wall_cm;
      });
}

// The bed can fill the picture, so two fingers there are left to the camera.
bool SandToy::takes_pinch(const studio::Ray& ray) const {
  if (tool_hand_.tool() != ToolKind::hand) return false;
  const std::optional<glm::vec3> hit = cast_ray(world_.grid(), ray.origin, ray.direction);
  return hit && hit->y > above_any_bed_cm;
}

glm::vec3 SandToy::focus_at(glm::vec2 position) const {
  const studio::Ray ray = camera_.ray_through(position);
  return cast_ray(world_.grid(), ray.origin, ray.direction).value_or(camera_.pose().target);
}

void SandToy::new_block() {
  if (demo_) return;
  end_stroke();
  hand_.clear();
  owed_ticks_ = {};
  TraySetup setup = setup_of_block(options_, ++block_count_);
  setup.loaf_lands = true;
  tray_change_.begin_new_block(setup, !controls().is_on("paused"));
  commentary_.observe();
}

void SandToy::smooth_tray() {
  if (demo_) return;
  end_stroke();
  tray_change_.begin_smoothing();
}

void SandToy::on_control(const Control& control) {
  if (control.kind == ControlKind::tool && !demo_) {
    end_stroke();
    hand_.clear();
    tool_hand_.pick_up(tool_named(control.name));
  }
  tool_hand_.choose_mold(static_cast<MoldShape>(controls().chosen("mold")));
  if (control.name == "smoothTray") smooth_tray();
  if (control.name == "cohesion") world_.material().cohesion = static_cast<float>(control.value);
  if (control.name == "slumpSpeed") world_.material().slump_speed = static_cast<float>(control.value);
  if (control.name == "newBlock" || control.name == "reset") new_block();
  if (control.name == "reset") reset_sliders();
  if (control.name == "resetView" || control.name == "reset") camera_.reset();
  scene_moved_ = true;
}

std::vector<Readout> SandToy::readouts() const {
  return {{"slices", static_cast<double>(world_.knife().slices()), ""},
          {"cleanest cut", 100.0 * world_.knife().cleanest_cut(), "%"},
          {"sand disturbed", 100.0 * disturbed_share(world_), "%"},
          {"clumps falling", static_cast<double>(world_.rubble().count(ClumpState::free)), ""}};
}

}  // namespace pokeable::kinetic_sand
