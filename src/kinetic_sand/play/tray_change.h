// The two changes to the whole tray. Each is drawn as a flow between the loaf and an even bed, while the
// world itself changes in one go: before the flow for a new block, and after it for a smooth tray.
#pragma once

#include "engine/toy/toy.h"
#include "kinetic_sand/sim/sand_world.h"
#include "kinetic_sand/view/staging.h"

namespace pokeable::kinetic_sand {

class TrayChange {
 public:
  TrayChange(SandWorld& world, Sounds& sounds) : world_(world), sounds_(sounds) {}

  /// Without `is_shown`, the block is simply there.
  void begin_new_block(const TraySetup& setup, bool is_shown);
  void begin_smoothing();
  /// Goes straight to its end.
  void finish();
  void step();

  [[nodiscard]] bool is_busy() const { return kind_ != Kind::none; }
  void add_to(Staging& staging) const;

 private:
  enum class Kind : std::uint8_t { none, new_block, smoothing };

  void begin(Kind kind);

  SandWorld& world_;
  Sounds& sounds_;
  Kind kind_ = Kind::none;
  int ticks_ = 0;
  Spread spread_;
};

}  // namespace pokeable::kinetic_sand
