#include "kinetic_sand/sim/tools/mold.h"

#include "kinetic_sand/sim/tools/model_easing.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float first_hover_cm = 4.0f;
/// The share of its height above the sand that is left after a tick.
constexpr float lowering = 0.76f;
constexpr int fill_ticks = 36;
constexpr int cut_ticks = 32;
constexpr int ticks_per_cut = 4;
constexpr int tip_ticks = 20;
constexpr float imprint_cm = 0.65f;
constexpr int lift_ticks = 56;
/// Past this many, the oldest stops sagging.
constexpr std::size_t most_castings = 12;

}  // namespace

void Mold::clear() {
  stage_ = Stage::away;
  filling_.reset();
  castings_.clear();
}

void Mold::enter(Stage stage) {
  stage_ = stage;
  stage_ticks_ = 0;
}

void Mold::place(MoldShape shape, const glm::vec2& point_cm) {
  if (stage_ != Stage::resting) {
    finish();
    enter(Stage::resting);
    hover_cm_ = first_hover_cm;
    sunk_cm_ = tipped_ = 0.0f;
  }
  shape_ = shape;
  seat_ = seat_mold(kneader_.grid(), form_of(shape), point_cm);
  is_held_ = true;
}

void Mold::turn_out() {
  if (stage_ != Stage::resting) return;
  filling_.emplace(kneader_, form_of(shape_), seat_);
  enter(Stage::filling);
  cues_.push_back(ToolCue::pat);
}

void Mold::press_in() {
  if (stage_ != Stage::resting) return;
  const Outline& print = form_of(shape_).print;
  imprint_.begin({.distance_cm = [&print](const glm::vec2& point_cm) { return print.distance_cm(point_cm); },
                  .reach_cm = print.reach_cm(),
                  .bulge_cm = 2.8f,
                  .bulge_skin = Skin::crazed,
                  .strained_cm = 3.2f},
                 seat_.centre_cm);
  seat_.base_cm = imprint_.rest_height_cm();
  enter(Stage::cutting);
}

void Mold::finish() {
  if (stage_ == Stage::filling) {
    stage_ticks_ = fill_ticks;
    fill();
  }
  if (stage_ == Stage::cutting) {
    imprint_.sink_to(imprint_cm);
    imprint_.finish(tick_);
  }
  enter(Stage::away);
}

void Mold::step(std::uint32_t tick) {
  tick_ = tick;
  if (stage_ == Stage::away) return;
  ++stage_ticks_;
  hover_cm_ *= lowering;
  if (stage_ == Stage::resting && !is_held_) enter(Stage::lifting);
  if (stage_ == Stage::filling) fill();
  if (stage_ == Stage::cutting) cut();
  if (stage_ == Stage::lifting && stage_ticks_ == lift_ticks) enter(Stage::away);
}

void Mold::fill() {
  filling_->fill_to(static_cast<float>(stage_ticks_) / fill_ticks, tick_);
  if (stage_ticks_ < fill_ticks) return;
  if (castings_.size() == most_castings) castings_.erase(castings_.begin());
  castings_.push_back(std::move(*filling_));
  filling_.reset();
  lift();
}

int Mold::tipping_ticks() const {
  return form_of(shape_).lies_down ? tip_ticks : 0;
}

void Mold::cut() {
  if (tipping_ticks() > 0) tipped_ = smooth_ramp(0.0f, tip_ticks, static_cast<float>(stage_ticks_));
  const int ticks = stage_ticks_ - tipping_ticks();
  if (ticks == 1) cues_.push_back(ToolCue::pat);
  const float depth_cm = imprint_cm * smooth_ramp(0.0f, cut_ticks, static_cast<float>(ticks));
  sunk_cm_ = std::min(depth_cm, imprint_.room_cm());
  if (ticks > 0 && ticks <= cut_ticks && ticks % ticks_per_cut == 0) imprint_.sink_to(depth_cm);
  if (ticks < cut_ticks || is_held_) return;
  imprint_.finish(tick_);
  lift();
}

void Mold::lift() {
  enter(Stage::lifting);
  cues_.push_back(ToolCue::pop);
}

void Mold::age_castings(const Material& material, std::uint32_t tick) {
  for (Casting& casting : castings_) {
    casting.age(material, tick);
  }
  std::erase_if(castings_, [](const Casting& casting) { return casting.has_settled(); });
}

std::optional<MoldPose> Mold::pose() const {
  if (stage_ == Stage::away) return std::nullopt;
  const float lifted = stage_ == Stage::lifting ? static_cast<float>(stage_ticks_) / lift_ticks : 0.0f;
  const float height_cm = seat_.base_cm + hover_cm_ - sunk_cm_ + out_of_sight_cm * cube(lifted);
  return MoldPose{shape_, at_height(seat_.centre_cm, height_cm), tipped_};
}

}  // namespace pokeable::kinetic_sand
