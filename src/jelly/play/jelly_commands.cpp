// The commands that become hooks on window.__toy. docs/hooks.md describes them.
#include <algorithm>
#include <array>

#include "engine/studio/camera_commands.h"
#include "jelly/play/jelly_toy.h"
#include "jelly/sim/measures.h"
#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

constexpr double longest_step_s = 3600.0;

Value describe(const Piece& piece, const JellyWorld& world, const studio::OrbitCamera& camera) {
  const Motion& motion = piece.body.motion();
  const auto [lowest, highest] = std::ranges::minmax(piece.drawn_vertices(), {}, &glm::vec3::y);
  return Value::object({{"volume", 100.0 * motion.volume / world.first_volume()},
                        {"centre", Value::array({motion.centre.x, motion.centre.y, motion.centre.z})},
                        {"lowest", lowest.y},
                        {"highest", highest.y},
                        {"screen", studio::to_value(camera.project(motion.centre))}});
}

}  // namespace

std::span<const JellyToy::Command> JellyToy::commands() {
  static constexpr auto all = std::to_array<Command>({{"state", &JellyToy::report_state},
                                                      {"inspect", &JellyToy::inspect},
                                                      {"project", &JellyToy::project},
                                                      {"step", &JellyToy::run_steps},
                                                      {"seek", &JellyToy::seek},
                                                      {"setView", &JellyToy::set_view},
                                                      {"poke", &JellyToy::run_poke},
                                                      {"drag", &JellyToy::run_drag},
                                                      {"cut", &JellyToy::run_cut},
                                                      {"fling", &JellyToy::run_fling},
                                                      {"reset", &JellyToy::run_reset}});
  return all;
}

std::vector<std::string> JellyToy::command_names() const {
  std::vector<std::string> names;
  for (const Command& known : commands()) {
    names.emplace_back(known.name);
  }
  return names;
}

Result JellyToy::command(std::string_view name, const Value& arguments,
                         std::span<const std::byte> /*bytes*/) {
  // A hook is synchronous, so it must see the pointer events that came before it.
  apply_stroke_events();
  CommandArguments reader(name, arguments);
  return (this->*std::ranges::find(commands(), name, &Command::name)->run)(reader);
}

Result JellyToy::report_state(CommandArguments& /*arguments*/) {
  Value sizes = Value::array();
  for (const auto& piece : world_.pieces()) {
    sizes.push(100.0 * piece->body.rest_volume() / world_.first_volume());
  }
  // The host fills in the back end.
  return Value::object({{"backend", Value()},
                        {"tool", controls().tool()->name},
                        {"paused", controls().is_on("paused")},
                        {"pieces", world_.piece_count()},
                        {"pieceSizes", sizes},
                        {"bondsBroken", world_.bonds_broken()},
                        {"volume", 100.0 * volume_share(world_)},
                        {"maxStretch", 100.0 * largest_strain(world_)},
                        {"kinetic", kinetic_energy(world_)},
                        {"busy", world_.is_busy()}});
}

Result JellyToy::inspect(CommandArguments& /*arguments*/) {
  Value pieces = Value::array();
  for (const auto& piece : world_.pieces()) {
    pieces.push(describe(*piece, world_, camera_));
  }
  return Value::object({{"hash", hexadecimal(state_hash(world_))},
                        {"tick", world_.tick()},
                        {"invertedCells", inverted_cells(world_)},
                        {"openEdges", open_edges(world_)},
                        {"strands", world_.rips().strands().all().size()},
                        {"pieces", pieces}});
}

Result JellyToy::project(CommandArguments& arguments) {
  return studio::project_command(camera_, arguments);
}

Result JellyToy::run_steps(CommandArguments& arguments) {
  const double seconds = arguments.number(0, "seconds", 0.0, longest_step_s);
  if (arguments.failure()) return *arguments.failure();
  if (demo_) {
    seek_demo(demo_time_s_ + seconds);
    return {};
  }
  owed_ticks_.add(seconds, ticks_per_second);
  while (owed_ticks_.take_tick()) {
    step_world();
  }
  return {};
}

Result JellyToy::seek(CommandArguments& arguments) {
  const double seconds = arguments.number(0, "seconds", 0.0, longest_step_s);
  if (!demo_) arguments.complain("only the demo has a timeline; open the page with demo=1");
  if (arguments.failure()) return *arguments.failure();
  seek_demo(seconds);
  return {};
}

Result JellyToy::set_view(CommandArguments& arguments) {
  camera_moved_ = true;
  return studio::set_view_command(camera_, arguments, glm::vec3(table_radius));
}

}  // namespace pokeable::jelly
