// Rhai's standard library, a file for each subject. docs/rhai.md lists it.
#pragma once

#include <span>
#include <string_view>

#include "rhai/library/built_in.h"

namespace pokeable::rhai {

std::span<const BuiltIn> general_functions();
std::span<const BuiltIn> number_functions();
std::span<const BuiltIn> string_functions();
std::span<const BuiltIn> array_functions();
/// The functions of arrays that call back into the script.
std::span<const BuiltIn> visiting_functions();
std::span<const BuiltIn> map_functions();

/// Whether Rhai has a function of that name and this library has not.
bool is_left_out(std::string_view name);

}  // namespace pokeable::rhai
