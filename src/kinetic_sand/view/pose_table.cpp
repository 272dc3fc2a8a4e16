#include "kinetic_sand/view/pose_table.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int texels_per_column = 3;

glm::ivec2 place_of(ColumnId column) {
  return {column % column_stride, column / column_stride};
}

PoseTable::Window window_around(const std::vector<ColumnId>& columns) {
  if (columns.empty()) return {};
  glm::ivec2 low = place_of(columns.front());
  glm::ivec2 high = low;
  for (const ColumnId column : columns) {
    low = glm::min(low, place_of(column));
    high = glm::max(high, place_of(column));
  }
  return {.first = low, .size = high - low + 1};
}

}  // namespace

PoseTable::PoseTable(gpu::Device& device)
    : device_(device),
      texture_(device.create_texture({.format = gpu::Format::rgba32f,
                                      .width = column_stride * texels_per_column,
                                      .height = column_count / column_stride})) {
  entries_.reserve(column_count);
}

PoseTable::Entry PoseTable::entry_for(const ColumnPose& pose) {
  const Lean& lean = pose.lean;
  return {{lean.slide_cm, lean.direction},
          {lean.hinge_cm, lean.angle_rad},
          {pose.shear, lean.bend_cm, lean.slump}};
}

void PoseTable::update(const PoseField& poses) {
  window_ = window_around(poses.posed_columns());
  if (poses.posed_columns().empty()) return;
  entries_.assign(static_cast<std::size_t>(window_.size.x) * window_.size.y, entry_for({}));
  for (const ColumnId column : poses.posed_columns()) {
    const glm::ivec2 place = place_of(column) - window_.first;
    entries_[place.y * window_.size.x + place.x] = entry_for(*poses.find(column));
  }
  device_.write_texture(texture_, gpu::bytes_of_all(entries_),
                        {.width = window_.size.x * texels_per_column, .height = window_.size.y});
}

}  // namespace pokeable::kinetic_sand
