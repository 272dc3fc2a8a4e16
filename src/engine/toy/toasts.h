// The short messages that a toy announces. Each also plays the sound named "toast", if the toy has one.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/toy/sounds.h"

namespace pokeable {

class Toasts {
 public:
  // Beyond this many, the oldest leave `recent`. `announce_once` still remembers its own.
  static constexpr std::size_t capacity = 64;

  explicit Toasts(Sounds& sounds) : sounds_(sounds) {}

  void announce(std::string_view text);
  // Once in the life of the toy for each text. Returns whether this was that time.
  bool announce_once(std::string_view text);

  // A toast for a rare feat, which hosts show as a badge.
  void award(std::string_view text);
  bool is_badge(std::string_view text) const;

  // A toast that says what went wrong, which a host may keep up until it has been read.
  void warn(std::string_view text);
  bool is_warning(std::string_view text) const;

  // Oldest first.
  std::span<const std::string> recent() const { return recent_; }
  // Those announced since the last call, for a host to show.
  std::vector<std::string> take_new();
  bool has_new() const { return new_count_ > 0; }

 private:
  Sounds& sounds_;
  std::vector<std::string> recent_;
  std::size_t new_count_ = 0;
  std::vector<std::string> announced_once_;
  std::vector<std::string> badges_;
  std::vector<std::string> warnings_;
};

}  // namespace pokeable
