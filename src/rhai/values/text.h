// Values as text, in the forms that Rhai prints.
#pragma once

#include <string>

#include "rhai/value.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

/// `debug` quotes strings and characters, and shows `()`. The items of arrays and maps always use it.
enum class TextStyle { display, debug };

/// Charges the meter for the work, and stops short if that runs out.
std::string to_text(Meter& meter, const Value& value, TextStyle style = TextStyle::display);

}  // namespace pokeable::rhai
