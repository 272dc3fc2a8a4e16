#include "falling_sand/sim/plugins/plugin_info.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/names.h"
#include "falling_sand/sim/materials/catalogue.h"

namespace pokeable::falling_sand {
namespace {

constexpr int most_name_characters = 60;
constexpr std::array<std::string_view, 7> tool_names{"Eraser", "Wind", "Tsunami", "Gamma ray",
                                                     "Ant",    "Bird", "Fish"};

std::optional<int> to_byte(const rhai::Value& value) {
  if (value.is_int()) return static_cast<int>(std::clamp<std::int64_t>(value.as_int(), 0, 255));
  if (!value.is_float() || std::isnan(value.as_float())) return std::nullopt;
  return static_cast<int>(std::round(std::clamp(value.as_float(), 0.0, 255.0)));
}

/// On one line, with single spaces between its words.
std::string tidy_name(std::string_view name) {
  std::string tidied;
  for (const char letter : name) {
    const bool is_blank = static_cast<unsigned char>(letter) <= ' ' || letter == '\x7f';
    if (!is_blank) {
      tidied += letter;
    } else if (!tidied.empty() && tidied.back() != ' ') {
      tidied += ' ';
    }
  }
  if (tidied.ends_with(' ')) tidied.pop_back();
  return tidied;
}

/// Each reader leaves its field alone when the map's is bad, and keeps the first complaint. Sandy ignores a
/// bad value in an optional field, so that is only a warning.
class Fields {
 public:
  explicit Fields(const rhai::Value& map) : map_(map) {}

  void read_name(std::string& name) {
    const rhai::Value* value = map_.find("name");
    if (value != nullptr && value->is_string()) name = tidy_name(value->as_string());
    const auto characters = std::ranges::count_if(name, [](char byte) { return (byte & 0xc0) != 0x80; });
    if (same_name(name, "")) complain("name", "some text, such as \"Slime\"");
    if (characters > most_name_characters) {
      complain("name", "at most " + std::to_string(most_name_characters) + " characters long");
    }
  }

  void read_colour(std::uint32_t& colour, int& alpha) {
    const rhai::Value* value = map_.find("color");
    const auto parts = value != nullptr && value->is_array() ? value->as_array() : std::span<rhai::Value>();
    const bool has_numbers = std::ranges::all_of(parts, [](const auto& part) { return !!to_byte(part); });
    if (parts.size() < 3 || !has_numbers) {
      return complain("color", "[r, g, b] or [r, g, b, a], each from 0 to 255");
    }
    for (const rhai::Value& part : parts.first(3)) {
      colour = colour << 8 | to_byte(part).value_or(0);
    }
    if (parts.size() > 3) alpha = to_byte(parts[3]).value_or(alpha);
  }

  void read_byte(std::string_view key, int& number) {
    const rhai::Value* value = map_.find(key);
    if (value == nullptr) return;
    if (!to_byte(*value)) warn(key, "a number from 0 to 255");
    number = to_byte(*value).value_or(number);
  }

  void read_flag(std::string_view key, bool& flag) {
    const rhai::Value* value = map_.find(key);
    if (value == nullptr) return;
    if (!value->is_bool()) return warn(key, "true or false");
    flag = value->as_bool();
  }

  const std::string& error() const { return error_; }
  const std::string& warning() const { return warning_; }

 private:
  void complain(std::string_view key, const std::string& wanted) {
    if (error_.empty()) error_ = "`" + std::string(key) + "` in `info()` must be " + wanted;
  }

  void warn(std::string_view key, const std::string& wanted) {
    if (warning_.empty())
      warning_ = "`" + std::string(key) + "` in `info()` is ignored, as it is not " + wanted;
  }

  const rhai::Value& map_;
  std::string error_;
  std::string warning_;
};

std::string free_name_for(const std::string& name) {
  const auto is_namesake = [&](std::string_view other) { return same_name(name, other); };
  const bool is_taken = std::ranges::any_of(tool_names, is_namesake) ||
                        std::ranges::any_of(built_in_materials({}), is_namesake, &Material::name);
  return is_taken ? name + " (plugin)" : name;
}

Appearance looks_of(const PluginInfo& info, Phase phase) {
  Appearance looks{.colour = info.colour, .jitter = info.jitter, .glow = info.glows ? 0.5f : 0.0f};
  if (phase == Phase::liquid) looks.finish = info.alpha < 255 ? Finish::clear_liquid : Finish::murky_liquid;
  if (phase == Phase::gas) looks.finish = Finish::vapour;
  looks.shade *= static_cast<float>(info.alpha) / 255.0f * (phase == Phase::gas ? 0.1f : 0.6f);
  return looks;
}

/// What the step does with a cell that a stock movement has handed to it. The hand has already taken the
/// first step, so a gas needs little lift, and a liquid half its speed.
Movement movement_of(const PluginInfo& info, const Habit& habit) {
  if (!info.is_movable) return {};
  constexpr int briskest_spread = 8;
  constexpr float speed_of_free_flow = 4.0f;
  const float flow = std::min(static_cast<float>(habit.speed) / speed_of_free_flow, 1.0f);
  return {.phase = habit.phase,
          .density = static_cast<std::uint8_t>(std::clamp(info.density, 1, immovable - 1)),
          .flow = habit.phase == Phase::liquid ? flow : 1.0f,
          .spread = std::clamp(habit.speed / 2, 1, briskest_spread),
          .rolls = habit.phase == Phase::powder,
          .splash = habit.phase == Phase::liquid ? 0.1f * flow * flow : 0.0f,
          .rise = 0.1f,
          .turbulence = 0.7f,
          .windage = 1.0f};
}

Habitat habitat_of(Phase phase) {
  if (phase == Phase::gas) return Habitat::open;
  return phase == Phase::liquid ? Habitat::mire : Habitat::ground;
}

}  // namespace

InfoReading read_info(const rhai::Value& map) {
  if (!map.is_map()) {
    return {.error = "`info()` must return a map, such as #{ name: \"Slime\", color: [90, 200, 60] }"};
  }
  PluginInfo info;
  Fields fields(map);
  fields.read_name(info.name);
  fields.read_colour(info.colour, info.alpha);
  fields.read_byte("jitter", info.jitter);
  fields.read_byte("density", info.density);
  fields.read_flag("movable", info.is_movable);
  fields.read_flag("glow", info.glows);
  return {info, fields.error(), fields.warning()};
}

Material material_of(const PluginInfo& info, const Habit& habit) {
  // A vapour's tone is its thickness.
  constexpr std::uint8_t thinnest_gas = 170;
  return {.name = free_name_for(info.name),
          .category = Category::plugin,
          .looks = looks_of(info, habit.phase),
          .moves = movement_of(info, habit),
          .habitat = habitat_of(habit.phase),
          .least_tone = habit.phase == Phase::gas ? thinnest_gas : std::uint8_t{0}};
}

}  // namespace pokeable::falling_sand
