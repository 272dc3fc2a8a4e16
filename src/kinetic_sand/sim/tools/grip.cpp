#include "kinetic_sand/sim/tools/grip.h"

#include <algorithm>

#include "engine/core/noise.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr glm::vec3 chunk_radii_cm{2.75f, 3.9f, 2.75f};
/// The chunk's middle is this far under the place that is grabbed.
constexpr float chunk_depth_cm = 0.2f;
constexpr float piece_size = 0.7f;
/// With less than this to take hold of, the fingers first sweep the bed into a heap.
constexpr float smallest_chunk_cm3 = 5.0f;
/// Less than this is held in the fingertips.
constexpr float pinched_cm3 = 14.0f;

constexpr float follow_per_s = 17.0f;
constexpr float clearance_cm = 7.0f;
constexpr float highest_hand_cm = 17.0f;
constexpr float fastest_throw_cm_s = 35.0f;

constexpr float swing_stiffness_per_s2 = 150.0f;
constexpr float swing_damping_per_s = 7.0f;
constexpr float widest_swing = 0.5f;
/// The chunk stretches downwards by this share, over this long.
constexpr float droop = 0.3f;
constexpr float droop_s = 2.5f;
/// By then its underside has narrowed by this share.
constexpr float taper = 0.4f;

constexpr float edge_falls_per_s = 3.5f;
constexpr float largest_edge_cm = 0.55f;
constexpr float stream_radius_cm = 0.2f;
/// Damp sand lets go in gobs, which last about this long.
constexpr float surge_s = 0.05f;
constexpr float stream_fines_cm3 = 0.005f;
/// The rest of what falls is crumbs. Fines alone would blur into hairs.
constexpr float stream_fines_share = 0.85f;

}  // namespace

Grip::Grip(SandGrid& grid, Kneader& kneader, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh, ToolCues& cues)
    : grid_(grid),
      kneader_(kneader),
      rubble_(rubble),
      crumbs_(crumbs),
      cues_(cues),
      fracture_(grid, rubble, crumbs, mesh) {}

void Grip::clear(std::uint32_t seed) {
  fracture_.cancel();
  pieces_.clear();
  stage_ = Stage::empty;
  crumbled_mass_ = 0;
  random_ = Random(seed);
}

void Grip::grab(const glm::vec3& point_cm) {
  finish();
  hand_cm_ = at_height(inside_tray(plan(point_cm), 1.0f), point_cm.y);
  goal_cm_ = plan(hand_cm_);
  grabbed_height_cm_ = point_cm.y;
  velocity_cm_s_ = glm::vec3(0.0f);
  swing_ = swing_per_s_ = glm::vec2(0.0f);
  held_s_ = owed_mass_ = 0.0f;
  is_held_ = true;
  stage_ = Stage::closing;
}

void Grip::finish() {
  if (stage_ == Stage::tearing) {
    fracture_.cancel();
    set_claimed(false);
  }
  for (const Piece& piece : std::exchange(pieces_, {})) {
    let_go(piece);
  }
  stage_ = Stage::empty;
}

void Grip::step(const Material& material, std::uint32_t tick) {
  if (stage_ == Stage::closing) begin_tearing(material, tick);
  if (stage_ == Stage::tearing && fracture_.advance()) take_up_pieces();
  if (stage_ != Stage::carrying) return;
  std::erase_if(pieces_,
                [&](const Piece& piece) { return rubble_.clumps()[piece.clump].state != ClumpState::held; });
  held_s_ += tick_s;
  move_hand();
  place_pieces();
  if (is_pouring() && !pieces_.empty()) {
    shed_edge();
    pour(material);
  }
  if (!is_held_ || pieces_.empty()) finish();
}

std::optional<HandTask> Grip::task() const {
  if (stage_ == Stage::empty) return std::nullopt;
  const bool is_nearly_gone = stage_ == Stage::carrying && held_cm3() < pinched_cm3;
  return HandTask{is_nearly_gone ? Posture::pinching : Posture::cupped, hand_cm_};
}

float Grip::held_cm3() const {
  int mass = 0;
  for (const Piece& piece : pieces_) {
    mass += total(rubble_.clumps()[piece.clump].mass);
  }
  return static_cast<float>(mass) * cm3_per_mass;
}

void Grip::outline_chunk() {
  outline_.clear();
  const glm::vec3 centre_cm = hand_cm_ - up * chunk_depth_cm;
  const std::uint32_t seed = random_.bits();
  CellBox::around(plan(centre_cm), plan(chunk_radii_cm) * 1.2f).for_each_column([&](ColumnId column) {
    if (!kneader_.can_work(column)) return;
    for_each_row(grid_.column(column).solid & rows_from(bed_rows), [&](int row) {
      const glm::vec3 offset = (cell_centre(cell_id(column, row)) - centre_cm) / chunk_radii_cm;
      const float distance = glm::length(offset);
      if (distance < 1.2f &&
          distance < 0.9f + 0.42f * noise(off_axis(offset * glm::vec3(1.0f, 1.5f, 1.0f)) * 1.9f, seed)) {
        outline_.add(column, row_bit(row));
      }
    });
  });
  add_fringe(grid_, outline_);
  region_ = outline_.to_region();
}

void Grip::heap_up_bed(std::uint32_t tick) {
  constexpr float swept_cm = 5.0f;
  constexpr float heap_cm = 1.9f;
  std::vector<Share> heap;
  const CellBox box = CellBox::around(plan(hand_cm_), glm::vec2(swept_cm));
  box.for_each_column([&](ColumnId column) {
    const float distance_cm = glm::distance(column_centre(column), plan(hand_cm_));
    const float height_cm = kneader_.height_cm(column);
    if (distance_cm > swept_cm || height_cm > hand_cm_.y + 1.0f || !kneader_.can_work(column)) return;
    if (distance_cm < heap_cm) {
      heap.push_back({column, std::sqrt(1.0f - square(distance_cm / heap_cm)), Skin::loose});
    } else {
      const float left_cm =
          blend(height_cm, thinnest_cover_cm, smooth_ramp(swept_cm, 0.6f * swept_cm, distance_cm));
      kneader_.squeeze(column, {left_cm}, height_cm, Skin::loose);
    }
  });
  kneader_.swell(heap, hand_cm_.y);
  kneader_.tidy(box);
  kneader_.put_down(plan(hand_cm_), tick);
  hand_cm_.y = kneader_.height_cm(column_at(plan(hand_cm_)));
}

void Grip::begin_tearing(const Material& material, std::uint32_t tick) {
  outline_chunk();
  if (static_cast<float>(count_cells(region_)) * cube(cell_cm) < smallest_chunk_cm3) {
    heap_up_bed(tick);
    outline_chunk();
  }
  const int cells = count_cells(region_);
  const float size = piece_size * material.clump_size();
  if (cells == 0 || !rubble_.has_room_for(Partition::expected_pieces(cells, size), cells)) {
    stage_ = Stage::empty;
    return;
  }
  set_claimed(true);
  fracture_.begin(region_,
                  {.clump_size = size, .bond_strength = material.bond_strength(), .seed = random_.bits()});
  stage_ = Stage::tearing;
  cues_.push_back(ToolCue::grab);
}

void Grip::set_claimed(bool claimed) {
  for (const auto& [column, rows] : region_) {
    grid_.set_claimed(column, rows, claimed);
  }
}

void Grip::roughen_hollow() {
  // The pull has stretched the surface around it.
  constexpr float strained_cm = 1.45f * chunk_radii_cm.x;
  CellBox::around(plan(hand_cm_), glm::vec2(strained_cm)).for_each_column([&](ColumnId column) {
    const int top = top_of(grid_.column(column).solid);
    const bool is_near = glm::distance(column_centre(column), plan(hand_cm_)) < strained_cm;
    if (is_near && top > 2 * bed_rows && kneader_.can_work(column))
      grid_.set_skin(column, rows_between(top - 2, top), Skin::crazed);
  });
  for (const auto& [column, rows] : region_) {
    const Rows torn = rows | (rows >> 1U);
    grid_.set_loose(column, torn);
    for (const int step : side_step) {
      grid_.set_loose(column + step, torn);
    }
  }
}

void Grip::take_up_pieces() {
  constexpr float shed_share = 0.12f;
  crumbled_mass_ += undisturbed_mass(grid_, region_);
  for (const int index : fracture_.finish(region_)) {
    Clump& clump = rubble_.edit(index);
    clump.was_lifted = true;
    clump.mass_to_shed = round_to_int(shed_share * static_cast<float>(total(clump.mass)));
    pieces_.push_back({index, clump.position_cm - hand_cm_});
  }
  set_claimed(false);
  roughen_hollow();
  std::ranges::sort(pieces_, {}, [](const Piece& piece) {
    return std::pair(-length_squared(piece.offset_cm), piece.clump);
  });
  spout_cm_ = -up * (chunk_radii_cm.y + chunk_depth_cm);
  stage_ = Stage::carrying;
}

void Grip::move_hand() {
  const glm::vec2 goal_cm = inside_tray(goal_cm_, chunk_radii_cm.x + 0.8f);
  float ground_cm = kneader_.height_cm(column_at(plan(hand_cm_)));
  for (const glm::vec2& towards : side_directions) {
    const ColumnId column = column_at(plan(hand_cm_) + towards * (1.5f * chunk_radii_cm.x));
    ground_cm = std::max(ground_cm, kneader_.height_cm(column));
  }
  const float height_cm = std::max(grabbed_height_cm_ + lift_cm, ground_cm + clearance_cm);
  // It comes up out of its hollow before it moves aside.
  constexpr float emerging_s = 0.2f;
  const glm::vec2 aim_cm = glm::mix(plan(hand_cm_), goal_cm, smooth_ramp(0.0f, emerging_s, held_s_));
  const glm::vec3 pull_cm = at_height(aim_cm, std::min(height_cm, highest_hand_cm)) - hand_cm_;
  const glm::vec3 acceleration = follow_per_s * (follow_per_s * pull_cm - 2.0f * velocity_cm_s_);
  velocity_cm_s_ += acceleration * tick_s;
  hand_cm_ += velocity_cm_s_ * tick_s;

  const glm::vec2 hanging = limit_length(-plan(acceleration) / (2.0f * gravity_cm_s2), widest_swing);
  swing_per_s_ += (swing_stiffness_per_s2 * (hanging - swing_) - swing_damping_per_s * swing_per_s_) * tick_s;
  swing_ = limit_length(swing_ + swing_per_s_ * tick_s, widest_swing);
}

void Grip::place_pieces() {
  const float stretch =
      1.0f + droop * smooth_ramp(-0.3f * droop_s, droop_s, held_s_) * saturate(5.0f * held_s_);
  for (const Piece& piece : pieces_) {
    const float lowness = smooth_ramp(0.0f, chunk_radii_cm.y, -piece.offset_cm.y);
    const float narrowing = (1.0f - taper * lowness * (stretch - 1.0f) / droop) / std::sqrt(stretch);
    const glm::mat3 hang{{narrowing, 0.0f, 0.0f}, {-swing_.x, stretch, -swing_.y}, {0.0f, 0.0f, narrowing}};
    Clump& clump = rubble_.edit(piece.clump);
    const glm::vec3 position_cm = hand_cm_ + hang * piece.offset_cm;
    clump.position_cm = at_height(inside_tray(plan(position_cm), clump.radius_cm), position_cm.y);
    clump.velocity_cm_s = velocity_cm_s_;
    clump.squash = hang;
    clump.crack = saturate(held_s_ / pour_from_s);
    clump.wear = std::max(clump.wear, clump.crack);
  }
}

float Grip::size_cm(const Piece& piece) const {
  return sphere_radius(static_cast<float>(total(rubble_.clumps()[piece.clump].mass)) * cm3_per_mass);
}

void Grip::shed_edge() {
  if (pieces_.size() < 2 || !random_.chance(edge_falls_per_s * tick_s)) return;
  const auto is_small = [&](const Piece& piece) { return size_cm(piece) < largest_edge_cm; };
  const auto edge = std::ranges::find_if(pieces_, is_small);
  if (edge == pieces_.end()) return;
  let_go(*edge);
  pieces_.erase(edge);
}

void Grip::pour(const Material& material) {
  const auto lip = std::ranges::min_element(pieces_, {}, [](const Piece& piece) {
    return piece.offset_cm.y + 0.1f * glm::length(plan(piece.offset_cm));
  });
  Clump& clump = rubble_.edit(lip->clump);
  const float size_before_cm = size_cm(*lip);
  const glm::vec3 below_cm = clump.position_cm - up * (0.7f * size_before_cm) - hand_cm_;
  constexpr float spout_follow = 0.02f;
  spout_cm_ = glm::mix(spout_cm_, below_cm, spout_follow);

  const float surge = std::max(1.0f + 1.9f * noise({held_s_ / surge_s, 0.5f, 0.5f}, 3), 0.0f);
  owed_mass_ += surge * material.pour_cm3_s() * tick_s / cm3_per_mass;
  const int pinch = round_to_int(stream_fines_cm3 / cm3_per_mass);
  while (owed_mass_ > 0.0f && total(clump.mass) > pinch) {
    const glm::vec3 scatter = random_.signed_vector();
    const glm::vec3 place_cm = hand_cm_ + spout_cm_ + scatter * stream_radius_cm;
    const glm::vec3 velocity = 0.3f * velocity_cm_s_ + scatter * 1.2f - up * 2.0f;
    const int colour = dominant_colour(glm::vec4(clump.mass) * (1.0f + 0.8f * glm::vec4(scatter, 0.0f)));
    const bool is_fines = random_.chance(stream_fines_share);
    const int limit = is_fines ? pinch : total(clump.mass) / 2;
    owed_mass_ -=
        static_cast<float>(crumbs_.shed(clump.mass, colour, limit, {place_cm, velocity, place_cm, is_fines}));
  }
  clump.mass_to_shed = std::min(clump.mass_to_shed, total(clump.mass) / 2);
  // It shrinks towards the pieces that it hangs from.
  lip->offset_cm.y = std::min(lip->offset_cm.y + size_before_cm - size_cm(*lip), 0.0f);
  if (total(clump.mass) <= pinch) {
    rubble_.burst(lip->clump);
    pieces_.erase(lip);
  }
}

void Grip::let_go(const Piece& piece) {
  Clump& clump = rubble_.edit(piece.clump);
  if (clump.state != ClumpState::held) return;
  clump.release();
  clump.velocity_cm_s = limit_length(velocity_cm_s_, fastest_throw_cm_s);
}

}  // namespace pokeable::kinetic_sand
