#pragma once

namespace pokeable::rhai {

/// A place in a script. Both count from 1, and the column counts characters.
struct Position {
  int line = 1;
  int column = 1;
};

}  // namespace pokeable::rhai
