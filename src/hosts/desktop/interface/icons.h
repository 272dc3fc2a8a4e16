// The icons that every toy's interface has, and a texture for each icon at each size that is asked for.
#pragma once

#include <cstdint>
#include <map>
#include <tuple>

#include "engine/toy/controls.h"

namespace pokeable::desktop {

namespace icons {

inline constexpr std::string_view speaker_cone = "M3.5 9.5v5h3.8l4.7 4V5.5l-4.7 4z";
inline constexpr Icon speaker{
    "M3.5 9.5v5h3.8l4.7 4V5.5l-4.7 4z M15.5 9a4.2 4.2 0 0 1 0 6 M18.3 6.2a8.2 8.2 0 0 1 0 11.6",
    speaker_cone};
inline constexpr Icon muted_speaker{"M3.5 9.5v5h3.8l4.7 4V5.5l-4.7 4z M16 9.5l5 5 M21 9.5l-5 5",
                                    speaker_cone};
inline constexpr Icon chevron_up{"M7 14.5l5-5 5 5"};
inline constexpr Icon chevron_down{"M7 9.5l5 5 5-5"};
inline constexpr Icon pause{"M9 6v12 M15 6v12"};
inline constexpr Icon play{"M8.5 6.5v11l9-5.5z"};
inline constexpr Icon cross{"M7 7l10 10 M17 7 7 17"};
inline constexpr Icon spark{
    "M12 4c.7 4.8 3.2 7.3 8 8-4.8.7-7.3 3.2-8 8-.7-4.8-3.2-7.3-8-8 4.8-.7 7.3-3.2 8-8z"};
inline constexpr Icon rosette{
    "M12 3a6 6 0 1 1 0 12 6 6 0 0 1 0-12z M9.5 9.2l1.8 1.8 3.2-3.6 M8.6 14 7.5 21l4.5-2.4 4.5 2.4-1.1-7"};
inline constexpr std::string_view folder_shape = "M3.5 6h6l2 2.5h9V19h-17z";
inline constexpr Icon folder{folder_shape, folder_shape};
inline constexpr Icon document{"M6 3.5h8l4 4v13H6z M14 3.5v4h4"};

}  // namespace icons

class IconTextures {
 public:
  IconTextures() = default;
  IconTextures(const IconTextures&) = delete;
  IconTextures& operator=(const IconTextures&) = delete;
  ~IconTextures();

  /// White, with the drawing in its alpha. `stroke` is on the icon's own grid.
  std::uint32_t of(const Icon& icon, int side_pixels, float stroke);

 private:
  std::map<std::tuple<std::string_view, std::string_view, int, float>, std::uint32_t> textures_;
};

}  // namespace pokeable::desktop
