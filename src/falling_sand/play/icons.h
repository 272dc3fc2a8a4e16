// The drawings on Falling Sand's card.
#pragma once

#include "engine/toy/controls.h"

namespace pokeable::falling_sand::icons {

inline constexpr Icon eraser{
    .outline =
        "M8.5 20 3.6 15a1.6 1.6 0 0 1 0-2.2l9-9a1.6 1.6 0 0 1 2.3 0l5.5 5.5a1.6 1.6 0 0 1 0 2.2L12 20z "
        "M8 8.5l7.7 7.7 M12 20h8.5",
    .tint = "M8 8.5l5.7-5.2 7.2 7.1-5.2 5.8z"};

inline constexpr Icon wind{.outline =
                               "M2.5 8.5H12a2.7 2.7 0 1 0-2.6-3.4 M2.5 12.5h16a2.9 2.9 0 1 0-2.8-3.7 M4.5 "
                               "16.5h9a2.6 2.6 0 1 1-2.5 3.3"};

inline constexpr Icon meteor{
    .outline = "M8.5 10.5a5 5 0 1 1 0 10 5 5 0 0 1 0-10z M14 10l7-7 M9.5 7l4-4 M17 14.5l4-4",
    .tint = "M8.5 10.5a5 5 0 1 1 0 10 5 5 0 0 1 0-10z"};

inline constexpr Icon tsunami{
    .outline = "M2.5 20C6 18 5.5 4.5 14 4.5c3.2 0 5.3 1.8 5.8 4.3-3.3-1.6-6.3.4-6.3 4 0 3.8 3.5 6.2 8 7.2z",
    .tint = "M2.5 20C6 18 5.5 4.5 14 4.5c3.2 0 5.3 1.8 5.8 4.3-3.3-1.6-6.3.4-6.3 4 0 3.8 3.5 6.2 8 7.2z"};

inline constexpr Icon gamma_ray{
    .outline = "M9.5 2.5V16 M14.5 2.5V16 M3 20.5h18 M6 16.5l-2.5-3 M18 16.5l2.5-3",
    .tint = "M9.5 2.5h5v18h-5z"};

inline constexpr Icon ant{.outline =
                              "M5.5 9.5a3.2 2.7 0 1 1 0 5.4 3.2 2.7 0 0 1 0-5.4z M8.7 12.2h7.6 "
                              "M18.7 8.6a2.4 2.4 0 1 1 0 4.8 2.4 2.4 0 0 1 0-4.8z "
                              "M11 12.5 8.5 19 M12.5 12.5V19 M14 12.5l3 6.5 M19 8.5l.5-3 2.5-1",
                          .tint = "M5.5 9.5a3.2 2.7 0 1 1 0 5.4 3.2 2.7 0 0 1 0-5.4z"};

inline constexpr Icon bird{.outline = "M2 10.5C6 6.5 10.5 8.5 12 15c1.5-6.5 6-8.5 10-4.5"};

inline constexpr Icon fish{.outline = "M6.5 12c3.5-7 11-7 15 0-4 7-11.5 7-15 0z M6.5 12l-4-4v8z M17 11v.1",
                           .tint = "M6.5 12c3.5-7 11-7 15 0-4 7-11.5 7-15 0z"};

inline constexpr Icon freehand{.outline = "M3.5 16c3-7 6-11 7.5-9.5S7.5 16 10 17.5s5.5-7 7.5-6 .5 5 3 5"};
inline constexpr Icon line{.outline = "M5 19 19 5"};
inline constexpr Icon box{.outline = "M4.5 6h15v12h-15z", .tint = "M4.5 6h15v12h-15z"};
inline constexpr Icon flood{
    .outline = "M7.5 3l10 9.5-7 7-7-7L10 5.5 M3.5 12.5h14 M20 16c2.5 3 1.3 4.5 0 4.5S17.5 19 20 16z",
    .tint = "M3.5 12.5h14l-7 7z"};

inline constexpr Icon undo{.outline = "M8.5 5 4 9.5 8.5 14 M4 9.5h10.5a5 5 0 0 1 0 10H10"};
inline constexpr Icon redo{.outline = "M15.5 5 20 9.5 15.5 14 M20 9.5H9.5a5 5 0 0 0 0 10H14"};
inline constexpr Icon step{.outline = "M6 6v12l9-6z M18.5 6v12", .tint = "M6 6v12l9-6z"};
inline constexpr Icon heat{.outline = "M9.8 14V5.2a2.2 2.2 0 0 1 4.4 0V14a4 4 0 1 1-4.4 0z M12 9v8",
                           .tint = "M14.2 14a4 4 0 1 1-4.4 0z"};
inline constexpr Icon whole{.outline = "M4 9V5h4 M16 5h4v4 M20 15v4h-4 M8 19H4v-4"};

}  // namespace pokeable::falling_sand::icons
