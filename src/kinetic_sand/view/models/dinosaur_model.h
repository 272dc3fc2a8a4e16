// The toy dinosaur. The same bones give its model and its cross-section in a cut face.
// It faces along x, with its middle at the origin.
#pragma once

#include <array>

#include "kinetic_sand/view/models/props.h"

namespace pokeable::sand_models {

/// Each end is a centre, then a radius.
struct Bone {
  glm::vec4 from_cm;
  glm::vec4 to_cm;
};

/// Those on its far side mirror these. The count is mirrored in shaders/scene.wgsl.
constexpr std::array<Bone, 9> dinosaur_bones{{
    {{-0.2f, -0.3f, 0.0f, 0.43f}, {0.1f, 0.05f, 0.0f, 0.33f}},        // Body
    {{0.1f, 0.05f, 0.0f, 0.26f}, {0.22f, 0.6f, 0.0f, 0.22f}},         // Neck
    {{0.24f, 0.72f, 0.0f, 0.33f}, {0.76f, 0.68f, 0.0f, 0.22f}},       // Head
    {{0.28f, 0.5f, 0.0f, 0.16f}, {0.72f, 0.36f, 0.0f, 0.08f}},        // Jaw
    {{-0.35f, -0.4f, 0.0f, 0.3f}, {-0.9f, -0.5f, 0.0f, 0.16f}},       // Tail
    {{-0.9f, -0.5f, 0.0f, 0.16f}, {-1.4f, -0.22f, 0.0f, 0.04f}},      // Its tip
    {{-0.08f, -0.42f, 0.28f, 0.26f}, {-0.08f, -0.9f, 0.32f, 0.14f}},  // Leg
    {{-0.08f, -0.92f, 0.32f, 0.12f}, {0.24f, -0.94f, 0.36f, 0.1f}},   // Foot
    {{0.25f, 0.08f, 0.26f, 0.1f}, {0.66f, -0.08f, 0.36f, 0.08f}},     // Arm
}};

/// All but the arm that waves.
void append_dinosaur(PropMesh& mesh);
/// That arm, with its shoulder at the origin.
void append_dinosaur_arm(PropMesh& mesh);

}  // namespace pokeable::sand_models
