// The commands that become hooks on window.__toy. docs/hooks.md describes them.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <glm/glm.hpp>
#include <limits>

#include "engine/core/hash.h"
#include "falling_sand/play/world_size.h"
#include "falling_sand/play/world_toy.h"

namespace pokeable::falling_sand {
namespace {

constexpr double longest_step_s = 3600.0;
constexpr std::array species_names{"Ant", "Bird", "Fish"};

int to_cells(double number) {
  return static_cast<int>(std::floor(std::clamp<double>(number, -furthest_cell, furthest_cell)));
}

/// Two arguments, from `index` on.
Point read_pair(CommandArguments& arguments, std::size_t index, const char* first, const char* second) {
  const int x = to_cells(arguments.number(index, first, -furthest_cell, furthest_cell));
  const int y = to_cells(arguments.number(index + 1, second, -furthest_cell, furthest_cell));
  return {x, y};
}

std::vector<Point> read_points(CommandArguments& arguments, std::size_t index) {
  const Value& list = arguments.value(index);
  if (!list.is_array() || list.size() == 0)
    arguments.complain("points must be a list of at least one [x, y]");
  std::vector<Point> points;
  for (const Value& point : list.items()) {
    const Value& x = point.is_object() ? point["x"] : point[0];
    const Value& y = point.is_object() ? point["y"] : point[1];
    if (!x.is_number() || !y.is_number()) {
      arguments.complain("point " + std::to_string(points.size()) + " must be [x, y] or {x, y}");
    }
    points.emplace_back(to_cells(x.number()), to_cells(y.number()));
  }
  return points;
}

MaterialId read_material(CommandArguments& arguments, std::size_t index, const Materials& materials) {
  const Value& name = arguments.value(index);
  if (!name.is_string()) arguments.complain("material must be a name, such as \"Sand\"");
  const std::optional<MaterialId> id = materials.find(name.string());
  if (!id) arguments.complain("unknown material \"" + name.string() + "\"");
  return id.value_or(air);
}

Value describe_counts(const World& world) {
  const std::vector<int> counts = world.counts();
  const std::span<const Material> materials = world.materials().all();
  Value by_name = Value::object();
  for (std::size_t id = 0; id < materials.size(); ++id) {
    by_name.set(materials[id].name, counts[id]);
  }
  return by_name;
}

Value describe_creatures(const World& world) {
  Value list = Value::array();
  for (const Creature& creature : world.state().creatures) {
    const Point cell = cell_of(creature.position);
    const char* kind = species_names[static_cast<std::size_t>(creature.species)];
    list.push(Value::object({{"kind", kind}, {"x", cell.x}, {"y", cell.y}}));
  }
  return list;
}

std::uint64_t hash_of_settings(const Settings& settings) {
  StateHash sum;
  for (const SettingInfo& info : setting_infos()) {
    sum.add(std::bit_cast<std::uint32_t>(info.read(settings)));
  }
  return sum.value();
}

}  // namespace

// A command with no function presses the button of its name.
std::span<const WorldToy::Command> WorldToy::commands() {
  static constexpr auto all = std::to_array<Command>(
      {{.name = "state", .report = &WorldToy::report_state},
       {.name = "inspect", .report = &WorldToy::inspect},
       {.name = "get", .report = &WorldToy::get},
       {.name = "project", .report = &WorldToy::project},
       {"newWorld", &WorldToy::run_new_world},
       {"generate", &WorldToy::run_generate},
       {"stroke", &WorldToy::run_stroke},
       {"fill", &WorldToy::run_fill},
       {"step", &WorldToy::run_step},
       {"seek", &WorldToy::run_seek},
       {.name = "save", .act_and_report = &WorldToy::run_save},
       {.name = "load", .act_and_report = &WorldToy::run_load},
       {.name = "resume", .act_and_report = &WorldToy::run_resume},
       {.name = "ownSettings", .report = &WorldToy::report_own_settings, .is_part_of_opening = true},
       {.name = "loadPlugin", .act_and_report = &WorldToy::run_load_plugin},
       {.name = "loadPicture", .act_and_report = &WorldToy::run_load_picture},
       {.name = "supplyPlugin", .act_and_report = &WorldToy::run_supply_plugin, .is_part_of_opening = true},
       {.name = "pixels", .report = &WorldToy::report_pixels},
       {"removePlugins"},
       {"clear"},
       {"undo"},
       {"redo"},
       {"resetSettings"}});
  return all;
}

std::vector<std::string> WorldToy::command_names() const {
  std::vector<std::string> names(commands().size());
  std::ranges::transform(commands(), names.begin(), &Command::name);
  return names;
}

Result WorldToy::command(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) {
  const Command& known = *std::ranges::find(commands(), name, &Command::name);
  is_opening_ = is_opening_ && known.is_part_of_opening;
  CommandArguments reader(name, arguments, bytes);
  Value report;
  if (known.report != nullptr) {
    report = (this->*known.report)(reader);
  } else if (known.act_and_report != nullptr) {
    report = (this->*known.act_and_report)(reader);
  } else if (known.act != nullptr) {
    (this->*known.act)(reader);
  } else if (may_edit(reader)) {
    press(name);
  }
  follow_world();
  return reader.failure().value_or(report);
}

bool WorldToy::may_edit(CommandArguments& arguments) const {
  if (demo_) arguments.complain("the demo's world cannot be changed; open the page without demo=1");
  return !arguments.failure();
}

Value WorldToy::report_state(CommandArguments& /*arguments*/) const {
  return Value::object({{"tool", controls().tool()->name},
                        {"paused", controls().is_on("paused")},
                        {"width", world_.size().x},
                        {"height", world_.size().y},
                        {"tick", world_.state().tick},
                        {"hash", hexadecimal(world_.hash())},
                        {"counts", describe_counts(world_)},
                        {"creatures", describe_creatures(world_)}});
}

Value WorldToy::inspect(CommandArguments& /*arguments*/) const {
  return Value::object({{"hash", hexadecimal(world_.hash())},
                        {"tick", world_.state().tick},
                        {"settingsHash", hexadecimal(hash_of_settings(world_.settings()))},
                        {"seed", world_.state().seed},
                        {"awake", world_.awake_tiles()},
                        {"debris", world_.state().debris.size()},
                        {"zoom", camera_.zoom()},
                        {"cellSize", camera_.framing().cell_px},
                        {"changes", editor_.history().changes()},
                        {"undoSteps", editor_.history().undo_steps()},
                        {"redoSteps", editor_.history().redo_steps()}});
}

Value WorldToy::get(CommandArguments& arguments) const {
  const Point cell = glm::clamp(read_pair(arguments, 0, "x", "y"), Point(0), world_.size() - 1);
  return world_.materials()[world_.material_at(cell)].name;
}

Value WorldToy::project(CommandArguments& arguments) const {
  const glm::vec2 position = camera_.position_of(glm::vec2(read_pair(arguments, 0, "x", "y")) + 0.5f);
  return Value::array({position.x, position.y});
}

void WorldToy::run_new_world(CommandArguments& arguments) {
  const Point size = clamp_size(read_pair(arguments, 0, "width", "height"));
  if (!may_edit(arguments)) return;
  editor_.forget_history();
  world_.reset(size, options_.seed.value_or(default_seed));
}

void WorldToy::run_generate(CommandArguments& arguments) {
  const double wanted =
      arguments.number_or(seed(), 0, "seed", 0.0, std::numeric_limits<std::uint32_t>::max());
  if (!may_edit(arguments)) return;
  show_value("seed", std::floor(wanted));
  work_button("generate");
}

void WorldToy::run_stroke(CommandArguments& arguments) {
  const std::vector<Point> points = read_points(arguments, 0);
  Brush brush = gestures_.brush();
  brush.radius =
      static_cast<int>(std::lround(arguments.number_or(brush.radius, 1, "radius", 0.0, largest_radius)));
  if (!may_edit(arguments)) return;
  editor_.begin_stroke(brush, points.front());
  for (const Point point : points) {
    editor_.stroke()->move_to(point);
  }
  editor_.release_stroke();
}

void WorldToy::run_fill(CommandArguments& arguments) {
  const MaterialId material = read_material(arguments, 0, world_.materials());
  const Point corner = read_pair(arguments, 1, "x", "y");
  const Point size = glm::max(read_pair(arguments, 3, "width", "height"), 0);
  if (may_edit(arguments)) editor_.change().fill(material, corner, size);
}

void WorldToy::run_step(CommandArguments& arguments) {
  const double ticks =
      std::round(arguments.number_or(1.0, 0, "ticks", 0.0, longest_step_s * ticks_per_second));
  if (arguments.failure()) return;
  if (demo_) {
    seek_demo(demo_time_s_ + ticks / ticks_per_second);
  } else {
    run_ticks(static_cast<int>(ticks));
  }
}

void WorldToy::run_seek(CommandArguments& arguments) {
  if (!demo_) arguments.complain("only the demo has a timeline; open the page with demo=1");
  const double seconds = arguments.number(0, "seconds", 0.0, longest_step_s);
  if (!arguments.failure()) seek_demo(seconds);
}

}  // namespace pokeable::falling_sand
