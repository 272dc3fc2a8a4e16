#include "hosts/desktop/commands/progress.h"

#include <atomic>
#include <csignal>
#include <utility>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"

namespace pokeable::desktop {
namespace {

constexpr std::chrono::milliseconds redraw_interval{250};
constexpr int bar_length = 24;

std::atomic<bool> is_interrupted = false;

void note_interruption(int signal) {
  is_interrupted = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void defer_interruptions() {
  std::signal(SIGINT, note_interruption);
  std::signal(SIGTERM, note_interruption);
}

Progress::Progress(std::int64_t total, std::string unit)
    : total_(total), unit_(std::move(unit)), is_watched_(is_terminal(stderr)) {
  defer_interruptions();
}

std::string Progress::count_text(std::int64_t done) const {
  return std::to_string(done) + " of " + std::to_string(total_) + " " + unit_;
}

void Progress::report(std::int64_t done, const char* outcome) {
  if (is_interrupted)
    throw Failure("stopped after " + count_text(done) + "; " + outcome, ExitStatus::interrupted);
  if (!is_watched_ || done == 0 || Clock::now() - drawn_ < redraw_interval) return;
  drawn_ = Clock::now();
  is_drawn_ = true;
  const double share = static_cast<double>(done) / static_cast<double>(total_);
  const double left_s = std::chrono::duration<double>(drawn_ - start_).count() * (1.0 - share) / share;
  const std::string filled(static_cast<std::size_t>(share * bar_length), '#');
  std::fprintf(stderr, "\r[%-*s] %3.0f%%  %s, %.0f s left\x1b[K", bar_length, filled.c_str(), 100.0 * share,
               count_text(done).c_str(), left_s);
}

void Progress::erase() {
  if (std::exchange(is_drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace pokeable::desktop
