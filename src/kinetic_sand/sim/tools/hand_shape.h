// The digits of the hand's print, and the postures that the tools ask of the hand.
#pragma once

#include <array>
#include <cstdint>

#include <glm/glm.hpp>

namespace pokeable::kinetic_sand {

struct Digit {
  glm::vec2 root_cm;
  glm::vec2 tip_cm;
  float radius_cm;
};

constexpr std::size_t digit_count = 5;
/// A small right hand lying flat, whose fingers point along the loaf and away from the viewer: the thumb
/// first.
constexpr std::array<Digit, digit_count> digits{{{{2.7f, 1.2f}, {0.3f, 3.3f}, 0.76f},
                                                 {{0.0f, 1.1f}, {-4.0f, 2.15f}, 0.64f},
                                                 {{-0.2f, 0.0f}, {-4.7f, 0.15f}, 0.65f},
                                                 {{-0.1f, -1.0f}, {-4.25f, -1.85f}, 0.61f},
                                                 {{0.7f, -1.7f}, {-2.2f, -3.35f}, 0.56f}}};
/// It turns from there only to make room.
constexpr glm::vec2 print_heading{-1.0f, 0.0f};
/// Where it may choose, it reaches in from the viewer's right, and so hides little.
constexpr glm::vec2 reaching_heading{-0.28f, 0.96f};

enum class Posture : std::uint8_t { pointing_down, pointing_level, flat, cupped, pinching, open };
constexpr std::size_t posture_count = 6;

/// What the sand's work asks of the hand.
struct HandTask {
  Posture posture;
  /// Where it meets the sand: at the fingertip, under the palm, or on top of what it holds.
  glm::vec3 contact_cm;
  glm::vec2 heading = reaching_heading;
};

}  // namespace pokeable::kinetic_sand
