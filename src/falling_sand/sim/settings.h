// Everything about the simulation that a person can tune. A rate runs from 0 to 1, and a spread is in cells.
#pragma once

#include <span>
#include <string_view>
#include <variant>

namespace pokeable::falling_sand {

struct Settings {
  float gravity = 1.0f;
  float air_drag = 0.3f;
  float ambient_wind = 0.4f;
  /// No cell takes part in more than one move in a tick, and none goes further than the next cell,
  /// except as debris or in a tsunami.
  bool strict_step = false;

  float blast_force = 0.5f;
  float blast_reach = 0.5f;
  bool blast_destroys_rock = false;
  bool blast_destroys_wood = true;
  bool blast_destroys_dirt = true;
  bool blast_destroys_sand = true;
  bool blast_destroys_plant = true;
  bool blast_destroys_grass = true;
  bool blast_destroys_water = true;
  bool blast_destroys_acid = true;
  bool blast_destroys_ice = true;
  bool blast_destroys_lava = true;
  bool blast_destroys_oil = true;

  float acid_dissolve_rate = 0.4f;
  float acid_sink_rate = 0.6f;
  float acid_spread_speed = 6.0f;
  bool acid_explodes_tnt = true;
  bool acid_dissolves_rock = true;
  bool acid_dissolves_wood = true;
  bool acid_dissolves_dirt = true;
  bool acid_dissolves_sand = true;
  bool acid_dissolves_plant = true;
  bool acid_dissolves_grass = true;
  bool acid_infects_water = false;
  bool acid_dissolves_ice = true;
  bool acid_dissolves_oil = false;

  float water_flow_rate = 1.0f;
  float water_spread_speed = 5.0f;

  float lava_flow_rate = 0.4f;
  float lava_spread_speed = 2.0f;
  float lava_cooling_rate = 0.2f;
  float lava_sink_rate = 0.95f;

  float oil_flow_rate = 0.6f;
  float oil_spread_speed = 3.0f;
  float oil_burn_rate = 0.6f;
  /// How readily water sinks through oil.
  float water_sink_rate = 0.5f;
  float oil_float_rate = 0.5f;

  float ice_melt_rate = 0.5f;
  float ice_freeze_rate = 0.3f;

  float fire_decay_rate = 0.5f;
  float condensation_rate = 0.4f;
  float smoke_dissipation_rate = 0.4f;

  float growth_rate = 0.5f;
  float woodification_rate = 0.4f;
  float plant_burn_rate = 0.6f;

  bool operator==(const Settings&) const = default;
};

struct SettingInfo {
  /// As scripts spell it.
  std::string_view name;
  std::string_view group;
  /// Read under its group's name.
  std::string_view label;
  std::variant<float Settings::*, bool Settings::*> field;
  float min = 0.0f;
  float max = 1.0f;
  float step = 0.01f;

  bool is_switch() const { return std::holds_alternative<bool Settings::*>(field); }
  /// A switch reads as 0 or 1.
  float read(const Settings& settings) const;
  /// Clamps the value to its range.
  void write(Settings& settings, float value) const;
};

/// Every field of `Settings`, with those of a group together.
std::span<const SettingInfo> setting_infos();

}  // namespace pokeable::falling_sand
