#include "jelly/sim/contact/flattening.h"

#include <utility>

#include "jelly/sim/contact/lifts.h"
#include "jelly/sim/stage.h"

namespace pokeable::jelly {
namespace {

/// If any vertex is deeper than the first, all are lifted to the second, at which they still touch.
constexpr float sunk_depth = 0.009f;
constexpr float seated_depth = 0.0045f;
/// A vertex nearer to an obstacle than this is kept from being pushed into it.
constexpr float near_gap = 0.004f;
/// Deeper than this, the nearest way out of another piece may be through its far side.
constexpr float tangled_depth = 0.06f;
/// A wedged crumb would be squeezed out of all shape. Past either limit it gives way no more, and any overlap
/// deeper than `lasting_depth` is a tangle too.
constexpr int most_mendings = 12;
constexpr float furthest_shift = 1.5f * cell_size;
constexpr float lasting_depth = 0.1f * cell_size;
/// The work on one piece is never split, so a tick may run over by that much.
constexpr std::size_t vertices_per_tick = 4000;
constexpr float easing_speed = 0.15f;

/// What one search finds: a lift for every vertex that is in an obstacle or near it.
class Findings {
 public:
  Findings(const Mesh& mesh, PlannedSkin& plan)
      : mesh_(mesh), plan_(plan), points_(plan.solid().vertices()) {}

  void meet_stage() {
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) {
      if (points_[vertex].y > rim_height + near_gap) continue;
      for (const auto& [gap, outwards] : stage_clearances(points_[vertex])) {
        if (gap < near_gap) lifts_.push_back({point_of(vertex), {}, outwards, -gap - seated_depth});
        has_sunk_ |= -gap > sunk_depth;
      }
    }
  }

  /// Returns false, and notes nothing, if a vertex is deeper in the other than the limit.
  bool meet(PlannedSkin& other, float depth_limit) {
    const std::size_t count_before = lifts_.size();
    float deepest = 0.0f;
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) {
      if (!other.hull().holds(Hull::reaches_of(to_lanes(points_[vertex])))) continue;
      const std::optional<Overlap> overlap = other.solid().overlap_at(points_[vertex], near_gap);
      if (!overlap) continue;
      const SkinPoint on_other{&other.proposal(), overlap->rest};
      lifts_.push_back({point_of(vertex), on_other, overlap->outwards, overlap->depth - seated_depth});
      deepest = std::max(deepest, overlap->depth);
    }
    if (deepest > depth_limit) {
      lifts_.resize(count_before);
      return false;
    }
    has_sunk_ |= deepest > sunk_depth;
    return true;
  }

  bool has_sunk() const { return has_sunk_; }
  std::span<const Lift> lifts() const { return lifts_; }

 private:
  SkinPoint point_of(std::size_t vertex) { return {&plan_.proposal(), mesh_.vertices[vertex].rest}; }

  const Mesh& mesh_;
  PlannedSkin& plan_;
  std::span<const glm::vec3> points_;
  std::vector<Lift> lifts_;
  bool has_sunk_ = false;
};

}  // namespace

bool Flattening::Sleeper::can_give_way() const {
  return mendings < most_mendings && plan.longest_shift() < furthest_shift;
}

void Flattening::Sleeper::adopt_proposal() {
  if (!plan.adopt_proposal()) return;
  has_changed = true;
  needs_search = true;
}

std::vector<Tangle> Flattening::step(const Pieces& pieces) {
  follow_sleepers(pieces);
  std::vector<Tangle> tangles;
  for (std::size_t spent = 0; spent < vertices_per_tick;) {
    Sleeper* sleeper = next_to_search();
    if (sleeper == nullptr) break;
    spent += work_on(*sleeper, tangles);
  }
  const bool is_searching = next_to_search() != nullptr;
  for (auto& [id, sleeper] : sleepers_) {
    if (!is_searching) sleeper.plan.forget_solid();
    if (!sleeper.is_easing) continue;
    sleeper.is_easing = !sleeper.piece.shift_skin_towards(sleeper.plan.shifts(), easing_speed * tick_s);
  }
  return tangles;
}

bool Flattening::is_busy() const {
  return std::ranges::any_of(sleepers_, [](const auto& entry) {
    const Sleeper& sleeper = entry.second;
    return sleeper.needs_search || sleeper.is_easing;
  });
}

void Flattening::follow_sleepers(const Pieces& pieces) {
  std::erase_if(sleepers_, [&](const auto& entry) {
    const Piece* piece = pieces.find(entry.first);
    return piece == nullptr || !piece->is_asleep || piece->version() != entry.second.version;
  });
  for (const auto& piece : pieces) {
    if (!piece->is_asleep) continue;
    const auto [entry, is_new] = sleepers_.try_emplace(piece->id, *piece);
    if (!is_new) continue;
    for (Sleeper* neighbour : neighbours_of(entry->second)) {
      neighbour->needs_search = true;
      neighbour->mendings = 0;
    }
  }
}

std::vector<Flattening::Sleeper*> Flattening::neighbours_of(const Sleeper& sleeper) {
  std::vector<Sleeper*> neighbours;
  for (auto& [id, other] : sleepers_) {
    const bool is_near = other.plan.hull().overlaps(sleeper.plan.hull());
    if (is_near && &other != &sleeper) neighbours.push_back(&other);
  }
  return neighbours;
}

// They take turns, so that each sees where its neighbours have given way.
Flattening::Sleeper* Flattening::next_to_search() {
  Sleeper* next = nullptr;
  for (auto& [id, sleeper] : sleepers_) {
    if (sleeper.needs_search && (next == nullptr || sleeper.searched_at < next->searched_at)) next = &sleeper;
  }
  return next;
}

std::size_t Flattening::work_on(Sleeper& sleeper, std::vector<Tangle>& tangles) {
  if (!sleeper.plan.has_solid()) return sleeper.plan.solid().vertices().size();
  for (Sleeper* neighbour : neighbours_of(sleeper)) {
    if (!neighbour->plan.has_solid()) return neighbour->plan.solid().vertices().size();
  }
  search(sleeper, tangles);
  return sleeper.piece.mesh.vertices.size();
}

void Flattening::search(Sleeper& sleeper, std::vector<Tangle>& tangles) {
  const bool may_mend = sleeper.can_give_way();
  Findings findings(sleeper.piece.mesh, sleeper.plan);
  const std::vector<Sleeper*> neighbours = neighbours_of(sleeper);
  findings.meet_stage();
  for (Sleeper* neighbour : neighbours) {
    const float depth_limit = may_mend && neighbour->can_give_way() ? tangled_depth : lasting_depth;
    if (!findings.meet(neighbour->plan, depth_limit)) tangles.push_back({&sleeper.piece, &neighbour->piece});
  }
  sleeper.searched_at = ++search_count_;
  sleeper.needs_search = false;
  // Shifts may be left from its last sleep, so it eases even if nothing has sunk.
  sleeper.is_easing = true;

  if (may_mend && findings.has_sunk()) {
    ++sleeper.mendings;
    solve_lifts(findings.lifts());
    sleeper.adopt_proposal();
    for (Sleeper* neighbour : neighbours) {
      neighbour->adopt_proposal();
    }
  } else if (std::exchange(sleeper.has_changed, false)) {
    // Its own vertices are clear, but a face of it may have closed over a tip of theirs.
    for (Sleeper* neighbour : neighbours) {
      neighbour->needs_search = true;
    }
  }
}

}  // namespace pokeable::jelly
