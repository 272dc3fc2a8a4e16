// Times simulation and meshing in every 60 Hz frame of a full-length slice, its collapse and the rest after.
// Prints one JSON object a frame, for run.ts.
#include <chrono>
#include <cstdio>
#include <memory>
#include <vector>

#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int ticks_per_frame = ticks_per_second / 60;
/// Round 0 warms up the JIT.
constexpr int round_count = 6;
constexpr float slice_thickness_cm = 3.0f;
constexpr float rest_s = 2.0f;

struct Frame {
  std::uint32_t tick = 0;
  double simulation_ms = 0.0;
  double meshing_ms = 0.0;
};

class FrameTimer {
 public:
  explicit FrameTimer(SandWorld& world) : world_(world) {}

  /// The time since the last step counts as simulation, since the knife cuts between steps.
  void step() {
    world_.step();
    open_.simulation_ms += lap_ms();
    if (world_.tick() % ticks_per_frame != 0) return;
    world_.update_surface();
    open_.meshing_ms = lap_ms();
    open_.tick = world_.tick();
    frames_.push_back(std::exchange(open_, {}));
  }

  /// Prints the frames since the last call.
  void report(int round, float speed_cm_s, bool at_rest) {
    for (const Frame& frame : std::exchange(frames_, {})) {
      std::printf(R"({"round":%d,"speed":%g,"atRest":%s,"tick":%u,"simulationMs":%.4f,"meshingMs":%.4f})"
                  "\n",
                  round, speed_cm_s, at_rest ? "true" : "false", frame.tick, frame.simulation_ms,
                  frame.meshing_ms);
    }
    lap_ms();
  }

 private:
  using Clock = std::chrono::steady_clock;

  double lap_ms() {
    const Clock::time_point start = std::exchange(lap_start_, Clock::now());
    return std::chrono::duration<double, std::milli>(lap_start_ - start).count();
  }

  SandWorld& world_;
  Clock::time_point lap_start_ = Clock::now();
  Frame open_;
  std::vector<Frame> frames_;
};

bool play_round(SandWorld& world, int round, float speed_cm_s) {
  world.reset({});
  world.update_surface(true);
  FrameTimer timer(world);
  Player player(world, [&timer] { timer.step(); });
  player.make(lengthwise_cut(slice_thickness_cm, speed_cm_s));
  if (!player.run_until_asleep()) return false;
  timer.report(round, speed_cm_s, false);
  player.wait(rest_s);
  timer.report(round, speed_cm_s, true);
  return true;
}

int run() {
  const auto world = std::make_unique<SandWorld>();
  for (int round = 0; round < round_count; ++round) {
    for (const float speed_cm_s : {slow_cut_cm_s, brisk_cut_cm_s}) {
      if (play_round(*world, round, speed_cm_s)) continue;
      (void)std::fprintf(stderr, "The sand never fell asleep after a cut at %g cm/s.\n", speed_cm_s);
      return 1;
    }
  }
  return 0;
}

}  // namespace
}  // namespace pokeable::kinetic_sand

int main() {
  return pokeable::kinetic_sand::run();
}
