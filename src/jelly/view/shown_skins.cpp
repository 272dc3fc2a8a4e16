#include "jelly/view/shown_skins.h"

#include "jelly/view/funnels.h"

namespace pokeable::jelly {

void ShownSkins::follow(const Pieces& pieces, const Tween& tween) {
  drawn_out_.clear();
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

void ShownSkins::draw_out(const JellyWorld& world) {
  for (const Funnel& funnel : funnels_of(world, lag_s_)) {
    drawn_out_.try_emplace(funnel.piece->id, of(*funnel.piece)).first->second.displace(shifts_of(funnel));
  }
}

const Skin& ShownSkins::of(const Piece& piece) const {
  for (const auto* skins : {&drawn_out_, &lagging_}) {
    if (const auto entry = skins->find(piece.id); entry != skins->end()) return entry->second;
  }
  return piece.skin();
}

glm::vec3 ShownSkins::offset_at(const Piece& piece, const glm::vec3& rest) const {
  return differs(piece) ? of(piece).place(rest).position - piece.skin().place(rest).position
                        : glm::vec3(0.0f);
}

}  // namespace pokeable::jelly
