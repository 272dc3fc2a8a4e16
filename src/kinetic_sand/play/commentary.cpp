#include "kinetic_sand/play/commentary.h"

#include "kinetic_sand/play/sand_voices.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float loudest_cut_cm_s = 120.0f;
constexpr float loudest_tow_cm_s = 50.0f;
constexpr float slowest_heard_cm_s = 0.5f;
/// A lifted chunk lands as many pieces, but splats once.
constexpr std::uint32_t splat_ticks = ticks_per_second / 2;
constexpr float smallest_splat_cm = 0.7f;

constexpr float clean_cut_cm = 15.0f;
constexpr int many_slices = 10;
/// The rake trails the pointer, so a full circle turns it a little less than once.
constexpr float zen_turns = 0.9f;

}  // namespace

void Commentary::observe() {
  sound_knife();
  sound_tools();
  sound_falls();
  announce_milestones();
  greet_dinosaur();
}

void Commentary::sound_knife() {
  const Knife& knife = world_.knife();
  const bool has_moved = std::exchange(seen_blade_cm_, knife.position_cm()) != knife.position_cm();
  if (!knife.is_down() || !has_moved || nearest_tray_wall(knife.position_cm()).clearance_cm < 0.0f) return;
  const float in_bed_share = knife.open_incision().stations.empty() ? 0.25f : 1.0f;
  sounds_.sustain(Sound::knife, in_bed_share * knife.speed_cm_s() / loudest_cut_cm_s);
}

void Commentary::sound_tools() {
  Toolbox& tools = world_.tools();
  for (const ToolCue cue : tools.take_cues()) {
    if (cue == ToolCue::poke) sounds_.play(Sound::squelch, 0.4f);
    if (cue == ToolCue::grab) sounds_.play(Sound::squelch, 0.65f);
    if (cue == ToolCue::squish) sounds_.play(Sound::squelch, 1.0f);
    if (cue == ToolCue::pat) sounds_.play(Sound::pat, 1.0f);
    if (cue == ToolCue::pop) sounds_.play(Sound::pop, 1.0f);
  }
  const auto sound_towed = [this](Sound sound, const TowedTool& tool) {
    if (tool.speed_cm_s() > slowest_heard_cm_s) sounds_.sustain(sound, tool.speed_cm_s() / loudest_tow_cm_s);
  };
  sound_towed(Sound::rake, tools.rake());
  sound_towed(Sound::roller, tools.roller());
  const float heaviest_pour_cm3_s = Material{.cohesion = 0.0f}.pour_cm3_s();
  if (tools.grip().is_pouring())
    sounds_.sustain(Sound::pour, std::sqrt(world_.material().pour_cm3_s() / heaviest_pour_cm3_s));
}

void Commentary::sound_falls() {
  const int falls = world_.slabs().fall_count();
  if (falls > std::exchange(seen_falls_, falls)) {
    constexpr float clumps_in_large_slab = 300.0f;
    sounds_.play(Sound::slump,
                 0.3f + static_cast<float>(world_.rubble().count(ClumpState::held)) / clumps_in_large_slab);
  }
  const std::uint32_t tick = world_.tick();
  if (std::exchange(seen_tick_, tick) == tick) return;
  for (const Impact& impact : world_.rubble().impacts()) {
    if (impact.tick != tick || impact.radius_cm == 0.0f) continue;
    const float strength = std::sqrt(impact.radius_cm / 2.0f * impact.speed_cm_s / 40.0f);
    const bool has_just_splatted = splat_tick_ && tick - *splat_tick_ < splat_ticks;
    const bool splats = impact.was_lifted && impact.radius_cm > smallest_splat_cm && !has_just_splatted;
    if (splats) splat_tick_ = tick;
    sounds_.play(splats ? Sound::splat : Sound::clump, splats ? 0.4f + strength : strength);
  }
}

void Commentary::announce_milestones() {
  const int slices = world_.knife().slices();
  slices_ += std::max(slices - std::exchange(seen_slices_, slices), 0);
  const auto announce_if = [this](bool is_earned, const char* text) {
    if (is_earned) toasts_.announce_once(text);
  };
  announce_if(slices_ > 0, "First slice.");
  announce_if(world_.feats().longest_clean_cut_cm > clean_cut_cm, "Clean cut.");
  announce_if(slices_ >= many_slices, "Ten slices.");
  announce_if(world_.feats().has_diced_cube, "Diced.");
  announce_if(world_.tools().rake().turns_raked() >= zen_turns, "Zen garden.");
  const int crumbled_mass = world_.slabs().crumbled_mass() + world_.tools().grip().crumbled_mass();
  announce_if(2 * crumbled_mass > world_.loaf_mass(), "Total crumble.");
}

void Commentary::greet_dinosaur() {
  const Dinosaur::Stage stage = world_.dinosaur().stage();
  if (std::exchange(seen_dinosaur_, stage) != stage && stage == Dinosaur::Stage::leaping)
    sounds_.play(Sound::pop, 0.5f);
  const bool has_waved = world_.dinosaur().has_waved();
  if (std::exchange(seen_wave_, has_waved) || !has_waved) return;
  toasts_.announce("Oh, hi.");
  sounds_.play(Sound::chime, 1.0f);
}

}  // namespace pokeable::kinetic_sand
