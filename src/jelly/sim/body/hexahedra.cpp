#include "jelly/sim/body/hexahedra.h"

#include <functional>
#include <numeric>

namespace pokeable::jelly {
namespace {

/// Bending and twisting leave a cell's mean gradient alone, so they need a stiffness of their own.
constexpr float hourglass_stiffness = 3.0f;
/// No corner may hold less than this share of its rest volume.
constexpr float least_corner_volume = 0.25f;
/// From a sum over a cell's corners to a gradient. Modes are kept as plain sums, and this is applied to what
/// is made of them.
constexpr float mode_scale = 0.25f / cell_size;

using Corners = std::array<LaneVector, corner_count>;
using InverseMasses = std::array<Lanes, corner_count>;

/// A cell's shape as the terms of a trilinear map. Those along one axis, scaled, are the deformation
/// gradient's columns.
enum Mode : int { mean, along_x, along_y, bend_xy, along_z, bend_xz, bend_yz, twist };

[[gnu::always_inline]] inline void gather(const CellBatch& batch, Corners& corners,
                                          InverseMasses& inverse_masses) {
#pragma unroll
  for (int corner = 0; corner < corner_count; ++corner) {
    const auto& nodes = batch.nodes[corner];
    LaneVector& point = corners[corner];
    point = {*nodes[0], *nodes[1], *nodes[2]};
    inverse_masses[corner] = *nodes[3];
    transpose(point.x, point.y, point.z, inverse_masses[corner]);
  }
}

[[gnu::always_inline]] inline void scatter(const CellBatch& batch, int corner, LaneVector point,
                                           Lanes inverse_mass) {
  transpose(point.x, point.y, point.z, inverse_mass);
  const auto& nodes = batch.nodes[corner];
  *nodes[0] = point.x;
  *nodes[1] = point.y;
  *nodes[2] = point.z;
  *nodes[3] = inverse_mass;
}

/// Calls `combine` on the two ends of each of a cube's edges, one axis after another.
[[gnu::always_inline]] inline void butterfly(Corners& terms, auto combine) {
#pragma unroll
  for (int bit = 1; bit < corner_count; bit *= 2) {
#pragma unroll
    for (int low = 0; low < corner_count; ++low) {
      if ((low & bit) == 0) combine(terms[low], terms[low | bit]);
    }
  }
}

/// A Hadamard transform.
[[gnu::always_inline]] inline Corners to_modes(Corners terms) {
  butterfly(terms, [](LaneVector& low, LaneVector& high) {
    const LaneVector difference = high - low;
    low = high + low;
    high = difference;
  });
  return terms;
}

/// The transpose of `to_modes`.
[[gnu::always_inline]] inline Corners to_corners(Corners terms) {
  butterfly(terms, [](LaneVector& low, LaneVector& high) {
    const LaneVector sum = low + high;
    low = low - high;
    high = sum;
  });
  return terms;
}

/// Of the exact volume of a trilinear cell over its rest volume, less the square of the scale.
[[gnu::always_inline]] inline Corners volume_gradient(const Corners& modes) {
  const LaneVector xy = modes[bend_xy] * (1.0f / 3.0f);
  const LaneVector yz = modes[bend_yz] * (1.0f / 3.0f);
  const LaneVector xz = modes[bend_xz] * (1.0f / 3.0f);
  Corners gradient{};
  gradient[along_x] = cross(modes[along_y], modes[along_z]) + cross(xy, modes[bend_xz]);
  gradient[along_y] = cross(modes[along_z], modes[along_x]) + cross(yz, modes[bend_xy]);
  gradient[along_z] = cross(modes[along_x], modes[along_y]) + cross(xz, modes[bend_yz]);
  gradient[bend_xy] = cross(xz, modes[along_x]) + cross(modes[along_y], yz);
  gradient[bend_yz] = cross(xy, modes[along_y]) + cross(modes[along_z], xz);
  gradient[bend_xz] = cross(modes[along_x], xy) + cross(yz, modes[along_z]);
  return gradient;
}

/// The volume is cubic in the modes, so Euler's theorem gives it from its gradient.
[[gnu::always_inline]] inline Lanes volume_of(const Corners& modes, const Corners& gradient) {
  Lanes sum = dot(gradient[along_x], modes[along_x]);
#pragma unroll
  for (int mode = along_y; mode < twist; ++mode) {
    sum += dot(gradient[mode], modes[mode]);
  }
  return sum * (cube(mode_scale) / 3.0f);
}

[[gnu::always_inline]] inline Lanes stretch_squared(const Corners& modes) {
  return (dot(modes[along_x], modes[along_x]) + dot(modes[along_y], modes[along_y]) +
          dot(modes[along_z], modes[along_z])) *
         square(mode_scale);
}

[[gnu::always_inline]] inline Lanes bend_squared(const Corners& modes) {
  return (dot(modes[bend_xy], modes[bend_xy]) + dot(modes[bend_xz], modes[bend_xz]) +
          dot(modes[bend_yz], modes[bend_yz])) *
         square(mode_scale);
}

/// How far a unit of pressure changes a cell's volume: the sum over its corners of the square of each one's
/// push, over its mass. The bends' part is small, and is overstated rather than worked out.
[[gnu::always_inline]] inline Lanes give_of(const CellBatch& batch, const Corners& gradient) {
  const Lanes skew = dot(gradient[along_x], gradient[along_y]) * batch.lightness.xy +
                     dot(gradient[along_x], gradient[along_z]) * batch.lightness.xz +
                     dot(gradient[along_y], gradient[along_z]) * batch.lightness.yz;
  const Lanes even = (stretch_squared(gradient) + 2.0f * bend_squared(gradient)) * batch.lightness.total;
  return (even + skew * (2.0f * square(mode_scale))) * square(mode_scale) + 1e-3f;
}

/// A tension draws every mode towards nothing, and the pressure balances it.
[[gnu::always_inline]] inline Corners stress(const Corners& modes, const Corners& gradient, Lanes tension,
                                             Lanes pressure) {
  const Lanes bend_tension = tension * (hourglass_stiffness * 2.0f / 3.0f);
  return {LaneVector{},
          gradient[along_x] * pressure - modes[along_x] * tension,
          gradient[along_y] * pressure - modes[along_y] * tension,
          gradient[bend_xy] * pressure - modes[bend_xy] * bend_tension,
          gradient[along_z] * pressure - modes[along_z] * tension,
          gradient[bend_xz] * pressure - modes[bend_xz] * bend_tension,
          gradient[bend_yz] * pressure - modes[bend_yz] * bend_tension,
          modes[twist] * (-0.5f * bend_tension)};
}

/// The three edges that leave a corner, in an order whose triple product is positive at rest.
std::array<int, 3> neighbours_of(int corner) {
  const bool is_mirrored = ((corner ^ corner >> 1 ^ corner >> 2) & 1) != 0;
  return {corner ^ 1, corner ^ (is_mirrored ? 4 : 2), corner ^ (is_mirrored ? 2 : 4)};
}

[[gnu::noinline]] void unfold_corners(const CellBatch& batch) {
  Corners points;
  InverseMasses inverse_masses;
  gather(batch, points, inverse_masses);
  for (int corner = 0; corner < corner_count; ++corner) {
    const auto [first, second, third] = neighbours_of(corner);
    const LaneVector first_edge = points[first] - points[corner];
    const LaneVector second_edge = points[second] - points[corner];
    const LaneVector third_edge = points[third] - points[corner];
    const LaneVector first_push = cross(second_edge, third_edge) * (1.0f / cell_volume);
    const Lanes shortfall = least_corner_volume - dot(first_push, first_edge);
    if (!any_lane(shortfall > 0.0f)) continue;

    const LaneVector second_push = cross(third_edge, first_edge) * (1.0f / cell_volume);
    const LaneVector third_push = cross(first_edge, second_edge) * (1.0f / cell_volume);
    const LaneVector recoil = first_push + second_push + third_push;
    const Lanes give = dot(first_push, first_push) * inverse_masses[first] +
                       dot(second_push, second_push) * inverse_masses[second] +
                       dot(third_push, third_push) * inverse_masses[third] +
                       dot(recoil, recoil) * inverse_masses[corner] + 0.05f / square(cell_size);
    const Lanes impulse = lane_min(lane_max(shortfall, splat(0.0f)), splat(1.0f)) / give;
    points[first] = points[first] + first_push * (impulse * inverse_masses[first]);
    points[second] = points[second] + second_push * (impulse * inverse_masses[second]);
    points[third] = points[third] + third_push * (impulse * inverse_masses[third]);
    points[corner] = points[corner] - recoil * (impulse * inverse_masses[corner]);
  }
  for (int corner = 0; corner < corner_count; ++corner) {
    scatter(batch, corner, points[corner], inverse_masses[corner]);
  }
}

/// In a function of its own, wasm reaches each of the batch's fields with one instruction.
[[gnu::noinline]] void solve_batch(const CellBatch& batch, float full_gain, float volume_ratio) {
  Corners points;
  InverseMasses inverse_masses;
  gather(batch, points, inverse_masses);
  const Corners modes = to_modes(points);
  const Corners gradient = volume_gradient(modes);
  const Lanes volume = volume_of(modes, gradient);
  const Lanes stretch = stretch_squared(modes);
  const Lanes warp = bend_squared(modes) + dot(modes[twist], modes[twist]) * square(mode_scale);
  const bool may_fold = any_lane((warp * stretch * stretch > 0.3f) | (volume < 0.6f));

  const Lanes gain = batch.stiffness * full_gain;
  // The first term makes the rest state free of stress. Undivided, it would blow a swollen cell up.
  const Lanes pressure = gain / lane_max(volume, splat(1.0f)) + lane_min(volume_ratio - volume, splat(1.0f)) /
                                                                    (give_of(batch, gradient) * mode_scale);
  const Corners pushes =
      to_corners(stress(modes, gradient, gain * mode_scale, pressure * square(mode_scale)));
#pragma unroll
  for (int corner = 0; corner < corner_count; ++corner) {
    const LaneVector moved = points[corner] + pushes[corner] * inverse_masses[corner];
    scatter(batch, corner, moved, inverse_masses[corner]);
  }
  if (may_fold) unfold_corners(batch);
}

/// The root of the largest eigenvalue of FᵀF, from the traces of its powers. It is 1 at rest.
Lanes largest_stretch(const Corners& modes) {
  const Lanes mean_square = stretch_squared(modes) * (1.0f / 3.0f);
  Lanes spread = splat(0.0f);
  for (const int first : {along_x, along_y, along_z}) {
    for (const int second : {along_x, along_y, along_z}) {
      const Lanes deviation = dot(modes[first], modes[second]) * square(mode_scale) -
                              (first == second ? mean_square : splat(0.0f));
      spread += deviation * deviation;
    }
  }
  // Exact under a pull along one axis, and an upper bound otherwise.
  return lane_sqrt(mean_square + lane_sqrt(spread * (2.0f / 3.0f)));
}

bool shares_no_node(const Lattice& lattice, const CellBatch& batch, const Lattice::Cell& cell) {
  return std::ranges::none_of(batch.cells, [&](int index) {
    return index >= 0 && Box{cell.place - 1, glm::ivec3(3)}.holds(lattice.cells()[index].place);
  });
}

void seat_cell(const Lattice& lattice, std::span<Lanes> positions, int index, int lane, CellBatch& batch) {
  const Lattice::Cell& cell = lattice.cells()[index];
  batch.cells[lane] = index;
  batch.fill[lane] = cell.fill;
  batch.stiffness[lane] = cell.weight();
  for (int corner = 0; corner < corner_count; ++corner) {
    batch.nodes[corner][lane] = &positions[cell.nodes[corner]];
    const float inverse_mass = 1.0f / lattice.nodes()[cell.nodes[corner]].mass;
    const glm::vec3 side = 2 * corner_offset(corner) - 1;
    batch.lightness.total[lane] += inverse_mass;
    batch.lightness.xy[lane] += inverse_mass * side.x * side.y;
    batch.lightness.xz[lane] += inverse_mass * side.x * side.z;
    batch.lightness.yz[lane] += inverse_mass * side.y * side.z;
  }
}

}  // namespace

std::vector<CellBatch> batch_cells(const Lattice& lattice, std::span<Lanes> positions) {
  CellBatch spare{.cells = {-1, -1, -1, -1}, .fill = splat(0.0f), .stiffness = splat(0.0f)};
  for (int corner = 0; corner < corner_count; ++corner) {
    spare.nodes[corner].fill(&positions[lattice.nodes().size() + corner]);
  }
  // Cells that are alike in being odd or even along each axis share no node. One batch runs on into the next
  // such set where it can, or a crumb's batches would be a quarter empty.
  std::vector<int> waiting(lattice.cells().size());
  std::iota(waiting.begin(), waiting.end(), 0);
  std::ranges::sort(waiting, std::greater{}, [&](int index) {
    const glm::ivec3 parity = lattice.cells()[index].place & 1;
    return std::pair(parity.x + 2 * parity.y + 4 * parity.z, index);
  });
  std::vector<CellBatch> batches;
  while (!waiting.empty()) {
    CellBatch& batch = batches.emplace_back(spare);
    for (int lane = 0; lane < lane_count; ++lane) {
      const auto fits = [&](int index) { return shares_no_node(lattice, batch, lattice.cells()[index]); };
      const auto found = std::find_if(waiting.rbegin(), waiting.rend(), fits);
      if (found == waiting.rend()) break;
      seat_cell(lattice, positions, *found, lane, batch);
      waiting.erase(std::prev(found.base()));
    }
  }
  return batches;
}

void solve_cells(std::span<const CellBatch> batches, float shear_modulus, float volume_ratio,
                 float length_s) {
  const float full_gain = shear_modulus * square(length_s) * mode_scale;
  for (const CellBatch& batch : batches) {
    solve_batch(batch, full_gain, volume_ratio);
  }
}

void unfold_cells(std::span<const CellBatch> batches) {
  for (const CellBatch& batch : batches) {
    unfold_corners(batch);
  }
}

float measure_cells(std::span<const CellBatch> batches, std::span<float> stretches) {
  Lanes volume = splat(0.0f);
  for (const CellBatch& batch : batches) {
    Corners points;
    InverseMasses inverse_masses;
    gather(batch, points, inverse_masses);
    const Corners modes = to_modes(points);
    volume += volume_of(modes, volume_gradient(modes)) * batch.fill;
    const Lanes stretch = largest_stretch(modes);
    for (int lane = 0; lane < lane_count && batch.cells[lane] >= 0; ++lane) {
      stretches[batch.cells[lane]] = stretch[lane];
    }
  }
  return lane_sum(volume) * cell_volume;
}

int count_inverted_cells(std::span<const CellBatch> batches) {
  int count = 0;
  for (const CellBatch& batch : batches) {
    Corners points;
    InverseMasses inverse_masses;
    gather(batch, points, inverse_masses);
    LaneMask is_sound = ~LaneMask{};
    for (int corner = 0; corner < corner_count; ++corner) {
      const auto [first, second, third] = neighbours_of(corner);
      const LaneVector normal = cross(points[second] - points[corner], points[third] - points[corner]);
      is_sound &= dot(normal, points[first] - points[corner]) > 0.0f;
    }
    for (int lane = 0; lane < lane_count; ++lane) {
      count += is_sound[lane] == 0 ? 1 : 0;
    }
  }
  return count;
}

}  // namespace pokeable::jelly
