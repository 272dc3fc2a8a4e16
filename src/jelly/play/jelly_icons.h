// The drawings on Tearable Jelly's tiles.
#pragma once

#include "engine/toy/controls.h"

namespace pokeable::jelly {
namespace icons {

inline constexpr Icon poke{
    .outline =
        "M10 2.5V11a2 2 0 0 0 4 0V2.5 M7 11.5H5.5A2.5 2.5 0 0 0 3 14v4.5A2.5 2.5 0 0 0 5.5 21h13"
        "a2.5 2.5 0 0 0 2.5-2.5V14a2.5 2.5 0 0 0-2.5-2.5H17c-.4 2.8-2.3 4.6-5 4.6s-4.6-1.8-5-4.6z",
    .tint =
        "M7 11.5H5.5A2.5 2.5 0 0 0 3 14v4.5A2.5 2.5 0 0 0 5.5 21h13a2.5 2.5 0 0 0 2.5-2.5V14"
        "a2.5 2.5 0 0 0-2.5-2.5H17c-.4 2.8-2.3 4.6-5 4.6s-4.6-1.8-5-4.6z"};

inline constexpr std::string_view pulled_cube =
    "M5.5 10H9c3.5 0 6-2.3 7.6-5.2a2.3 2.3 0 1 1 2.6 2.6C16.3 9 14 11.5 14 15v3.5"
    "a2.5 2.5 0 0 1-2.5 2.5h-6A2.5 2.5 0 0 1 3 18.5v-6A2.5 2.5 0 0 1 5.5 10z";
inline constexpr Icon stretch{.outline = pulled_cube, .tint = pulled_cube};

}  // namespace icons

}  // namespace pokeable::jelly
