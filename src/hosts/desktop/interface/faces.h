// The interface's type, from the fonts that the system has. Where it has none of them, ImGui's own stands in.
#pragma once

#include <array>
#include <cstdint>

struct ImFont;

namespace pokeable::desktop {

enum class Face : std::uint8_t {
  title,
  hint,
  heading,
  strong,
  tile,
  capitals,
  body,
  small,
  figure,
  value,
  key
};
inline constexpr std::size_t face_count = 11;

/// Adds each to the present ImGui context, sharp at that many pixels to a point. The first is `Face::body`.
std::array<ImFont*, face_count> load_faces(float scale);

}  // namespace pokeable::desktop
