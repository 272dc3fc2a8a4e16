#include "falling_sand/sim/grid/dice.h"

#include <array>

namespace pokeable::falling_sand {

const std::uint8_t* Dice::deck() {
  // Every value appears equally often, and the deck repeats past its end, so no column is luckier.
  static constexpr auto cards = [] {
    std::array<std::uint8_t, deck_size + longest_side> shuffled{};
    for (std::uint32_t card = 0; card < deck_size; ++card) {
      shuffled[card] = static_cast<std::uint8_t>(card % 255);
      std::swap(shuffled[card], shuffled[hash(card) % (card + 1)]);
    }
    for (std::uint32_t card = deck_size; card < shuffled.size(); ++card) {
      shuffled[card] = shuffled[card - deck_size];
    }
    return shuffled;
  }();
  return cards.data();
}

}  // namespace pokeable::falling_sand
