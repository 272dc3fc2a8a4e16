#include "kinetic_sand/sim/failure/clump_builder.h"

#include <algorithm>

namespace pokeable::kinetic_sand {
namespace {

/// Fewer cells than this become crumbs.
constexpr std::size_t fewest_cells = 6;
constexpr int cells_per_sphere = from_fine_grid(40);

constexpr std::array<glm::vec3, link_count> link_direction{
    {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}}};

/// A few rounds of k-means. The cells are in random order, so the first ones are a fair sample.
void fit_spheres(Clump& clump, std::span<const ClumpCell> cells) {
  const auto cell_total = static_cast<int>(cells.size());
  clump.sphere_count = std::clamp((cell_total + cells_per_sphere / 2) / cells_per_sphere, 1, most_spheres);
  const auto spheres = std::span(clump.spheres).first(clump.sphere_count);
  const auto sample = cells.first(std::min(cell_total, 14 * clump.sphere_count));
  const auto place = [](const ClumpCell& cell) { return glm::vec3(cell.half_cells) * (0.5f * cell_cm); };
  for (int index = 0; index < clump.sphere_count; ++index) {
    spheres[index].centre_cm = place(sample[index]);
  }
  for (int round = 0; round < 3; ++round) {
    std::array<glm::vec4, most_spheres> sums{};
    for (const ClumpCell& cell : sample) {
      const auto nearest = std::ranges::min_element(spheres, {}, [&](const ClumpSphere& sphere) {
        return length_squared(sphere.centre_cm - place(cell));
      });
      sums[nearest - spheres.begin()] += glm::vec4(place(cell), 1.0f);
    }
    for (int index = 0; index < clump.sphere_count; ++index) {
      const float members = std::max(sums[index].w, 1.0f);
      const float volume_cm3 = clump.mesh_volume_cm3 * members / static_cast<float>(sample.size());
      spheres[index] = {glm::vec3(sums[index]) / members,
                        std::min(sphere_radius(volume_cm3), largest_sphere_cm)};
    }
  }
}

/// Moves the seam between two pieces off the cells' staircase. Both pieces move it alike, and on the slab's
/// outside it stays in the surface, so nothing shows until the seam opens.
glm::vec3 seam_wander(const QuadMesh::Node& node, bool is_on_seam) {
  const bool is_on_edge = node.dual.face_count > 0 && node.natural_normal != glm::vec3(0.0f);
  if (!is_on_seam || is_on_edge) return glm::vec3(0.0f);
  const glm::vec3 wander_cm = to_signed_vector(hash(node.cube)) * (0.48f * cell_cm);
  const glm::vec3 outwards = face_normal(node);
  return wander_cm - outwards * glm::dot(wander_cm, outwards);
}

void note_shared_link(std::vector<SharedFace>& faces, std::size_t first_own, SharedFace link) {
  const auto own = std::span(faces).subspan(first_own);
  const auto face = std::ranges::find(own, link.other_piece, &SharedFace::other_piece);
  if (face == own.end()) {
    faces.push_back(link);
    return;
  }
  face->links += link.links;
  face->middle_sum_cm += link.middle_sum_cm;
  face->normal_sum += link.normal_sum;
}

}  // namespace

std::optional<int> ClumpBuilder::build(const Partition& partition, int piece, std::vector<SharedFace>& faces,
                                       float bond_strength) {
  const std::span<const CellId> solid_cells = partition.solid_cells(piece);
  // Sand may have been taken from the region since it was divided.
  if (solid_cells.size() < fewest_cells ||
      !std::ranges::all_of(solid_cells, [&](CellId cell) { return grid_.is_solid(cell); })) {
    return std::nullopt;
  }
  Clump clump;
  int mass = 0;
  for (const CellId cell : partition.cells(piece)) {
    mass += grid_.fill(cell);
    clump.position_cm += cell_centre(cell) * static_cast<float>(grid_.fill(cell));
  }
  clump.position_cm /= static_cast<float>(mass);
  const glm::vec3 to_home_cm = at_height(grid_.column(column_of(solid_cells.front())).home_offset_cm, 0.0f);
  clump.home_cm = clump.position_cm + to_home_cm;
  cells_.clear();
  for (const CellId cell : solid_cells) {
    const glm::vec3 half_cells =
        glm::floor((cell_centre(cell) - clump.position_cm) * (2.0f / cell_cm) + 0.5f);
    cells_.push_back({glm::i8vec4(glm::vec4(half_cells, 0.0f)), CellMass(grid_.mass(cell))});
  }

  mesh_piece(partition, piece, faces);
  const float volume_cm3 = static_cast<float>(mass) * cm3_per_mass;
  worn_.compute(mesh_, clump.position_cm, volume_cm3);
  if (worn_.volume_cm3() < 0.4f * volume_cm3) {
    return std::nullopt;  // A sliver, which smoothing has collapsed.
  }
  write_vertices(to_home_cm);
  clump.mesh_volume_cm3 = worn_.volume_cm3();
  clump.radius_cm = sphere_radius(volume_cm3);
  // Sand that has fallen once has no strength left, which also means that it cannot go on falling for ever.
  const bool has_fallen = grid_.landed_tick(solid_cells.front()) != 0;
  // Most of what lay between the lumps falls to loose sand, unless it is strongly bonded.
  const float sound_share = blend(0.04f, 0.65f, smooth_ramp(1.3f, 2.5f, bond_strength));
  clump.is_fragile = has_fallen || (partition.is_filler(piece) && to_unit(hash(piece)) > sound_share);
  // A small clump that sank as far as a large one would vanish into the bed.
  clump.ground_share = blend(1.2f, 0.82f, smooth_ramp(0.3f, 0.8f, clump.radius_cm));
  clump.plate = partition.plate(piece);
  clump.is_brink = partition.is_brink(piece);
  fit_spheres(clump, cells_);
  return rubble_.add(clump, mesh_.vertices(), mesh_.indices(), cells_);
}

void ClumpBuilder::mesh_piece(const Partition& partition, int piece, std::vector<SharedFace>& faces) {
  mesh_.clear();
  cracked_nodes_.clear();
  const std::size_t first_own = faces.size();
  for (const CellId cell : partition.solid_cells(piece)) {
    const ColumnId column = column_of(cell);
    const int row = row_of(cell);
    for (int link = 0; link < link_count; ++link) {
      const CellId next = cell + link_step[link];
      const int other = grid_.is_solid(next) ? partition.owner(next) : Partition::no_piece;
      if (other == piece && (link >= side_count || !has_row(grid_.severed(column, link), row))) {
        continue;
      }
      const auto [natural, knife] = exposure(grid_, column, link);
      if (has_row(natural | knife, row)) {
        mesh_.add_quad(grid_, cell, link, has_row(knife, row) ? QuadKind::knife : QuadKind::natural);
        continue;
      }
      const QuadMesh::Quad quad = mesh_.add_quad(grid_, cell, link, QuadKind::broken);
      if (other == Partition::no_piece || partition.plate(other) != partition.plate(piece) ||
          partition.is_brink(other)) {
        cracked_nodes_.insert(cracked_nodes_.end(), quad.begin(), quad.end());
      }
      if (other != Partition::no_piece && other < piece) {
        const glm::vec3 middle_cm = cell_centre(cell) + link_direction[link] * (0.5f * cell_cm);
        note_shared_link(faces, first_own, {piece, other, 1, middle_cm, link_direction[link]});
      }
    }
  }
  mesh_.finish();
}

void ClumpBuilder::write_vertices(const glm::vec3& to_home_cm) {
  on_crack_.assign(mesh_.nodes().size(), 0);
  for (const std::int32_t node : cracked_nodes_) {
    on_crack_[node] = 1;
  }
  for (std::size_t index = 0; index < mesh_.vertices().size(); ++index) {
    SurfaceVertex& vertex = mesh_.vertices()[index];
    const std::int32_t node = mesh_.vertex_nodes()[index];
    // Where a face has been rubbed away, the sand beneath is crumbly.
    const std::int8_t home_looseness = vertex.normal.w;
    const float sunk_cm =
        glm::dot(vertex.position_cm - worn_.positions_cm()[node], unpack_normal(vertex.normal));
    const float rubbed = std::max(smooth_ramp(0.03f, 0.12f, sunk_cm), worn_.crumbled()[node]);
    const float looseness = std::max(static_cast<float>(vertex.normal.w) / 127.0f, rubbed);
    vertex.home_cm =
        vertex.position_cm + to_home_cm + seam_wander(mesh_.nodes()[node], mesh_.is_broken_node(node));
    vertex.position_cm = worn_.positions_cm()[node] + to_home_cm;
    vertex.normal = pack_normal(worn_.normals()[node], looseness);
    // Until it wears, it must look as it did in the grid.
    if (vertex.home_normal.w == 0) vertex.home_normal.w = static_cast<std::int8_t>(-home_looseness);
    if (mesh_.is_broken_vertex(index)) {
      vertex.home_normal = pack_normal(worn_.normals()[node], -1.0f);
    }
    vertex.landed_s = -1.0f;
    vertex.marked = on_crack_[node];
  }
}

}  // namespace pokeable::kinetic_sand
