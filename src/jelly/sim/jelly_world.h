// The jelly on its plate, and the tools that act on it. The same calls on the same ticks give the same state.
#pragma once

#include <cstdint>
#include <utility>

#include "jelly/sim/contact/collisions.h"
#include "jelly/sim/material.h"
#include "jelly/sim/tools/finger.h"
#include "jelly/sim/tools/hand.h"
#include "jelly/sim/tools/smoosh.h"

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
  bool is_busy() const;
  /// The piece that this one is tearing from or healing to, or 0.
  PieceId partner_of(PieceId piece) const;

  Events take_events() { return std::exchange(events_, {}); }

 private:
  void prepare_tick();
  void run_substeps();
  void finish_tick();
  bool are_bonded(PieceId one, PieceId other) const;

  CubeSize size_;
  std::uint32_t seed_;
  Material material_;
  float first_volume_ = 0.0f;
  std::int64_t tick_ = 0;

  Pieces pieces_;
  Contacts contacts_;
  Collisions collisions_;
  Hand hand_;
  Finger finger_;
  Rips rips_;
  Smoosh smoosh_;
  Events events_;
};

}  // namespace pokeable::jelly
