// Times every 60 Hz frame of stretching, tearing, dicing, throwing and merging, with all that the view does
// short of the GPU.
#include <array>

#include "bench/frame_timer.h"
#include "engine/gpu/null_device.h"
#include "jelly/play/framing.h"
#include "jelly/view/jelly_view.h"
#include "tests/jelly/scenes.h"

namespace pokeable::jelly {
namespace {

class Playtime {
 public:
  explicit Playtime(int round) : round_(round) {
    view_.resize({1080, 1080});
    view_.draw(world_, camera_, {}, true);
    player_.step = [this] { step(); };
    timer_.lap_ms();
  }

  void stretch_and_tear() {
    when_count_changes_ = "the frame of a tear";
    for (const glm::vec3& place : std::array<glm::vec3, 3>{{{0.5f, 1.0f, 0.5f}, up, {-0.5f, 0.6f, 0.0f}}}) {
      player_.pull(spot_near(player_.largest(), place), 1.5f, 1.5f);
    }
    timer_.report(round_, "stretching", false);
  }

  void dice() {
    when_count_changes_ = "the frame of a cut";
    player_.dice(most_pieces);
    player_.wait(0.5f);
    timer_.report(round_, "48 pieces moving", false);
  }

  /// Returns whether they came to rest.
  bool throw_about() {
    for (int count = 0; count < 3; ++count) {
      player_.fling_everything(4.0f);
      player_.wait(1.0f);
    }
    timer_.report(round_, "48 pieces moving", false);
    player_.wait_for_rest();
    // The frame in which they fall asleep may have a moving tick.
    while (world_.tick() % ticks_per_frame != 0)
      step();
    timer_.report(round_, "48 pieces settling", false);
    player_.wait(2.0f);
    timer_.report(round_, "48 pieces asleep", true);
    return world_.piece_count() == most_pieces && !world_.is_busy();
  }

  void merge() {
    when_count_changes_ = nullptr;
    player_.smoosh_everything();
    timer_.report(round_, "merging 48 into one", false);
  }

 private:
  void step() {
    has_moved_ |= world_.is_busy();
    world_.step();
    world_.take_events();
    timer_.end_step();
    if (world_.tick() % ticks_per_frame != 0) return;
    if (std::exchange(has_moved_, false)) view_.draw(world_, camera_, {}, true);
    const bool count_changed = std::exchange(count_, world_.piece_count()) != world_.piece_count();
    timer_.end_frame(world_.tick(), count_changed ? when_count_changes_ : nullptr);
  }

  int round_;
  JellyWorld world_;
  Player player_{world_};
  gpu::NullDevice device_;
  JellyView view_{device_, Quality::high};
  studio::OrbitCamera camera_{camera_settings(false)};
  FrameTimer timer_;
  const char* when_count_changes_ = nullptr;
  int count_ = 1;
  bool has_moved_ = false;
};

int run() {
  for (int round = 0; round < round_count; ++round) {
    Playtime(round).stretch_and_tear();
    Playtime playtime(round);
    playtime.dice();
    if (!playtime.throw_about()) {
      (void)std::fputs("There were never 48 pieces asleep.\n", stderr);
      return 1;
    }
    playtime.merge();
  }
  return 0;
}

}  // namespace
}  // namespace pokeable::jelly

int main() {
  return pokeable::jelly::run();
}
