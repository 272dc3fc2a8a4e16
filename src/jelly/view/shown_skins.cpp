#include "jelly/view/shown_skins.h"

namespace pokeable::jelly {

void ShownSkins::follow(const Pieces& pieces, const Tween& tween) {
  lag_s_ = tween.lag_ticks * tick_s;
  if (lag_s_ == 0.0f) return lagging_.clear();
  std::erase_if(lagging_, [&](const auto& entry) {
    const Piece* piece = pieces.find(entry.first);
    return piece == nullptr || piece->is_asleep;
  });
  for (const auto& piece : pieces) {
    if (piece->is_asleep) continue;
    const auto [entry, is_new] = lagging_.try_emplace(piece->id, piece->skin());
    if (!is_new) entry->second.approach(piece->skin(), tween.share);
  }
}

const Skin& ShownSkins::of(const Piece& piece) const {
  const auto entry = lagging_.find(piece.id);
  return entry == lagging_.end() ? piece.skin() : entry->second;
}

glm::vec3 ShownSkins::offset_at(const Piece& piece, const glm::vec3& rest) const {
  return lags(piece) ? of(piece).place(rest).position - piece.skin().place(rest).position : glm::vec3(0.0f);
}

}  // namespace pokeable::jelly
