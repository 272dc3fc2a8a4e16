// Counts the operations of one call, holds values to their size limits, and records why the call failed.
//
// Code that fails tells the meter and returns `()`. Its caller asks `has_failed()`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "rhai/error.h"
#include "rhai/limits.h"
#include "rhai/value.h"

namespace pokeable::rhai {

using Phrases = std::initializer_list<std::string_view>;

std::string join(Phrases phrases);

class Meter {
 public:
  enum class Failure : std::uint8_t { none, error, thrown, limit };

  explicit Meter(const Limits& limits);

  const Limits& limits() const { return limits_; }

  void start_call() { operations_left_ = allowance_; }
  std::uint64_t operations_used() const { return allowance_ - std::max<std::int64_t>(operations_left_, 0); }

  /// Each of these returns false if the call has failed.
  bool charge(std::uint64_t operations) {
    operations_left_ -= static_cast<std::int64_t>(operations);
    if (operations_left_ < 0) exceed(limits_.operations, "operations in one call");
    return !has_failed();
  }
  /// For reading or copying that much data.
  bool charge_for(const Weight& weight);
  bool check_size(const Weight& weight);

  /// An error that a script may catch. Only the first failure is kept.
  Value fail(Phrases cause);
  Value fail_unknown_function(std::string_view name, std::span<const Value> arguments);
  Value throw_value(const Value& value);
  void exceed(std::uint64_t limit, std::string_view unit);

  bool has_failed() const { return failure_ != Failure::none; }
  Failure failure() const { return failure_; }
  Error& error() { return error_; }
  const Error& error() const { return error_; }
  const Value& thrown() const { return thrown_; }
  void forget_failure();

 private:
  void record(Failure failure, Phrases cause);

  Limits limits_;
  std::int64_t allowance_;
  std::int64_t operations_left_;
  Failure failure_ = Failure::none;
  Error error_;
  Value thrown_;
};

}  // namespace pokeable::rhai
