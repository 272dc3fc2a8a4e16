#include "kinetic_sand/play/tray_change.h"

#include "kinetic_sand/play/sand_voices.h"
#include "kinetic_sand/sim/measures.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int new_block_ticks = 72;
/// The block reaches its shape here, and bounces once after it.
constexpr int thump_ticks = 50;
constexpr float bounce = 0.05f;
constexpr int smoothing_ticks = 96;

}  // namespace

void TrayChange::begin(Kind kind) {
  kind_ = kind;
  ticks_ = 0;
  spread_ = plan_spread(world_.grid(), mass_by_colour(world_));
}

void TrayChange::begin_new_block(const TraySetup& setup, bool is_shown) {
  world_.reset(setup);
  begin(is_shown ? Kind::new_block : Kind::none);
  if (!is_shown) sounds_.play(Sound::thump, 1.0f);
}

void TrayChange::begin_smoothing() {
  if (kind_ == Kind::smoothing) return;
  begin(Kind::smoothing);
  sounds_.play(Sound::sweep, 1.0f);
}

void TrayChange::finish() {
  if (kind_ == Kind::smoothing) world_.smooth_tray();
  kind_ = Kind::none;
}

void TrayChange::step() {
  if (kind_ == Kind::none) return;
  ++ticks_;
  if (kind_ == Kind::new_block && ticks_ == thump_ticks) sounds_.play(Sound::thump, 1.0f);
  if (ticks_ == (kind_ == Kind::new_block ? new_block_ticks : smoothing_ticks)) finish();
}

void TrayChange::add_to(Staging& staging) const {
  const auto ticks = static_cast<float>(ticks_);
  staging.spread = spread_;
  if (kind_ == Kind::smoothing) staging.flattened = smooth_ramp(0.0f, smoothing_ticks, ticks);
  if (kind_ != Kind::new_block) return;
  const float overshoot =
      smooth_ramp(0.6f * thump_ticks, thump_ticks, ticks) * smooth_ramp(new_block_ticks, thump_ticks, ticks);
  staging.flattened = smooth_ramp(thump_ticks, -0.2f * thump_ticks, ticks) - bounce * overshoot;
}

}  // namespace pokeable::kinetic_sand
