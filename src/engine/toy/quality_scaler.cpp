#include "engine/toy/quality_scaler.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pokeable {
namespace {

constexpr double target_frame_s = 1.0 / 60.0;
// A phone that is saving power shows 30 frames a second, however little is drawn.
constexpr double slowest_display_frame_s = 1.0 / 30.0;
constexpr double display_smoothing = 0.05;

// Frame times, in frames of the display. Between the first two, the level stays as it is.
constexpr double smooth_below = 1.1;
constexpr double slow_above = 1.3;
constexpr double crawling_above = 3.0;
// With more of a frame spent on the simulation, a coarser picture would be no quicker.
constexpr double most_simulating_share = 0.5;

constexpr double least_window_s = 0.5;
constexpr std::size_t least_window_frames = 4;
constexpr int slow_windows_to_act = 2;

constexpr double first_wait_s = 3.0;
constexpr double wait_growth = 4.0;
constexpr double longest_wait_s = 600.0;
constexpr double trial_s = 20.0;

// The longest frame is left out, so that one hitch, or a spell in a hidden tab, counts for nothing.
double typical_of(const std::vector<double>& frames_s) {
  const double total_s = std::accumulate(frames_s.begin(), frames_s.end(), 0.0);
  return (total_s - std::ranges::max(frames_s)) / static_cast<double>(frames_s.size() - 1);
}

bool is_duration(double seconds) {
  return std::isfinite(seconds) && seconds > 0.0;
}

}  // namespace

QualityScaler::QualityScaler(const LaunchOptions& options)
    : is_fixed_(options.demo || options.quality.has_value()),
      step_(render_step(options.quality.value_or(Quality::high))),
      display_frame_s_(target_frame_s) {
  wait_s_.fill(first_wait_s);
}

void QualityScaler::count_idle_frame(double interval_s) {
  if (!is_duration(interval_s)) return;
  const double frame_s = std::clamp(interval_s, target_frame_s, slowest_display_frame_s);
  display_frame_s_ = std::lerp(display_frame_s_, frame_s, display_smoothing);
}

void QualityScaler::count_busy_frame(double interval_s, double simulating_share) {
  if (is_fixed_ || !is_duration(interval_s)) return;
  window_.push_back(interval_s);
  window_s_ += interval_s;
  if (window_s_ < least_window_s || window_.size() < least_window_frames) return;

  const double frame_s = typical_of(window_);
  judge(frame_s, frame_s * static_cast<double>(window_.size()), simulating_share);
  window_.clear();
  window_s_ = 0.0;
}

void QualityScaler::judge(double frame_s, double window_s, double simulating_share) {
  const double load = frame_s / display_frame_s_;
  const bool is_slow_to_draw = load > slow_above && simulating_share < most_simulating_share;
  slow_windows_ = is_slow_to_draw ? slow_windows_ + 1 : 0;
  smooth_s_ = load < smooth_below ? smooth_s_ + window_s : 0.0;

  if (slow_windows_ >= slow_windows_to_act) {
    step_down(load > crawling_above ? 2 : 1);
  } else if (step_ > 0 && smooth_s_ >= wait_s_[step_ - 1]) {
    move_to(step_ - 1);
    is_on_trial_ = true;
  } else if (is_on_trial_ && smooth_s_ >= trial_s) {
    is_on_trial_ = false;
    wait_s_[step_] = first_wait_s;
  }
}

void QualityScaler::step_down(std::size_t steps) {
  if (is_on_trial_) wait_s_[step_] = std::min(wait_s_[step_] * wait_growth, longest_wait_s);
  is_on_trial_ = false;
  move_to(std::min(step_ + steps, render_levels.size() - 1));
}

void QualityScaler::move_to(std::size_t step) {
  step_ = step;
  slow_windows_ = 0;
  smooth_s_ = 0.0;
}

}  // namespace pokeable
