#include "falling_sand/sim/making/landscape.h"

#include "engine/core/maths.h"
#include "engine/core/noise.h"
#include "falling_sand/sim/behaviours/growing.h"
#include "falling_sand/sim/behaviours/trees.h"
#include "falling_sand/sim/creatures/creatures.h"
#include "falling_sand/sim/grid/grain.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

// Shares of the world's height, from the top.
constexpr float plain_level = 0.615f;
constexpr float lake_level = 0.67f;
constexpr float tree_line = 0.5f;

/// 1 at the middle, and 0 from `radius` away.
float hump(float x, float middle, float radius) {
  return smooth_ramp(radius, 0.0f, std::abs(x - middle));
}

class Painter {
 public:
  explicit Painter(Scene& scene)
      : scene_(scene),
        size_(scene.grid.size),
        // A tall, narrow world gets a landscape that fits its width.
        unit_(static_cast<float>(std::min(size_.y, size_.x * 5 / 4))),
        width_(static_cast<float>(size_.x) / unit_),
        random_(hash(scene.state.seed)) {}

  void paint() {
    shape_the_land();
    for (int x = 0; x < size_.x; ++x) {
      lay_column(x);
    }
    bury_pockets();
    follow_the_grain();
    plant();
    gather_clouds();
    release_creatures();
    // It all starts at rest.
    for (std::uint8_t& bits : scene_.grid.motion) {
      bits &= ~motion::speed;
    }
  }

 private:
  int row_of(float level) const { return size_.y - round_to_int((1.0f - level) * unit_); }

  /// Noise with features `scale` heights across, and finer ones on top.
  float roughness(glm::vec2 place, float scale, std::uint32_t layer) const {
    const glm::vec3 point(place / (scale * unit_), 0.5f);
    const std::uint32_t seed = hash(scene_.state.seed, layer);
    return 0.7f * noise(point, seed) + 0.25f * noise(2.3f * point, seed + 1) +
           0.1f * noise(5.1f * point, seed + 2);
  }

  /// Each stretch of about two heights has a lake in one half, and a crag in the other.
  void shape_the_land() {
    const int stretches = std::max(round_to_int(width_ / 1.8f), 1);
    const float stretch = width_ / static_cast<float>(stretches);
    const float scale = std::min(stretch / 1.7f, 1.0f);
    const float hilliness = random_.between(0.04f, 0.1f);
    std::vector<float> levels(size_.x);
    for (int x = 0; x < size_.x; ++x) {
      // Hills rise further than hollows sink.
      const float rolling = roughness({x, 0}, 0.33f, 0);
      levels[x] = plain_level + rolling * (rolling < 0.0f ? 1.6f * hilliness : 0.04f);
    }
    for (int number = 0; number < stretches; ++number) {
      const bool is_mirrored = random_.chance(0.5f);
      const auto place_at = [&](float share) {
        return stretch * (static_cast<float>(number) + (is_mirrored ? 1.0f - share : share));
      };
      const float lake_share = random_.between(0.28f, 0.48f);
      const float lake = place_at(lake_share);
      const float crag = place_at(lake_share + random_.between(0.38f, 0.46f));
      const float lake_radius = scale * random_.between(0.36f, 0.52f);
      const float lake_depth = 0.06f + scale * random_.between(0.03f, 0.09f);
      const float crag_radius = scale * random_.between(0.24f, 0.36f);
      const float crag_height = crag_radius * random_.between(0.45f, 0.8f);
      lakes_.push_back(lake * unit_);
      crags_.push_back(crag * unit_);
      for (int x = 0; x < size_.x; ++x) {
        const float along = static_cast<float>(x) / unit_;
        const float ridges = 1.0f - 0.55f * std::abs(roughness({x, 0}, 0.13f, 1));
        const float basin = hump(along, lake, lake_radius);
        const float bowl = smooth_ramp(0.0f, 1.0f, basin) * (1.0f + 0.3f * roughness({x, 0}, 0.11f, 7));
        levels[x] =
            glm::mix(levels[x], plain_level + 0.07f, std::min(3.0f * basin, 1.0f)) + lake_depth * bowl;
        levels[x] -= crag_height * ridges * hump(along, crag, crag_radius);
      }
    }
    for (const float level : levels) {
      ground_.push_back(std::clamp(row_of(level), 0, size_.y - 1));
    }
  }

  void lay_column(int x) {
    const int ground = ground_[x];
    const int waterline = row_of(lake_level);
    const float above_water = static_cast<float>(waterline - ground) / unit_;
    const float under_tree_line = static_cast<float>(ground - row_of(tree_line)) / unit_;
    // Soil thins out on the crag, and gives way to sand well above the water, which it would otherwise drink.
    const bool is_shore = above_water < 0.014f;
    const float cover = is_shore ? 0.0f
                                 : 0.075f * saturate((above_water - 0.01f) / 0.055f) *
                                       smooth_ramp(-0.01f, 0.09f, under_tree_line);
    const float beach =
        0.026f * (1.0f + 1.1f * roughness({x, 0}, 0.12f, 8)) * smooth_ramp(0.045f, 0.014f, above_water);
    for (int y = std::max(std::min(ground, waterline), 0); y < size_.y; ++y) {
      const Point place(x, y);
      const float depth = static_cast<float>(y - ground) / unit_;
      const float ragged = 1.0f + 0.45f * roughness(place, 0.07f, 2) + 0.12f * random_.unit();
      MaterialId material = id::stone;
      if (y < ground) {
        material = id::water;
      } else if (depth < cover * ragged) {
        // It grows stonier towards the bedrock.
        const float stoniness = roughness(place, 0.016f, 3) + 0.6f * square(depth / (cover * ragged));
        material = depth > 0.015f && stoniness > 0.55f ? id::stone : id::soil;
      } else if (depth < (cover + beach) * ragged) {
        material = ground > waterline && roughness(place, 0.02f, 9) > 0.4f ? id::rock : id::sand;
      } else if (depth > 0.13f && roughness(glm::vec2(place) * glm::vec2(0.4f, 1.0f), 0.06f, 4) > 0.5f) {
        material = id::dirt;
      }
      scene_.put(place, material, random_);
    }
  }

  /// Visits the cells of a lumpy oval. The radii are in heights.
  template <typename Visit>
  void for_blob(glm::vec2 centre, glm::vec2 radii, float lumpiness, Visit visit) {
    const Point extent(1.9f * unit_ * radii);
    for (int y = -extent.y; y <= extent.y; ++y) {
      for (int x = -extent.x; x <= extent.x; ++x) {
        const Point place = Point(centre) + Point(x, y);
        const float distance = glm::length(glm::vec2(x, y) / (unit_ * radii));
        if (scene_.grid.holds(place) && distance + lumpiness * roughness(place, 0.06f, 5) < 1.0f)
          visit(place);
      }
    }
  }

  /// Lava lies under each crag, and oil on the far side of the lake, out of its heat. Stone seals each in.
  void bury_pockets() {
    const auto bury = [&](MaterialId material, glm::vec2 centre, glm::vec2 radii) {
      const auto is_deep = [&](Point place, float depth) {
        return static_cast<float>(place.y - ground_[place.x]) > depth * unit_;
      };
      for_blob(centre, radii + 0.025f, 0.6f, [&](Point place) {
        if (is_deep(place, 0.05f)) scene_.put(place, id::stone, random_);
      });
      for_blob(centre, radii, 0.8f, [&](Point place) {
        // Stone hangs from its roof.
        const float above_middle = (centre.y - static_cast<float>(place.y)) / (unit_ * radii.y);
        const bool is_dripstone = above_middle + 1.8f * roughness({place.x, 0}, 0.016f, 10) > 0.9f;
        if (is_deep(place, 0.09f) && !is_dripstone) scene_.put(place, material, random_);
      });
    };
    const float scale = std::min(width_ / 1.5f, 1.0f);
    for (std::size_t number = 0; number < crags_.size(); ++number) {
      const float away = lakes_[number] > crags_[number] ? 1.0f : -1.0f;
      bury(id::lava, {crags_[number], row_of(0.9f)}, scale * glm::vec2(0.13f, 0.04f));
      bury(id::oil, {lakes_[number] + away * 0.42f * scale * unit_, row_of(0.88f)},
           scale * glm::vec2(0.09f, 0.028f));
      bury(id::empty, {crags_[number] + away * 0.1f * unit_, row_of(0.75f)}, scale * glm::vec2(0.12f, 0.04f));
    }
  }

  /// This makes the ground and the water cost a saved world almost nothing.
  void follow_the_grain() {
    for (Point place(0); place.y < size_.y; ++place.y) {
      for (place.x = 0; place.x < size_.x; ++place.x) {
        scene_.put(place, scene_.materials.make(scene_.id_at(place), grain_at(scene_.state.seed, place)));
      }
    }
  }

  void plant() {
    const int spacing = std::max(round_to_int(0.055f * unit_), 6);
    for (int x = spacing / 2 + random_.below(spacing); x < size_.x - spacing / 2;
         x += spacing + random_.below(spacing)) {
      if (scene_.id_at({x, ground_[x]}) != id::soil) continue;
      // Its foot is set into the slope.
      scene_.put({x, ground_[x]}, id::wood, random_);
      plant_tree(scene_, {x, ground_[x]}, random_);
    }
    const int waterline = row_of(lake_level);
    for (int x = 0; x < size_.x; ++x) {
      if (scene_.id_at({x, ground_[x]}) == id::soil) plant_blade(scene_, {x, ground_[x] - 1}, random_);
      const Point shallows(x, waterline + 1 + random_.below(5));
      if (scene_.id_at(shallows) == id::water && ground_[x] - waterline < 14)
        scene_.put(shallows, id::algae, random_);
    }
  }

  /// Heaps of puffs on flat bases. They leave room on the right, where the breeze first takes them.
  void gather_clouds() {
    const int count = std::max(round_to_int(width_ / 0.62f), 1);
    const float height = static_cast<float>(size_.y);
    const float room = std::max(static_cast<float>(size_.x) - 60.0f, 0.5f * static_cast<float>(size_.x));
    for (int cloud = 0; cloud < count; ++cloud) {
      const float middle =
          room * (static_cast<float>(cloud) + random_.between(0.4f, 0.7f)) / static_cast<float>(count);
      const float base = height * random_.between(0.14f, 0.25f);
      const float half_width = random_.between(0.07f, 0.15f);
      for (int puff = 0; puff < 12; ++puff) {
        const float along = random_.between(-1.0f, 1.0f);
        const float radius = half_width * random_.between(0.2f, 0.4f) * (1.1f - 0.7f * std::abs(along));
        const glm::vec2 centre(middle + along * half_width * unit_,
                               base - radius * unit_ * random_.between(0.2f, 1.1f));
        for_blob(centre, {1.35f * radius, radius}, 0.3f, [&](Point place) {
          const bool is_over_base = static_cast<float>(place.y) < base + 3.0f * roughness(place, 0.05f, 6);
          if (is_over_base && scene_.id_at(place) == air) scene_.put(place, id::cloud, 255);
        });
      }
    }
  }

  void release_creatures() {
    const auto scatter_over = [&](Species species, float per_height, const auto& place_in) {
      int left = std::min(round_to_int(per_height * width_) + 1, 100);
      for (int tries = 40 * left; left > 0 && tries > 0; --tries) {
        const std::optional<Point> place = place_in(random_.below(size_.x));
        if (place && add_creature(scene_, species, *place, random_)) --left;
      }
    };
    const auto within = [&](Point place, Habitat habitat) {
      return scene_.material_at(place).habitat == habitat ? std::optional(place) : std::nullopt;
    };
    scatter_over(Species::ant, 6.0f,
                 [&](int x) { return within({x, ground_[x] - 1}, Habitat::undergrowth); });
    scatter_over(Species::bird, 5.0f,
                 [&](int x) { return within({x, row_of(random_.between(0.2f, 0.4f))}, Habitat::open); });
    scatter_over(Species::fish, 5.0f,
                 [&](int x) { return within({x, row_of(random_.between(0.7f, 0.78f))}, Habitat::water); });
  }

  Scene& scene_;
  Point size_;
  /// The cells in one height.
  float unit_;
  /// In heights.
  float width_;
  Random random_;
  /// The top row of the ground in each column.
  std::vector<int> ground_;
  /// The column of each.
  std::vector<float> lakes_;
  std::vector<float> crags_;
};

}  // namespace

void paint_landscape(Scene& scene) {
  Painter(scene).paint();
}

}  // namespace pokeable::falling_sand
