// The drawings on Kinetic Sand's tiles.
#pragma once

#include "engine/toy/controls.h"

namespace pokeable::kinetic_sand::icons {

inline constexpr Icon knife{
    .outline = "M13.2 8.2 2.6 20.6c5.6-.3 11-3.4 14.7-8.9z M13.2 8.2l4.3-5a1.7 1.7 0 0 1 2.6 2.2l-4.3 5",
    .tint = "M13.2 8.2 2.6 20.6c5.6-.3 11-3.4 14.7-8.9z"};

inline constexpr Icon hand{
    .outline =
        "M8 14V5.5a1.5 1.5 0 0 1 3 0V11V4a1.5 1.5 0 0 1 3 0v7V5.2a1.5 1.5 0 0 1 3 0v6.3V8"
        "a1.5 1.5 0 0 1 3 0v7a6.5 6.5 0 0 1-6.5 6.5h-.8c-2.3 0-3.9-.9-5.2-2.7l-3.7-5.2"
        "a1.5 1.5 0 0 1 2.3-1.9z",
    .tint =
        "M8 14V5.5a1.5 1.5 0 0 1 3 0V4a1.5 1.5 0 0 1 3 0v1.2a1.5 1.5 0 0 1 3 0V8"
        "a1.5 1.5 0 0 1 3 0v7a6.5 6.5 0 0 1-6.5 6.5h-.8c-2.3 0-3.9-.9-5.2-2.7l-3.7-5.2"
        "a1.5 1.5 0 0 1 2.3-1.9z"};

inline constexpr Icon mold{
    .outline =
        "M5 17.5 7 5.3A1.5 1.5 0 0 1 8.5 4h7A1.5 1.5 0 0 1 17 5.3l2 12.2 "
        "M4.5 17.5h15a1.5 1.5 0 0 1 0 3h-15a1.5 1.5 0 0 1 0-3z M10.2 8l-.5 6 M13.8 8l.5 6",
    .tint = "M5 17.5 7 5.3A1.5 1.5 0 0 1 8.5 4h7A1.5 1.5 0 0 1 17 5.3l2 12.2z"};

inline constexpr Icon rake{.outline =
                               "M12 2.5V12 M4.2 12h15.6a1.6 1.6 0 0 1 0 3.2H4.2a1.6 1.6 0 0 1 0-3.2z "
                               "M4.4 15.2V21 M8.2 15.2V21 M12 15.2V21 M15.8 15.2V21 M19.6 15.2V21",
                           .tint = "M4.2 12h15.6a1.6 1.6 0 0 1 0 3.2H4.2a1.6 1.6 0 0 1 0-3.2z"};

inline constexpr Icon roller{
    .outline =
        "M5.2 13.6l8.4-8.4a1.4 1.4 0 0 1 2 0l3.2 3.2a1.4 1.4 0 0 1 0 2l-8.4 8.4"
        "a1.4 1.4 0 0 1-2 0l-3.2-3.2a1.4 1.4 0 0 1 0-2z M17.2 6.8 21 3 M6.8 17.2 3 21",
    .tint =
        "M5.2 13.6l8.4-8.4a1.4 1.4 0 0 1 2 0l3.2 3.2a1.4 1.4 0 0 1 0 2l-8.4 8.4"
        "a1.4 1.4 0 0 1-2 0l-3.2-3.2a1.4 1.4 0 0 1 0-2z"};

constexpr Icon tinted(std::string_view shape) {
  return {.outline = shape, .tint = shape};
}

inline constexpr Icon star =
    tinted("M12 3l2.8 5.9 6.4.8-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4L2.8 9.7l6.4-.8z");

inline constexpr Icon heart =
    tinted("M12 20.2C7 16.8 3 13.3 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 4.3-4 7.8-9 11.2z");

inline constexpr Icon cube{.outline = "M12 3l8 4.3v9.4L12 21l-8-4.3V7.3z M4 7.3l8 4.3 8-4.3 M12 11.6V21",
                           .tint = "M12 3l8 4.3v9.4L12 21l-8-4.3V7.3z"};

inline constexpr Icon castle =
    tinted("M4 20.5V4h3.4v3h2.9V4h3.4v3h2.9V4H20v16.5h-5.5V16a2.5 2.5 0 0 0-5 0v4.5z");

}  // namespace pokeable::kinetic_sand::icons
