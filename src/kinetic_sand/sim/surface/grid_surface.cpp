#include "kinetic_sand/sim/surface/grid_surface.h"

namespace pokeable::kinetic_sand {
namespace {

/// A change of this many chunks is split, if the last update was at most this many ticks ago.
constexpr int large_change_chunks = 16;
constexpr int quick_frame_ticks = 3;
/// Splitting a change that goes on in every frame halves the rate at which it is shown, so that takes more.
constexpr int large_ongoing_change_chunks = fine_or_coarse(16, 56);
constexpr std::size_t prepared_vertex_limit = 20'000;

/// The chunks that have a vertex in any posed column.
std::array<bool, chunk_count> find_posed_chunks(const SandGrid& grid, const PoseField& poses) {
  std::array<bool, chunk_count> posed{};
  for (const ColumnId column : poses.posed_columns()) {
    const glm::ivec3 foot = coordinates_of(cell_id(column, 0));
    const CellBox reach = CellBox{foot, {foot.x, top_of(grid.column(column).solid), foot.z}}.grown(1);
    for_each_chunk(reach, [&](int chunk) { posed[chunk] = true; });
  }
  return posed;
}

void build_chunk(const SandGrid& grid, QuadMesh& builder, int chunk) {
  builder.clear();
  const CellBox own = chunk_box(chunk);
  const CellBox with_neighbours = own.grown(1);
  const Rows near_rows = with_neighbours.rows();
  with_neighbours.for_each_column([&](ColumnId column) {
    const Rows rows = grid.column(column).solid & near_rows;
    if (rows == 0) return;
    const Rows own_rows = own.contains_column(column) ? own.rows() : 0;
    for (int link = 0; link < link_count; ++link) {
      const auto [natural, knife] = exposure(grid, column, link);
      if (((natural | knife) & near_rows) == 0) continue;
      for_each_row(natural & own_rows,
                   [&](int row) { builder.add_quad(grid, cell_id(column, row), link, QuadKind::natural); });
      for_each_row(knife & own_rows,
                   [&](int row) { builder.add_quad(grid, cell_id(column, row), link, QuadKind::knife); });
      for_each_row(natural & rows & ~own_rows,
                   [&](int row) { builder.add_neighbouring_quad(grid, cell_id(column, row), link); });
    }
  });
  builder.finish();
}

}  // namespace

GridSurface::GridSurface() : pool_(vertex_capacity, chunk_count) {
  // The limit is checked before each chunk, so one more can follow it.
  prepared_vertices_.reserve(2 * prepared_vertex_limit);
  prepared_indices_.reserve(6 * prepared_vertices_.capacity());
}

bool GridSurface::update(SandGrid& grid, QuadMesh& builder, int elapsed_ticks) {
  const bool is_quick = elapsed_ticks > 0 && elapsed_ticks <= quick_frame_ticks;
  if (is_quick && prepared_.empty() && prepare_half(grid, builder)) return false;
  show_prepared(grid);

  int waiting = 0;
  for (int chunk = 0; chunk < chunk_count; ++chunk) {
    int& waited = waited_ticks_[chunk];
    waited = grid.staleness(chunk) == Staleness::can_wait ? waited + elapsed_ticks : 0;
    if (grid.staleness(chunk) == Staleness::urgent || waited >= surface_grace_ticks) {
      rebuild(grid, builder, chunk);
    }
    waiting += grid.staleness(chunk) == Staleness::can_wait ? 1 : 0;
  }
  constexpr int least_per_update = fine_or_coarse(4, 2);
  const int share = waiting * std::min(elapsed_ticks, surface_grace_ticks) / surface_grace_ticks;
  for (int due = std::min(waiting, std::max(share, least_per_update)); due > 0;) {
    if (grid.staleness(next_in_turn_) == Staleness::can_wait) {
      rebuild(grid, builder, next_in_turn_);
      --due;
    }
    next_in_turn_ = (next_in_turn_ + 1) % chunk_count;
  }
  return true;
}

void GridSurface::pose(const SandGrid& grid, const PoseField& poses) {
  const std::array<bool, chunk_count> posed = find_posed_chunks(grid, poses);
  for (int chunk = 0; chunk < chunk_count; ++chunk) {
    if (posed[chunk] || was_posed_[chunk]) {
      pose_chunk(grid, poses, chunk);
    }
  }
  was_posed_ = posed;
}

bool GridSurface::prepare_half(SandGrid& grid, QuadMesh& builder) {
  int urgent = 0;
  for (int chunk = 0; chunk < chunk_count; ++chunk) {
    urgent += grid.staleness(chunk) == Staleness::urgent ? 1 : 0;
  }
  // A new tray changes every chunk, and is not worth keeping the old one in view for.
  is_change_ongoing_ = is_change_ongoing_ && urgent > 0;
  const int fewest_split = is_change_ongoing_ ? large_ongoing_change_chunks : large_change_chunks;
  if (urgent < fewest_split || urgent == chunk_count) return false;
  const auto append = [](auto& to, const auto& from) {
    to.insert(to.end(), from.begin(), from.end());
    return Range{static_cast<std::uint32_t>(to.size() - from.size()),
                 static_cast<std::uint32_t>(from.size())};
  };
  // Every other column of chunks, since the work is seldom spread evenly from front to back.
  for (int chunk = 0; chunk < chunk_count && prepared_vertices_.size() < prepared_vertex_limit; ++chunk) {
    if (grid.staleness(chunk) != Staleness::urgent || chunk / chunk_counts.y % 2 != 0) continue;
    build_chunk(grid, builder, chunk);
    prepared_.push_back({chunk, append(prepared_vertices_, builder.vertices()),
                         append(prepared_indices_, builder.indices())});
    grid.set_staleness(chunk, Staleness::fresh);
  }
  return !prepared_.empty();
}

void GridSurface::show_prepared(SandGrid& grid) {
  for (const auto& [chunk, vertices, indices] : prepared_) {
    if (grid.staleness(chunk) == Staleness::urgent) {
      is_change_ongoing_ = true;
      continue;
    }
    show(grid, chunk, std::span(prepared_vertices_).subspan(vertices.first, vertices.count),
         std::span(prepared_indices_).subspan(indices.first, indices.count));
  }
  prepared_.clear();
  prepared_vertices_.clear();
  prepared_indices_.clear();
}

void GridSurface::show(SandGrid& grid, int chunk, std::span<const SurfaceVertex> vertices,
                       std::span<const std::uint32_t> indices) {
  if (!pool_.store(meshes_[chunk], vertices, indices)) grid.set_staleness(chunk, Staleness::urgent);
  was_posed_[chunk] = false;
  waited_ticks_[chunk] = 0;
}

void GridSurface::rebuild(SandGrid& grid, QuadMesh& builder, int chunk) {
  build_chunk(grid, builder, chunk);
  grid.set_staleness(chunk, Staleness::fresh);
  show(grid, chunk, builder.vertices(), builder.indices());
}

void GridSurface::pose_chunk(const SandGrid& grid, const PoseField& poses, int chunk) {
  bool has_moved = false;
  for (SurfaceVertex& vertex : pool_.edit(meshes_[chunk])) {
    const ColumnPose* pose = poses.find(vertex.owner);
    const glm::vec2 home_offset =
        vertex.travelled != 0 ? grid.column(vertex.owner).home_offset_cm : glm::vec2(0.0f);
    glm::vec3 position = vertex.home_cm - at_height(home_offset, 0.0f);
    glm::vec3 normal = unpack_normal(vertex.home_normal);
    if (pose != nullptr) {
      const float above_bed_cm = std::max(position.y - bed_rows * cell_cm, 0.0f);
      if (vertex.marked != 0) {
        normal = pose->lean.turn(normal, pose->lean.angle_at(position.y));
        position = pose->lean.move(position);
      }
      position += at_height(pose->shear * above_bed_cm, 0.0f);
      normal.y -= glm::dot(pose->shear, plan(normal));
    }
    has_moved = has_moved || vertex.position_cm != position;
    vertex.position_cm = position;
    vertex.normal = {glm::i8vec3(pack_normal(glm::clamp(normal, -1.0f, 1.0f), 0.0f)), vertex.normal.w};
  }
  // Well behind the blade a cut stays as wide as it is, and need not be sent to the renderer again.
  if (has_moved) pool_.note_edited(meshes_[chunk]);
}

double GridSurface::volume_cm3() const {
  double volume = 0.0;
  for (const Mesh& mesh : meshes_) {
    volume += volume_under(pool_.indices(mesh),
                           [&](std::uint32_t index) { return pool_.vertices()[index].position_cm; });
  }
  return volume;
}

}  // namespace pokeable::kinetic_sand
