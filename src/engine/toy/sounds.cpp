#include "engine/toy/sounds.h"

#include <algorithm>
#include <cmath>

namespace pokeable {

Sounds::Sounds(std::vector<SoundRecipe> recipes) : recipes_(std::move(recipes)), counts_(recipes_.size()) {
  for (SoundRecipe& recipe : recipes_) {
    recipe.most_at_once = recipe.sustained ? 1 : std::max(recipe.most_at_once, 1);
  }
}

void Sounds::play_named(std::string_view name) {
  const auto found = std::ranges::find(recipes_, name, &SoundRecipe::name);
  cue(static_cast<std::size_t>(found - recipes_.begin()), 1.0f);
}

void Sounds::cue(std::size_t recipe, float strength) {
  if (recipe >= recipes_.size() || std::isnan(strength) || strength <= 0.0f) return;
  strength = std::min(strength, 1.0f);
  ++counts_[recipe];

  int waiting = 0;
  SoundCue* weakest = nullptr;
  for (SoundCue& other : cues_) {
    if (other.recipe != recipe) continue;
    ++waiting;
    if (weakest == nullptr || other.strength < weakest->strength) weakest = &other;
  }
  if (waiting < recipes_[recipe].most_at_once) {
    cues_.push_back({recipe, strength});
  } else {
    weakest->strength = std::max(weakest->strength, strength);
  }
}

Value Sounds::counts() const {
  Value counts = Value::object();
  for (std::size_t recipe = 0; recipe < recipes_.size(); ++recipe) {
    counts.set(recipes_[recipe].name, counts_[recipe]);
  }
  return counts;
}

}  // namespace pokeable
