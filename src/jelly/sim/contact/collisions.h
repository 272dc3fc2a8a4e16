// Finds where pieces meet the plate, the table and each other, and wakes those that are reached.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "jelly/sim/contact/contacts.h"
#include "jelly/sim/contact/hull.h"
#include "jelly/sim/contact/obstacle.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

/// Two pieces that are in contact, or could be by the end of the tick.
struct Meeting {
  PieceId first;
  PieceId second;
  /// The middle of where they touch, if they do.
  std::optional<glm::vec3> touch;
  PieceSet pair = 0;

  bool involves(PieceId piece) const { return first == piece || second == piece; }
};

class Collisions {
 public:
  using PassThrough = std::function<bool(PieceId, PieceId)>;

  /// `pass_through` tells the pairs that do not collide, such as two that are kept in place by their bonds.
  /// Between two `steady` pieces, the meetings and contacts of the last tick stand.
  void find(const Pieces& pieces, PieceSet steady, const PassThrough& pass_through, Contacts& contacts);
  const std::vector<Meeting>& meetings() const { return meetings_; }

 private:
  struct Probing {
    Piece* piece;
    PieceSet member;
    bool is_steady;
    float wobble_speed;
    int neighbours = 0;
    /// Of its nodes, with as much more as its speed could add.
    Lanes low;
    Lanes high;
    /// Where each probe is, and the hull of them all, once they have been located.
    std::vector<Lanes> points;
    std::vector<Hull::Reaches> reaches;
    Hull hull;

    bool is_far_from(const Probing& other) const { return any_lane((low > other.high) | (high < other.low)); }
  };
  struct Tally {
    int near = 0;
    int touching = 0;
    glm::vec3 sum{0.0f};
  };

  static void locate(Probing& probing);
  static void meet_stage(Probing& probing, Contacts& contacts);
  void probe(const Probing& probing, const Probing& against, float reach, Contacts& contacts, Tally& tally);
  bool meet(Probing& first, Probing& second, const PassThrough& pass_through, Contacts& contacts);

  std::vector<Probing> probings_;
  std::vector<Meeting> meetings_;
  /// It only grows, and what it holds is good for one call of `probe`.
  std::vector<Obstacle::NearPoint> near_points_;
};

}  // namespace pokeable::jelly
