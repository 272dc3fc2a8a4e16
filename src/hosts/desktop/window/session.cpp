#include "hosts/desktop/window/session.h"

#include <random>

#include "hosts/desktop/files/records.h"

namespace pokeable::desktop {
namespace {

/// With nothing to show, the toy still advances this often.
constexpr int idle_wait_ms = 16;
/// For a driver that does not wait for the display.
constexpr double shortest_frame_s = 1.0 / 250.0;
constexpr double fps_smoothing_s = 0.5;

std::vector<Path> plugin_folders_for(const PlayRequest& request) {
  if (!request.plugin_folders.empty()) return request.plugin_folders;
  return {kept_path("plugins"), "plugins"};
}

}  // namespace

bool Session::Chore::is_due(double now_s) {
  if (now_s < due_s) return false;
  due_s = now_s + interval_s;
  return true;
}

Session::Session(Display& display, const ToyEntry& entry, const PlayRequest& request,
                 std::span<const InputFile> files)
    : display_(display), entry_(entry), has_hooks_(request.options.test) {
  LaunchOptions options = request.options;
  options.prints_to_errors = has_hooks_;
  options.luck = std::random_device{}();
  toy_ = entry.make(options);
  toy_->attach(canvas_.device());
  fit_window();
  SDL_SetWindowTitle(display.window(), (std::string(entry.title) + " · Pokeable").c_str());

  if (!options.demo) {
    settings_.emplace(*toy_, entry.name);
    // Settings that come back are not news.
    toy_->toasts().take_new();
    toy_->sounds().take_cues();
    speaker_.emplace(*toy_);
    if (entry.has_worlds) {
      desk_ = std::make_unique<WorldDesk>(*toy_, canvas_, plugin_folders_for(request), !options.seed);
    }
  }
  overlay_.emplace(Surroundings{display, *toy_, entry, desk_.get(), viewport_, options.demo});
  input_.emplace(*toy_, *overlay_, display);
  // The first world is shaped to the room that the interface leaves.
  overlay_->settle();
  if (desk_) desk_->open_at_start(files);
  start_count_ = SDL_GetPerformanceCounter();
}

const ToyEntry* Session::run(HookLine& hooks) {
  while (!is_closing_ && !overlay_->wants_to_quit() && overlay_->next_toy() == nullptr) {
    take_events();
    do_chores();
    if (!run_frame()) {
      SDL_WaitEventTimeout(nullptr, idle_wait_ms);
    } else if (const double spare_s = shortest_frame_s - (now_s() - advanced_s_); spare_s > 0.0) {
      SDL_Delay(static_cast<Uint32>(1000.0 * spare_s));
    }
    if (has_hooks_)
      hooks.serve([this](const auto& name, const auto& arguments) { return run_hook(name, arguments); });
  }
  if (settings_) settings_->save();
  if (desk_) desk_->autosave();
  return is_closing_ ? nullptr : overlay_->next_toy();
}

double Session::now_s() const {
  return static_cast<double>(SDL_GetPerformanceCounter() - start_count_) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

void Session::take_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) is_closing_ = true;
    if (event.type == SDL_WINDOWEVENT) must_show_ = true;
    if (event.type == SDL_DROPFILE) {
      const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
      if (desk_) {
        desk_->open(path.get());
      } else {
        toy_->toasts().warn(std::string("Files open in ") + toy_with_worlds().title + ".");
      }
    }
    input_->take(event, now_s());
  }
}

void Session::fit_window() {
  if (display_.pixels() == window_pixels_ && display_.points() == viewport_.css_size) return;
  window_pixels_ = display_.pixels();
  viewport_ = make_viewport(display_.points(), display_.scale());
  canvas_.resize(viewport_.pixel_size);
  toy_->resize(viewport_);
  must_draw_ = true;
}

// Writing holds up a frame, so it waits for a stroke to end.
void Session::do_chores() {
  if (input_->is_pressed()) return;
  if (desk_ && watching_.is_due(advanced_s_)) desk_->reload_saved_scripts();
  if (desk_ && keeping_world_.is_due(advanced_s_)) desk_->autosave();
  if (settings_ && keeping_settings_.is_due(advanced_s_)) settings_->save();
}

bool Session::run_frame() {
  fit_window();
  const bool has_interface_changed = overlay_->update();
  const double elapsed_s = now_s() - advanced_s_;
  advanced_s_ += elapsed_s;
  toy_->keep_up(elapsed_s);
  if (speaker_) speaker_->play();
  if (display_.is_hidden()) return false;

  const bool is_busy = toy_->needs_draw();
  count_frame(elapsed_s, is_busy && !must_draw_);
  const bool draws = std::exchange(must_draw_, false) || is_busy;
  if (draws) toy_->draw();
  if (!std::exchange(must_show_, false) && !draws && !has_interface_changed) return false;
  canvas_.show(window_pixels_);
  overlay_->draw();
  SDL_GL_SwapWindow(display_.window());
  return true;
}

void Session::count_frame(double interval_s, bool is_busy) {
  if (std::exchange(was_busy_, is_busy) && is_busy) toy_->count_busy_frame(interval_s);
  fps_ = (fps_ * fps_smoothing_s + 1.0) / (fps_smoothing_s + interval_s);
}

Result Session::run_hook(const std::string& name, const Value& arguments) {
  if (same_name(name, "frame")) {
    take_events();
    overlay_->settle();
    must_show_ = true;
    run_frame();
    return {};
  }
  if (same_name(name, "drop")) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(arguments[0].string().c_str())}};
    SDL_PushEvent(&event);
    take_events();
    return {};
  }
  if (same_name(name, "window")) {
    Value window = overlay_->describe();
    window.set("toy", entry_.name);
    return window;
  }
  Result result = toy_->call(name, arguments);
  if (result.ok() && same_name(name, "state")) {
    result.value.set("renderer", "opengl-es");
    if (!result.value["backend"].is_null()) result.value.set("backend", "opengl-es");
    result.value.set("fps", fps_);
  }
  return result;
}

}  // namespace pokeable::desktop
