#include "jelly/sim/contact/contacts.h"

namespace pokeable::jelly {
namespace {

constexpr float cling_reach = 0.012f;

}  // namespace

[[gnu::always_inline]] inline Lanes Contacts::Contact::offset() const {
  Lanes offset = own.body->lanes(own.point);
  if (other.body != nullptr) offset -= other.body->lanes(other.point);
  offset[3] = 0.0f;
  return offset;
}

void Contacts::start(int substeps, PieceSet kept) {
  std::erase_if(contacts_, [&](const Contact& contact) {
    return ((contact.own.piece | contact.other.piece) & ~kept) != 0;
  });
  substeps_ = static_cast<float>(substeps);
  for (Contact& contact : contacts_) {
    contact.parting =
        std::clamp((contact.tolerated_overlap - contact.slop) / substeps_, 0.0f, contact.parting);
  }
}

void Contacts::add(const BodyPoint& own, const BodyPoint& other, const glm::vec3& outwards, float gap,
                   const Surface& surface) {
  const float give =
      own.body->give(own.point) + (other.body != nullptr ? other.body->give(other.point) : 0.0f);
  const float overlap = std::max(-gap, 0.0f);
  const float length_s = tick_s / substeps_;
  Contact contact{
      .own = own,
      .other = other,
      .outwards = to_lanes(outwards),
      .inverse_give = 1.0f / give,
      .friction = surface.friction,
      .cling = surface.cling * square(length_s) / cell_size * give,
      .tolerated_overlap = overlap,
      .parting = std::clamp((overlap - surface.slop) / substeps_, 0.0f, surface.parting_speed * length_s),
      .slop = surface.slop};
  contact.seat = contact.offset() - contact.outwards * gap;
  contacts_.push_back(contact);
}

void Contacts::solve() {
  for (Contact& contact : contacts_) {
    contact.tolerated_overlap -= contact.parting;
    const Lanes offset = contact.offset() - contact.seat;
    const float height = lane_sum(offset * contact.outwards);
    const Lanes slide = offset - contact.outwards * height;
    const float gap = height + contact.tolerated_overlap;
    if (gap > (contact.cling > 0.0f ? cling_reach : 0.0f)) {
      contact.seat += slide;
      continue;
    }
    const float lift = std::max(-gap, -contact.cling);
    const float grip = contact.friction * (lift + contact.cling);
    const Lanes held_back = slide * std::min(grip / (std::sqrt(lane_sum(slide * slide)) + 1e-12f), 1.0f);
    contact.seat += slide - held_back;
    const Lanes impulse = (contact.outwards * lift - held_back) * contact.inverse_give;
    contact.own.body->push(contact.own.point, impulse);
    if (contact.other.body != nullptr) contact.other.body->push(contact.other.point, -impulse);
  }
}

}  // namespace pokeable::jelly
