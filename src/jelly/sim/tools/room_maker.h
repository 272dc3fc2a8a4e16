// Lets a cut or a tear go ahead at the limit on pieces, by first merging crumbs into their neighbours.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "jelly/sim/contact/collisions.h"
#include "jelly/sim/hop.h"
#include "jelly/sim/tools/smoosh.h"

namespace pokeable::jelly {

class RoomMaker {
 public:
  using IsInUse = std::function<bool(PieceId)>;

  /// For that many more pieces. It does nothing if they fit already.
  void ask(const Pieces& pieces, int more);
  /// One tick. If no two pieces that are out of use touch, the smallest hops onto the one nearest to it.
  void step(const Pieces& pieces, std::span<const Meeting> meetings, const IsInUse& is_in_use, Smoosh& smoosh,
            Events& events);
  void clear() { *this = {}; }

  bool is_at_work() const { return merges_left_ > 0 || is_merging_; }

 private:
  /// False if no crumb can be brought to a neighbour.
  bool steer_crumb(const Pieces& pieces, const IsInUse& is_in_use);

  std::optional<Hop> hop_;
  /// The piece that the hop is aimed at.
  PieceId neighbour_ = 0;
  int merges_left_ = 0;
  bool is_merging_ = false;
};

}  // namespace pokeable::jelly
