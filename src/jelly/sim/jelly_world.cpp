#include "jelly/sim/jelly_world.h"

#include "jelly/sim/settling.h"

namespace pokeable::jelly {
namespace {

constexpr float hop_firmness = 3.0f;
constexpr float fastest_fling = 20.0f;
constexpr int unfoldings_per_tick = 4;

}  // namespace

JellyWorld::JellyWorld(CubeSize size, std::uint32_t seed, const Material& material)
    : size_(size), seed_(seed), material_(material), rips_(seed) {
  Piece& cube = pieces_.add_moulded_cube(size, seed);
  first_volume_ = cube.body.rest_volume();
  constexpr float heavy_damping = 0.25f;
  while (is_busy() && tick_ < ticks_per_second) {
    step();
    cube.body.damp(heavy_damping, 0.0f);
  }
  events_.clear();
  tick_ = 0;
}

void JellyWorld::step() {
  ++tick_;
  if (remoulding_) return step_remoulding();
  prepare_tick();
  if (!is_busy()) return;
  if (is_moving()) {
    const auto pass_through = [this](PieceId one, PieceId other) {
      return are_bonded(one, other) || escapes_.is_escaping(one) || escapes_.is_escaping(other);
    };
    const auto [substeps, steady] = crowd_.plan_tick(pieces_, material_);
    contacts_.start(substeps, steady);
    collisions_.find(pieces_, steady, pass_through, contacts_);
    run_substeps(substeps);
    finish_tick();
  }
  flatten_sleepers();
}

void JellyWorld::prepare_tick() {
  knife_.cut(pieces_, room_maker_, events_);
  hand_.prepare(pieces_);
  finger_.prepare(pieces_);
  rips_.prepare(pieces_);
  smoosh_.prepare(pieces_);
}

void JellyWorld::run_substeps(int substeps) {
  for (const auto& piece : pieces_) {
    piece->body.set_substep(tick_s / static_cast<float>(substeps));
  }
  for (int substep = 0; substep < substeps; ++substep) {
    for (const auto& piece : pieces_) {
      if (piece->is_asleep) continue;
      piece->body.advance(material_.fall_acceleration() * piece->heaviness,
                          material_.shear_modulus() * piece->firmness);
    }
    hand_.solve(static_cast<float>(substep + 1) / static_cast<float>(substeps));
    finger_.solve();
    rips_.solve(pieces_);
    smoosh_.solve(pieces_);
    contacts_.solve();
    if ((substep + 1) % (substeps / unfoldings_per_tick) != 0) continue;
    for (const auto& piece : pieces_) {
      if (piece->is_prone_to_fold && !piece->is_asleep) piece->body.unfold();
    }
  }
}

void JellyWorld::finish_tick() {
  for (const auto& piece : pieces_) {
    if (!piece->is_asleep) settle(*piece, material_, events_);
  }
  homecomings_.step(pieces_, material_);
  escapes_.step(pieces_);
  put_calm_pieces_to_sleep(pieces_, collisions_.meetings());
  rips_.wear(pieces_, material_.breaking_stretch(), events_);
  const auto is_used = [this](PieceId piece) { return is_in_use(piece); };
  room_maker_.step(pieces_, collisions_.meetings(), is_used, smoosh_, events_);
  hand_.feel(pieces_, rips_, room_maker_, material_.breaking_stretch(), events_);
  smoosh_.fuse(pieces_, size_);
  if (hand_.held() == 0) matchmaker_.step(pieces_, collisions_.meetings(), smoosh_, events_);
}

void JellyWorld::flatten_sleepers() {
  for (const auto& [first, second] : flattening_.step(pieces_)) {
    if (!is_in_use(first->id) && !is_in_use(second->id)) escapes_.part(*first, *second, pieces_);
  }
}

void JellyWorld::step_remoulding() {
  Piece* cube = remoulding_->step(pieces_, seed_);
  if (cube == nullptr) return;
  size_ = remoulding_->size();
  first_volume_ = cube->body.rest_volume();
  // The squash is let go softly enough for a hop of about the same height under any gravity.
  cube->firmness = saturate(hop_firmness * material_.fall_acceleration() / material_.shear_modulus());
  cube->peel();
  remoulding_.reset();
  rips_ = Rips(seed_);
  knife_ = {};
  events_.push_back({Event::Kind::remoulded});
  const CubeSize wanted = std::exchange(next_size_, std::nullopt).value_or(size_);
  if (wanted != size_) remould(wanted);
}

void JellyWorld::remould(CubeSize size, float shiver_s) {
  if (remoulding_) {
    next_size_ = size;
    return;
  }
  hand_.drop();
  finger_.drop();
  knife_.clear();
  rips_.clear();
  smoosh_.clear();
  matchmaker_.clear();
  room_maker_.clear();
  count_before_remoulding_ = pieces_.count();
  remoulding_.emplace(pieces_, size, size == size_, shiver_s);
}

void JellyWorld::set_smooshing(bool is_smooshing) {
  matchmaker_.set_smooshing(is_smooshing);
  for (const auto& piece : pieces_) {
    piece->pressed_s = 0.0f;
  }
  if (is_smooshing && pieces_.count() > 1) pieces_.wake_all();
}

void JellyWorld::put_down(PieceId onto, bool is_tap) {
  if (Piece* held = pieces_.find(hand_.held())) held->wake();
  matchmaker_.put_down(hand_.held(), onto, is_tap);
  hand_.release();
}

void JellyWorld::slice(const Stroke& stroke) {
  if (!remoulding_) knife_.strike(pieces_, stroke, room_maker_);
}

const Piece* JellyWorld::piece_at(const Spot& spot) const {
  return remoulding_ ? nullptr : pieces_.find(spot.piece);
}

void JellyWorld::set_material(const Material& material) {
  const bool shifts_weight = material.softness != material_.softness || material.gravity != material_.gravity;
  material_ = material;
  if (shifts_weight) pieces_.wake_all();
}

void JellyWorld::poke(const Spot& spot, float strength) {
  if (const Piece* piece = piece_at(spot)) finger_.press(*piece, spot, strength);
}

void JellyWorld::pinch(const Spot& spot) {
  if (const Piece* piece = piece_at(spot)) hand_.pinch(*piece, spot, hash(seed_, piece->id));
}

void JellyWorld::lift(const Spot& spot) {
  if (const Piece* piece = piece_at(spot)) hand_.lift(*piece, spot);
}

void JellyWorld::fling(Piece& piece, const glm::vec3& velocity) {
  hand_.drop();
  piece.peel();
  piece.body.add_motion(limit_length(velocity, fastest_fling) - piece.body.motion().velocity);
}

bool JellyWorld::is_busy() const {
  return is_moving() || flattening_.is_busy();
}

bool JellyWorld::is_moving() const {
  return remoulding_ || knife_.is_cutting() || !rips_.strands().all().empty() ||
         !std::ranges::all_of(pieces_, &Piece::is_asleep);
}

PieceId JellyWorld::partner_of(PieceId piece) const {
  const auto other_end = [&](const Seam& seam) {
    return seam.first == piece ? seam.second : seam.second == piece ? seam.first : 0;
  };
  for (const Rips::Rip& rip : rips_.all()) {
    if (other_end(rip.seam) != 0) return other_end(rip.seam);
  }
  return smoosh_.healing() != nullptr ? other_end(*smoosh_.healing()) : 0;
}

bool JellyWorld::is_in_use(PieceId piece) const {
  return piece == hand_.held() || knife_.has_marked(piece) || partner_of(piece) != 0;
}

bool JellyWorld::are_bonded(PieceId one, PieceId other) const {
  if (smoosh_.healing() != nullptr && smoosh_.healing()->joins(one, other)) return true;
  return std::ranges::any_of(rips_.all(), [&](const Rips::Rip& rip) { return rip.seam.joins(one, other); });
}

}  // namespace pokeable::jelly
