#include "falling_sand/sim/plugins/trial.h"

#include <array>

#include "falling_sand/sim/materials/catalogue.h"

namespace pokeable::falling_sand {
namespace {

constexpr Point trial_size{32, 32};
/// A script may move only now and then, or only in some places.
constexpr int observed_turns = 16;

}  // namespace

Trial::Trial(std::shared_ptr<const rhai::Program> program, const rhai::Limits& limits)
    : state_(trial_size, 1),
      materials_(built_in_materials(settings_)),
      tiles_(trial_size),
      flood_(trial_size),
      turns_taken_(state_.grid.material.size()),
      runner_(std::move(program), limits) {}

bool Trial::call(std::optional<rhai::FunctionId> function) {
  Scene now = scene();
  const ScriptNames names(materials_, {});
  Hand hand(now, names, turns_taken_);
  runner_.set_context(&hand);
  return runner_.run_top_level() && (!function || runner_.call(*function, {}));
}

Habit Trial::observe_habit(const Script& script) {
  std::vector<Material> list = built_in_materials(settings_);
  const auto own_id = static_cast<MaterialId>(list.size());
  list.push_back(script.material);
  materials_ = Materials(std::move(list));
  const ScriptNames names(materials_, std::array{&script});

  Scene now = scene();
  Hand hand(now, names, turns_taken_);
  runner_.set_context(&hand);
  for (int turn = 0; turn < observed_turns; ++turn) {
    const Point place = trial_size / 4 + Point(turn, turn / 2);
    state_.grid = Grid(trial_size);
    now.put(place, own_id, 0);
    hand.begin_turn(place);
    if (turn == 0 && !runner_.run_top_level()) break;
    const std::array arguments{rhai::Value::of_int(place.x), rhai::Value::of_int(place.y)};
    if (!script.update || !runner_.call(*script.update, arguments)) break;
    if (hand.habit().phase != Phase::still) return hand.habit();
  }
  return {};
}

}  // namespace pokeable::falling_sand
