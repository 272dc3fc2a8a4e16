#include "pokeable/falling_sand.h"

#include <glm/glm.hpp>

#include "engine/core/names.h"
#include "falling_sand/sim/making/flat_picture.h"
#include "falling_sand/sim/saving/keeping.h"
#include "library/arguments.h"

namespace pokeable {
namespace {

using namespace falling_sand;

constexpr int most_threads = 64;

Point to_place(int x, int y) {
  return glm::clamp(Point(x, y), -furthest_cell, furthest_cell);
}

Point valid_size(int width, int height) {
  if (is_valid_size({width, height})) return {width, height};
  throw std::invalid_argument("a world cannot be " + std::to_string(width) + " by " + std::to_string(height));
}

MaterialId material_named(const World& world, std::string_view name) {
  if (const std::optional<MaterialId> id = world.materials().find(name)) return *id;
  throw std::invalid_argument("unknown material \"" + std::string(name) + "\"");
}

}  // namespace

struct FallingSand::Insides {
  Insides(Point size, int threads) : world(size, 1, {}, {.threads = threads}) {}

  World world;
};

FallingSand::FallingSand(int width, int height, int threads)
    : insides_(std::make_unique<Insides>(valid_size(width, height), std::clamp(threads, 1, most_threads))) {}
FallingSand::FallingSand(FallingSand&& other) noexcept = default;
FallingSand& FallingSand::operator=(FallingSand&& other) noexcept = default;
FallingSand::~FallingSand() = default;

void FallingSand::step(int ticks) {
  insides_->world.step(ticks);
}

void FallingSand::generate(std::uint32_t seed) {
  insides_->world.generate(seed);
}

void FallingSand::clear() {
  insides_->world.clear();
}

void FallingSand::set(std::string_view setting, double value) {
  const auto info = std::ranges::find_if(
      setting_infos(), [&](const SettingInfo& each) { return same_name(each.name, setting); });
  if (info == setting_infos().end())
    throw std::invalid_argument("unknown setting \"" + std::string(setting) + "\"");
  Settings settings = insides_->world.settings();
  info->write(settings, static_cast<float>(library::within<double>(value, info->min, info->max, "value")));
  insides_->world.set_settings(settings);
}

void FallingSand::fill(std::string_view material, int x, int y, int width, int height) {
  const auto end = [](int start, int length) {
    return static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{start} + length, -furthest_cell, furthest_cell));
  };
  const Point corner = to_place(x, y);
  const Point size = glm::max(Point(end(x, width), end(y, height)) - corner, 0);
  insides_->world.fill(material_named(insides_->world, material), corner, size);
}

void FallingSand::paint(std::string_view material, int from_x, int from_y, int to_x, int to_y, int radius) {
  insides_->world.paint(material_named(insides_->world, material), to_place(from_x, from_y),
                        to_place(to_x, to_y), std::clamp(radius, 0, largest_radius));
}

void FallingSand::call_meteor(int x, int y) {
  insides_->world.call_meteor(to_place(x, y));
}

std::string FallingSand::load_plugin(std::string_view source, std::string_view file) {
  const auto [plugin, error] = read_plugin(source, file);
  if (!plugin.script) throw std::invalid_argument(error);
  Plugins plugins = insides_->world.plugins();
  if (!add_or_replace(plugins, plugin)) throw std::invalid_argument(no_room_for(plugin));
  insides_->world.set_plugins(plugins);
  return plugin.name();
}

std::vector<FallingSand::Message> FallingSand::take_messages() {
  std::vector<Message> messages;
  for (const ScriptMessage& message : insides_->world.take_script_messages()) {
    messages.push_back({message.is_error, message.text});
  }
  return messages;
}

std::vector<std::uint8_t> FallingSand::save() const {
  return save_world(insides_->world);
}

void FallingSand::load(std::span<const std::uint8_t> file) {
  const OpenedFile opened = open_world_file(file);
  if (!opened.saved) throw std::invalid_argument(opened.error);
  opened.pour_into(insides_->world);
}

int FallingSand::width() const {
  return insides_->world.size().x;
}

int FallingSand::height() const {
  return insides_->world.size().y;
}

std::uint32_t FallingSand::tick() const {
  return insides_->world.state().tick;
}

std::string FallingSand::get(int x, int y) const {
  const World& world = insides_->world;
  return world.materials()[world.material_at(glm::clamp(Point(x, y), Point(0), world.size() - 1))].name;
}

std::map<std::string, int> FallingSand::counts() const {
  const std::vector<int> by_id = insides_->world.counts();
  const std::span<const Material> materials = insides_->world.materials().all();
  std::map<std::string, int> by_name;
  for (std::size_t id = 0; id < materials.size(); ++id) {
    by_name[materials[id].name] = by_id[id];
  }
  return by_name;
}

std::vector<std::uint8_t> FallingSand::pixels() const {
  return flat_picture(insides_->world.state(), insides_->world.materials());
}

std::uint64_t FallingSand::hash() const {
  return insides_->world.hash();
}

}  // namespace pokeable
