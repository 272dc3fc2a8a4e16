#include "falling_sand/sim/plugins/script_pass.h"

#include <algorithm>
#include <array>

namespace pokeable::falling_sand {
namespace {

/// In operations: what a turn costs before its script does anything.
constexpr std::uint64_t turn_cost = 6;
/// Lines that are printed while this many wait are dropped.
constexpr std::size_t most_waiting_lines = 32;

std::vector<const Script*> scripts_of(const Plugins& plugins) {
  std::vector<const Script*> scripts(plugins.size());
  std::ranges::transform(plugins, scripts.begin(), [](const Plugin& plugin) { return plugin.script.get(); });
  return scripts;
}

bool has_scripted_cell(const Grid& grid, int y, MaterialId first_plugin) {
  for (int x = 0; x < grid.size.x; x += byte_lane_count) {
    const Bytes ids = load_bytes(&grid.material[grid.index({x, y})]);
    if (any_byte(ids >= first_plugin && ids != wall)) return true;
  }
  return false;
}

/// A cell may have been made by an earlier version of its plugin, or before that stopped.
void give_weight(Scene& scene, Point place, std::uint8_t weight) {
  const Cell cell = scene.grid.cell(scene.grid.index(place));
  if (cell.weight != weight) scene.put(place, {cell.material, weight, motion::of(Phase::still), cell.tone});
}

}  // namespace

ScriptPass::ScriptPass(Plugins& plugins, const Materials& materials, std::vector<ScriptMessage>& messages)
    : plugins_(plugins), messages_(messages), names_(materials, scripts_of(plugins)) {
  for (const Plugin& plugin : plugins) {
    seats_.push_back({rhai::Runner(plugin.script->program)});
    seats_.back().runner.on_print([&messages](std::string_view line) {
      if (messages.size() < most_waiting_lines) messages.push_back({std::string(line)});
    });
  }
}

std::uint64_t ScriptPass::run(Scene& scene) {
  turns_taken_.assign(scene.grid.material.size(), 0);
  operations_ = 0;
  Hand hand(scene, names_, turns_taken_);
  for (Seat& seat : seats_) {
    seat.runner.set_context(&hand);
    seat.has_run_top_level = false;
  }

  // The row in which it starts comes twice: its end first, and its start last.
  const Point size = scene.grid.size;
  const int progress = std::exchange(scene.state.script_progress, 0);
  for (int row = 0; row <= size.y; ++row) {
    const int height = (progress / size.x + row) % size.y;
    const int end = row == size.y ? progress % size.x : size.x;
    const int reached = run_row(scene, hand, height, row == 0 ? progress % size.x : 0, end);
    if (reached == end) continue;
    scene.state.script_progress = height * size.x + reached;
    break;
  }
  return operations_;
}

int ScriptPass::run_row(Scene& scene, Hand& hand, int height, int first, int end) {
  const Grid& grid = scene.grid;
  const int y = scene.down.y > 0 ? grid.size.y - 1 - height : height;
  if (!has_scripted_cell(grid, y, names_.first_plugin())) return end;
  const bool from_left = (scene.dice.bits(Purpose::scripting, {-1, y}) & 1U) != 0;
  for (int count = first; count < end; ++count) {
    const Point place(from_left ? count : grid.size.x - 1 - count, y);
    const Index at = grid.index(place);
    if (grid.material[at] < names_.first_plugin() || turns_taken_[at] != 0) continue;
    if (operations_ >= script_operations_per_tick) return count;
    take_turn(scene, hand, place);
  }
  return end;
}

void ScriptPass::take_turn(Scene& scene, Hand& hand, Point place) {
  const MaterialId material = scene.id_at(place);
  const std::size_t number = material - names_.first_plugin();
  if (plugins_[number].is_stopped) return give_weight(scene, place, immovable);
  give_weight(scene, place, scene.materials[material].moves.density);
  hand.begin_turn(place);
  const bool has_failed = !run_script(number, place);
  hand.end_turn();
  operations_ += turn_cost + hand.take_work();
  if (has_failed) stop(scene, number);
}

bool ScriptPass::run_script(std::size_t number, Point place) {
  const std::optional<rhai::FunctionId> update = plugins_[number].script->update;
  if (!update) return true;
  Seat& seat = seats_[number];
  if (!std::exchange(seat.has_run_top_level, true)) {
    const bool has_run = seat.runner.run_top_level();
    operations_ += seat.runner.operations();
    if (!has_run) return false;
  }
  const std::array arguments{rhai::Value::of_int(place.x), rhai::Value::of_int(place.y)};
  const bool has_run = seat.runner.call(*update, arguments);
  operations_ += seat.runner.operations();
  return has_run;
}

void ScriptPass::stop(Scene& scene, std::size_t number) {
  Plugin& plugin = plugins_[number];
  plugin.is_stopped = true;
  const std::string cause = rhai::describe(seats_[number].runner.error(), plugin.script->file);
  messages_.push_back({plugin.name() + " has stopped. " + cause, true});
  for (int y = 0; y < scene.grid.size.y; ++y) {
    for (int x = 0; x < scene.grid.size.x; ++x) {
      if (scene.id_at({x, y}) == names_.first_plugin() + number) give_weight(scene, {x, y}, immovable);
    }
  }
}

}  // namespace pokeable::falling_sand
