#include "hosts/desktop/files/pictures.h"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <memory>

#include "hosts/desktop/base/failure.h"

namespace pokeable::desktop {
namespace {

constexpr int channels = 4;
constexpr int alpha_channel = 3;
constexpr int most_megapixels = 100;
constexpr int longest_useful_side = 2048;
constexpr std::string_view png_mark = "\x89PNG";
constexpr std::string_view jpeg_mark = "\xff\xd8\xff";

const unsigned char* data_of(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::size_t offset_of(glm::ivec2 pixel, glm::ivec2 size) {
  return (static_cast<std::size_t>(pixel.y) * size.x + pixel.x) * channels;
}

/// From 1, which is upright, to 8.
int orientation_of(std::string_view file) {
  if (!file.starts_with(jpeg_mark)) return 1;
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(data_of(file), file.size()), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < sizeof(ExifShort)) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Image upright(const Image& stored, int orientation) {
  const bool is_on_its_side = orientation >= 5 && orientation <= 8;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const auto turned = [&](glm::ivec2 pair) { return is_on_its_side ? glm::ivec2(pair.y, pair.x) : pair; };
  Image image{turned(stored.size), stored.rgba};
  for (int y = 0; y < stored.size.y; ++y) {
    for (int x = 0; x < stored.size.x; ++x) {
      const glm::ivec2 flipped{flips_x ? stored.size.x - 1 - x : x, flips_y ? stored.size.y - 1 - y : y};
      std::copy_n(&stored.rgba[offset_of({x, y}, stored.size)], channels,
                  &image.rgba[offset_of(turned(flipped), image.size)]);
    }
  }
  return image;
}

Image shrunk_to_fit(const unsigned char* rgba, glm::ivec2 size) {
  const double scale = std::min(double{longest_useful_side} / std::max(size.x, size.y), 1.0);
  Image image{.size = glm::max(glm::ivec2(glm::round(glm::dvec2(size) * scale)), 1)};
  image.rgba.resize(offset_of({0, image.size.y}, image.size));
  auto* const target = reinterpret_cast<unsigned char*>(image.rgba.data());
  if (image.size == size) {
    std::copy_n(rgba, image.rgba.size(), target);
  } else if (stbir_resize_uint8_srgb(rgba, size.x, size.y, 0, target, image.size.x, image.size.y, 0, channels,
                                     alpha_channel, 0) == 0) {
    throw Failure("There is not enough memory for this picture.");
  }
  return image;
}

}  // namespace

bool is_picture(std::string_view file) {
  return file.starts_with(png_mark) || file.starts_with(jpeg_mark);
}

Image decode_picture(std::string_view file) {
  const auto length = static_cast<int>(file.size());
  glm::ivec2 size{0};
  int stored_channels = 0;
  stbi_info_from_memory(data_of(file), length, &size.x, &size.y, &stored_channels);
  if (static_cast<double>(size.x) * size.y > most_megapixels * 1e6) {
    throw Failure("This picture is " + std::to_string(size.x) + "×" + std::to_string(size.y) +
                  ", and the limit is " + std::to_string(most_megapixels) + " megapixels.");
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(data_of(file), length, &size.x, &size.y, &stored_channels, channels),
      stbi_image_free);
  if (!pixels) throw Failure("This picture is truncated, corrupt or far too large.");
  return upright(shrunk_to_fit(pixels.get(), size), orientation_of(file));
}

std::string encode_png(const Image& image) {
  std::string rgb;
  rgb.reserve(image.rgba.size());
  for (std::size_t first = 0; first < image.rgba.size(); first += channels) {
    rgb.append(image.rgba, first, alpha_channel);
  }
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
  };
  std::string file;
  if (stbi_write_png_to_func(append, &file, image.size.x, image.size.y, alpha_channel, rgb.data(), 0) == 0) {
    throw Failure("There is not enough memory to write the picture.");
  }
  return file;
}

}  // namespace pokeable::desktop
