// How a piece of standing sand moves between being cut and falling: it slides aside, then slumps and leans
// by creep.
//
// Creep feeds on itself, since leaning loads the base further, so the lean starts slowly and ends fast. The
// end that was cut first has crept for longest, which makes the slab bend and let go from there.
#pragma once

#include "kinetic_sand/sim/surface/pose_field.h"

namespace pokeable::kinetic_sand {

struct SlabMotion {
  /// The way it leans.
  glm::vec2 direction{1.0f, 0.0f};
  /// From the end that was cut first to the other.
  glm::vec2 start_cm{0.0f};
  glm::vec2 span_cm{0.0f, 1.0f};
  glm::vec3 hinge_cm{0.0f};
  float bend_cm = 1.5f;

  /// Its cells have already been moved by this. It is drawn catching up with them.
  glm::vec2 slide_cm{0.0f};
  /// How much further the first end swings out.
  float fan_cm = 0.0f;
  float slide_s = 0.34f;

  /// How long the first end holds, in ordinary sand at ordinary speed.
  float hold_s = 1.0f;
  /// How much longer the other end holds, as a share of that.
  float lag = 0.0f;
  float release_angle_rad = 0.0f;
  /// How far its foot has slumped by then, on average. See `Lean::slump`.
  float release_slump = 0.0f;
  /// The progress at which it starts to lean.
  float lean_from = 0.0f;

  float age_s = 0.0f;
  float creep_s = 0.0f;

  /// 0 at the first end and 1 at the other.
  [[nodiscard]] float along(const glm::vec2& point_cm) const {
    return saturate(glm::dot(point_cm - start_cm, span_cm) / length_squared(span_cm));
  }

  /// 0 when it was cut, and 1 when the sand at this point lets go.
  [[nodiscard]] float progress(const glm::vec2& point_cm) const {
    return creep_s / (hold_s * (1.0f + lag * along(point_cm)));
  }

  [[nodiscard]] Lean lean_at(const glm::vec2& point_cm) const {
    const float remaining = 1.0f - saturate(age_s / slide_s);
    const float slid = 1.0f - cube(remaining) * (4.0f - 3.0f * remaining);
    const float leaning = std::clamp((progress(point_cm) - lean_from) / (1.0f - lean_from), 0.0f, 1.3f);
    return {.slide_cm = slide_cm * (slid - 1.0f) + direction * (fan_cm * slid * (1.0f - along(point_cm))),
            .direction = direction,
            .hinge_cm = hinge_cm,
            .angle_rad = release_angle_rad * (0.3f * leaning + 0.7f * cube(leaning)),
            .bend_cm = bend_cm,
            .slump = release_slump * give_at(point_cm) * leaning / (0.6f * leaning + 0.4f)};
  }

 private:
  /// No slab is packed evenly, so it gives way more in some places than in others. 1 on average.
  [[nodiscard]] float give_at(const glm::vec2& point_cm) const {
    constexpr float waves_per_cm = 0.105f;
    const float phase = waves_per_cm * glm::dot(point_cm, perpendicular(direction));
    const float from_crest = 2.0f * std::abs(phase - std::floor(phase) - 0.5f);
    return blend(0.82f, 1.18f, smooth_ramp(0.0f, 1.0f, from_crest));
  }
};

}  // namespace pokeable::kinetic_sand
