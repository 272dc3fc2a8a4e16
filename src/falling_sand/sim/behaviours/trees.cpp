#include "falling_sand/sim/behaviours/trees.h"

#include "engine/core/maths.h"
#include "engine/core/noise.h"
#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/behaviours/raining.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// How far from a trunk a seed must be. One that was sown finds room between the trees of a wood, and a
/// windfall does not, so a wood that is left alone grows no denser.
constexpr int sown_spacing = 8;
constexpr int windfall_spacing = 16;
/// How far up and down a slope a seed looks for the foot of a trunk.
constexpr int trunk_rows = 8;
/// A sapling grows one cell in this many ticks.
constexpr std::uint32_t ticks_per_cell = 5;
constexpr int forks = 3;
constexpr int widest_trunk = 32;
constexpr int longest_push = 48;

enum Foliage : std::uint8_t { green, lime, needles, autumn };

glm::vec2 turned(glm::vec2 heading, float radians) {
  return heading * cosine(radians) + perpendicular(heading) * sine(radians);
}

/// Draws what a tree grows between two ages, which are in cells of growth.
class Grower {
 public:
  Grower(Scene& scene, const Sapling& tree, int from_age, int to_age)
      : scene_(scene),
        tree_(tree),
        height_(static_cast<float>(tree.height)),
        from_age_(from_age),
        to_age_(to_age) {
    constexpr std::array kinds{green, green, green, lime, lime, needles, needles, autumn};
    foliage_ = kinds[tree.nature % kinds.size()];
  }

  void grow() {
    const glm::vec2 foot = glm::vec2(tree_.foot) + 0.5f;
    if (foliage_ == needles) {
      grow_conifer(foot);
    } else {
      grow_limb({foot, {0.0f, -1.0f}, 0.36f * height_, 0.042f * height_, 0, 0}, hash(tree_.nature));
    }
  }

 private:
  struct Limb {
    glm::vec2 start;
    glm::vec2 heading;
    float length;
    /// Half its width.
    float girth;
    int age;
    int fork;
  };

  bool is_due(int age) const { return age >= from_age_ && age < to_age_; }

  bool admits_wood(Point place) const {
    const MaterialId there = scene_.id_at(place);
    return scene_[place].is_open() || there == id::wood || there == id::seeds || there == id::rain ||
           there == id::water || there == id::wet_soil ||
           scene_.material_at(place).habitat == Habitat::undergrowth;
  }

  void put_living(Point place, MaterialId material, int tone) {
    scene_.put(place,
               Cell{material, immovable, motion::lively, static_cast<std::uint8_t>(std::min(tone, 255))});
  }

  /// Returns false if its way is blocked. The bark is lit from the left.
  bool add_wood(glm::vec2 centre, float girth, int age) {
    const Point middle(glm::floor(centre));
    if (!admits_wood(middle)) return false;
    if (!is_due(age)) return true;
    for (int x = floor_to_int(centre.x - girth + 0.5f);
         x <= std::max(floor_to_int(centre.x + girth - 0.5f), middle.x); ++x) {
      const Point place(x, middle.y);
      if (!admits_wood(place) || (scene_.id_at(place) == id::leaves && girth < 1.0f)) continue;
      const float across = (static_cast<float>(x) + 0.5f - centre.x) / std::max(girth, 1.0f);
      const int tone = round_to_int(120.0f - 80.0f * across + 40.0f * speckle(place));
      put_living(place, id::wood, std::max<int>(tone, least_clean_tone));
    }
    return true;
  }

  float speckle(Point place) const {
    return 2.0f * to_unit(hash(tree_.nature + static_cast<std::uint32_t>(place.x),
                               static_cast<std::uint32_t>(place.y))) -
           1.0f;
  }

  /// `light` runs from -1 to 1.
  void add_leaf(Point place, float light) {
    if (!scene_[place].is_open() && scene_.id_at(place) != id::leaves) return;
    const int shade = round_to_int(leaf_shades * (0.5f + 0.36f * light + 0.14f * speckle(place)));
    put_living(place, id::leaves, foliage_ * leaf_shades + std::clamp(shade, 0, leaf_shades - 1));
  }

  /// A ragged clump, which swells by a cell for each two of age.
  void add_clump(glm::vec2 centre, float full_radius, int age) {
    const float radius = std::min(0.5f * static_cast<float>(to_age_ - age), full_radius);
    if (radius <= 0.0f || static_cast<float>(from_age_ - age) > 2.0f * full_radius) return;
    const int extent = round_to_int(1.6f * radius);
    for (int y = -extent; y <= extent; ++y) {
      for (int x = -extent; x <= extent; ++x) {
        const Point place = Point(centre) + Point(x, y);
        const glm::vec2 offset = glm::vec2(x, y) * glm::vec2(0.82f, y > 0 ? 1.35f : 1.05f) / radius;
        const float tufts = noise(glm::vec3(glm::vec2(place) * glm::vec2(0.38f, 0.5f), 0.0f), tree_.nature);
        if (glm::length(offset) + 0.3f * tufts + 0.14f * speckle(place) > 1.0f) continue;
        add_leaf(place, -0.4f * offset.x - 0.7f * offset.y - 0.5f * tufts);
      }
    }
  }

  void grow_limb(Limb limb, std::uint32_t bits) {
    Random random(bits);
    const float bend = random.between(-0.35f, 0.35f) / limb.length;
    const int cells = round_to_int(limb.length);
    for (int cell = 0; cell < cells; ++cell) {
      const float flare = limb.fork == 0 ? 1.4f / static_cast<float>(1 + cell) : 0.0f;
      const float taper = 1.0f - 0.25f * static_cast<float>(cell) / limb.length;
      if (!add_wood(limb.start, limb.girth * taper + flare, limb.age++)) return;
      limb.heading = turned(limb.heading, bend - 0.02f * limb.heading.x);
      limb.start += limb.heading;
    }
    if (limb.fork < forks) {
      for (const float way : {-1.0f, 1.0f}) {
        const glm::vec2 heading = turned(limb.heading, way * random.between(0.3f, 0.85f));
        const float length = limb.length * random.between(0.52f, 0.76f);
        grow_limb({limb.start, heading, length, 0.58f * limb.girth, limb.age, limb.fork + 1}, random.bits());
      }
    }
    if (limb.fork >= forks - 1) add_clump(limb.start, height_ * random.between(0.1f, 0.155f), limb.age);
  }

  void grow_conifer(glm::vec2 foot) {
    const int cells = round_to_int(1.15f * height_);
    const int bare = cells / 6;
    const int tier = std::max(cells / 9, 4);
    for (int cell = 0; cell < cells; ++cell) {
      const float left = 1.0f - static_cast<float>(cell) / static_cast<float>(cells);
      const glm::vec2 centre = foot - glm::vec2(0.0f, cell);
      if (!add_wood(centre, 0.03f * height_, cell < bare + 2 ? cell : -1)) return;
      if (cell < bare || !is_due(cell)) continue;
      // Each tier of boughs is widest at its foot, where the one above does not shade it.
      const float up_tier = static_cast<float>((cell - bare) % tier) / static_cast<float>(tier);
      const float spread = 0.6f + 0.3f * height_ * left * (1.0f - 0.5f * up_tier);
      for (int x = -round_to_int(spread) - 1; x <= round_to_int(spread) + 1; ++x) {
        const float across = static_cast<float>(x) / spread;
        const Point place = Point(centre) + Point(x, round_to_int(0.25f * spread * square(across)));
        if (std::abs(across) + 0.2f * speckle(place) > 1.0f) continue;
        add_leaf(place, 0.5f - 0.6f * across - 1.1f * up_tier);
      }
    }
  }

  Scene& scene_;
  const Sapling& tree_;
  float height_;
  int from_age_;
  int to_age_;
  Foliage foliage_;
};

Sapling sapling_at(const Scene& scene, Point foot, Random& random) {
  const float usual = std::clamp(0.145f * static_cast<float>(scene.grid.size.y), 14.0f, 70.0f);
  const int height = round_to_int(usual * random.between(0.65f, 1.25f));
  return {foot, random.bits(), height};
}

int full_age(const Sapling& tree) {
  return 3 * tree.height / 2;
}

bool has_trunk_near(const Scene& scene, Point place, int spacing) {
  const auto is_near = [&](const Sapling& tree) {
    return glm::all(glm::lessThanEqual(glm::abs(tree.foot - place), Point(spacing)));
  };
  if (std::ranges::any_of(scene.state.saplings, is_near)) return true;
  const auto is_soil = [&](Point cell) {
    return scene.id_at(cell) == id::soil || scene.id_at(cell) == id::wet_soil;
  };
  for (int y = -trunk_rows; y <= trunk_rows; y += 2) {
    for (int x = -spacing; x <= spacing; ++x) {
      const Point cell = place + Point(x, y);
      if (scene.id_at(cell) == id::wood && (is_soil(cell + Point(0, 1)) || is_soil(cell + Point(0, 2))))
        return true;
    }
  }
  return false;
}

void sift(Scene& scene, Point place, Random& random) {
  if (scene.settings.strict_step) return;
  const Grid& grid = scene.grid;
  const Index at = grid.index(place);
  const Cell cell = grid.cell(at);
  const bool is_liquid = cell.phase() == Phase::liquid;
  const auto is_tree = [&](Index other) {
    return grid.cell(other).phase() == Phase::still && grid.cell(other).is_lively();
  };
  // The wall round the world ends both searches.
  const auto passes = [&](int step, int thickest) {
    Index beyond = at + step;
    for (; thickest > 0 && is_tree(beyond); --thickest) {
      beyond += step;
    }
    if (beyond == at + step) return false;
    // A liquid pushes on through what has gone before it.
    for (int pushed = 0; pushed < longest_push && is_liquid && grid.material[beyond] == cell.material;
         ++pushed) {
      beyond += step;
    }
    if (grid.material[beyond] != air) return false;
    scene.swap(place, grid.place(beyond));
    return true;
  };
  const int row_below = scene.down.y * grid.stride;
  if (passes(row_below, longest_side)) return;
  const bool is_pushed = is_liquid || grid.material[at - row_below] == cell.material;
  const int aside = either_way(random);
  if (is_pushed && !passes(aside, widest_trunk)) passes(-aside, widest_trunk);
}

}  // namespace

void sprout(Scene& scene, Point place, Random& random) {
  if (has_trunk_near(scene, place, scene[place].tone == windfall_tone ? windfall_spacing : sown_spacing)) {
    if (random.chance(0.2f)) scene.put(place, Cell{});
  } else if (scene.state.saplings.add(sapling_at(scene, place, random))) {
    scene.put(place, id::wood, random);
  }
}

void drop_seed(Scene& scene, Point place, Random& /*random*/) {
  const Point below = below_foliage(scene, place);
  if (scene.id_at(below) == air && scene.id_at(below + scene.down) == air)
    scene.put(below, id::seeds, windfall_tone);
}

void slip_through(Scene& scene, Point place, Random& /*random*/) {
  if (scene.settings.strict_step) return;
  const Point below = below_foliage(scene, place);
  const Point target = scene.id_at(below) == air ? below : below - scene.down;
  if (target == place || scene.id_at(below) == id::seeds) return;
  scene.put(target, scene[place]);
  scene.put(place, Cell{});
}

Reaction sifting() {
  return {.with = {id::sand, id::dirt, id::rock, id::water, id::oil}, .chance = 0.7f, .other_then = sift};
}

void grow_saplings(Scene& scene) {
  if (scene.state.tick % ticks_per_cell != 0) return;
  scene.state.saplings.update_each([&](Sapling& tree) {
    if (scene.id_at(tree.foot) != id::wood) return false;
    Grower(scene, tree, tree.age, tree.age + 1).grow();
    return ++tree.age < full_age(tree);
  });
}

void plant_tree(Scene& scene, Point foot, Random& random) {
  const Sapling tree = sapling_at(scene, foot, random);
  Grower(scene, tree, 0, full_age(tree)).grow();
}

}  // namespace pokeable::falling_sand
