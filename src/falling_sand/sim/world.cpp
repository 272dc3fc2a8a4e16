#include "falling_sand/sim/world.h"

#include "falling_sand/sim/air/downdraught.h"
#include "falling_sand/sim/behaviours/trees.h"
#include "falling_sand/sim/creatures/creatures.h"
#include "falling_sand/sim/events/blast.h"
#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/events/gamma_ray.h"
#include "falling_sand/sim/events/meteor.h"
#include "falling_sand/sim/events/tsunami.h"
#include "falling_sand/sim/making/landscape.h"
#include "falling_sand/sim/materials/catalogue.h"
#include "falling_sand/sim/step/leveller.h"
#include "falling_sand/sim/step/passes.h"
#include "falling_sand/sim/step/row_pair.h"

namespace pokeable::falling_sand {

/// All that a tick needs besides the state, made for one size of world.
struct World::Machinery {
  Machinery(const Grid& grid, const Engine& engine)
      : size(grid.size),
        tiles(grid.size),
        flood(grid.size),
        neighbours(grid.size, decltype(State::creatures)::capacity),
        passes(engine.is_reference ? make_reference_passes(grid) : make_fast_passes(grid, engine.threads)) {}

  Point size;
  Tiles tiles;
  Flood flood;
  Neighbours neighbours;
  Leveller leveller;
  std::unique_ptr<Passes> passes;
  /// The tiles' count of changes when the leveller last found nothing to do.
  std::uint64_t level_at = 0;
};

bool is_valid_size(Point size) {
  return size.x >= 1 && size.y >= 1 && size.x <= longest_side && size.y <= longest_side &&
         size.x * size.y <= most_cells;
}

World::World(Point size, std::uint32_t seed, const Settings& settings, const Engine& engine)
    : state_(size, seed), settings_(settings), materials_(built_in_materials(settings)), engine_(engine) {
  fit_machinery();
}

World::~World() = default;

Scene World::scene() {
  return {state_, materials_, settings_, machinery_->tiles, machinery_->flood};
}

void World::fit_machinery() {
  if (!machinery_ || machinery_->size != size()) {
    machinery_.reset();
    machinery_ = std::make_unique<Machinery>(state_.grid, engine_);
  }
  machinery_->tiles.wake_all();
  ++revision_;
}

void World::finish_pass() {
  const Tiles::News news = machinery_->tiles.spread_news();
  revision_ += news.has_changes ? 1 : 0;
  heat_revision_ += news.has_warmth ? 1 : 0;
  if (engine_.is_reference || !engine_.tiles_sleep) machinery_->tiles.wake_all();
}

void World::move_cells(Scene& now) {
  Machinery& machinery = *machinery_;
  // The order alternates, so that neither row of a pair is favoured.
  for (const std::uint32_t turn : {0U, 1U}) {
    machinery.passes->settle(now, static_cast<int>((state_.tick + turn) % 2));
    finish_pass();
  }
  if (now.has_gravity) machinery.passes->fall(now);
  if (settings_.strict_step) unpin_cells(now);
  finish_pass();

  // It would flatten a tsunami.
  const bool is_levellers_turn = now.has_gravity && state_.tsunamis.empty() && !settings_.strict_step &&
                                 state_.tick % Leveller::interval == 0;
  if (!is_levellers_turn || machinery.level_at == machinery.tiles.changes()) return;
  if (!machinery.leveller.level(now)) machinery.level_at = machinery.tiles.changes();
  finish_pass();
}

void World::step_movement() {
  Scene now = scene();
  move_cells(now);
  ++state_.tick;
}

void World::step(int ticks) {
  for (int done = 0; done < ticks; ++done) {
    Scene now = scene();
    script_operations_ = scripts_ ? scripts_->run(now) : 0;
    if (scripts_) finish_pass();
    move_cells(now);
    machinery_->passes->propose_reactions(now);
    machinery_->passes->conduct_heat(now);
    machinery_->passes->apply_reactions(now);

    const bool has_actors = !state_.debris.empty() || !state_.creatures.empty() || !state_.flashes.empty() ||
                            !state_.gamma_rays.empty();
    revision_ += has_actors ? 1 : 0;
    blow_gases_down(now);
    state_.wind.step();
    age_flashes(state_);
    grow_saplings(now);
    roll_tsunamis(now);
    burn_gamma_rays(now);
    fly_debris(now);
    move_creatures(now, machinery_->neighbours);
    finish_pass();
    ++state_.tick;
  }
}

void World::restore(const State& state) {
  state_ = state;
  fit_machinery();
}

void World::restore(const State& state, const Plugins& plugins) {
  if (plugins != plugins_) {
    plugins_ = plugins;
    rebuild_materials();
  }
  restore(state);
}

std::uint64_t World::revision(bool counts_heat) const {
  return revision_ + (counts_heat ? heat_revision_ : 0);
}

std::vector<int> World::counts() const {
  std::vector<int> counts(materials_.all().size());
  for (int y = 0; y < size().y; ++y) {
    const std::span row = std::span(state_.grid.material).subspan(state_.grid.index({0, y}));
    // A run at a time, since adding to the same count for every cell is slow. The wall ends the last.
    for (int x = 0; x < size().x;) {
      const int run = std::countr_one(lane_bits(load_bytes(&row[x]) == row[x]));
      counts[row[x]] += run;
      x += run;
    }
  }
  // What is in flight takes the place of some air, so the counts add up to the world's area.
  for (const Debris& debris : state_.debris) {
    ++counts[debris.cell.material];
    counts[air] = std::max(counts[air] - 1, 0);
  }
  return counts;
}

int World::awake_tiles() const {
  return machinery_->tiles.count_with(duty::fall | duty::settle | duty::settle << 1);
}

void World::rebuild_materials() {
  std::vector<Material> list = built_in_materials(settings_);
  list.insert(list.end(), added_materials_.begin(), added_materials_.end());
  for (const Plugin& plugin : plugins_) {
    list.push_back(plugin.script->material);
  }
  materials_ = Materials(std::move(list));
  scripts_ =
      plugins_.empty() ? nullptr : std::make_unique<ScriptPass>(plugins_, materials_, script_messages_);
  fit_machinery();
}

void World::set_settings(const Settings& settings) {
  settings_ = settings;
  rebuild_materials();
}

std::optional<MaterialId> World::add_material(const Material& material) {
  const std::size_t id = materials_.all().size();
  if (id == wall || !plugins_.empty()) return std::nullopt;
  added_materials_.push_back(material);
  rebuild_materials();
  return static_cast<MaterialId>(id);
}

bool World::set_plugins(const Plugins& plugins) {
  const std::size_t material_count = materials_.all().size() - plugins_.size() + plugins.size();
  if (plugins.size() > most_plugins || material_count > wall) return false;
  plugins_ = plugins;
  Grid& grid = state_.grid;
  for (Index at = 0; at < std::ssize(grid.material); ++at) {
    if (grid.material[at] >= material_count && grid.material[at] != wall) grid.set(at, {});
  }
  state_.debris.update_each([&](const Debris& debris) { return debris.cell.material < material_count; });
  rebuild_materials();
  return true;
}

void World::reset(Point size, std::uint32_t seed) {
  restore(State(size, seed));
}

void World::generate(std::uint32_t seed) {
  reset(size(), seed);
  Scene now = scene();
  paint_landscape(now);
  finish_pass();
}

void World::clear() {
  const std::uint32_t tick = state_.tick;
  reset(size(), state_.seed);
  state_.tick = tick;
}

template <typename Edit>
void World::edit(Edit apply) {
  Scene now = scene();
  Random random = now.dice.stream(Purpose::editing, {static_cast<int>(state_.edits++), 0});
  apply(now, random);
  finish_pass();
  ++revision_;
}

void World::fill(MaterialId material, Point corner, Point size) {
  if (material >= materials_.all().size()) return;
  edit([&](Scene& now, Random& random) { falling_sand::fill(now, material, corner, size, random); });
}

void World::paint(MaterialId material, Point from, Point to, int radius, Displaces displaces) {
  if (material >= materials_.all().size()) return;
  edit([&](Scene& now, Random& random) {
    falling_sand::paint(now, material, from, to, radius, displaces, random);
  });
}

void World::flood(MaterialId material, Point start) {
  if (material >= materials_.all().size()) return;
  edit([&](Scene& now, Random& random) { falling_sand::flood(now, material, start, random); });
}

void World::blow(Point from, Point to, int radius) {
  edit([&](Scene& now, Random& random) { falling_sand::blow(now, from, to, radius, random); });
}

void World::call_meteor(Point target) {
  edit([&](Scene& now, Random& random) { falling_sand::call_meteor(now, target, random); });
}

void World::call_tsunami(Point place) {
  edit(
      [&](Scene& now, Random&) { falling_sand::call_tsunami(now, glm::clamp(place, Point(0), size() - 1)); });
}

void World::call_gamma_ray(int x, int radius) {
  edit([&](Scene& now, Random&) { falling_sand::call_gamma_ray(now, x, radius); });
}

bool World::add_creature(Species species, Point place) {
  bool is_added = false;
  edit([&](Scene& now, Random& random) {
    is_added = falling_sand::add_creature(now, species, place, random);
  });
  return is_added;
}

}  // namespace pokeable::falling_sand
