// Times a toy's 60 Hz frames, and prints one JSON object for each, for frame-report.ts.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <utility>
#include <vector>

namespace pokeable {

/// Round 0 warms up the JIT.
inline constexpr int round_count = 4;

class FrameTimer {
 public:
  /// The time since the last of these calls counts as simulation, since tools also work between steps.
  void end_step() { open_.simulation_ms += lap_ms(); }

  /// Call this once the surface is ready to draw. A frame with a `scene` of its own is reported under that.
  void end_frame(std::int64_t tick, const char* scene = nullptr) {
    open_.surface_ms = lap_ms();
    open_.tick = static_cast<int>(tick);
    open_.scene = scene;
    frames_.push_back(std::exchange(open_, {}));
  }

  /// Prints the frames since the last call.
  void report(int round, const char* scene, bool at_rest) {
    for (const Frame& frame : std::exchange(frames_, {})) {
      std::printf(R"({"round":%d,"scene":"%s","atRest":%s,"tick":%d,"simulationMs":%.4f,"surfaceMs":%.4f})"
                  "\n",
                  round, frame.scene != nullptr ? frame.scene : scene, at_rest ? "true" : "false", frame.tick,
                  frame.simulation_ms, frame.surface_ms);
    }
    lap_ms();
  }

  double lap_ms() {
    const Clock::time_point start = std::exchange(lap_start_, Clock::now());
    return std::chrono::duration<double, std::milli>(lap_start_ - start).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Frame {
    const char* scene = nullptr;
    int tick = 0;
    double simulation_ms = 0.0;
    double surface_ms = 0.0;
  };

  Clock::time_point lap_start_ = Clock::now();
  Frame open_;
  std::vector<Frame> frames_;
};

}  // namespace pokeable
