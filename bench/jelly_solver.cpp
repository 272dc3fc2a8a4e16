// Our side of the comparison in jolt-cube.ts. Prints the medium cube's frame times as it sways on the plate,
// and its volume when held at half its height, as JSON.
#include "bench/frame_timer.h"
#include "tests/jelly/scenes.h"

int main() {
  using namespace pokeable::jelly;
  constexpr int frame_count = 600;
  constexpr int frames_between_shoves = 60;

  const JellyWorld squashed(CubeSize::medium, 1, weightless);
  hold_at_height(squashed.pieces()[0], 0.5f);
  std::printf(R"({"squashedVolume":%.5f,"framesMs":[)", volume_share(squashed));

  JellyWorld world;
  pokeable::FrameTimer timer;
  for (int frame = 0; frame < frame_count; ++frame) {
    if (frame % frames_between_shoves == 0) {
      disturb(world.pieces()[0],
              [](const glm::vec3& at) { return NodeState{at, {1.2f * at.y, 0.0f, 0.0f}}; });
    }
    timer.lap_ms();
    Player(world).wait(1.0f / 60.0f);
    std::printf("%s%.4f", frame == 0 ? "" : ",", timer.lap_ms());
  }
  std::puts("]}");
}
