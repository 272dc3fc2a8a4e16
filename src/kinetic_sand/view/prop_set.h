// The tray, the tools and the dinosaur on the device, and where each stands in a frame.
#pragma once

#include <array>
#include <vector>

#include "engine/gpu/device.h"
#include "kinetic_sand/sim/sand_world.h"
#include "kinetic_sand/view/hand_skeleton.h"
#include "kinetic_sand/view/staging.h"

namespace pokeable::kinetic_sand {

/// The transforms that place the props. The hand has one for each of its bones. Mirrored in
/// shaders/scene.wgsl.
enum class Mount : std::uint8_t { tray, tool, dinosaur, dinosaur_arm, hand };
using Mounts = std::array<glm::mat4, static_cast<std::size_t>(Mount::hand) + hand_bone_count>;

/// A rod that hides about as much of the sky as a tool does.
struct Bulk {
  glm::vec3 start_cm{0.0f};
  float radius_cm = 0.0f;
  /// To its other end. The last part is zero.
  glm::vec4 span_cm{0.0f};
};

class PropSet {
 public:
  explicit PropSet(gpu::Device& device) : device_(device) {}

  /// Call this once, before drawing. It takes long enough to be worth doing while the shaders compile.
  void build_models();

  /// Chooses what is drawn. The dinosaur turns to greet `eye_cm`.
  Mounts arrange(const SandWorld& world, const Staging& staging, const glm::vec3& eye_cm);

  /// Of the tool that was last arranged, in the world.
  [[nodiscard]] Bulk bulk() const;
  [[nodiscard]] bool shows_roller() const { return shown_tool_.first == roller_.first; }

  void draw_tray(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
    draw(tray_, pipeline, bindings);
  }
  void draw_tool(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
    draw(shown_tool_, pipeline, bindings);
  }
  void draw_ghost(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
    draw(shown_ghost_, pipeline, bindings);
  }
  void draw_dinosaur(gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
    draw(shown_dinosaur_, pipeline, bindings);
  }

 private:
  void draw(Range model, gpu::Pipeline pipeline, const gpu::Bindings& bindings) const;
  void move_mount(Mount mount, const glm::mat4& goal, float share);
  void arrange_hand(const HandPose& pose, float share);
  glm::mat4 arrange_tool(const Toolbox& tools, const Staging& staging);

  gpu::Device& device_;
  gpu::Buffer vertices_;
  gpu::Buffer indices_;
  /// Each model is a range of indices, which is empty when nothing is shown.
  Range tray_;
  Range knife_;
  Range hand_;
  Range rake_;
  Range roller_;
  std::array<Range, mold_shape_count> molds_;
  Range dinosaur_;
  Range shown_tool_;
  Range shown_ghost_;
  Range shown_dinosaur_;
  Mounts mounts_{glm::mat4(1.0f)};
};

}  // namespace pokeable::kinetic_sand
