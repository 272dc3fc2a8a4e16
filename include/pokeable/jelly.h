// A cube of jelly on a plate, which stretches, tears and can be cut. Link pokeable::jelly.
//
// Lengths are in edges of the medium cube, from the middle of the plate, with y up. Only `step` takes time. A
// number out of range is clamped. One that is not finite, a direction of no length or a piece that there is
// not throws std::invalid_argument and changes nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "pokeable/geometry.h"

namespace pokeable {

class Jelly {
 public:
  enum class Size : std::uint8_t { small, medium, large };

  /// Each runs from 0 to 1.
  struct Feel {
    float softness = 0.5f;
    float tear_strength = 0.5f;
    float wobble = 0.5f;
    float gravity = 1.0f;
  };

  struct Ray {
    Vec3 origin;
    Vec3 direction;
  };

  struct Piece {
    Vec3 centre;
    /// At rest, as a share of the moulded cube.
    float share = 0.0f;
  };

  explicit Jelly(Size size = Size::medium, std::uint32_t seed = 1);
  Jelly(Jelly&& other) noexcept;
  Jelly& operator=(Jelly&& other) noexcept;
  ~Jelly();

  void set_feel(const Feel& feel);
  /// In ticks of 1/120 s. What is left over is carried to the next call.
  void step(double seconds);

  // These act where the ray meets the jelly, and return that point, or nothing if it misses.

  /// `strength` runs from 0 to 1.
  std::optional<Vec3> poke(const Ray& ray, float strength = 0.7f);
  std::optional<Vec3> pinch(const Ray& ray);

  /// Where the pinched point should go. Pulled far enough, it tears off.
  void move_hand(Vec3 goal);
  void let_go();
  /// Slices every piece that the plane crosses, over the next few ticks. There can be 48 pieces, and
  /// near that a few crumbs first merge into their neighbours.
  void cut(Vec3 point, Vec3 normal);
  /// At up to 20 edges a second. `piece` is an index of `pieces()`.
  void fling(std::size_t piece, Vec3 velocity);
  /// While this is on, pieces that rest together merge.
  void set_smooshing(bool is_on);

  /// When this is false, a step changes nothing.
  bool is_moving() const;
  /// As the jelly is deformed now, as a share of the moulded cube.
  float volume_share() const;
  std::vector<Piece> pieces() const;
  /// It is closed.
  TriangleMesh surface(std::size_t piece) const;
  /// The same calls always give the same hash.
  std::uint64_t hash() const;

 private:
  struct Insides;
  std::unique_ptr<Insides> insides_;
};

}  // namespace pokeable
