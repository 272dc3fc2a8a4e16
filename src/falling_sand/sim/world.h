// A falling-sand world: its state, the rules that it runs under, and all that can be done to it.
//
// The same calls give the same state on every platform, with either engine and any number of threads. A tick
// allocates nothing, unless a script does.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "falling_sand/sim/making/painting.h"
#include "falling_sand/sim/materials/materials.h"
#include "falling_sand/sim/plugins/script_pass.h"
#include "falling_sand/sim/settings.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

inline constexpr int ticks_per_second = 60;
/// A world has at least one cell each way, at most `longest_side`, and at most this many in all.
inline constexpr int most_cells = 2048 * 1152;

bool is_valid_size(Point size);

/// How a tick is worked out. None of this changes its result.
struct Engine {
  /// The plain scalar step, which visits every cell.
  bool is_reference = false;
  bool tiles_sleep = true;
  /// A page always has one.
  int threads = 1;
};

class Scene;

class World {
 public:
  /// All air, at tick 0. The size must be valid.
  explicit World(Point size, std::uint32_t seed = 1, const Settings& settings = {},
                 const Engine& engine = {});
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  void step(int ticks = 1);
  /// A tick of the movement passes alone: nothing reacts, grows, flies or conducts.
  void step_movement();

  const State& state() const { return state_; }
  State snapshot() const { return state_; }
  /// The state may be of any size. Its cells must be of this world's materials, or of these plugins'.
  void restore(const State& state);
  void restore(const State& state, const Plugins& plugins);
  std::uint64_t hash() const { return hash_of(state_); }
  /// Goes up whenever something that can be seen has changed. Heat counts only if asked.
  std::uint64_t revision(bool counts_heat = false) const;

  Point size() const { return state_.grid.size; }
  MaterialId material_at(Point place) const { return state_.grid[place].material; }
  /// The cells of each material, by id, with those in flight.
  std::vector<int> counts() const;
  /// How many tiles the movement passes still visit.
  int awake_tiles() const;

  const Materials& materials() const { return materials_; }
  const Settings& settings() const { return settings_; }
  void set_settings(const Settings& settings);
  /// Returns its id, or nothing when all 255 are taken or a plugin has the next. A world file cannot hold the
  /// material's definition, as it does a plugin's.
  std::optional<MaterialId> add_material(const Material& material);
  const std::vector<Material>& added_materials() const { return added_materials_; }

  /// Their materials are the last in the list.
  const Plugins& plugins() const { return plugins_; }
  /// The cells of each plugin become those of the one that takes its place in the list, or else air. Returns
  /// false, and changes nothing, if there are too few ids.
  bool set_plugins(const Plugins& plugins);
  /// What scripts have printed, and why any have stopped, since the last call.
  std::vector<ScriptMessage> take_script_messages() { return std::exchange(script_messages_, {}); }
  /// How many operations they used in the last tick.
  std::uint64_t script_operations() const { return script_operations_; }

  /// These start again at tick 0: with nothing, and with the seed's landscape.
  void reset(Point size, std::uint32_t seed);
  void generate(std::uint32_t seed);
  /// Removes everything, and keeps the tick.
  void clear();

  // Edits take no ticks, and clip themselves to the world. Painting air erases, creatures and debris too.

  /// Replaces whatever is in the box.
  void fill(MaterialId material, Point corner, Point size);
  /// A round brush along a line, with no gaps. With a radius of 0 it is one cell wide. A solid replaces
  /// whatever is there. What can move takes only air, gases and the liquids that it `displaces`. Fire
  /// takes no liquid, and lights fuel.
  void paint(MaterialId material, Point from, Point to, int radius,
             Displaces displaces = Displaces::lighter_liquids);
  /// Replaces the connected cells that are of the same material as the one at `start`.
  void flood(MaterialId material, Point start);
  /// A gust along the line, as strong as the line is long.
  void blow(Point from, Point to, int radius);
  void call_meteor(Point target);
  /// It rises at the side that is nearer to `place`, and stands about as high.
  void call_tsunami(Point place);
  void call_gamma_ray(int x, int radius);
  /// Returns false if the place is outside the world, or there are too many.
  bool add_creature(Species species, Point place);

 private:
  struct Machinery;

  Scene scene();
  template <typename Edit>
  void edit(Edit apply);
  void move_cells(Scene& now);
  void finish_pass();
  void fit_machinery();
  void rebuild_materials();

  State state_;
  Settings settings_;
  std::vector<Material> added_materials_;
  Plugins plugins_;
  Materials materials_;
  Engine engine_;
  std::unique_ptr<Machinery> machinery_;
  /// Null while there are no plugins.
  std::unique_ptr<ScriptPass> scripts_;
  std::vector<ScriptMessage> script_messages_;
  std::uint64_t script_operations_ = 0;
  std::uint64_t revision_ = 0;
  std::uint64_t heat_revision_ = 0;
};

}  // namespace pokeable::falling_sand
