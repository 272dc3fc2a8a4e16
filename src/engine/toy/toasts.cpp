#include "engine/toy/toasts.h"

#include <algorithm>
#include <utility>

namespace pokeable {

void Toasts::announce(std::string_view text) {
  recent_.emplace_back(text);
  if (recent_.size() > capacity) recent_.erase(recent_.begin());
  new_count_ = std::min(new_count_ + 1, capacity);
  sounds_.play_named("toast");
}

bool Toasts::announce_once(std::string_view text) {
  if (std::ranges::find(announced_once_, text) != announced_once_.end()) return false;
  announced_once_.emplace_back(text);
  announce(text);
  return true;
}

void Toasts::award(std::string_view text) {
  if (!is_badge(text)) badges_.emplace_back(text);
  announce(text);
}

bool Toasts::is_badge(std::string_view text) const {
  return std::ranges::find(badges_, text) != badges_.end();
}

void Toasts::warn(std::string_view text) {
  warnings_.emplace_back(text);
  if (warnings_.size() > capacity) warnings_.erase(warnings_.begin());
  announce(text);
}

bool Toasts::is_warning(std::string_view text) const {
  return std::ranges::find(warnings_, text) != warnings_.end();
}

std::vector<std::string> Toasts::take_new() {
  const std::span<const std::string> fresh = recent().last(std::exchange(new_count_, 0));
  return {fresh.begin(), fresh.end()};
}

}  // namespace pokeable
