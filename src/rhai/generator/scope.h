// The variables in sight at one point of a function, and the slots that they take.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rhai/machine/bytecode.h"

namespace pokeable::rhai {

class Scope {
 public:
  /// What is declared while it lives goes out of sight afterwards.
  class Block {
   public:
    explicit Block(Scope& scope) : scope_(scope), declared_(scope.declared_.size()), slots_(scope.slots_) {}
    ~Block();

   private:
    Scope& scope_;
    std::size_t declared_;
    int slots_;
  };

  int take_slot();
  int most_slots_taken() const { return most_slots_taken_; }

  /// It hides any other of its name.
  void declare(std::string_view name, const Variable& variable);
  std::optional<Variable> find(std::string_view name) const;

 private:
  struct Declaration {
    Variable variable;
    NameTable::iterator namesakes;
  };

  std::vector<Declaration> declared_;
  NameTable names_;
  int slots_ = 0;
  int most_slots_taken_ = 0;
};

}  // namespace pokeable::rhai
