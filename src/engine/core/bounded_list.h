// A list whose room is set aside when it is made or copied, so that adding to it never allocates.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace pokeable {

template <typename Item, std::size_t Capacity>
class BoundedList {
 public:
  static constexpr std::size_t capacity = Capacity;

  BoundedList() { items_.reserve(Capacity); }
  BoundedList(const BoundedList& other) : BoundedList() { items_ = other.items_; }
  BoundedList& operator=(const BoundedList&) = default;
  ~BoundedList() = default;

  /// Returns false, and adds nothing, when the list is full.
  bool add(const Item& item) {
    if (is_full()) return false;
    items_.push_back(item);
    return true;
  }
  void clear() { items_.clear(); }

  /// Calls `update` on each item in order, and keeps those for which it returns true. It may add items, which
  /// wait for the next call.
  template <typename Update>
  void update_each(Update update) {
    const std::size_t count = items_.size();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
      Item item = items_[index];
      if (update(item)) items_[kept++] = item;
    }
    items_.erase(items_.begin() + kept, items_.begin() + count);
  }

  bool is_full() const { return items_.size() == Capacity; }
  bool empty() const { return items_.empty(); }
  std::size_t size() const { return items_.size(); }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<Item> items_;
};

}  // namespace pokeable
