// Checks scripts against their outcomes.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>

#include "tests/rhai/outcome.h"

namespace pokeable::rhai {

struct Example {
  const char* script;
  const char* outcome;
};

inline void expect_outcomes(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    EXPECT_EQ(outcome_of(example.script), example.outcome) << example.script;
  }
}

inline void expect_outcome_with(std::string_view script, std::string_view words) {
  const std::string outcome = outcome_of(script);
  EXPECT_NE(outcome.find(words), std::string::npos)
      << script.substr(0, 200) << "\ngave " << outcome.substr(0, 200);
}

}  // namespace pokeable::rhai
