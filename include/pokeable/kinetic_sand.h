// A layered loaf of kinetic sand in a tray. Link pokeable::kinetic_sand.
//
// Lengths are in centimetres from the middle of the tray's floor, which is 40 by 30. x runs right along the
// loaf, y up and z towards the viewer. A gesture advances the simulation by the time that it takes. A number
// out of range is clamped. One that is not finite, or an empty path, throws std::invalid_argument and changes
// nothing.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "pokeable/geometry.h"

namespace pokeable {

class KineticSand {
 public:
  struct Point {
    float x = 0.0f;
    float z = 0.0f;
  };
  using Path = std::vector<Point>;

  enum class Shape : std::uint8_t { star, heart, cube, castle };

  struct Crumb {
    Vec3 centre;
    float radius = 0.0f;
    /// The loaf's layer that it came from. The bottom one is 0.
    int layer = 0;
  };

  struct Surface {
    /// The resting sand, which is open at the floor, and the falling clumps.
    TriangleMesh mesh;
    /// For each vertex, how much of each layer's colour it has. They add up to about 1.
    std::vector<std::array<float, 4>> layer_shares;
    std::vector<Crumb> crumbs;
  };

  explicit KineticSand(std::uint32_t seed = 1);
  KineticSand(KineticSand&& other) noexcept;
  KineticSand& operator=(KineticSand&& other) noexcept;
  ~KineticSand();

  /// From 0, which is dry, to 1. It starts at 0.5.
  void set_cohesion(float cohesion);
  /// From 0.25 to 3. It starts at 1.
  void set_slump_speed(float speed);

  /// In ticks of 1/120 s. What is left over is carried to the next call.
  void step(double seconds);
  void new_block(std::uint32_t seed = 1);
  void smooth_tray();

  /// A cut is clean up to about 45 cm/s.
  void slice(const Path& path, float speed_cm_s = 15.0f);
  /// A dent, or from 0.45 s a hand print.
  void press(Point point, float seconds = 0.1f);
  /// Lifts a chunk at the first point, carries it over the others, and drops it.
  void lift(const Path& path);
  /// Turns a shape out, or presses one in.
  void mold(Point point, Shape shape, bool presses_in = false);
  void rake(const Path& path);
  void roll(const Path& path);

  /// When this is false, a step changes nothing.
  bool is_moving() const;
  double volume_cm3() const;
  /// The share of the loaf that is no longer standing, from 0 to 1.
  double disturbed_share() const;
  float height_at(Point point) const;
  /// The same calls always give the same hash.
  std::uint64_t hash() const;
  Surface surface();

 private:
  struct Insides;
  std::unique_ptr<Insides> insides_;
};

}  // namespace pokeable
