// The unseen hand that pulls at a piece until it tears, and carries what comes away.
#pragma once

#include <optional>

#include "jelly/sim/picking.h"
#include "jelly/sim/tools/neck.h"
#include "jelly/sim/tools/pins.h"
#include "jelly/sim/tools/rips.h"
#include "jelly/sim/tools/room_maker.h"

namespace pokeable::jelly {

class Hand {
 public:
  /// The piece clings to what it rests on more strongly than it tears. One that rests on nothing is carried.
  void pinch(const Piece& piece, const Spot& spot, std::uint32_t seed);
  /// Peels the whole piece free.
  void lift(const Piece& piece, const Spot& spot);
  /// Where the point that it grabbed should go.
  void move_to(const glm::vec3& goal);
  /// A pull is seen through to its goal first, so that a quick flick tears like a slow one.
  void release() { is_releasing_ = true; }
  /// Releases it, and gives that velocity to a chunk if the pull tears one off.
  void throw_when_torn(const glm::vec3& velocity);
  void drop();

  /// Call this before each tick.
  void prepare(const Pieces& pieces);
  /// One substep, which ends that far into the tick.
  void solve(float share_of_tick) const;
  /// Call this after each tick.
  void feel(Pieces& pieces, Rips& rips, RoomMaker& room_maker, float breaking_stretch, Events& events);

  /// 0 for nothing.
  PieceId held() const { return held_; }
  bool is_pulling() const { return shell_.has_value() || is_tearing_; }
  /// How near the jelly is to tearing, from 0 to 1.
  float tension() const { return shell_ ? shell_->tension() : 0.0f; }
  const glm::vec3& position() const { return position_; }
  /// It outlasts the pull, while the jelly springs back.
  const Neck& neck() const { return neck_; }

 private:
  void grip(const Piece& piece, const Spot& spot, float radius);
  /// Returns the spin.
  glm::vec3 turn_torn_side_up();
  void carry(Piece& piece, const glm::vec3& spin) const;
  void tear(Pieces& pieces, const Piece& piece, Rips& rips, Events& events);
  void let_go();
  void unanchor();

  PieceId held_ = 0;
  glm::vec3 rest_{0.0f};
  Pins fingers_;
  Pins anchors_;
  /// The anchors outlast the pull, or the recoil would throw the piece.
  float anchored_s_ = 0.0f;
  std::optional<WeakShell> shell_;
  /// The shell is sampled during the pull, since that is most of the work of dividing the piece.
  std::vector<float> shell_samples_;
  Neck neck_;
  /// The shapes that a tear will have. The pieces are made a frame later, so that neither frame is long.
  std::optional<std::vector<Part>> division_;
  int ticks_until_tear_ = 0;
  /// From the hand to the middle of a chunk that it has pulled out, and the way that its torn side faces.
  glm::vec3 to_chunk_{0.0f};
  std::optional<glm::vec3> torn_side_;
  bool is_tearing_ = false;
  bool is_releasing_ = false;
  std::optional<glm::vec3> throw_;

  glm::vec3 start_{0.0f};
  glm::vec3 goal_{0.0f};
  glm::vec3 position_{0.0f};
  glm::vec3 last_move_{0.0f};
};

}  // namespace pokeable::jelly
