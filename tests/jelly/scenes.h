// Ways of playing with the jelly, for tests and benchmarks.
#pragma once

#include <functional>

#include "jelly/sim/measures.h"
#include "jelly/sim/stage.h"

namespace pokeable::jelly {

/// The slider's range stops short of this.
inline constexpr Material weightless{.gravity = -1.0f / 6.0f};

/// Moves every node by a function of where it is.
inline void disturb(Piece& piece, const std::function<NodeState(const glm::vec3&)>& state_at) {
  for (NodeIndex node = 0; node < piece.body.node_count(); ++node) {
    piece.body.set_state(node, state_at(piece.body.position(node)));
  }
  piece.wake();
  piece.measure();
}

/// Takes the other pieces away, which nothing in the toy can do.
inline void keep_only(JellyWorld& world, const Piece& piece) {
  const_cast<Pieces&>(world.pieces()).keep_only(piece.id);
}

/// Holds the medium cube between two slippery plates for a second, and moves them to that height.
inline void hold_at_height(Piece& cube, float height_share) {
  constexpr int ticks = ticks_per_second;
  for (int substep = 0; substep < ticks * substeps_per_tick; ++substep) {
    cube.body.advance(0.0f, Material{}.shear_modulus());
    const float height = blend(1.0f, height_share, saturate(2.0f * static_cast<float>(substep) * substep_s));
    for (NodeIndex node = 0; node < cube.body.node_count(); ++node) {
      const int layer = cube.body.lattice().nodes()[node].place.y;
      // The rounded corners have no nodes in the top layer, and meet the plate lower down.
      if (layer % 10 == 0 || cube.body.position(node).y > height)
        cube.body.move(node, up * ((layer == 0 ? 0.0f : height) - cube.body.position(node).y));
    }
    if (substep % substeps_per_tick != 0) continue;
    cube.measure();
    cube.body.correct_volume();
    cube.body.damp(0.0f, 0.03f);
  }
  cube.measure();
}

class Player {
 public:
  explicit Player(JellyWorld& world, std::uint32_t seed = 1) : world_(world), random_(seed) {}

  /// Takes the place of the world's own step, so that a test can watch every tick.
  std::function<void()> step = [this] { world_.step(); };

  void wait(float seconds) {
    for (int tick = round_to_int(seconds * ticks_per_second); tick > 0; --tick) {
      step();
    }
  }

  /// Returns how long it took, which is the limit if the jelly never came to rest.
  float wait_for_rest(float limit_s = 20.0f) {
    int ticks = 0;
    for (; world_.is_busy() && ticks < round_to_int(limit_s * ticks_per_second); ++ticks) {
      step();
    }
    return static_cast<float>(ticks) * tick_s;
  }

  Piece& largest() const { return **std::ranges::max_element(world_.pieces(), {}, &Piece::size); }
  Piece& smallest() const { return **std::ranges::min_element(world_.pieces(), {}, &Piece::size); }

  void move_hand(const glm::vec3& offset, float seconds) {
    const glm::vec3 start = world_.hand().position();
    const int ticks = round_to_int(seconds * ticks_per_second);
    for (int tick = 1; tick <= ticks; ++tick) {
      world_.hand().move_to(start + offset * (static_cast<float>(tick) / static_cast<float>(ticks)));
      step();
    }
  }

  void let_go() {
    world_.hand().release();
    while (world_.hand().held() != 0) {
      step();
    }
  }

  /// Away from the surface, and never down into the plate.
  static glm::vec3 way_out(const Spot& spot) {
    return normalize_or(at_height(plan(spot.outwards), std::max(spot.outwards.y, 0.15f)), up);
  }

  void pull(const Spot& spot, float distance, float seconds = 0.6f) {
    world_.pinch(spot);
    move_hand(way_out(spot) * distance, seconds);
    wait(0.15f);
    let_go();
  }

  /// Once the piece has landed, pulls at a random point of its upper side until a chunk is off, and drops it
  /// nearby.
  void tear(const Piece& piece) {
    for (int tick = 0; tick < 2 * ticks_per_second && !piece.is_supported; ++tick) {
      step();
    }
    Spot spot;
    for (int attempt = 0; attempt == 0 || (spot.outwards.y < 0.0f && attempt < 20); ++attempt) {
      spot = spot_at(piece,
                     piece.mesh.vertices[random_.below(static_cast<int>(piece.mesh.vertices.size()))].rest);
    }
    world_.pinch(spot);
    world_.hand().move_to(spot.position + way_out(spot) * 4.0f);
    for (int tick = 0; tick < 3 * ticks_per_second && world_.hand().is_pulling(); ++tick) {
      step();
    }
    carry_to(at_height(plan(random_.signed_vector()) * well_radius, 1.3f));
    let_go();
  }

  void carry_to(const glm::vec3& goal) {
    world_.hand().move_to(goal);
    wait(0.3f);
  }

  /// A stroke from far off, through that point, which crosses everything on its plane.
  void slice(const glm::vec3& through, const glm::vec3& normal) {
    const glm::vec3 along = glm::normalize(glm::cross(normal, glm::vec3(0.31f, 0.55f, 0.77f)));
    const glm::vec3 ahead = glm::normalize(glm::cross(normal, along));
    world_.slice({through - 20.0f * ahead, glm::normalize(ahead - along), glm::normalize(ahead + along)});
    while (world_.is_cutting()) {
      step();
    }
  }

  void slice_at_random() { slice(largest().body.motion().centre, normalize_or(random_.signed_vector(), up)); }

  void dice(int count) {
    for (int attempt = 0; world_.piece_count() < count && attempt < 4 * count; ++attempt) {
      slice_at_random();
    }
  }

  void fling_everything(float speed) {
    for (const auto& piece : world_.pieces()) {
      world_.fling(*piece, speed * (0.5f * random_.signed_vector() + up));
    }
  }

  /// Carries the piece above the other and drops it there.
  void smoosh(const Piece& piece, const Piece& onto) {
    const PieceId onto_id = onto.id;
    const int count = world_.piece_count();
    world_.lift(spot_near(piece, piece.body.rest_centre()));
    const Motion& target = onto.body.motion();
    const float height = target.high.y + 1.2f * piece.size();
    const glm::vec2 place = plan(target.centre) + plan(random_.signed_vector()) * (0.3f * onto.size());
    carry_to(at_height(plan(world_.hand().position()), height));
    carry_to(at_height(place, height));
    world_.put_down(onto_id);
    for (int tick = 0; tick < 2 * ticks_per_second && world_.piece_count() == count; ++tick) {
      step();
    }
  }

  void smoosh_everything() {
    for (int attempt = 0; world_.piece_count() > 1 && attempt < 2 * most_pieces; ++attempt) {
      smoosh(smallest(), largest());
    }
  }

 private:
  JellyWorld& world_;
  Random random_;
};

}  // namespace pokeable::jelly
