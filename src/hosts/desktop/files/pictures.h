// Reads PNG and JPEG pictures, and writes PNG ones.
#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <string_view>

namespace pokeable::desktop {

struct Image {
  glm::ivec2 size{0};
  /// Four bytes for each pixel, in rows from the top.
  std::string rgba;
};

bool is_picture(std::string_view file);

/// It comes upright, however the camera was held, and no larger than a world can show. Its size is checked
/// before anything is decoded. A `Failure` names the cause.
Image decode_picture(std::string_view file);

/// The file has no alpha.
std::string encode_png(const Image& image);

}  // namespace pokeable::desktop
