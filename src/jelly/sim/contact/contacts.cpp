#include "jelly/sim/contact/contacts.h"

namespace pokeable::jelly {
namespace {

constexpr float cling_reach = 0.012f;

}  // namespace

inline glm::vec3 Contacts::Contact::offset() const {
  const glm::vec3 position = own.body->position(own.point);
  return other.body != nullptr ? position - other.body->position(other.point) : position;
}

void Contacts::add(const BodyPoint& own, const BodyPoint& other, const glm::vec3& outwards, float gap,
                   const Surface& surface) {
  const float give =
      own.body->give(own.point) + (other.body != nullptr ? other.body->give(other.point) : 0.0f);
  const float overlap = std::max(-gap, 0.0f);
  Contact contact{.own = own,
                  .other = other,
                  .outwards = outwards,
                  .inverse_give = 1.0f / give,
                  .friction = surface.friction,
                  .cling = surface.cling * square(substep_s) / cell_size * give,
                  .tolerated_overlap = overlap,
                  .parting = std::clamp((overlap - surface.slop) / substeps_per_tick, 0.0f,
                                        surface.parting_speed * substep_s)};
  contact.seat = contact.offset() - outwards * gap;
  contacts_.push_back(contact);
}

void Contacts::solve() {
  for (Contact& contact : contacts_) {
    contact.tolerated_overlap -= contact.parting;
    const glm::vec3 offset = contact.offset() - contact.seat;
    const float height = glm::dot(offset, contact.outwards);
    const glm::vec3 slide = offset - contact.outwards * height;
    const float gap = height + contact.tolerated_overlap;
    if (gap > (contact.cling > 0.0f ? cling_reach : 0.0f)) {
      contact.seat += slide;
      continue;
    }
    const float lift = std::max(-gap, -contact.cling);
    const glm::vec3 held_back = limit_length(slide, contact.friction * (lift + contact.cling));
    contact.seat += slide - held_back;
    const glm::vec3 impulse = (contact.outwards * lift - held_back) * contact.inverse_give;
    contact.own.body->push(contact.own.point, impulse);
    if (contact.other.body != nullptr) contact.other.body->push(contact.other.point, -impulse);
  }
}

}  // namespace pokeable::jelly
