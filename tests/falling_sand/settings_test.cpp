#include <set>

#include "falling_sand/sim/materials/catalogue.h"
#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

constexpr int booth_width = 24;
constexpr int booth_height = 60;

/// A stone booth in which one material meets another.
void build_booth(World& world, int number, MaterialId lower, MaterialId upper) {
  const int left = number * (booth_width + 1);
  world.fill(id::stone, {left + booth_width, 0}, {1, booth_height});
  world.fill(lower, {left, 50}, {booth_width, 10});
  world.fill(upper, {left + 2, 38}, {7, 12});
}

/// Where every material is after a while, in a world in which each meets what it reacts with. The setting is
/// changed once that world is running.
std::vector<MaterialId> outcome_under(const Settings& settings, int ticks = 30) {
  constexpr std::array<MaterialId, 11> targets{id::rock,  id::wood, id::dirt, id::sand, id::plant, id::grass,
                                               id::water, id::acid, id::ice,  id::lava, id::oil};
  std::vector<std::pair<MaterialId, MaterialId>> meetings{
      {id::water, id::lava}, {id::oil, id::water},   {id::oil, id::fire},   {id::plant, id::lava},
      {id::ice, id::lava},   {id::ice, id::water},   {id::tnt, id::acid},   {id::stone, id::lava},
      {id::stone, id::oil},  {id::water, id::steam}, {id::dirt, id::plant}, {id::stone, id::smoke}};
  for (const MaterialId target : targets) {
    meetings.emplace_back(target, id::acid);
    meetings.emplace_back(target, id::tnt);
  }
  World world({static_cast<int>(meetings.size()) * (booth_width + 1), booth_height});
  for (std::size_t number = 0; number < meetings.size(); ++number) {
    const auto [lower, upper] = meetings[number];
    build_booth(world, static_cast<int>(number), lower, upper);
    if (upper == id::tnt) world.fill(id::fire, {number * (booth_width + 1) + 5, 44}, {1, 1});
  }
  world.fill(id::stone, {0, 0}, {world.size().x, 1});
  world.set_settings(settings);
  world.step(ticks);
  return world.state().grid.material;
}

TEST(Settings, EachOneChangesWhereMatterEndsUp) {
  const std::vector<MaterialId> usual = outcome_under({});
  const std::vector<MaterialId> usual_later = outcome_under({}, 300);
  ASSERT_TRUE(outcome_under({}, 300) == usual_later);
  for (const SettingInfo& info : setting_infos()) {
    for (const float value : {info.min, info.max}) {
      Settings settings;
      if (info.read(settings) == value) continue;
      info.write(settings, value);
      // A few take longer to tell.
      EXPECT_TRUE(outcome_under(settings) != usual || outcome_under(settings, 300) != usual_later)
          << info.name << " at " << value;
    }
  }
}

TEST(Settings, EachHasItsOwnNameAndFieldAndItsDefaultIsInRange) {
  std::set<std::string_view> names;
  Settings lowest;
  for (const SettingInfo& info : setting_infos()) {
    EXPECT_TRUE(names.insert(info.name).second) << info.name;
    EXPECT_EQ(info.read(lowest), info.read({})) << info.name << " shares its field";
    EXPECT_GE(info.read({}), info.min);
    EXPECT_LE(info.read({}), info.max);
    info.write(lowest, -100.0f);
    EXPECT_EQ(info.read(lowest), info.min);
  }
}

/// A setting, and what is left of a material when two meet. Raising the setting must leave less.
struct Rate {
  float Settings::* setting;
  MaterialId lower;
  MaterialId upper;
  MaterialId used_up;
};

int left_after_meeting(const Settings& settings, MaterialId lower, MaterialId upper, MaterialId counted) {
  World world({booth_width, booth_height}, 1, settings);
  world.fill(id::stone, {0, 0}, {booth_width, 1});
  build_booth(world, 0, lower, upper);
  if (upper == id::tnt) world.fill(id::fire, {5, 44}, {1, 1});
  world.step(upper == id::tnt ? 1 : 40);
  return static_cast<int>(places_of(world, counted).size());
}

TEST(Settings, AHigherRateUsesMoreUp) {
  constexpr Rate rates[] = {{&Settings::blast_reach, id::sand, id::tnt, id::sand},
                            {&Settings::acid_dissolve_rate, id::wood, id::acid, id::wood},
                            {&Settings::lava_cooling_rate, id::stone, id::lava, id::lava},
                            {&Settings::oil_burn_rate, id::oil, id::lava, id::oil},
                            {&Settings::ice_melt_rate, id::ice, id::lava, id::ice},
                            {&Settings::ice_freeze_rate, id::ice, id::water, id::water},
                            {&Settings::fire_decay_rate, id::stone, id::fire, id::fire},
                            {&Settings::condensation_rate, id::stone, id::steam, id::steam},
                            {&Settings::smoke_dissipation_rate, id::stone, id::smoke, id::smoke},
                            {&Settings::growth_rate, id::dirt, id::plant, id::empty},
                            {&Settings::plant_burn_rate, id::plant, id::lava, id::plant}};
  for (const Rate& rate : rates) {
    const auto left_at = [&](float value) {
      Settings settings;
      settings.*rate.setting = value;
      return left_after_meeting(settings, rate.lower, rate.upper, rate.used_up);
    };
    EXPECT_LT(left_at(1.0f), left_at(0.0f)) << "rate " << &rate - rates;
  }
}

TEST(Settings, OilThatDoesNotFloatHoldsUpWaterButNotGrains) {
  for (const MaterialId material : {id::rock, id::sand, id::water}) {
    World world({20, 40}, 1, {.ambient_wind = 0.0f, .oil_float_rate = 0.0f});
    lay(world, id::oil, 20);
    lay(world, material, 1, 20);
    world.step(600);
    EXPECT_EQ(spread_of(world, material).last.y, material == id::water ? 19 : 39) << int{material};
  }
}

TEST(Settings, EachSwitchSparesItsOwnMaterialFromBlastsOrAcid) {
  const Materials materials(built_in_materials({}));
  int checked = 0;
  for (const SettingInfo& info : setting_infos()) {
    const bool is_blast = info.label.starts_with("Destroys");
    if (!is_blast && !info.label.starts_with("Dissolves") && !info.label.starts_with("Infects")) continue;
    const MaterialId target = *materials.find(info.label.substr(info.label.find(' ') + 1));
    const auto left_at = [&](float value) {
      Settings settings;
      info.write(settings, value);
      return left_after_meeting(settings, target, is_blast ? id::tnt : id::acid, target);
    };
    EXPECT_LT(left_at(1.0f) + 20, left_at(0.0f)) << info.name;
    ++checked;
  }
  EXPECT_EQ(checked, 20);
}

}  // namespace
}  // namespace pokeable::falling_sand
