#include "kinetic_sand/sim/surface/dual_vertex.h"

#include "engine/core/noise.h"
#include "kinetic_sand/sim/surface/mesh_pool.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int corner_count = 8;
/// By axis: the corners at the low end of it.
constexpr std::array<unsigned, 3> low_corners{0x55U, 0x33U, 0x0fU};

/// Half the width of the slit that shows where a cut meets the surface. It closes within a cell, so it
/// takes almost no volume.
constexpr float slit_cells = 0.16f;
constexpr float loose_jitter_cells = 0.27f;
constexpr float sole_height_cells = 0.05f;
constexpr float torn_face_cells = 0.42f;
/// Holds a vertex near its crossings in the directions that no plane decides.
constexpr float centring_weight = 0.01f;

glm::vec3 corner_position(int corner) {
  return {corner & 1, (corner >> 1) & 1, corner >> 2};
}
bool has_corner(unsigned corners, int corner) {
  return ((corners >> corner) & 1U) != 0;
}

struct Cube {
  std::array<CellId, corner_count> cells;
  std::array<int, corner_count> fills;
  unsigned solid = 0;
  unsigned loose = 0;
  unsigned pressed = 0;
  unsigned crazed = 0;
  /// By axis: the corners whose link along it has a knife face.
  std::array<unsigned, 3> faced{};
  /// By axis: the corners that are bonded to the other end of their link along it.
  std::array<unsigned, 3> bonded{};
};

/// Swaps the two ends of every link along an axis.
unsigned across(unsigned corners, int axis) {
  const unsigned distance = 1U << axis;
  return ((corners & low_corners[axis]) << distance) | ((corners >> distance) & low_corners[axis]);
}

Cube read_cube(const SandGrid& grid, ColumnId base, int row) {
  Cube cube;
  unsigned moving = 0;
  const int lower = std::max(row, 0);
  for (const int corner : {0, 1, 4, 5}) {
    const ColumnId id = base + (corner & 1) + (corner >> 2) * column_stride;
    const Column& column = grid.column(id);
    const auto pair = [&](Rows rows) {
      return static_cast<unsigned>(((rows >> lower) & 1U) | (((rows >> (row + 1)) & 1U) << 2U)) << corner;
    };
    cube.cells[corner] = cell_id(id, lower);
    cube.cells[corner + 2] = cell_id(id, row + 1);
    cube.fills[corner] = grid.fill(cube.cells[corner]);
    cube.fills[corner + 2] = grid.fill(cube.cells[corner + 2]);
    cube.solid |= pair(column.solid);
    cube.loose |= pair(column.loose);
    if ((column.pressed | column.crazed) != 0) {
      cube.pressed |= pair(column.pressed);
      cube.crazed |= pair(column.crazed);
    }
    moving |= pair(column.moving);
    cube.faced[0] |= pair(column.cut[corner & 1]);
    cube.faced[2] |= pair(column.cut[2 + (corner >> 2)]);
  }
  for (int axis = 0; axis < 3; ++axis) {
    const unsigned parted =
        cube.faced[axis] | across(cube.faced[axis], axis) | (moving ^ across(moving, axis));
    cube.bonded[axis] = cube.solid & across(cube.solid, axis) & ~parted;
  }
  return cube;
}

unsigned bonded_group(const Cube& cube, int corner) {
  unsigned group = 1U << corner;
  for (unsigned before = 0; before != group;) {
    before = group;
    for (int axis = 0; axis < 3; ++axis) {
      group |= across(group & cube.bonded[axis], axis);
    }
  }
  return group;
}

/// The points at which the surface crosses a group's links.
struct Crossings {
  glm::vec3 natural_sum{0.0f};
  glm::vec3 natural_outward{0.0f};
  int natural_count = 0;
  std::array<glm::vec3, 2> face_sums{glm::vec3(0.0f), glm::vec3(0.0f)};
  std::array<glm::vec2, 2> face_normals{glm::vec2(0.0f), glm::vec2(0.0f)};
  std::array<int, 2> face_counts{};
  float roughness = 0.0f;
  bool faces_sand = false;
  bool is_sole = false;

  void add_face(const glm::vec3& point, const CutFace& face) {
    const auto first_count = static_cast<float>(face_counts[0]);
    const int slot = glm::dot(face_normals[0], face.normal) >= same_face_cosine * first_count ? 0 : 1;
    face_sums[slot] += point;
    face_normals[slot] += face.normal;
    ++face_counts[slot];
    roughness = std::max(roughness, face.roughness);
  }
};

/// Adds the links along one axis that lead from `corners` to air or to another block. This is the mesher's
/// hot loop, and works on all eight corners at once so that the loop has no branches.
void add_natural_crossings(const Cube& cube, unsigned corners, int axis, Crossings& crossings) {
  // Level ground and flat walls cross the links of only one axis.
  if (corners == 0) return;
  // Stacking the two cells' sand along the link puts a plane exactly where it lies, at any slope.
  int stacked = 0;
  for (int corner = 0; corner < corner_count; ++corner) {
    const int far_corner = corner ^ (1 << axis);
    const int beyond = has_corner(cube.solid, far_corner) ? 0 : cube.fills[far_corner];
    const int sign = far_corner > corner ? 1 : -1;
    stacked += has_corner(corners, corner) ? sign * (cube.fills[corner] + beyond) : 0;
  }
  const int count = std::popcount(corners);
  const glm::ivec3 high_counts{std::popcount(corners & ~low_corners[0]),
                               std::popcount(corners & ~low_corners[1]),
                               std::popcount(corners & ~low_corners[2])};
  const auto outward = static_cast<float>(count - 2 * high_counts[axis]);
  glm::vec3 along{0.0f};
  along[axis] = 1.0f;
  crossings.natural_sum +=
      glm::vec3(high_counts) + along * (static_cast<float>(stacked) / full_cell - 0.5f * outward);
  crossings.natural_outward += along * outward;
  crossings.natural_count += count;
}

Crossings find_crossings(const SandGrid& grid, const Cube& cube, unsigned group) {
  Crossings crossings;
  add_natural_crossings(cube, group & ~cube.bonded[0] & ~cube.faced[0], 0, crossings);
  add_natural_crossings(cube, group & ~cube.bonded[1], 1, crossings);
  add_natural_crossings(cube, group & ~cube.bonded[2] & ~cube.faced[2], 2, crossings);
  crossings.is_sole = (group & ~low_corners[1] & ~cube.bonded[1] & across(cube.solid, 1)) != 0;
  for (const int axis : {0, 2}) {
    for_each_row(group & cube.faced[axis], [&](int corner) {
      const int far_corner = corner ^ (1 << axis);
      const bool backward = far_corner < corner;
      const CutFace& face = grid.column(column_of(cube.cells[corner])).faces[axis + (backward ? 1 : 0)];
      glm::vec3 point = corner_position(corner);
      point[axis] += backward ? -face.crossing : face.crossing;
      crossings.add_face(point, face);
      crossings.faces_sand |= has_corner(cube.solid, far_corner);
    });
  }
  return crossings;
}

/// The point that best lies on the knife faces and the natural surface, which is what keeps an edge sharp.
glm::vec3 point_on_faces(const Crossings& crossings, const DualVertex& vertex, float inset) {
  const auto count =
      static_cast<float>(crossings.natural_count + crossings.face_counts[0] + crossings.face_counts[1]);
  const glm::vec3 centre = (crossings.natural_sum + crossings.face_sums[0] + crossings.face_sums[1]) / count;
  // Most of a face is far from any edge, and there the crossings' middle is already on it.
  if (crossings.natural_count == 0 && vertex.face_count == 1)
    return centre - inset * at_height(vertex.face_normals[0], 0.0f);
  glm::mat3 planes{centring_weight};
  glm::vec3 pull{0.0f};
  const auto add_plane = [&](const glm::vec3& point, const glm::vec3& normal, float weight) {
    planes += weight * glm::outerProduct(normal, normal);
    pull += weight * normal * glm::dot(normal, point - centre);
  };
  for (int slot = 0; slot < vertex.face_count; ++slot) {
    const glm::vec3 normal = at_height(vertex.face_normals[slot], 0.0f);
    add_plane(crossings.face_sums[slot] / static_cast<float>(crossings.face_counts[slot]) - inset * normal,
              normal, 4.0f);
  }
  if (crossings.natural_count > 0) {
    add_plane(crossings.natural_sum / static_cast<float>(crossings.natural_count),
              normalize_or(crossings.natural_outward, up), 0.25f);
  }
  return centre + limit_length(glm::inverse(planes) * pull, 1.2f);
}

void read_sand(const SandGrid& grid, const Cube& cube, DualVertex& vertex) {
  Mass colours{0};
  const unsigned coloured = vertex.corners | ~cube.solid;
  for (int corner = 0; corner < corner_count; ++corner) {
    const CellId cell = cube.cells[corner];
    colours += grid.mass(cell) * static_cast<int>(has_corner(coloured, corner));
    vertex.landed_tick =
        std::max(vertex.landed_tick,
                 grid.landed_tick(cell) * static_cast<unsigned>(has_corner(vertex.corners, corner)));
  }
  vertex.colour_shares = glm::u8vec4(glm::vec4(colours) * (255.0f / static_cast<float>(total(colours))));
  const auto loose_corners = static_cast<float>(std::popcount(vertex.corners & cube.loose));
  const float loose_share = loose_corners / static_cast<float>(std::popcount(vertex.corners));
  vertex.looseness = std::max(loose_share, vertex.landed_tick != 0 ? scuffed_looseness : 0.0f);
  vertex.skin = {0, 0, vertex.landed_tick == 0 ? grid.column(column_of(vertex.cell)).drag : no_drag};
  if ((cube.pressed | cube.crazed) != 0) {
    const auto share_of = [&](unsigned corners) {
      return 255 * std::popcount(vertex.corners & corners & ~cube.loose) / std::popcount(vertex.corners);
    };
    vertex.skin.x = static_cast<std::uint8_t>(share_of(cube.pressed));
    vertex.skin.y = static_cast<std::uint8_t>(share_of(cube.crazed));
  }
}

}  // namespace

DualVertex find_dual_vertex(const SandGrid& grid, ColumnId column, int row, int corner) {
  const Cube cube = read_cube(grid, column, row);
  DualVertex vertex{};
  vertex.corners = static_cast<std::uint8_t>(bonded_group(cube, corner));
  vertex.cell = cube.cells[std::countr_zero(vertex.corners)];
  read_sand(grid, cube, vertex);

  const Crossings crossings = find_crossings(grid, cube, vertex.corners);
  const glm::vec3 origin = glm::vec3(column_x(column), row, column_z(column)) + 0.5f;
  vertex.travelled = row >= bed_rows && vertex.landed_tick == 0;
  const glm::vec2 home_offset =
      vertex.travelled ? grid.column(column_of(vertex.cell)).home_offset_cm : glm::vec2(0.0f);
  const auto seed = [&] { return hash(cell_id(column + column_offset(home_offset), row)); };
  glm::vec3 inside{0.5f};
  vertex.on_surface = crossings.natural_count + crossings.face_counts[0] > 0;
  if (crossings.face_counts[0] > 0) {
    vertex.face_count = crossings.face_counts[1] > 0 ? 2 : 1;
    for (int slot = 0; slot < vertex.face_count; ++slot) {
      vertex.face_normals[slot] = normalize_or(crossings.face_normals[slot], glm::vec2(1.0f, 0.0f));
    }
    vertex.face_roughness = crossings.roughness;
    float inset = crossings.faces_sand && crossings.natural_count > 0
                      ? slit_cells * (1.0f - 0.6f * vertex.looseness)
                      : 0.0f;
    if (crossings.roughness > 0.0f) {
      inset += crossings.roughness * torn_face_cells * (to_unit(seed()) - 0.5f);
    }
    inside = point_on_faces(crossings, vertex, inset);
    if (crossings.natural_count > 0 && vertex.skin.x == 0) {
      // The blade ruffles the surface beside it in patches, and is drawn chipping the top edge there.
      const float ruffled =
          smooth_ramp(-0.4f, 0.6f, noise(off_axis(to_cm(origin) + at_height(home_offset, 0.0f)) / 0.9f, 3));
      vertex.looseness = std::max(vertex.looseness, 0.8f * ruffled);
      const float top_chip = blend(upright_edge_chip + 1, deepest_chip, ruffled * square(ruffled));
      const bool is_top = crossings.natural_outward.y > glm::length(plan(crossings.natural_outward));
      if (row > bed_rows) vertex.chip = is_top ? static_cast<std::uint8_t>(top_chip) : upright_edge_chip;
    }
  } else if (crossings.natural_count > 0) {
    inside = crossings.natural_sum / static_cast<float>(crossings.natural_count);
    const float jitter = loose_jitter_cells * vertex.looseness * (vertex.landed_tick == 0 ? 0.45f : 1.0f);
    if (jitter > 0.0f) inside += jitter * to_signed_vector(seed());
  }
  // A sliding block sits a little into the bed, or it would seem to hover.
  if (crossings.is_sole) inside.y = sole_height_cells;
  if (row < 0) {
    inside.y = 0.5f;
  }
  vertex.position_cm = to_cm(origin + inside);
  return vertex;
}

}  // namespace pokeable::kinetic_sand
