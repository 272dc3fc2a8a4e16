// The commands that become hooks on window.__toy. docs/hooks.md describes them.
#include <algorithm>
#include <array>

#include "engine/studio/camera_commands.h"
#include "kinetic_sand/play/sand_toy.h"
#include "kinetic_sand/sim/measures.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr double longest_step_s = 3600.0;
constexpr double far_cm = 1e4;

}  // namespace

std::span<const SandToy::Command> SandToy::commands() {
  static constexpr std::array<Command, 16> all{{{"state", &SandToy::report_state},
                                                {"inspect", &SandToy::inspect},
                                                {"heightAt", &SandToy::measure_height},
                                                {"project", &SandToy::project},
                                                {"slice", &SandToy::run_slice},
                                                {"step", &SandToy::run_steps},
                                                {"newBlock", &SandToy::run_new_block},
                                                {"seek", &SandToy::seek},
                                                {"setView", &SandToy::set_view},
                                                {"setMold", &SandToy::set_mold},
                                                {"press", &SandToy::run_press},
                                                {"lift", &SandToy::run_lift},
                                                {"mold", &SandToy::run_mold},
                                                {"rake", &SandToy::run_rake},
                                                {"roll", &SandToy::run_roll},
                                                {"smoothTray", &SandToy::run_smooth_tray}}};
  return all;
}

std::vector<std::string> SandToy::command_names() const {
  std::vector<std::string> names;
  for (const Command& known : commands()) {
    names.emplace_back(known.name);
  }
  return names;
}

Result SandToy::command(std::string_view name, const Value& arguments, std::span<const std::byte> /*bytes*/) {
  // A hook is synchronous, so it must see the pointer events that came before it.
  apply_stroke_events();
  Arguments reader(name, arguments);
  return (this->*std::ranges::find(commands(), name, &Command::name)->run)(reader);
}

Result SandToy::report_state(Arguments& /*arguments*/) {
  return Value::object({{"tool", controls().tool()->name},
                        {"paused", controls().is_on("paused")},
                        {"sandVolume", sand_volume_cm3(world_)},
                        {"clumpsFalling", world_.rubble().count(ClumpState::free)},
                        {"dinoFound", world_.dinosaur().is_found()},
                        {"slices", world_.knife().slices()},
                        {"cleanestCut", 100.0 * world_.knife().cleanest_cut()}});
}

Result SandToy::inspect(Arguments& /*arguments*/) {
  world_.update_unposed_surface(true);
  const Mass mass = mass_by_colour(world_);
  const glm::vec3 dinosaur_cm = world_.dinosaur().position_cm();
  const bool has_dinosaur = world_.dinosaur().stage() != Dinosaur::Stage::absent;
  const Value dinosaur =
      has_dinosaur ? Value::object({{"x", dinosaur_cm.x}, {"y", dinosaur_cm.y}, {"z", dinosaur_cm.z}})
                   : Value();
  return Value::object({{"hash", hexadecimal(state_hash(world_))},
                        {"tick", world_.tick()},
                        {"awake", world_.awake_count()},
                        {"massByColour", Value::array({mass.x, mass.y, mass.z, mass.w})},
                        {"meshVolume", drawn_volume_cm3(world_)},
                        {"disturbed", 100.0 * disturbed_share(world_)},
                        {"outsideTray", mass_outside_tray(world_)},
                        {"cellSize", cell_cm},
                        {"dino", dinosaur}});
}

Result SandToy::measure_height(Arguments& arguments) {
  const double x = arguments.number(0, "x", -far_cm, far_cm);
  const double z = arguments.number(1, "z", -far_cm, far_cm);
  return arguments.failure().value_or(Value(height_at(world_, {x, z})));
}

Result SandToy::project(Arguments& arguments) {
  return studio::project_command(camera_, arguments);
}

Result SandToy::run_steps(Arguments& arguments) {
  const double seconds = arguments.number(0, "seconds", 0.0, longest_step_s);
  if (arguments.failure()) return *arguments.failure();
  if (demo_) {
    demo_time_s_ += seconds;
    demo_->seek(demo_time_s_);
  } else {
    owed_ticks_.add(seconds, ticks_per_second);
    while (owed_ticks_.take_tick()) {
      tool_pointer_.pass_time(tick_s);
      step_world();
      hand_.animate(tick_s);
    }
  }
  scene_moved_ = true;
  return {};
}

Result SandToy::run_new_block(Arguments& /*arguments*/) {
  return press("newBlock");
}

Result SandToy::set_mold(Arguments& arguments) {
  return set("mold", arguments.value(0));
}

Result SandToy::seek(Arguments& arguments) {
  const double seconds = arguments.number(0, "seconds", 0.0, longest_step_s);
  if (!demo_) arguments.complain("only the demo has a timeline; open the page with demo=1");
  if (arguments.failure()) return *arguments.failure();
  demo_time_s_ = seconds;
  demo_->seek(demo_time_s_);
  scene_moved_ = true;
  return {};
}

Result SandToy::set_view(Arguments& arguments) {
  camera_moved_ = true;
  return studio::set_view_command(camera_, arguments, at_height(tray_half_size_cm, cells_y * cell_cm));
}

}  // namespace pokeable::kinetic_sand
