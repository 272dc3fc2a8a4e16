// A tight box of many sides around some points: the range that they cover along each of twelve directions.
#pragma once

#include <array>
#include <limits>

#include "engine/core/lanes.h"

namespace pokeable::jelly {

class Hull {
 public:
  /// How far a point lies along each direction.
  using Reaches = std::array<Lanes, 3>;

  static Reaches reaches_of(Lanes point) {
    // One is up, four are level, and seven slant upwards all round.
    constexpr std::array<LaneVector, 3> directions{
        {{{1.0f, 0.0f, 0.707f, 0.707f}, {0.0f, 0.0f, 0.0f, 0.0f}, {0.0f, 1.0f, 0.707f, -0.707f}},
         {{0.0f, 0.724f, 0.271f, -0.385f}, {1.0f, 0.651f, 0.651f, 0.651f}, {0.0f, 0.23f, 0.709f, 0.654f}},
         {{-0.752f, -0.552f, 0.064f, 0.631f},
          {0.651f, 0.651f, 0.651f, 0.651f},
          {0.106f, -0.521f, -0.756f, -0.422f}}}};
    const LaneVector spread{splat(point[0]), splat(point[1]), splat(point[2])};
    return {dot(directions[0], spread), dot(directions[1], spread), dot(directions[2], spread)};
  }

  void include(const Reaches& point) {
#pragma unroll
    for (std::size_t set = 0; set < point.size(); ++set) {
      low_[set] = lane_min(low_[set], point[set]);
      high_[set] = lane_max(high_[set], point[set]);
    }
  }

  Hull grown(float margin) const {
    Hull larger = *this;
#pragma unroll
    for (std::size_t set = 0; set < low_.size(); ++set) {
      larger.low_[set] -= margin;
      larger.high_[set] += margin;
    }
    return larger;
  }

  bool holds(const Reaches& point) const { return overlaps(point, point); }
  bool overlaps(const Hull& other) const { return overlaps(other.low_, other.high_); }

 private:
  static constexpr float endless = std::numeric_limits<float>::max();

  bool overlaps(const Reaches& low, const Reaches& high) const {
    LaneMask is_apart{};
#pragma unroll
    for (std::size_t set = 0; set < low.size(); ++set) {
      is_apart |= (low[set] > high_[set]) | (high[set] < low_[set]);
    }
    return !any_lane(is_apart);
  }

  Reaches low_{splat(endless), splat(endless), splat(endless)};
  Reaches high_{splat(-endless), splat(-endless), splat(-endless)};
};

}  // namespace pokeable::jelly
