// The pass that gives each cell of a plugin's material its turn, on one thread and before anything else
// moves.
//
// It goes row by row from the floor, and no cell has two turns however it is moved. When the tick's budget of
// operations is spent it stops, and the next tick carries on from there.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "falling_sand/sim/plugins/hand.h"
#include "falling_sand/sim/plugins/plugin.h"
#include "rhai/runner.h"

namespace pokeable::falling_sand {

inline constexpr std::uint64_t script_operations_per_tick = 2'500'000;

/// A line that a script printed, or the error that stopped it.
struct ScriptMessage {
  std::string text;
  bool is_error = false;
};

class ScriptPass {
 public:
  /// The plugins' materials are the last in the list. It marks those that fail as stopped, and adds to the
  /// messages.
  ScriptPass(Plugins& plugins, const Materials& materials, std::vector<ScriptMessage>& messages);

  /// Returns the operations that it used.
  std::uint64_t run(Scene& scene);

 private:
  struct Seat {
    rhai::Runner runner;
    /// Its top level runs again in each tick, since what that asks of the world may have changed.
    bool has_run_top_level = false;
  };

  /// Visits the cells of a row from `first` to `end`, counted along its direction. Returns where it stopped.
  int run_row(Scene& scene, Hand& hand, int height, int first, int end);
  void take_turn(Scene& scene, Hand& hand, Point place);
  bool run_script(std::size_t number, Point place);
  void stop(Scene& scene, std::size_t number);

  Plugins& plugins_;
  std::vector<ScriptMessage>& messages_;
  ScriptNames names_;
  std::vector<Seat> seats_;
  std::vector<std::uint8_t> turns_taken_;
  std::uint64_t operations_ = 0;
};

}  // namespace pokeable::falling_sand
