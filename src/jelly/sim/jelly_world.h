// The jelly on its plate, and the tools that act on it. The same calls on the same ticks give the same state.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "jelly/sim/contact/collisions.h"
#include "jelly/sim/contact/flattening.h"
#include "jelly/sim/crowd.h"
#include "jelly/sim/escapes.h"
#include "jelly/sim/homecomings.h"
#include "jelly/sim/material.h"
#include "jelly/sim/tools/finger.h"
#include "jelly/sim/tools/hand.h"
#include "jelly/sim/tools/knife.h"
#include "jelly/sim/tools/matchmaker.h"
#include "jelly/sim/tools/remoulding.h"
#include "jelly/sim/tools/room_maker.h"

namespace pokeable::jelly {

class JellyWorld {
 public:
  /// The cube starts asleep, settled under its own weight.
  explicit JellyWorld(CubeSize size = CubeSize::medium, std::uint32_t seed = 1,
                      const Material& material = {});

  void step();
  void set_material(const Material& material);

  void poke(const Spot& spot, float strength);
  void pinch(const Spot& spot);
  void lift(const Spot& spot);
  void fling(Piece& piece, const glm::vec3& velocity);
  void slice(const Stroke& stroke);
  /// Lets go of the piece in the hand, to merge with what it lands on. It leans towards `onto`, unless that
  /// is 0. One that was only tapped merges with a piece that it touches.
  void put_down(PieceId onto, bool is_tap = false);
  /// While this is on, pieces that rest together merge by themselves.
  void set_smooshing(bool is_smooshing);
  /// Makes one cube of all the jelly. Until that is done, the tools do nothing.
  void remould(CubeSize size, float shiver_s = 0.0f);
  /// For a chunk that has been brought back to its place. Returns whether it was near enough.
  bool welcome_home(const Piece& chunk, const Piece& base) {
    return smoosh_.welcome_home(chunk, base, events_);
  }

  Hand& hand() { return hand_; }
  Finger& finger() { return finger_; }
  const Hand& hand() const { return hand_; }
  const Finger& finger() const { return finger_; }
  const Pieces& pieces() const { return pieces_; }
  const Rips& rips() const { return rips_; }
  const Material& material() const { return material_; }
  CubeSize size() const { return size_; }
  /// Of the cube as it was moulded.
  float first_volume() const { return first_volume_; }
  std::int64_t tick() const { return tick_; }
  /// Not counting a cube that is rising out of the old pieces.
  int piece_count() const { return remoulding_ ? count_before_remoulding_ : pieces_.count(); }
  /// By tears and cuts, since the cube was moulded.
  int bonds_broken() const { return rips_.bonds_broken() + knife_.bonds_broken(); }
  bool is_remoulding() const { return remoulding_.has_value(); }
  bool is_cutting() const { return knife_.is_cutting(); }
  bool is_busy() const;
  /// The piece that this one is tearing from or healing to, or 0.
  PieceId partner_of(PieceId piece) const;

  Events take_events() { return std::exchange(events_, {}); }

 private:
  bool is_moving() const;
  void prepare_tick();
  void run_substeps(int substeps);
  void finish_tick();
  void flatten_sleepers();
  void step_remoulding();
  /// Null while the jelly is remoulded.
  const Piece* piece_at(const Spot& spot) const;
  bool are_bonded(PieceId one, PieceId other) const;
  bool is_in_use(PieceId piece) const;

  CubeSize size_;
  std::uint32_t seed_;
  Material material_;
  float first_volume_ = 0.0f;
  std::int64_t tick_ = 0;

  Pieces pieces_;
  Crowd crowd_;
  Contacts contacts_;
  Collisions collisions_;
  Flattening flattening_;
  Hand hand_;
  Finger finger_;
  Rips rips_;
  Smoosh smoosh_;
  Matchmaker matchmaker_;
  RoomMaker room_maker_;
  Knife knife_;
  Homecomings homecomings_;
  Escapes escapes_;
  std::optional<Remoulding> remoulding_;
  int count_before_remoulding_ = 0;
  /// A size that was asked for while the jelly was already being remoulded.
  std::optional<CubeSize> next_size_;
  Events events_;
};

}  // namespace pokeable::jelly
