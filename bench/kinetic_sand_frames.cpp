// Times simulation and meshing in every 60 Hz frame of each tool's gesture, what follows from it, and the
// rest after.
#include <array>
#include <cstdio>
#include <memory>

#include "bench/frame_timer.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int ticks_per_frame = ticks_per_second / 60;
constexpr float slice_thickness_cm = 3.0f;
constexpr float rest_s = 2.0f;

struct Scene {
  const char* name;
  void (*play)(Player&);
  /// It starts from a collapsed slice, which is not timed.
  bool starts_in_rubble = false;
};

constexpr float brisk_tow_cm_s = 45.0f;

void cut_at_cohesion(Player& player, float cohesion) {
  player.world().material().cohesion = cohesion;
  player.make(lengthwise_cut(slice_thickness_cm));
}

constexpr std::array scenes{
    Scene{"cut at 15 cm/s",
          [](Player& player) { player.make(lengthwise_cut(slice_thickness_cm, slow_cut_cm_s)); }},
    Scene{"cut at 43 cm/s", [](Player& player) { player.make(lengthwise_cut(slice_thickness_cm)); }},
    Scene{"cut in dry sand", [](Player& player) { cut_at_cohesion(player, 0.0f); }},
    Scene{"cut in wet sand", [](Player& player) { cut_at_cohesion(player, 1.0f); }},
    Scene{"hand print", [](Player& player) { player.gestures().press({0.0f, 0.0f}, 1.5f); }},
    Scene{"lift and drop",
          [](Player& player) { player.gestures().lift({5.0f, 0.0f}, std::array{glm::vec2(-5.0f, 10.0f)}); }},
    Scene{"castle on the loaf", [](Player& player) { player.mold(MoldShape::castle, {0.0f, 0.0f}); }},
    Scene{"castle on the bed", [](Player& player) { player.mold(MoldShape::castle, {0.0f, 10.0f}); }},
    Scene{"star imprint", [](Player& player) { player.mold(MoldShape::star, {0.0f, 0.0f}, true); }},
    Scene{"rake at 45 cm/s",
          [](Player& player) { player.rake(spiral({0.0f, 0.0f}, 11.0f, 2.0f, 1.5f), brisk_tow_cm_s); }},
    Scene{
        "roll at 45 cm/s",
        [](Player& player) { player.roll({{-15.0f, 4.0f}, {15.0f, 4.0f}, {-15.0f, 2.0f}}, brisk_tow_cm_s); },
        true},
    Scene{"new block", [](Player& player) { player.world().reset({.loaf_lands = true}); }},
    Scene{"smooth tray",
          [](Player& player) {
            player.world().smooth_tray();
            player.wait(0.1f);
          }},
};

bool play_round(SandWorld& world, int round, const Scene& scene) {
  world.material() = {};
  world.reset({});
  if (scene.starts_in_rubble) {
    Player preparer(world);
    preparer.make(lengthwise_cut(slice_thickness_cm));
    preparer.run_until_asleep();
  }
  world.update_surface(true);
  FrameTimer timer;
  Player player(world, [&] {
    world.step();
    timer.end_step();
    if (world.tick() % ticks_per_frame != 0) return;
    world.update_surface();
    timer.end_frame(world.tick());
  });
  scene.play(player);
  // A molded shape sags for a quarter of a minute, whose easy frames would hide the hard ones.
  constexpr float longest_aftermath_s = 1.0f;
  const bool sags = world.tools().mold().sagging_count() > 0;
  if (sags) {
    player.wait(longest_aftermath_s);
    timer.report(round, scene.name, false);
  }
  if (!player.run_until_asleep()) return false;
  timer.report(round, sags ? "a castle sagging" : scene.name, false);
  player.wait(rest_s);
  timer.report(round, scene.name, true);
  return true;
}

int run() {
  const auto world = std::make_unique<SandWorld>();
  for (int round = 0; round < round_count; ++round) {
    for (const Scene& scene : scenes) {
      if (play_round(*world, round, scene)) continue;
      (void)std::fprintf(stderr, "The sand never fell asleep in the scene \"%s\".\n", scene.name);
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
