#include "falling_sand/sim/settings.h"

namespace pokeable::falling_sand {
namespace {

constexpr std::string_view global = "Time & global";
constexpr std::string_view explosive = "Explosive";
constexpr std::string_view gases = "Fire, steam & smoke";
constexpr std::string_view plants = "Plant & grass";

constexpr SettingInfo spread(std::string_view name, std::string_view group, float Settings::* field) {
  return {name, group, "Spread speed", field, 1.0f, 12.0f, 1.0f};
}

constexpr SettingInfo infos[] = {
    {"gravity", global, "Gravity", &Settings::gravity, -1.0f, 2.0f, 0.05f},
    {"airDrag", global, "Air drag", &Settings::air_drag, 0.1f, 1.0f},
    {"ambientWind", global, "Ambient wind", &Settings::ambient_wind},
    {"strictStep", global, "Strict step", &Settings::strict_step},

    {"blastForce", explosive, "Blast force", &Settings::blast_force},
    {"blastReach", explosive, "Blast reach", &Settings::blast_reach},
    {"blastDestroysRock", explosive, "Destroys rock", &Settings::blast_destroys_rock},
    {"blastDestroysWood", explosive, "Destroys wood", &Settings::blast_destroys_wood},
    {"blastDestroysDirt", explosive, "Destroys dirt", &Settings::blast_destroys_dirt},
    {"blastDestroysSand", explosive, "Destroys sand", &Settings::blast_destroys_sand},
    {"blastDestroysPlant", explosive, "Destroys plant", &Settings::blast_destroys_plant},
    {"blastDestroysGrass", explosive, "Destroys grass", &Settings::blast_destroys_grass},
    {"blastDestroysWater", explosive, "Destroys water", &Settings::blast_destroys_water},
    {"blastDestroysAcid", explosive, "Destroys acid", &Settings::blast_destroys_acid},
    {"blastDestroysIce", explosive, "Destroys ice", &Settings::blast_destroys_ice},
    {"blastDestroysLava", explosive, "Destroys lava", &Settings::blast_destroys_lava},
    {"blastDestroysOil", explosive, "Destroys oil", &Settings::blast_destroys_oil},

    {"acidDissolveRate", "Acid", "Dissolve rate", &Settings::acid_dissolve_rate},
    {"acidSinkRate", "Acid", "Sink rate", &Settings::acid_sink_rate},
    spread("acidSpreadSpeed", "Acid", &Settings::acid_spread_speed),
    {"acidExplodesTnt", "Acid", "Explodes TNT", &Settings::acid_explodes_tnt},
    {"acidDissolvesRock", "Acid", "Dissolves rock", &Settings::acid_dissolves_rock},
    {"acidDissolvesWood", "Acid", "Dissolves wood", &Settings::acid_dissolves_wood},
    {"acidDissolvesDirt", "Acid", "Dissolves dirt", &Settings::acid_dissolves_dirt},
    {"acidDissolvesSand", "Acid", "Dissolves sand", &Settings::acid_dissolves_sand},
    {"acidDissolvesPlant", "Acid", "Dissolves plant", &Settings::acid_dissolves_plant},
    {"acidDissolvesGrass", "Acid", "Dissolves grass", &Settings::acid_dissolves_grass},
    {"acidInfectsWater", "Acid", "Infects water", &Settings::acid_infects_water},
    {"acidDissolvesIce", "Acid", "Dissolves ice", &Settings::acid_dissolves_ice},
    {"acidDissolvesOil", "Acid", "Dissolves oil", &Settings::acid_dissolves_oil},

    {"waterFlowRate", "Water", "Flow rate", &Settings::water_flow_rate},
    spread("waterSpreadSpeed", "Water", &Settings::water_spread_speed),

    {"lavaFlowRate", "Lava", "Flow rate", &Settings::lava_flow_rate},
    spread("lavaSpreadSpeed", "Lava", &Settings::lava_spread_speed),
    {"lavaCoolingRate", "Lava", "Cooling rate", &Settings::lava_cooling_rate},
    {"lavaSinkRate", "Lava", "Sink rate in water", &Settings::lava_sink_rate},

    {"oilFlowRate", "Oil", "Flow rate", &Settings::oil_flow_rate},
    spread("oilSpreadSpeed", "Oil", &Settings::oil_spread_speed),
    {"oilBurnRate", "Oil", "Burn rate", &Settings::oil_burn_rate},
    {"waterSinkRate", "Oil", "Water sink rate", &Settings::water_sink_rate},
    {"oilFloatRate", "Oil", "Oil float rate", &Settings::oil_float_rate},

    {"iceMeltRate", "Ice", "Melt rate", &Settings::ice_melt_rate},
    {"iceFreezeRate", "Ice", "Freeze rate", &Settings::ice_freeze_rate},

    {"fireDecayRate", gases, "Fire decay rate", &Settings::fire_decay_rate},
    {"condensationRate", gases, "Condensation rate", &Settings::condensation_rate},
    {"smokeDissipationRate", gases, "Smoke dissipation rate", &Settings::smoke_dissipation_rate},

    {"growthRate", plants, "Growth rate", &Settings::growth_rate},
    {"woodificationRate", plants, "Woodification rate", &Settings::woodification_rate},
    {"plantBurnRate", plants, "Burn rate", &Settings::plant_burn_rate},
};

}  // namespace

float SettingInfo::read(const Settings& settings) const {
  return std::visit([&](auto member) { return static_cast<float>(settings.*member); }, field);
}

void SettingInfo::write(Settings& settings, float value) const {
  if (const auto* member = std::get_if<float Settings::*>(&field))
    settings.*(*member) = std::clamp(value, min, max);
  if (const auto* member = std::get_if<bool Settings::*>(&field)) settings.*(*member) = value > 0.0f;
}

std::span<const SettingInfo> setting_infos() {
  return infos;
}

}  // namespace pokeable::falling_sand
