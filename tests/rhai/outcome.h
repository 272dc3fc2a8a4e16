// What comes of a script, as one line of text.
#pragma once

#include <string>
#include <string_view>

#include "rhai/compile.h"
#include "rhai/runner.h"
#include "rhai/values/text.h"

namespace pokeable::rhai {

/// Its value as `debug` shows it, or "refused:LINE:COLUMN: cause", or "failed:LINE:COLUMN: cause".
inline std::string outcome_of(std::string_view source) {
  const Compiled compiled = compile(source, {});
  if (!compiled.program) return describe(compiled.error, "refused");
  Runner runner(compiled.program);
  if (!runner.run_top_level()) return describe(runner.error(), "failed");
  Meter meter({.operations = UINT32_MAX});
  return to_text(meter, runner.result(), TextStyle::debug);
}

inline std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) {
    all += text;
  }
  return all;
}

}  // namespace pokeable::rhai
