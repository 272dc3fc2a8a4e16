// A small empty world in which a script is tried before it joins a real one, so that nothing it does there
// matters, and what is learnt depends on its source alone.
#pragma once

#include "falling_sand/sim/plugins/hand.h"
#include "falling_sand/sim/plugins/plugin.h"
#include "rhai/runner.h"

namespace pokeable::falling_sand {

class Trial {
 public:
  explicit Trial(std::shared_ptr<const rhai::Program> program, const rhai::Limits& limits = {});

  /// Runs the top level, and then any function with no parameters. The runner has the result or the error.
  bool call(std::optional<rhai::FunctionId> function);
  /// The stock movement that the script gives a lone cell in mid-air. An error is left for the real world to
  /// report.
  Habit observe_habit(const Script& script);

  rhai::Runner& runner() { return runner_; }

 private:
  Scene scene() { return {state_, materials_, settings_, tiles_, flood_}; }

  State state_;
  Settings settings_;
  Materials materials_;
  Tiles tiles_;
  Flood flood_;
  std::vector<std::uint8_t> turns_taken_;
  rhai::Runner runner_;
};

}  // namespace pokeable::falling_sand
