// A short list stored in place, so that a descriptor can be written with braces, kept and copied
// without touching the heap. Overfilling one is a programming error, and aborts.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>

namespace pokeable::gpu {

template <typename Item, std::size_t Capacity>
class FixedList {
 public:
  FixedList() = default;
  FixedList(std::initializer_list<Item> items) {
    for (const Item& item : items) {
      push_back(item);
    }
  }

  void push_back(const Item& item) {
    if (size_ == Capacity) std::abort();
    items_[size_++] = item;
  }

  std::size_t size() const { return size_; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return items_.data() + size_; }
  bool operator==(const FixedList&) const = default;

 private:
  std::array<Item, Capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace pokeable::gpu
