#include "rhai/generator/scope.h"

#include <algorithm>

namespace pokeable::rhai {

Scope::Block::~Block() {
  for (; scope_.declared_.size() > declared_; scope_.declared_.pop_back()) {
    scope_.declared_.back().namesakes->second.pop_back();
  }
  scope_.slots_ = slots_;
}

int Scope::take_slot() {
  most_slots_taken_ = std::max(most_slots_taken_, slots_ + 1);
  return slots_++;
}

void Scope::declare(std::string_view name, const Variable& variable) {
  const NameTable::iterator namesakes = names_.try_emplace(std::string(name)).first;
  namesakes->second.push_back(static_cast<int>(declared_.size()));
  declared_.push_back({variable, namesakes});
}

std::optional<Variable> Scope::find(std::string_view name) const {
  const auto namesakes = names_.find(name);
  if (namesakes == names_.end() || namesakes->second.empty()) return std::nullopt;
  return declared_[namesakes->second.back()].variable;
}

}  // namespace pokeable::rhai
