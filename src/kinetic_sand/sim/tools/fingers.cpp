#include "kinetic_sand/sim/tools/fingers.h"

#include "kinetic_sand/sim/tools/hand_room.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float fingertip_radius_cm = 0.85f;
constexpr float dimple_cm = 0.22f;
constexpr float poke_cm = 1.45f;
constexpr int dimple_ticks = 4;
constexpr int poke_ticks = 12;

/// A hand sinks quickly to the first depth, and creeps on to the second for as long as it is held.
constexpr float print_cm = 0.75f;
constexpr float deepest_print_cm = 0.92f;
constexpr int print_ticks = 48;
constexpr int deepest_print_ticks = 240;
/// The sand is moved on every so many ticks.
constexpr int ticks_per_push = 4;

float hand_distance_cm(const glm::vec2& point_cm) {
  constexpr glm::vec2 palm_centre_cm{1.65f, -0.15f};
  constexpr glm::vec2 palm_core_cm{0.6f, 0.35f};
  constexpr float palm_rounding_cm = 1.75f;
  constexpr float web_cm = 0.7f;
  float from_digits_cm = tray_half_size_cm.x;
  for (const Digit& digit : digits) {
    const float from_bone_cm = glm::length(from_segment(point_cm, digit.root_cm, digit.tip_cm));
    from_digits_cm = std::min(from_digits_cm, from_bone_cm - digit.radius_cm);
  }
  const glm::vec2 beyond_cm = glm::max(glm::abs(point_cm - palm_centre_cm) - palm_core_cm, 0.0f);
  return filleted(glm::length(beyond_cm) - palm_rounding_cm, from_digits_cm, web_cm);
}

/// The pads of the fingertips, the ball of the thumb and the heel press hardest. The palm is hollow and
/// lined, and each finger is creased at its joints.
float hand_relief_cm(const glm::vec2& point_cm) {
  const auto near = [&](const glm::vec2& place_cm, float reach_cm) {
    return smooth_ramp(reach_cm, 0.0f, glm::distance(point_cm, place_cm));
  };
  const auto line = [&](const glm::vec2& from_cm, const glm::vec2& to_cm) {
    return smooth_ramp(0.33f, 0.0f, glm::length(from_segment(point_cm, from_cm, to_cm)));
  };
  float relief_cm = 0.22f * near({1.3f, -0.15f}, 1.6f) - 0.18f * near({2.7f, 1.0f}, 1.5f) -
                    0.12f * near({2.9f, -1.2f}, 1.4f) + 0.16f * line({0.7f, 1.3f}, {2.0f, 0.1f}) +
                    0.16f * line({2.0f, 0.1f}, {3.8f, -0.15f}) + 0.13f * line({0.3f, 0.4f}, {1.2f, -2.1f});
  for (const Digit& digit : digits) {
    const glm::vec2 across_cm = perpendicular(glm::normalize(digit.tip_cm - digit.root_cm)) * digit.radius_cm;
    for (const float joint : {0.24f, 0.52f, 0.78f}) {
      const glm::vec2 joint_cm = glm::mix(digit.root_cm, digit.tip_cm, joint);
      relief_cm += 0.15f * line(joint_cm - across_cm, joint_cm + across_cm);
    }
    relief_cm -= 0.08f * near(digit.tip_cm, 1.1f);
  }
  return relief_cm;
}

/// The finger slants in from the viewer's side, so behind its tip the pad leaves a ramp.
Die fingertip_die() {
  static constexpr glm::vec2 to_pad_cm{0.15f, 0.8f};
  static constexpr float pad_rise_cm = 1.0f;
  return {.distance_cm =
              [](const glm::vec2& point_cm) {
                return glm::length(from_segment(point_cm, {}, to_pad_cm)) - fingertip_radius_cm;
              },
          .reach_cm = fingertip_radius_cm + glm::length(to_pad_cm),
          .rounding_cm = fingertip_radius_cm,
          .rounding_rise_cm = 1.1f,
          .relief_cm =
              [](const glm::vec2& point_cm) {
                return pad_rise_cm *
                       smooth_ramp(0.0f, 1.6f * length_squared(to_pad_cm), glm::dot(point_cm, to_pad_cm));
              },
          .bulge_cm = 1.35f,
          .bulge_skin = Skin::crazed};
}

constexpr float print_reach_cm = 5.4f;

Die hand_die(const glm::vec2& heading) {
  const auto on_hand = [heading](const glm::vec2& offset_cm) {
    return -glm::vec2(glm::dot(offset_cm, heading), glm::dot(offset_cm, perpendicular(heading)));
  };
  return {
      .distance_cm = [on_hand](const glm::vec2& offset_cm) { return hand_distance_cm(on_hand(offset_cm)); },
      .reach_cm = print_reach_cm,
      .rounding_cm = 0.7f,
      .rounding_rise_cm = 0.62f,
      .relief_cm = [on_hand](const glm::vec2& offset_cm) { return hand_relief_cm(on_hand(offset_cm)); },
      .bulge_cm = 1.7f,
      .bulge_skin = Skin::crazed,
      .strained_cm = 4.2f,
      .topples_ridges = true};
}

/// Fast at first, and level at 1.
float eased(int ticks, int whole_ticks) {
  return 1.0f - square(1.0f - saturate(static_cast<float>(ticks) / static_cast<float>(whole_ticks)));
}

}  // namespace

void Fingers::touch(const glm::vec3& point_cm, std::optional<glm::vec2> inward) {
  finish();
  point_cm_ = at_height(inside_tray(plan(point_cm), fingertip_radius_cm), point_cm.y);
  inward_ = inward;
  heading_ = heading_for_finger(kneader_.grid(), plan(point_cm_));
  depth_cm_ = 0.0f;
  imprint_.begin(fingertip_die(), plan(point_cm_));
  stage_ = Stage::resting;
  stage_ticks_ = 0;
  is_held_ = true;
}

void Fingers::poke() {
  if (stage_ != Stage::resting) return;
  stage_ = Stage::poking;
  stage_ticks_ = 0;
  cues_.push_back(ToolCue::poke);
}

void Fingers::squish() {
  if (stage_ != Stage::resting) return;
  // A whole hand cannot lie on a wall, so it presses on the top behind it.
  constexpr float behind_wall_cm = 4.0f;
  const glm::vec2 centre_cm = plan(point_cm_) + inward_.value_or(glm::vec2(0.0f)) * behind_wall_cm;
  inward_.reset();
  const HandPlace place = place_for_palm(kneader_.grid(), inside_tray(centre_cm, 0.7f * print_reach_cm));
  point_cm_ = at_height(place.centre_cm, point_cm_.y);
  heading_ = place.heading;
  imprint_.begin(hand_die(heading_), plan(point_cm_));
  stage_ = Stage::squishing;
  stage_ticks_ = 0;
  cues_.push_back(ToolCue::squish);
}

void Fingers::release() {
  is_held_ = false;
  if (stage_ == Stage::resting) finish();
}

void Fingers::finish() {
  if (stage_ == Stage::poking && stage_ticks_ < poke_ticks) sink_to(poke_cm);
  if (stage_ == Stage::squishing && stage_ticks_ < print_ticks) sink_to(print_cm);
  if (stage_ != Stage::away) imprint_.finish(tick_);
  stage_ = Stage::away;
}

void Fingers::step(std::uint32_t tick) {
  tick_ = tick;
  if (stage_ == Stage::away || ++stage_ticks_ % ticks_per_push != 0) return;
  if (stage_ == Stage::resting && stage_ticks_ == dimple_ticks) sink_to(dimple_cm);
  if (stage_ == Stage::poking) {
    sink_to(blend(dimple_cm, poke_cm, eased(stage_ticks_, poke_ticks)));
    if (stage_ticks_ >= poke_ticks) finish();
  }
  if (stage_ != Stage::squishing) return;
  if (stage_ticks_ <= deepest_print_ticks) {
    sink_to(print_cm * eased(stage_ticks_, print_ticks) +
            (deepest_print_cm - print_cm) * eased(stage_ticks_, deepest_print_ticks));
  }
  if (!is_held_ && stage_ticks_ >= print_ticks) finish();
}

std::optional<HandTask> Fingers::task() const {
  if (stage_ == Stage::away) return std::nullopt;
  if (inward_)
    return HandTask{Posture::pointing_level, point_cm_ + at_height(*inward_, 0.0f) * depth_cm_, *inward_};
  const glm::vec3 floor_cm = at_height(plan(point_cm_), kneader_.height_cm(column_at(plan(point_cm_))));
  return HandTask{stage_ == Stage::squishing ? Posture::flat : Posture::pointing_down, floor_cm, heading_};
}

void Fingers::sink_to(float depth_cm) {
  depth_cm_ = depth_cm;
  if (inward_) {
    dent_wall(*inward_, depth_cm);
  } else {
    imprint_.sink_to(depth_cm);
  }
}

void Fingers::dent_wall(const glm::vec2& inward, float depth_cm) {
  const glm::vec3 axis = at_height(inward, 0.0f);
  const glm::vec3 tip_cm = point_cm_ + axis * (depth_cm - fingertip_radius_cm);
  const glm::vec3 knuckle_cm = point_cm_ - axis * (2.0f * fingertip_radius_cm);
  const CellBox box = CellBox::around(plan(point_cm_), glm::vec2(poke_cm + fingertip_radius_cm));
  const float reach_cm = fingertip_radius_cm + cell_cm;
  const Rows rows =
      rows_between(std::max(row_at(point_cm_.y - reach_cm), bed_rows), row_at(point_cm_.y + reach_cm));
  box.for_each_column([&](ColumnId column) {
    if (!kneader_.can_work(column)) return;
    for_each_row(kneader_.grid().column(column).filled & rows, [&](int row) {
      const CellId cell = cell_id(column, row);
      const float outside_cm =
          glm::length(from_segment(cell_centre(cell), knuckle_cm, tip_cm)) - fingertip_radius_cm;
      kneader_.thin(cell, round_to_int(full_cell * saturate(0.5f + outside_cm / cell_cm)));
    });
  });
  kneader_.tidy(box);
  crumble_edge();
}

void Fingers::crumble_edge() {
  // What a finger digs out of a wall falls from the hole's lip.
  Random random(hash(tick_, static_cast<std::uint32_t>(stage_ticks_)));
  const glm::vec3 outward = -at_height(inward_.value_or(glm::vec2(0.0f)), 0.0f);
  while (total(kneader_.carried()) > 0) {
    const glm::vec3 scatter = random.signed_vector();
    const glm::vec3 place_cm = point_cm_ + outward * 0.4f + scatter * 0.3f - up * 0.5f;
    kneader_.drop_crumb(dominant_colour(kneader_.carried()), total(kneader_.carried()),
                        {place_cm, (outward + scatter) * 3.0f, place_cm, random.chance(0.6f)});
  }
}

}  // namespace pokeable::kinetic_sand
