// The hand that holds any tool but the knife. Pointers and hooks both work through it, in the tray's
// coordinates.
#pragma once

#include <optional>

#include "kinetic_sand/sim/sand_world.h"

namespace pokeable::kinetic_sand {

/// In the order of the tool picker.
enum class ToolKind : std::uint8_t { knife, hand, mold, rake, roller };

/// A place on the sand. On a wall, `inward` points into it.
struct Touch {
  glm::vec3 point_cm{0.0f};
  std::optional<glm::vec2> inward;
};

class ToolHand {
 public:
  explicit ToolHand(SandWorld& world) : world_(world) {}

  /// The tool that it held finishes its work at once.
  void pick_up(ToolKind tool);
  void choose_mold(MoldShape shape) { shape_ = shape; }

  void press(const Touch& touch);
  /// On the top of the sand.
  void press(const glm::vec2& point_cm);
  /// The press has lasted too long to be a tap.
  void hold();
  void drag(const glm::vec2& point_cm);
  /// Takes a rake or a roller off the sand and sets it down elsewhere.
  void hop_to(const glm::vec2& point_cm);
  /// A press that was neither held nor dragged ends as a tap.
  void release();
  /// Ends the press without a tap.
  void cancel();

  [[nodiscard]] ToolKind tool() const { return tool_; }
  [[nodiscard]] MoldShape mold() const { return shape_; }
  [[nodiscard]] bool is_pressed() const { return is_pressed_; }

 private:
  /// Null unless it holds the rake or the roller.
  TowedTool* towed();

  SandWorld& world_;
  ToolKind tool_ = ToolKind::knife;
  MoldShape shape_ = MoldShape::star;
  bool is_pressed_ = false;
  bool has_grabbed_ = false;
  bool is_held_ = false;
  glm::vec3 pressed_cm_{0.0f};
};

}  // namespace pokeable::kinetic_sand
