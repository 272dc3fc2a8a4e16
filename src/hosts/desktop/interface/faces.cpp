#include "hosts/desktop/interface/faces.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <string>

namespace pokeable::desktop {
namespace {

namespace fs = std::filesystem;

/// Files to look for, best first.
using Family = std::array<const char*, 4>;
constexpr Family sans{"LiberationSans-Regular.ttf", "Arial.ttf", "arial.ttf", "DejaVuSans.ttf"};
constexpr Family bold{"LiberationSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf", "DejaVuSans-Bold.ttf"};
constexpr Family italic{"LiberationSerif-Italic.ttf", "Georgia Italic.ttf", "georgiai.ttf",
                        "DejaVuSerif.ttf"};
constexpr Family mono{"LiberationMono-Regular.ttf", "Andale Mono.ttf", "consola.ttf", "DejaVuSansMono.ttf"};
constexpr std::array font_folders{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts",
                                  "C:/Windows/Fonts"};

/// ImGui sizes a font by its line, and CSS by its em.
constexpr float line_per_em = 1.12f;
/// Pairs of first and last. Any face that may show a plugin's name or a file's has Greek and Cyrillic too.
constexpr std::array<ImWchar, 3> ascii{0x20, 0x7e, 0};
constexpr std::array<ImWchar, 5> latin{0x20, 0xff, 0x2010, 0x2027, 0};
constexpr std::array<ImWchar, 9> european{0x20, 0x24f, 0x370, 0x4ff, 0x1e00, 0x1eff, 0x2010, 0x2027, 0};

struct Recipe {
  Face face;
  const Family& family;
  float em;
  const ImWchar* letters;
  float spacing_em = 0.0f;
};

constexpr std::array<Recipe, face_count> recipes{{{Face::body, sans, 13.0f, european.data()},
                                                  {Face::title, italic, 60.0f, ascii.data(), -0.025f},
                                                  {Face::hint, italic, 18.0f, european.data()},
                                                  {Face::heading, bold, 15.0f, latin.data()},
                                                  {Face::strong, bold, 12.0f, latin.data()},
                                                  {Face::tile, bold, 11.0f, latin.data()},
                                                  {Face::capitals, bold, 10.0f, latin.data(), 0.1f},
                                                  {Face::small, sans, 11.5f, european.data()},
                                                  {Face::figure, mono, 20.0f, latin.data()},
                                                  {Face::value, mono, 11.5f, latin.data()},
                                                  {Face::key, mono, 9.5f, latin.data()}}};

/// By their files' names.
std::map<std::string, fs::path> installed_fonts() {
  std::map<std::string, fs::path> fonts;
  for (const char* folder : font_folders) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
      if (entry->is_regular_file(error)) fonts.emplace(entry->path().filename().string(), entry->path());
    }
  }
  return fonts;
}

}  // namespace

std::array<ImFont*, face_count> load_faces(float scale) {
  const std::map<std::string, fs::path> installed = installed_fonts();
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  std::array<ImFont*, face_count> faces{};
  for (const Recipe& recipe : recipes) {
    ImFontConfig config;
    config.SizePixels = std::round(recipe.em * line_per_em * scale);
    config.GlyphRanges = recipe.letters;
    config.GlyphExtraSpacing.x = recipe.spacing_em * recipe.em * scale;
    config.OversampleH = scale < 2.0f ? 3 : 1;
    config.EllipsisChar = 0x2026;
    const auto name =
        std::ranges::find_if(recipe.family, [&](const char* file) { return installed.contains(file); });
    faces[static_cast<std::size_t>(recipe.face)] =
        name == recipe.family.end()
            ? atlas.AddFontDefault(&config)
            : atlas.AddFontFromFileTTF(installed.at(*name).string().c_str(), config.SizePixels, &config);
  }
  return faces;
}

}  // namespace pokeable::desktop
