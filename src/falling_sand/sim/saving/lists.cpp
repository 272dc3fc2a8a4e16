#include "falling_sand/sim/saving/lists.h"

#include <bit>
#include <cmath>

namespace pokeable::falling_sand::saving {
namespace {

constexpr std::size_t most_settings = 1024;

// Each of these lists an actor's fields, for a writer or a reader.

void transfer(auto& stream, Debris& debris) {
  Cell& cell = debris.cell;
  stream.fields(debris.position, debris.velocity, cell.material, cell.weight, cell.motion, cell.tone);
}

void transfer(auto& stream, Creature& creature) {
  auto species = static_cast<std::uint8_t>(creature.species);
  stream.fields(species, creature.nature, creature.position, creature.velocity, creature.facing,
                creature.distress);
  creature.species = static_cast<Species>(species);
}

void transfer(auto& stream, Sapling& tree) {
  stream.fields(tree.foot, tree.nature, tree.height, tree.age);
}

void transfer(auto& stream, Tsunami& wave) {
  stream.fields(wave.front, wave.heading, wave.height, wave.age, wave.loan);
}

void transfer(auto& stream, GammaRay& ray) {
  stream.fields(ray.x, ray.radius, ray.depth, ray.age);
}

void transfer(auto& stream, Flash& flash) {
  stream.fields(flash.centre, flash.radius, flash.age);
}

template <typename Actor, std::size_t Capacity>
void transfer(RecordWriter& writer, const BoundedList<Actor, Capacity>& list) {
  writer.count(list.size());
  for (Actor actor : list) {
    transfer(writer, actor);
  }
}

template <typename Actor, std::size_t Capacity>
void transfer(RecordReader& reader, BoundedList<Actor, Capacity>& list) {
  for (std::size_t left = reader.count(Capacity); left > 0 && !reader.has_failed(); --left) {
    Actor actor{};
    transfer(reader, actor);
    list.add(actor);
  }
}

void transfer_actors(auto& stream, auto& state) {
  transfer(stream, state.debris);
  transfer(stream, state.creatures);
  transfer(stream, state.saplings);
  transfer(stream, state.tsunamis);
  transfer(stream, state.gamma_rays);
  transfer(stream, state.flashes);
}

}  // namespace

Buffer write_settings(const Settings& settings) {
  RecordWriter writer;
  writer.count(setting_infos().size());
  for (const SettingInfo& info : setting_infos()) {
    writer.text(info.name);
    writer.field(std::bit_cast<std::uint32_t>(info.read(settings)));
  }
  return std::move(writer).finish();
}

void read_settings(RecordReader& reader, Settings& settings) {
  const std::span infos = setting_infos();
  std::vector<bool> is_read(infos.size());
  for (std::size_t left = reader.count(most_settings); left > 0; --left) {
    const std::string name = reader.text(most_name_bytes);
    std::uint32_t bits = 0;
    reader.field(bits);
    const auto info = std::ranges::find(infos, name, &SettingInfo::name);
    if (info == infos.end()) continue;
    const auto value = std::bit_cast<float>(bits);
    if (!std::isfinite(value) || is_read[info - infos.begin()]) return reader.fail();
    is_read[info - infos.begin()] = true;
    info->write(settings, value);
  }
}

Buffer write_plugins(std::span<const PluginRecord> plugins) {
  RecordWriter writer;
  writer.count(plugins.size());
  for (const PluginRecord& plugin : plugins) {
    writer.text(plugin.name);
    writer.text(plugin.file);
    writer.text(plugin.source);
    writer.field(static_cast<std::uint8_t>(plugin.is_stopped));
  }
  return std::move(writer).finish();
}

void read_plugins(RecordReader& reader, std::vector<PluginRecord>& plugins) {
  plugins.resize(reader.count(most_plugins));
  for (PluginRecord& plugin : plugins) {
    plugin.name = reader.text(most_name_bytes);
    plugin.file = reader.text(most_name_bytes);
    plugin.source = reader.text(most_plugin_source_bytes);
    std::uint8_t is_stopped = 0;
    reader.field(is_stopped);
    if (is_stopped > 1) reader.fail();
    plugin.is_stopped = is_stopped != 0;
  }
}

Buffer write_materials(const MaterialTable& table) {
  RecordWriter writer;
  writer.count(table.size());
  for (const ListedMaterial& material : table) {
    writer.text(material.name);
    writer.fields(material.least_tone, material.most_tone);
  }
  return std::move(writer).finish();
}

void read_materials(RecordReader& reader, MaterialTable& table) {
  // No material has the wall's number.
  table.resize(reader.count(wall));
  for (ListedMaterial& material : table) {
    material.name = reader.text(most_name_bytes);
    reader.fields(material.least_tone, material.most_tone);
    if (material.least_tone > material.most_tone) reader.fail();
  }
}

Buffer write_actors(const State& state) {
  RecordWriter writer;
  transfer_actors(writer, state);
  return std::move(writer).finish();
}

void read_actors(RecordReader& reader, State& state) {
  transfer_actors(reader, state);
}

}  // namespace pokeable::falling_sand::saving
