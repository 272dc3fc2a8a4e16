// Falling Sand on the null device, in a window of 1080 by 1080, played through its hooks and its pointers.
#pragma once

#include "falling_sand/play/make_toy.h"
#include "falling_sand/play/world_toy.h"
#include "tests/engine/toy_host.h"

namespace pokeable::falling_sand {

class HostedWorld : public ToyHost {
 public:
  explicit HostedWorld(const LaunchOptions& options = {}) : ToyHost(make_toy(options)) {}

  WorldToy& toy() { return static_cast<WorldToy&>(*operator->()); }
  Value state() { return call("state").value; }
  int tick() { return static_cast<int>(state()["tick"].number()); }
  int count(const char* material) { return static_cast<int>(state()["counts"][material].number(-1.0)); }
  std::string at(int x, int y) { return call("get", {x, y}).value.string(); }
  double setting(const char* name) { return toy().controls().value(name); }

  glm::vec2 pixel_of(Point cell) {
    const Value pixel = call("project", {cell.x, cell.y}).value;
    return {pixel[0].number(), pixel[1].number()};
  }

  /// `pointer` says which pointer it is, and anything else about the event.
  void send(PointerPhase phase, Point cell, PointerEvent pointer = {}) {
    pointer.phase = phase;
    pointer.position = pixel_of(cell);
    toy().pointer(pointer);
  }

  void drag(Point from, Point to, const PointerEvent& pointer = {}) {
    send(PointerPhase::down, from, pointer);
    send(PointerPhase::move, to, pointer);
    send(PointerPhase::up, to, pointer);
  }
};

/// Paused on an empty, calm world of 108 by 108, so that a cell is ten pixels wide. It paints stone, one cell
/// wide.
class BlankWorld : public HostedWorld {
 public:
  BlankWorld() : HostedWorld({.paused = true}) {
    call("newWorld", {108, 108});
    toy().set("ambientWind", 0);
    toy().set("brushSize", 0);
    toy().set_tool("Stone");
  }
};

}  // namespace pokeable::falling_sand
