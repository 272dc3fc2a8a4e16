#include "falling_sand/sim/saving/sections.h"

#include <algorithm>
#include <array>

#include "falling_sand/sim/saving/cell_coding.h"
#include "falling_sand/sim/saving/field_coding.h"
#include "falling_sand/sim/saving/lists.h"
#include "falling_sand/sim/saving/packing.h"
#include "falling_sand/sim/saving/validation.h"
#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand::saving {
namespace {

constexpr std::array known_tags{tag::world,  tag::settings, tag::plugins, tag::materials,
                                tag::actors, tag::cells,    tag::heat,    tag::wind};

Buffer write_outline(const State& state) {
  RecordWriter writer;
  writer.fields(state.grid.size, state.seed, state.tick, state.edits, state.script_progress);
  return std::move(writer).finish();
}

std::string size_in_words(Point size) {
  return std::to_string(size.x) + " by " + std::to_string(size.y) + " cells";
}

/// Each step returns whether all is well so far.
class SectionReader {
 public:
  explicit SectionReader(std::span<const Section> sections) : sections_(sections) {}

  WorldReading read() && {
    if (check_tags() && read_outline() && read_lists() && read_planes() && check_state()) {
      return {.world = std::move(world_)};
    }
    return {.error = std::move(error_)};
  }

 private:
  bool refuse(std::string message) {
    error_ = std::move(message);
    return false;
  }

  BufferView content_of(std::string_view name) const {
    return std::ranges::find(sections_, name, &Section::tag)->content;
  }

  bool check_tags() {
    for (const Section& section : sections_) {
      const bool is_essential = section.tag[0] <= 'Z';
      if (!is_essential || std::ranges::count(known_tags, section.tag) > 0) continue;
      return refuse("This world file is from a newer version of Falling Sand: this one cannot read its " +
                    section.tag + " section.");
    }
    for (const std::string_view name : known_tags) {
      if (std::ranges::count(sections_, name, &Section::tag) > 0) continue;
      return refuse(corruption("it has no " + std::string(name) + " section"));
    }
    return true;
  }

  bool read_outline() {
    RecordReader reader(content_of(tag::world));
    Point size(0);
    std::uint32_t seed = 0;
    reader.fields(size, seed);
    if (size.x < 1 || size.y < 1) return refuse(corruption("it has no size"));
    if (!is_valid_size(size)) {
      return refuse("This world is too large: it is " + size_in_words(size) + ", and the limit is " +
                    std::to_string(longest_side) + " each way and " + std::to_string(most_cells) +
                    " in all.");
    }
    world_.reset(new SavedWorld{State(size, seed)});
    State& state = world_->state;
    reader.fields(state.tick, state.edits, state.script_progress);
    return reader.is_finished() || refuse(corruption("its size, seed and tick cannot be read"));
  }

  template <typename List>
  bool unpack_list(std::string_view name, std::size_t most_bytes, void (*read_list)(RecordReader&, List&),
                   List& list) const {
    const std::optional<Buffer> bytes = unpack(content_of(name), most_bytes);
    if (!bytes) return false;
    RecordReader reader(*bytes);
    read_list(reader, list);
    return reader.is_finished();
  }

  bool read_lists() {
    if (!unpack_list(tag::settings, most_settings_bytes, read_settings, world_->settings))
      return refuse(corruption("its settings cannot be read"));
    if (!unpack_list(tag::plugins, most_plugins_bytes, read_plugins, world_->plugins))
      return refuse(corruption("its plugins cannot be read"));
    if (!unpack_list(tag::materials, most_materials_bytes, read_materials, table_))
      return refuse(corruption("its list of materials cannot be read"));
    if (!unpack_list(tag::actors, most_actors_bytes, read_actors, world_->state))
      return refuse(corruption("its debris, creatures and events cannot be read"));
    return true;
  }

  bool read_planes() {
    State& state = world_->state;
    if (!decode_cells(content_of(tag::cells), table_, state))
      return refuse(corruption("its cells cannot be read"));
    if (!decode_heat(content_of(tag::heat), state.grid)) return refuse(corruption("its heat cannot be read"));
    if (!decode_wind(content_of(tag::wind), state.wind)) return refuse(corruption("its wind cannot be read"));
    return true;
  }

  bool check_state() {
    const MaterialTable own_table = table_of(world_->plugins);
    if (!has_distinct_names(table_) ||
        !has_distinct_names(own_table, own_table.size() - world_->plugins.size()))
      return refuse(corruption("a material has no name of its own"));
    if (std::string error = renumber(world_->state, table_, own_table); !error.empty())
      return refuse(std::move(error));
    const std::string_view fault = find_fault(world_->state);
    return fault.empty() || refuse(corruption(fault));
  }

  std::span<const Section> sections_;
  std::unique_ptr<SavedWorld> world_;
  MaterialTable table_;
  std::string error_;
};

}  // namespace

std::vector<Section> write_sections(const State& state, const Settings& settings,
                                    std::span<const PluginRecord> plugins, const MaterialTable& table) {
  std::vector<Section> sections;
  const auto add = [&](std::string_view name, Buffer content) {
    sections.push_back({std::string(name), std::move(content)});
  };
  add(tag::world, write_outline(state));
  add(tag::settings, pack(write_settings(settings)));
  add(tag::plugins, pack(write_plugins(plugins)));
  add(tag::materials, pack(write_materials(table)));
  add(tag::actors, pack(write_actors(state)));
  add(tag::cells, encode_cells(state, table));
  add(tag::heat, encode_heat(state.grid));
  add(tag::wind, encode_wind(state.wind));
  return sections;
}

WorldReading read_sections(std::span<const Section> sections) {
  return SectionReader(sections).read();
}

}  // namespace pokeable::falling_sand::saving
