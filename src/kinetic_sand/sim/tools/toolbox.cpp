#include "kinetic_sand/sim/tools/toolbox.h"

namespace pokeable::kinetic_sand {

void Toolbox::clear(std::uint32_t seed) {
  cues_.clear();
  kneader_.clear();
  fingers_.clear();
  grip_.clear(seed);
  hand_.put_away();
  mold_.clear();
  rake_.clear();
  roller_.clear();
}

void Toolbox::finish() {
  fingers_.finish();
  grip_.finish();
  hand_.put_away();
  mold_.finish();
  rake_.finish();
  roller_.finish();
}

void Toolbox::step(const Material& material, std::uint32_t tick) {
  // Nobody may be listening.
  constexpr std::size_t most_cues = 16;
  if (cues_.size() > most_cues) cues_.clear();
  fingers_.step(tick);
  grip_.step(material, tick);
  hand_.step(grip_.is_busy() ? grip_.task() : fingers_.task());
  mold_.step(tick);
  rake_.step(tick);
  roller_.step(tick);
}

bool Toolbox::is_busy() const {
  return fingers_.is_busy() || grip_.is_busy() || hand_.is_busy() || mold_.is_busy() || rake_.is_busy() ||
         roller_.is_busy();
}

}  // namespace pokeable::kinetic_sand
