// Presses the skins of sleeping pieces flat where they have sunk into the stage or each other.
//
// Contacts hold the lattice at probes a cell apart, so an edge between those, or the skin over a squashed
// corner, can sink. More contacts there would fight over a crumb's few nodes and keep a heap awake. So only
// the skin is shifted, once the piece is still and has no other cost.
#pragma once

#include <map>
#include <vector>

#include "jelly/sim/contact/planned_skin.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

/// Two pieces that lie too far in each other to be flattened apart.
struct Tangle {
  Piece* first;
  Piece* second;
};

class Flattening {
 public:
  /// Call this at the end of a tick, after pieces have been put to sleep. Returns the tangles that it found.
  std::vector<Tangle> step(const Pieces& pieces);
  bool is_busy() const;

 private:
  struct Sleeper {
    explicit Sleeper(Piece& sleeping) : piece(sleeping), version(sleeping.version()), plan(sleeping) {}

    bool can_give_way() const;
    void adopt_proposal();

    Piece& piece;
    /// Any other version means that the piece has been awake since.
    std::uint32_t version;
    PlannedSkin plan;
    /// Since it, or the last of its neighbours, fell asleep.
    int mendings = 0;
    /// The count of all searches, as of its last one.
    std::int64_t searched_at = 0;
    bool needs_search = true;
    /// Its plan has changed, and its neighbours have yet to be searched for that.
    bool has_changed = false;
    /// Its skin is on its way to the plan.
    bool is_easing = false;
  };

  void follow_sleepers(const Pieces& pieces);
  std::vector<Sleeper*> neighbours_of(const Sleeper& sleeper);
  /// Null if none needs one.
  Sleeper* next_to_search();
  /// Does one step towards searching it, and returns the number of vertices that this took.
  std::size_t work_on(Sleeper& sleeper, std::vector<Tangle>& tangles);
  void search(Sleeper& sleeper, std::vector<Tangle>& tangles);

  std::map<PieceId, Sleeper> sleepers_;
  std::int64_t search_count_ = 0;
};

}  // namespace pokeable::jelly
