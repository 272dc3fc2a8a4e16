#include "hosts/desktop/interface/flow.h"

#include <algorithm>

namespace pokeable::desktop {

float length_of(std::span<const FlowItem> items, float gap) {
  return std::accumulate(items.begin(), items.end(), -gap,
                         [gap](float length, const FlowItem& item) { return length + item.size.x + gap; });
}

void flow(std::span<const FlowItem> items, Box& rest, glm::vec2 gap, Spare spare) {
  constexpr float rounding_slack = 0.01f;
  while (!items.empty()) {
    std::size_t count = items.size();
    while (count > 1 && length_of(items.first(count), gap.x) > rest.width() + rounding_slack) {
      --count;
    }
    const std::span<const FlowItem> line = items.first(count);
    const float left_over = rest.width() - length_of(line, gap.x);
    const float wider = spare == Spare::widens_items ? left_over / static_cast<float>(count) : 0.0f;
    const float apart =
        spare == Spare::widens_gaps && count > 1 ? left_over / static_cast<float>(count - 1) : 0.0f;
    const auto tallest = std::ranges::max_element(line, {}, [](const FlowItem& item) { return item.size.y; });
    Box row = rest.cut_top(tallest->size.y, gap.y);
    for (const FlowItem& item : line) {
      item.draw(row.cut_left(item.size.x + wider, gap.x + apart).cut_top(item.size.y));
    }
    items = items.subspan(count);
  }
}

}  // namespace pokeable::desktop
