#include "kinetic_sand/sim/surface/dual_vertex.h"

#include "engine/core/byte_lanes.h"
#include "engine/core/lanes.h"
#include "engine/core/noise.h"
#include "kinetic_sand/sim/surface/mesh_pool.h"

namespace pokeable::kinetic_sand {
namespace {

/// By axis: the corners at the low end of it.
constexpr std::array<unsigned, 3> low_corners{0x55U, 0x33U, 0x0fU};

/// Half the width of the slit that shows where a cut meets the surface. It closes within a cell, so it
/// takes almost no volume.
constexpr float slit_cells = 0.16f;
constexpr float loose_jitter_cells = 0.27f;
constexpr float sole_height_cells = 0.05f;
constexpr float deepest_nibble_cells = 0.5f;
constexpr float torn_face_cells = 0.42f;
/// Holds a vertex near its crossings in the directions that no plane decides.
constexpr float centring_weight = 0.01f;

glm::vec3 corner_position(int corner) {
  return {corner & 1, (corner >> 1) & 1, corner >> 2};
}
bool has_corner(unsigned corners, int corner) {
  return ((corners >> corner) & 1U) != 0;
}

/// A number for each corner.
using CornerLanes = Shorts;
/// A number for each of a cube's four columns.
using ColumnLanes = Words;

/// From a cube's first column to the others. Their lower corners are 0, 1, 4 and 5.
constexpr std::array<int, 4> column_steps{0, 1, column_stride, column_stride + 1};

/// All ones for those corners, and zero for the rest.
CornerLanes corner_mask(unsigned corners) {
  return (static_cast<std::int16_t>(corners) & CornerLanes{1, 2, 4, 8, 16, 32, 64, 128}) != 0;
}
/// The same for the lower corner of each column.
ColumnLanes column_mask(unsigned corners) {
  return std::bit_cast<ColumnLanes>((corners & ColumnLanes{1, 2, 16, 32}) != 0);
}

/// Swaps the two ends of every link along an axis.
template <int axis>
CornerLanes across(CornerLanes values) {
  constexpr int bit = 1 << axis;
  return __builtin_shufflevector(values, values, bit, 1 ^ bit, 2 ^ bit, 3 ^ bit, 4 ^ bit, 5 ^ bit, 6 ^ bit,
                                 7 ^ bit);
}

int sum_of(CornerLanes values) {
  values += across<2>(values);
  values += across<1>(values);
  return values[0] + values[1];
}
std::uint32_t sum_of(ColumnLanes values) {
  values += __builtin_shufflevector(values, values, 2, 3, 0, 1);
  return values[0] + values[1];
}

struct Cube {
  /// The cells of corners 0 and 2.
  CellId lower;
  CellId upper;
  CornerLanes fills;
  unsigned solid = 0;
  unsigned loose = 0;
  unsigned pressed = 0;
  unsigned crazed = 0;
  unsigned fallen = 0;
  /// By axis: the corners whose link along it has a knife face.
  std::array<unsigned, 3> faced{};
  /// By axis: the corners that are bonded to the other end of their link along it.
  std::array<unsigned, 3> bonded{};

  [[nodiscard]] CellId cell(int corner) const {
    return ((corner & 2) != 0 ? upper : lower) + cell_id((corner & 1) + (corner >> 2) * column_stride, 0);
  }
};

unsigned across(unsigned corners, int axis) {
  const unsigned distance = 1U << axis;
  return ((corners & low_corners[axis]) << distance) | ((corners >> distance) & low_corners[axis]);
}

Cube read_cube(const SandGrid& grid, ColumnId base, int row) {
  const int lower = std::max(row, 0);
  Cube cube{.lower = cell_id(base, lower), .upper = cell_id(base, row + 1)};
  unsigned moving = 0;
#pragma unroll
  for (int index = 0; index < 4; ++index) {
    const int corner = (index & 1) + 2 * (index & 2);
    const Column& column = grid.column(base + column_steps[index]);
    const auto pair = [&](Rows rows) {
      return static_cast<unsigned>(((rows >> lower) & 1U) | (((rows >> (row + 1)) & 1U) << 2U)) << corner;
    };
    cube.fills[corner] = static_cast<std::int16_t>(grid.fill(cube.cell(corner)));
    cube.fills[corner + 2] = static_cast<std::int16_t>(grid.fill(cube.cell(corner + 2)));
    cube.solid |= pair(column.solid);
    cube.loose |= pair(column.loose);
    cube.fallen |= pair(column.fallen);
    const Rows cut_across_x = column.cut[corner & 1];
    const Rows cut_across_z = column.cut[2 + (corner >> 2)];
    if ((column.pressed | column.crazed | column.moving | cut_across_x | cut_across_z) == 0) continue;
    cube.pressed |= pair(column.pressed);
    cube.crazed |= pair(column.crazed);
    moving |= pair(column.moving);
    cube.faced[0] |= pair(cut_across_x);
    cube.faced[2] |= pair(cut_across_z);
  }
#pragma unroll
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
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
      group |= across(group & cube.bonded[axis], axis);
    }
  }
  return group;
}

/// The points at which the natural surface crosses a group's links.
struct Crossings {
  glm::vec3 sum{0.0f};
  glm::vec3 outward{0.0f};
  int count = 0;
};

/// The points at which one or two knife faces cross them.
struct Faces {
  std::array<glm::vec3, 2> sums{glm::vec3(0.0f), glm::vec3(0.0f)};
  std::array<glm::vec2, 2> normals{glm::vec2(0.0f), glm::vec2(0.0f)};
  std::array<int, 2> counts{};
  float roughness = 0.0f;
  bool faces_sand = false;

  void add(const glm::vec3& point, const CutFace& face) {
    const int slot =
        glm::dot(normals[0], face.normal) >= same_face_cosine * static_cast<float>(counts[0]) ? 0 : 1;
    sums[slot] += point;
    normals[slot] += face.normal;
    ++counts[slot];
    roughness = std::max(roughness, face.roughness);
  }
};

/// Adds the links along one axis that lead from `corners` to air or to another block. This is the mesher's
/// hot loop, and works on all eight corners at once so that the loop has no branches.
template <int axis>
[[gnu::always_inline]] inline void add_natural_crossings(const Cube& cube, unsigned corners,
                                                         Crossings& crossings) {
  // Level ground and flat walls cross the links of only one axis.
  if (corners == 0) return;
  // Stacking the two cells' sand along the link puts a plane exactly where it lies, at any slope.
  const CornerLanes stacks =
      (cube.fills + across<axis>(cube.fills & ~corner_mask(cube.solid))) & corner_mask(corners);
  const int stacked = sum_of(corner_mask(low_corners[axis]) ? stacks : -stacks);
  const int count = std::popcount(corners);
  const glm::ivec3 high_counts{std::popcount(corners & ~low_corners[0]),
                               std::popcount(corners & ~low_corners[1]),
                               std::popcount(corners & ~low_corners[2])};
  const auto outward = static_cast<float>(count - 2 * high_counts[axis]);
  glm::vec3 along{0.0f};
  along[axis] = 1.0f;
  crossings.sum +=
      glm::vec3(high_counts) + along * (static_cast<float>(stacked) / full_cell - 0.5f * outward);
  crossings.outward += along * outward;
  crossings.count += count;
}

Crossings find_crossings(const Cube& cube, unsigned group) {
  Crossings crossings;
  add_natural_crossings<0>(cube, group & ~cube.bonded[0] & ~cube.faced[0], crossings);
  add_natural_crossings<1>(cube, group & ~cube.bonded[1], crossings);
  add_natural_crossings<2>(cube, group & ~cube.bonded[2] & ~cube.faced[2], crossings);
  return crossings;
}

Faces find_faces(const SandGrid& grid, const Cube& cube, unsigned group) {
  Faces faces;
  for (const int axis : {0, 2}) {
    for_each_row(group & (axis == 0 ? cube.faced[0] : cube.faced[2]), [&](int corner) {
      const int far_corner = corner ^ (1 << axis);
      const bool backward = far_corner < corner;
      const CutFace& face = grid.column(column_of(cube.cell(corner))).faces[axis + (backward ? 1 : 0)];
      glm::vec3 point = corner_position(corner);
      point[axis] += backward ? -face.crossing : face.crossing;
      faces.add(point, face);
      faces.faces_sand |= has_corner(cube.solid, far_corner);
    });
  }
  return faces;
}

/// The point that best lies on the knife faces and the natural surface, which is what keeps an edge sharp.
glm::vec3 point_on_faces(const Crossings& crossings, const Faces& faces, const DualVertex& vertex,
                         float inset) {
  const auto count = static_cast<float>(crossings.count + faces.counts[0] + faces.counts[1]);
  const glm::vec3 centre = (crossings.sum + faces.sums[0] + faces.sums[1]) / count;
  // Most of a face is far from any edge, and there the crossings' middle is already on it.
  if (crossings.count == 0 && vertex.face_count == 1)
    return centre - inset * at_height(vertex.face_normals[0], 0.0f);
  glm::mat3 planes{centring_weight};
  glm::vec3 pull{0.0f};
  const auto add_plane = [&](const glm::vec3& point, const glm::vec3& normal, float weight) {
    planes += weight * glm::outerProduct(normal, normal);
    pull += weight * normal * glm::dot(normal, point - centre);
  };
  for (int slot = 0; slot < vertex.face_count; ++slot) {
    const glm::vec3 normal = at_height(vertex.face_normals[slot], 0.0f);
    add_plane(faces.sums[slot] / static_cast<float>(faces.counts[slot]) - inset * normal, normal, 4.0f);
  }
  if (crossings.count > 0) {
    add_plane(crossings.sum / static_cast<float>(crossings.count), normalize_or(crossings.outward, up),
              0.25f);
  }
  return centre + limit_length(glm::inverse(planes) * pull, 1.2f);
}

/// Reads a word from each column at one height, given the first column's. Those not among `corners` give 0.
template <typename Word>
ColumnLanes read_level(const Word* first, unsigned corners) {
  using Pairs = std::uint64_t __attribute__((vector_size(16)));
  const Pairs pairs{load_lanes<std::uint64_t>(first), load_lanes<std::uint64_t>(first + column_stride)};
  return std::bit_cast<ColumnLanes>(pairs) & column_mask(corners);
}

glm::u8vec4 colour_shares(const SandGrid& grid, const Cube& cube, unsigned corners) {
  const ColumnLanes lower = read_level(grid.masses_from(cube.lower), corners);
  const ColumnLanes upper = read_level(grid.masses_from(cube.upper), corners >> 2U);
  // Two colours are summed at once, each in half of a word.
  constexpr std::uint32_t even_bytes = 0x00ff00ff;
  const std::uint32_t even = sum_of((lower & even_bytes) + (upper & even_bytes));
  const std::uint32_t odd = sum_of((lower >> 8U & even_bytes) + (upper >> 8U & even_bytes));
  const Lanes colours = to_floats(Words{even, odd, even >> 16U, odd >> 16U} & 0xffffU);
  return pack_bytes<glm::u8vec4>(to_ints(colours * (255.0f / lane_sum(colours))));
}

std::uint32_t last_landing(const SandGrid& grid, const Cube& cube, unsigned corners) {
  if ((cube.fallen & corners) == 0) return 0;
  const ColumnLanes ticks = lane_max(read_level(grid.landed_ticks_from(cube.lower), corners),
                                     read_level(grid.landed_ticks_from(cube.upper), corners >> 2U));
  return std::max(std::max(ticks[0], ticks[1]), std::max(ticks[2], ticks[3]));
}

void read_sand(const SandGrid& grid, const Cube& cube, DualVertex& vertex) {
  vertex.colour_shares = colour_shares(grid, cube, vertex.corners | ~cube.solid);
  vertex.landed_tick = last_landing(grid, cube, vertex.corners);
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

/// Where a vertex on a knife face lies in its cube. `home_cm` is where the cube was in the fresh loaf.
glm::vec3 place_on_faces(const Crossings& crossings, const Faces& faces, const glm::vec3& home_cm, int row,
                         std::uint32_t seed, DualVertex& vertex) {
  vertex.face_count = faces.counts[1] > 0 ? 2 : 1;
  for (int slot = 0; slot < vertex.face_count; ++slot) {
    vertex.face_normals[slot] = normalize_or(faces.normals[slot], glm::vec2(1.0f, 0.0f));
  }
  vertex.face_roughness = faces.roughness;
  float inset =
      faces.faces_sand && crossings.count > 0 ? slit_cells * (1.0f - 0.6f * vertex.looseness) : 0.0f;
  inset += faces.roughness * torn_face_cells * (to_unit(seed) - 0.5f);
  glm::vec3 nibble{0.0f};
  if (crossings.count > 0 && vertex.skin.x == 0) {
    // The blade ruffles the surface beside it in patches, and is drawn chipping the top edge there.
    const float ruffled = smooth_ramp(-0.4f, 0.6f, noise(off_axis(home_cm) / 0.9f, 3));
    vertex.looseness = std::max(vertex.looseness, 0.8f * ruffled);
    const float top_chip = blend(upright_edge_chip + 1, deepest_chip, ruffled * square(ruffled));
    const bool is_top = crossings.outward.y > glm::length(plan(crossings.outward));
    if (row > bed_rows) vertex.chip = is_top ? static_cast<std::uint8_t>(top_chip) : upright_edge_chip;
    // An upright edge has nothing to hold it, and is nibbled back along the face.
    if (vertex.chip == upright_edge_chip && vertex.face_count == 1) {
      const glm::vec3 along = at_height(perpendicular(vertex.face_normals[0]), 0.0f);
      const float outwards = glm::dot(along, normalize_or(crossings.outward, up));
      nibble = along * (outwards * deepest_nibble_cells * square(ruffled) * (0.5f + to_unit(seed)));
    }
  }
  return point_on_faces(crossings, faces, vertex, inset) - nibble;
}

}  // namespace

DualVertex find_dual_vertex(const SandGrid& grid, ColumnId column, int row, int corner) {
  const Cube cube = read_cube(grid, column, row);
  const unsigned group = bonded_group(cube, corner);
  DualVertex vertex{};
  vertex.corners = static_cast<std::uint8_t>(group);
  vertex.cell = cube.cell(std::countr_zero(group));
  read_sand(grid, cube, vertex);

  const Crossings crossings = find_crossings(cube, group);
  const glm::vec3 origin = glm::vec3(column_x(column), row, column_z(column)) + 0.5f;
  vertex.travelled = row >= bed_rows && vertex.landed_tick == 0;
  const glm::vec2 home_offset =
      vertex.travelled ? grid.column(column_of(vertex.cell)).home_offset_cm : glm::vec2(0.0f);
  const auto seed = [&] {
    return hash(cell_id(vertex.travelled ? column + column_offset(home_offset) : column, row));
  };
  const bool is_on_a_face = (group & (cube.faced[0] | cube.faced[2])) != 0;
  vertex.on_surface = crossings.count > 0 || is_on_a_face;
  glm::vec3 inside{0.5f};
  if (is_on_a_face) {
    const glm::vec3 home_cm = to_cm(origin) + at_height(home_offset, 0.0f);
    inside = place_on_faces(crossings, find_faces(grid, cube, group), home_cm, row, seed(), vertex);
  } else if (crossings.count > 0) {
    inside = crossings.sum / static_cast<float>(crossings.count);
    const float jitter = loose_jitter_cells * vertex.looseness * (vertex.landed_tick == 0 ? 0.45f : 1.0f);
    if (jitter > 0.0f) inside += jitter * to_signed_vector(seed());
  }
  // A sliding block sits a little into the bed, or it would seem to hover.
  const bool is_sole = (group & ~low_corners[1] & ~cube.bonded[1] & across(cube.solid, 1)) != 0;
  if (is_sole) inside.y = sole_height_cells;
  if (row < 0) {
    inside.y = 0.5f;
  }
  vertex.position_cm = to_cm(origin + inside);
  return vertex;
}

}  // namespace pokeable::kinetic_sand
