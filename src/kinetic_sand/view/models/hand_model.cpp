#include "kinetic_sand/view/models/hand_model.h"

#include <algorithm>
#include <utility>

#include "engine/core/noise.h"
#include "kinetic_sand/sim/tools/outline.h"
#include "kinetic_sand/view/hand_skeleton.h"
#include "kinetic_sand/view/models/modelling.h"
#include "kinetic_sand/view/models/sculpture.h"

namespace pokeable::sand_models {
namespace {

using kinetic_sand::bones_per_digit;
using kinetic_sand::digit_count;
using kinetic_sand::forearm_bone;
using kinetic_sand::hand_bone_count;
using kinetic_sand::joint_cm;
using kinetic_sand::palm_bone;
using kinetic_sand::wrist_cm;

/// A tapered rod. Each end is a centre, then a radius.
struct Flesh {
  glm::vec4 from_cm;
  glm::vec4 to_cm;
  std::size_t bone;
  /// The width of the fillet that joins it to the flesh before it.
  float fillet_cm;

  [[nodiscard]] float distance_cm(const glm::vec3& point_cm) const {
    const glm::vec4 ball_cm = nearest_ball_cm(from_cm, to_cm, point_cm);
    return glm::distance(point_cm, glm::vec3(ball_cm)) - ball_cm.w;
  }
};

/// The two bones of the wrist, the knob on one of them, the heel, the web of the fingers, the ball of the
/// thumb, the muscle between it and the first finger, and its web.
constexpr std::array<Flesh, 8> muscles{
    {{{3.9f, 0.2f, 0.22f, 0.92f}, {6.8f, 0.2f, 0.1f, 1.0f}, forearm_bone, 0.1f},
     {{4.0f, 0.22f, -0.7f, 0.88f}, {6.8f, 0.2f, -0.5f, 0.98f}, forearm_bone, 0.3f},
     {{4.5f, 0.72f, -1.0f, 0.46f}, {5.6f, 0.5f, -0.8f, 0.46f}, forearm_bone, 0.3f},
     {{0.9f, -0.18f, -1.8f, 0.52f}, {3.0f, -0.15f, -1.2f, 0.74f}, palm_bone, 0.5f},
     {{-0.85f, -0.1f, 1.1f, 0.4f}, {-0.4f, -0.15f, -1.65f, 0.4f}, palm_bone, 0.5f},
     {{3.0f, -0.2f, 0.4f, 0.75f}, {1.2f, -0.15f, 0.7f, 0.55f}, palm_bone, 0.5f},
     {{2.4f, 0.25f, 0.95f, 0.6f}, {0.6f, 0.15f, 1.45f, 0.52f}, palm_bone, 0.5f},
     {{1.55f, -0.05f, 2.0f, 0.42f}, {0.9f, 0.0f, 1.6f, 0.4f}, 0, 0.6f}}};

/// A finger's radius at each joint, and each digit's share of that.
constexpr std::array<float, bones_per_digit + 1> joint_radii_cm{0.56f, 0.51f, 0.45f, 0.42f};
constexpr std::array<float, digit_count> girths{1.2f, 1.0f, 1.02f, 0.96f, 0.87f};

std::vector<Flesh> flesh_of_hand() {
  std::vector<Flesh> flesh(muscles.begin(), muscles.end());
  for (std::size_t digit = 1; digit < digit_count; ++digit) {
    const glm::vec3 knuckle_cm = joint_cm(digit, 0);
    flesh.push_back({{3.5f, 0.36f, 0.42f * knuckle_cm.z - 0.1f, 0.6f},
                     {knuckle_cm + up * 0.07f, 0.52f * girths[digit]},
                     palm_bone,
                     0.42f});
  }
  constexpr std::array<float, bones_per_digit> fillets_cm{0.2f, 0.08f, 0.06f};
  constexpr float thumb_fillet_cm = 0.55f;
  for (std::size_t bone = 0; bone < palm_bone; ++bone) {
    const std::size_t digit = bone / bones_per_digit;
    const std::size_t joint = bone % bones_per_digit;
    // A bone narrows before the next joint, which therefore shows.
    const float waist = joint + 1 < bones_per_digit ? 0.92f : 1.0f;
    flesh.push_back({{joint_cm(digit, joint), girths[digit] * joint_radii_cm[joint]},
                     {joint_cm(digit, joint + 1), girths[digit] * joint_radii_cm[joint + 1] * waist},
                     bone,
                     bone == 0 ? thumb_fillet_cm : fillets_cm[joint]});
  }
  return flesh;
}

float distance_cm(std::span<const Flesh> flesh, const glm::vec3& point_cm) {
  float nearest_cm = wrist_cm.x;
  for (const Flesh& part : flesh) {
    nearest_cm = kinetic_sand::filleted(nearest_cm, part.distance_cm(point_cm), part.fillet_cm);
  }
  return nearest_cm;
}

/// Ties a vertex to the three bones that are nearest to it.
void tie_to_bones(std::span<const Flesh> flesh, PropVertex& vertex) {
  std::array<float, hand_bone_count> pulls{};
  for (const Flesh& part : flesh) {
    // A thick joint bends over a longer stretch.
    const float radius_cm = nearest_ball_cm(part.from_cm, part.to_cm, vertex.position_cm).w;
    const bool is_broad = part.bone == 0 || part.bone >= palm_bone;
    const float reach_cm = is_broad ? 0.3f : blend(0.07f, 0.2f, smooth_ramp(0.44f, 0.58f, radius_cm));
    const float pull = std::exp(-std::max(part.distance_cm(vertex.position_cm), 0.0f) / reach_cm);
    pulls[part.bone] = std::max(pulls[part.bone], pull);
  }
  glm::vec3 shares{0.0f};
  for (int rank = 0; rank < 3; ++rank) {
    auto* const strongest = std::ranges::max_element(pulls.data(), pulls.data() + pulls.size());
    vertex.mounts[rank] = static_cast<std::uint8_t>(strongest - pulls.data());
    shares[rank] = std::exchange(*strongest, 0.0f);
  }
  // A bone's share must have run out where another takes its place, or the skin would be torn there.
  shares -= 0.99f * std::ranges::max(pulls);
  vertex.mount_shares = glm::u8vec4(shares * (255.0f / (shares.x + shares.y + shares.z)) + 0.5f, 0);
}

void append_glove(PropMesh& mesh) {
  const std::vector<Flesh> flesh = flesh_of_hand();
  append_sculpture(mesh, {.low_cm = {-5.8f, -1.4f, -4.1f},
                          .high_cm = {8.2f, 1.7f, 4.7f},
                          .cell_cm = 0.15f,
                          .distance_cm = [&](const glm::vec3& at_cm) { return distance_cm(flesh, at_cm); },
                          .vertex_at =
                              [&](const glm::vec3& at_cm, const glm::vec3& normal) {
                                PropVertex vertex = Stuff{Finish::glove}.at(at_cm, normal);
                                tie_to_bones(flesh, vertex);
                                // It is slack where it bends.
                                vertex.texture_cm.x =
                                    2.0f - static_cast<float>(vertex.mount_shares.x) / 127.5f;
                                return vertex;
                              }});
}

constexpr float cuff_cm = 1.5f;
constexpr float ribbing_cm = 1.5f;

/// `around` is in turns, and `along_cm` from the lip of the cuff, which curls in before it.
glm::vec3 sleeve_point_cm(float around, float along_cm) {
  const glm::vec2 outward = kinetic_sand::direction_at(around);
  const float bloused = smooth_ramp(ribbing_cm - 0.15f, ribbing_cm + 1.3f, along_cm);
  // Folds ring it askew, and crowd towards the cuff.
  const float fold_cm = 3.2f * std::sqrt(std::max(along_cm, 0.0f)) + 0.9f * outward.y;
  const float fold = std::abs(noise({outward * 0.75f, fold_cm}, 5));
  const float radius_cm = 1.3f + 0.025f * std::min(along_cm, 18.0f) -
                          4.5f * square(std::min(along_cm - 0.3f, 0.0f)) +
                          0.16f * noise({outward * 1.3f, along_cm}, 9) +
                          bloused * (0.1f + 0.6f * std::sqrt(square(fold) + 0.006f));
  const float lip_slant_cm = 0.26f * outward.x + 0.3f * noise({outward * 1.1f, 0.0f}, 7);
  return wrist_cm + glm::vec3(cuff_cm + along_cm + lip_slant_cm, outward.x * radius_cm - 0.2f * bloused,
                              outward.y * (radius_cm + 0.25f * (1.0f - bloused)));
}

/// It is long enough to leave the widest picture.
void append_sleeve(PropMesh& mesh) {
  constexpr std::size_t sides = 40;
  constexpr std::size_t rows = 150;
  constexpr float length_cm = 130.0f;
  constexpr float nudge = 0.01f;
  append_surface(mesh, sides + 1, rows + 1, [](std::size_t step, std::size_t row) {
    const float around = static_cast<float>(step) / sides;
    const float share = static_cast<float>(row) / rows;
    const float along_cm = length_cm * share * blend(0.065f, 1.0f, square(share));
    const glm::vec3 point_cm = sleeve_point_cm(around, along_cm);
    const glm::vec3 normal = glm::cross(sleeve_point_cm(around + nudge, along_cm) - point_cm,
                                        sleeve_point_cm(around, along_cm + nudge) - point_cm);
    PropVertex vertex =
        Stuff{Finish::knit}.at(point_cm, glm::normalize(normal), {along_cm - ribbing_cm, around});
    vertex.mounts.x = forearm_bone;
    return vertex;
  });
}

}  // namespace

void append_hand(PropMesh& mesh) {
  append_glove(mesh);
  append_sleeve(mesh);
}

}  // namespace pokeable::sand_models
