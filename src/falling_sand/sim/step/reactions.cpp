#include "falling_sand/sim/step/reactions.h"

#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/step/mobility.h"
#include "falling_sand/sim/step/turns.h"

namespace pokeable::falling_sand {
namespace {

// A deed is a byte. A reaction's holds its number and its side, and a change's holds its number.
constexpr std::uint8_t no_deed = 0;
constexpr std::uint8_t splash_deed = 1;
constexpr std::uint8_t change_deed = 0x40;
constexpr std::uint8_t reaction_deed = 0x80;

/// From this speed, a landing may splash.
constexpr std::uint8_t splashing_speed = 7;

bool allows_splashes(const Scene& scene) {
  return scene.has_gravity && !scene.settings.strict_step;
}

template <typename Byte>
auto has_landed_hard(BodyPlanes planes, Index at, int row_below) {
  const Bodies<Byte> below = planes.at<Byte>(at + row_below);
  return planes.at<Byte>(at).speed() >= splashing_speed && !below.is_open() &&
         below.speed() <= creeping_speed && planes.at<Byte>(at - row_below).is_open();
}

/// `roll` has already thinned out the changes that need no heat, which lets sixteen cells be passed over at
/// once.
std::uint8_t choose_change(const Scene& scene, Index at, std::uint8_t roll, Random& random) {
  const MaterialId id = scene.grid.material[at];
  const std::uint8_t thinning = scene.materials.tables().change_odds[id];
  float draw = roll < thinning ? random.unit() * static_cast<float>(thinning) / 255.0f : 2.0f;
  const std::vector<Change>& changes = scene.materials[id].changes;
  for (std::size_t number = 0; number < changes.size(); ++number) {
    const Change& change = changes[number];
    if (!change.above_celsius) draw -= change.chance;
    const bool happens = change.above_celsius ? scene.grid.heat[at] > heat_of(*change.above_celsius) &&
                                                    random.chance(change.chance)
                                              : draw < 0.0f;
    if (happens) return static_cast<std::uint8_t>(change_deed | number);
  }
  return no_deed;
}

[[gnu::always_inline]] inline void transform(Scene& scene, Point place, MaterialId result, Random& random) {
  if (result != same) scene.put(place, result, random);
}

}  // namespace

bool Proposals::propose(const Scene& scene, Point place) {
  return propose(scene, place, {.roll = scene.dice.rolls(Purpose::changing, place.y)[place.x]});
}

[[gnu::always_inline]] inline bool Proposals::propose(const Scene& scene, Point place,
                                                      const Prospects& prospects) {
  const Grid& grid = scene.grid;
  const MaterialTables& tables = scene.materials.tables();
  const Index at = grid.index(place);
  const MaterialId id = grid.material[at];
  Random random = scene.dice.stream(Purpose::reacting, place);
  std::uint8_t deed = no_deed;
  bool could_react = false;

  if (tables.kin[id] != 0) {
    // The sides are tried from any of them, and either way round.
    const std::uint32_t order = random.bits();
    for (std::uint32_t turn = 0; prospects.may_react && turn < sides.size() && deed == no_deed; ++turn) {
      const std::uint32_t side = ((order & 4U) != 0 ? order + turn : order - turn) % sides.size();
      const MaterialId other = grid.material[at + sides[side].x + sides[side].y * grid.stride];
      const std::optional<int> number = scene.materials.reaction_between(id, other);
      if (!number || other == id) continue;
      could_react = true;
      if (random.chance(scene.materials[id].reactions[*number].chance))
        deed = reaction_deed | *number << 2 | side;
    }
  }
  const std::uint8_t roll = prospects.roll;
  if (deed == no_deed) deed = choose_change(scene, at, roll, random);

  const int row_below = scene.down.y * grid.stride;
  if (prospects.may_splash && deed == no_deed && allows_splashes(scene) &&
      has_landed_hard<std::uint8_t>(BodyPlanes(grid), at, row_below)) {
    if (roll < std::max(tables.splash[id], tables.splash[grid.material[at + row_below]])) deed = splash_deed;
  }
  deeds_[at] = deed;
  agents_[at] = id;
  return could_react;
}

[[gnu::always_inline]] inline std::uint8_t Proposals::propose_strip(const Scene& scene, Point first,
                                                                    const std::uint8_t* rolls, bool is_warm) {
  const Grid& grid = scene.grid;
  const Index at = grid.index(first);
  const MaterialId* const cells = &grid.material[at];
  const Bytes ids = load_bytes(cells);
  if (!is_warm && !any_byte(ids != air)) return 0;
  const MaterialTables& tables = scene.materials.tables();
  const int row_below = scene.down.y * grid.stride;
  SignedBytes candidates{};
  SignedBytes may_react{};
  std::uint8_t duties = 0;

  if (any_byte(tables.is_active[ids] != 0)) {
    const Bytes kins = tables.kin[ids];
    if (any_byte(kins != 0)) {
      const auto partners_of = [&](int offset) {
        const Bytes others = load_bytes(cells + offset);
        return masked(tables.partners[others], others != ids);
      };
      may_react =
          (kins & (partners_of(-1) | partners_of(1) | partners_of(-row_below) | partners_of(row_below))) != 0;
    }
    const Bytes change_odds = tables.change_odds[ids];
    candidates = may_react || load_bytes(rolls) < change_odds;
    if (any_byte(change_odds != 0)) duties |= duty::react;
    if (any_byte(tables.is_source[ids] != 0)) duties |= duty::conduct;
  }
  if (is_warm) {
    const auto steps = [&](int lane) {
      return lane_max(load_lanes<Shorts>(&grid.heat[at + lane]), Shorts{}) >> heat_step_shift;
    };
    const Bytes threshold = tables.changing_heat[ids];
    candidates |= threshold != 0 && narrow(steps(0), steps(short_lane_count)) >= threshold;
  }
  const SignedBytes landed = has_landed_hard<Bytes>(BodyPlanes(grid), at, row_below);
  if (any_byte(landed) && allows_splashes(scene)) {
    const Bytes below = tables.splash[load_bytes(cells + row_below)];
    candidates |= landed && load_bytes(rolls) < lane_max(tables.splash[ids], below);
  }

  if (!any_byte(candidates)) return duties;
  // These need no dice, and in a blaze they are most of the candidates.
  if (const SignedBytes certain = tables.always_changes[ids] != 0 && !may_react; any_byte(certain)) {
    store_lanes(&deeds_[at], choose(certain, splat_byte(change_deed), load_bytes(&deeds_[at])));
    store_lanes(&agents_[at], choose(certain, ids, load_bytes(&agents_[at])));
    candidates &= ~certain;
    duties |= duty::apply;
  }
  const unsigned reacting = lane_bits(may_react);
  const unsigned landing = lane_bits(landed);
  for (unsigned lanes = lane_bits(candidates); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    const Prospects prospects{rolls[lane], (reacting >> lane & 1U) != 0, (landing >> lane & 1U) != 0};
    if (propose(scene, {first.x + lane, first.y}, prospects)) duties |= duty::react;
    if (deeds_[at + lane] != no_deed) duties |= duty::apply;
  }
  return duties;
}

void Proposals::propose_tiles(Scene& scene, int tile_row) {
  struct Awake {
    int across;
    bool is_warm;
    std::uint8_t duties;
  };
  std::array<Awake, most_tiles_across> room;
  std::size_t count = 0;
  for (Point tile(0, tile_row); tile.x < scene.tiles.count().x; ++tile.x) {
    if (scene.tiles.take(duty::react, tile))
      room[count++] = {tile.x, scene.tiles.has(duty::conduct, tile), 0};
  }
  const std::span awake = std::span(room).first(count);
  for (int y = tile_row * tile_size; y < std::min((tile_row + 1) * tile_size, scene.grid.size.y); ++y) {
    const std::uint8_t* const rolls = scene.dice.rolls(Purpose::changing, y);
    for (Awake& tile : awake) {
      const int x = tile.across * tile_size;
      tile.duties |= propose_strip(scene, {x, y}, rolls + x, tile.is_warm);
    }
  }
  for (const Awake& tile : awake) {
    scene.tiles.give(tile.duties, {tile.across, tile_row});
  }
}

void Proposals::carry_out(Scene& scene, Point place) {
  do_deed(scene, place);
}

void Proposals::carry_out_tiles(Scene& scene, int tile_row) {
  Turns tiles;
  for (int across = 0; across < scene.tiles.count().x; ++across) {
    tiles.add(across * tile_size, scene.tiles.take(duty::apply, {across, tile_row}) ? 1U : 0U);
  }
  for (int y = tile_row * tile_size; y < std::min((tile_row + 1) * tile_size, scene.grid.size.y); ++y) {
    const std::uint8_t* const deeds = &deeds_[scene.grid.index({0, y})];
    Turns cells;
    tiles.visit(true, [&](int x) { cells.add(x, lane_bits(load_bytes(deeds + x) != no_deed)); });
    cells.visit(applies_from_left(scene, y), [&](int x) { do_deed(scene, {x, y}); });
  }
}

[[gnu::always_inline]] inline void Proposals::do_deed(Scene& scene, Point place) {
  const Index at = scene.grid.index(place);
  const std::uint8_t deed = std::exchange(deeds_[at], no_deed);
  const MaterialId id = agents_[at];
  if (deed == no_deed || scene.grid.material[at] != id) return;
  Random random = scene.dice.stream(Purpose::applying, place);

  if ((deed & reaction_deed) != 0) {
    const Point other = place + sides[deed % sides.size()];
    const int number = (deed ^ reaction_deed) >> 2;
    if (scene.materials.reaction_between(id, scene.id_at(other)) != number) return;
    const Reaction& reaction = scene.materials[id].reactions[number];
    transform(scene, place, reaction.becomes, random);
    transform(scene, other, reaction.other_becomes, random);
    if (reaction.then != nullptr) reaction.then(scene, place, random);
    if (reaction.other_then != nullptr) reaction.other_then(scene, other, random);
  } else if ((deed & change_deed) != 0) {
    const Change& change = scene.materials[id].changes[deed ^ change_deed];
    transform(scene, place, change.becomes, random);
    if (change.then != nullptr) change.then(scene, place, random);
  } else {
    splash(scene, place, random);
  }
}

}  // namespace pokeable::falling_sand
