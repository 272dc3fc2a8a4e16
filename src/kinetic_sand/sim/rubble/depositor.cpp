#include "kinetic_sand/sim/rubble/depositor.h"

#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {
namespace {

/// Each column is sampled by this many vertical lines each way.
constexpr int lines_per_cell = 2;

/// Twice the area, seen from above, of the triangle from an edge to a point. Exactly opposite for the edge
/// reversed, so a line never slips between two triangles or hits both.
float side_of_edge(const glm::vec2& from, const glm::vec2& to, const glm::vec2& point) {
  const glm::vec2 first = from - point;
  const glm::vec2 second = to - point;
  return first.y * second.x - first.x * second.y;
}

}  // namespace

bool Depositor::deposit(const Clump& clump, const MeshPool& meshes, std::span<const ClumpCell> cells,
                        std::uint32_t tick) {
  place_vertices(clump, meshes);
  measure_cover(meshes.indices(clump.mesh), clump.mesh.vertices.first);
  if (!touches_sand()) {
    return false;
  }
  spread_colours(clump, cells);
  Mass left = pour(clump, tick);
  left += remove_strays(grid_, box_, Staleness::can_wait);
  packer_.pack(grid_, box_, left, tick);
  keep_faces_packed(meshes.vertices(clump.mesh));
  return true;
}

void Depositor::keep_faces_packed(std::span<const SurfaceVertex> vertices) {
  constexpr int most_looseness = 12;
  const auto around_vertex = [&](std::size_t index, const auto& mark) {
    const glm::ivec3 low = glm::ivec3(glm::floor(points_[index] - 0.5f)) + box_.low;
    const CellBox around = CellBox{low, low + 1}.grown(0);
    const Rows rows = around.rows() & rows_from(2 * bed_rows);
    around.for_each_column([&](ColumnId column) { mark(column, rows); });
  };
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    if (vertices[index].normal.w > most_looseness) continue;
    around_vertex(index, [&](ColumnId column, Rows rows) { grid_.set_packed(column, rows); });
  }
  // The broken sides have the last word, so that a face's rim is crumbly.
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    if (vertices[index].normal.w <= most_looseness) continue;
    around_vertex(index,
                  [&](ColumnId column, Rows rows) { grid_.set_loose(column, rows, Staleness::can_wait); });
  }
}

int Depositor::index_of(const glm::ivec3& cell) const {
  return (cell.z * size_.x + cell.x) * size_.y + cell.y;
}

void Depositor::place_vertices(const Clump& clump, const MeshPool& meshes) {
  const glm::mat3 shape = clump.shape();
  points_.clear();
  box_ = {};
  for (const SurfaceVertex& vertex : meshes.vertices(clump.mesh)) {
    points_.push_back(to_cells(clump.place(shape, vertex)));
    box_.include(
        glm::clamp(glm::ivec3(points_.back()), CellBox::whole_grid().low, CellBox::whole_grid().high));
  }
  box_ = box_.grown(1);
  size_ = box_.high - box_.low + 1;
  for (glm::vec3& point : points_) {
    point -= glm::vec3(box_.low);
  }
}

void Depositor::measure_cover(std::span<const std::uint32_t> indices, std::uint32_t first_vertex) {
  cover_.assign(static_cast<std::size_t>(size_.x) * size_.y * size_.z, 0.0f);
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto corner = [&](std::size_t turn) { return points_[indices[first + turn] - first_vertex]; };
    cover_under(corner(0), corner(1), corner(2));
  }
  // Until now each cell has held the difference from the one above it.
  for (std::size_t foot = 0; foot < cover_.size(); foot += size_.y) {
    for (int row = size_.y - 2; row >= 0; --row) {
      cover_[foot + row] += cover_[foot + row + 1];
    }
  }
}

void Depositor::cover_under(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
  const glm::vec2 lines = glm::vec2(size_.x, size_.z) * float{lines_per_cell};
  const glm::vec2 least = glm::min(plan(a), glm::min(plan(b), plan(c))) * float{lines_per_cell} - 0.5f;
  const glm::vec2 most = glm::max(plan(a), glm::max(plan(b), plan(c))) * float{lines_per_cell} - 0.5f;
  const glm::ivec2 low{glm::max(glm::ceil(least), 0.0f)};
  const glm::ivec2 high{glm::min(glm::floor(most), lines - 1.0f)};
  for (int z = low.y; z <= high.y; ++z) {
    for (int x = low.x; x <= high.x; ++x) {
      const glm::vec2 line = (glm::vec2(x, z) + 0.5f) / float{lines_per_cell};
      const glm::vec3 weights{side_of_edge(plan(b), plan(c), line), side_of_edge(plan(c), plan(a), line),
                              side_of_edge(plan(a), plan(b), line)};
      const bool faces_up = weights.x > 0.0f && weights.y > 0.0f && weights.z > 0.0f;
      const bool faces_down = weights.x < 0.0f && weights.y < 0.0f && weights.z < 0.0f;
      if (!faces_up && !faces_down) {
        continue;
      }
      const float exact_height = glm::dot(weights, {a.y, b.y, c.y}) / (weights.x + weights.y + weights.z);
      const float height = std::clamp(exact_height, 0.0f, static_cast<float>(size_.y) - 0.001f);
      const int row = static_cast<int>(height);
      const float part = height - static_cast<float>(row);
      const float share = (faces_up ? 1.0f : -1.0f) / (lines_per_cell * lines_per_cell);
      const int index = index_of({x / lines_per_cell, row, z / lines_per_cell});
      cover_[index] += share * part;
      if (row > 0) {
        cover_[index - 1] += share * (1.0f - part);
      }
    }
  }
}

bool Depositor::touches_sand() const {
  bool touches = false;
  box_.for_each_column([&](ColumnId column) {
    for_each_row(grid_.near_solid(column) & box_.rows(), [&](int row) {
      touches |= cover_[index_of(coordinates_of(cell_id(column, row)) - box_.low)] > 0.55f;
    });
  });
  return touches;
}

void Depositor::spread_colours(const Clump& clump, std::span<const ClumpCell> cells) {
  // The worn shape bulges past the cells here and there. A trace of the average colour covers that.
  colours_.assign(cover_.size(), glm::vec4(clump.mass) * (0.01f / static_cast<float>(total(clump.mass))));
  const glm::mat3 shape = clump.shape() * 0.5f;
  const glm::vec3 centre = to_cells(clump.position_cm) - glm::vec3(box_.low) - 0.5f;
  for (const ClumpCell& cell : cells) {
    const glm::vec3 point =
        glm::clamp(centre + shape * glm::vec3(cell.half_cells), glm::vec3(0.0f), glm::vec3(size_) - 1.001f);
    const glm::ivec3 low{point};
    const glm::vec3 inside = point - glm::vec3(low);
    for (int corner = 0; corner < 8; ++corner) {
      const glm::ivec3 offset{corner & 1, (corner >> 1) & 1, corner >> 2};
      const glm::vec3 weights = glm::abs(glm::vec3(1 - offset) - inside);
      colours_[index_of(low + offset)] += glm::vec4(cell.mass) * (weights.x * weights.y * weights.z);
    }
  }
}

Mass Depositor::pour(const Clump& clump, std::uint32_t tick) {
  // The skin goes first, so that if a colour runs out, it does so where nobody sees.
  constexpr float skin_cover = 0.97f;
  Mass left = clump.mass;
  for (const bool skin : {true, false}) {
    box_.for_each_column([&](ColumnId column) {
      if (!is_in_tray(column)) {
        return;
      }
      const int foot = index_of({column_x(column) - box_.low.x, -box_.low.y, column_z(column) - box_.low.z});
      const Rows open = box_.rows() & ~grid_.column(column).claimed & ~grid_.column(column).moving;
      for_each_row(open, [&](int row) {
        const float cover = cover_[foot + row];
        const CellId cell = cell_id(column, row);
        const int amount = std::min(round_to_int(cover * full_cell), full_cell - grid_.fill(cell));
        if (amount > 0 && (cover < skin_cover) == skin) {
          grid_.add_fallen(cell, take(left, amount, colours_[foot + row]), tick);
        }
      });
    });
  }
  return left;
}

}  // namespace pokeable::kinetic_sand
