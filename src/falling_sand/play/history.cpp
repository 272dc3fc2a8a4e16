#include "falling_sand/play/history.h"

#include <utility>

namespace pokeable::falling_sand {
namespace {

/// The lists that this leaves out take a few kilobytes.
std::size_t bytes_of(const State& state) {
  const std::size_t cells = state.grid.material.size() * (sizeof(Cell) + sizeof(Heat));
  const std::size_t gusts = 2 * state.wind.gusts().size() * sizeof(glm::ivec2);
  return cells + gusts + state.debris.capacity * sizeof(Debris) + state.creatures.capacity * sizeof(Creature);
}

}  // namespace

Snapshot snapshot_of(const World& world, bool with_settings) {
  const auto settings = with_settings ? std::optional(world.settings()) : std::nullopt;
  return Snapshot(new Moment{world.state(), world.plugins(), settings});
}

void History::record(Snapshot before) {
  ++changes_;
  future_.clear();
  past_.push_back(std::move(before));
  keep_to_budget();
}

void History::clear() {
  past_.clear();
  future_.clear();
}

std::size_t History::bytes() const {
  std::size_t total = 0;
  for (const Steps* steps : {&past_, &future_}) {
    for (const Snapshot& moment : *steps) {
      total += bytes_of(moment->state);
    }
  }
  return total;
}

void History::travel(World& world, Steps& from, Steps& to) {
  if (from.empty()) return;
  const auto& [state, plugins, settings] = *from.back();
  to.push_back(snapshot_of(world, settings.has_value()));
  if (settings) world.set_settings(*settings);
  world.restore(state, plugins);
  from.pop_back();
  keep_to_budget();
}

void History::keep_to_budget() {
  for (Steps* steps : {&past_, &future_}) {
    while (steps->size() > 1 && bytes() > budget_bytes_) {
      steps->pop_front();
    }
  }
}

}  // namespace pokeable::falling_sand
