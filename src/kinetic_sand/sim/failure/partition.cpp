#include "kinetic_sand/sim/failure/partition.h"

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

struct SizeClass {
  float radius_cm;
  float volume_share;
  /// Its height over its width. A slab cracks from the top down, so its larger pieces span several layers.
  float tallness;
};

/// The last class takes whatever is left.
constexpr std::array<SizeClass, 5> size_classes{
    {{2.2f, 0.3f, 1.8f}, {1.25f, 0.2f, 1.7f}, {0.8f, 0.07f, 1.4f}, {0.45f, 0.03f, 1.0f}, {0.6f, 1.0f, 1.0f}}};
constexpr float cells_per_piece = from_fine_grid(85);
/// A larger region breaks into larger pieces rather than more of them.
constexpr int most_pieces = 620;
/// A piece of fewer cells becomes a bump on its neighbour.
constexpr float smallest_piece_cells = std::max(from_fine_grid(13), 8);
constexpr float lumpiness = 0.15f;
constexpr float plate_spacing_cm = 4.0f;
/// How far the brink can reach down a wall and in from it, and how long a bite out of it is.
constexpr float deepest_brink_cm = 0.9f;
constexpr float brink_bite_cm = 2.3f;
/// Below this height, a slab that is weak enough to have a brink is crushed by its own weight.
constexpr float crushed_foot_cm = 1.0f;

/// The shape of a piece, about one unit in radius: a solid with a few random sides, roughened by noise.
class Lump {
 public:
  explicit Lump(Random& random) : seed_(random.bits()) {
    // The first three are roughly square to each other, which closes the solid.
    const glm::vec3 first = normalize_or(random.signed_vector(), up);
    const glm::vec3 second =
        normalize_or(glm::cross(first, random.signed_vector()), glm::vec3(1.0f, 0.0f, 0.0f));
    sides_ = {first, second, glm::cross(first, second)};
    for (glm::vec3& side : sides_) {
      side = normalize_or(side + 0.3f * random.signed_vector(), up);
      side /= random.between(0.72f, 1.08f);
    }
  }

  [[nodiscard]] bool contains(const glm::vec3& point) const {
    float distance = 0.0f;
    for (const glm::vec3& side : sides_) {
      distance = std::max(distance, std::abs(glm::dot(point, side)));
    }
    if (std::abs(distance - 1.0f) > lumpiness) return distance < 1.0f;
    return distance < 1.0f + lumpiness * noise(off_axis(point) * 1.9f, seed_);
  }

 private:
  std::uint32_t seed_;
  std::array<glm::vec3, 6> sides_{};
};

float scale_for(int cells, float clump_size) {
  return std::max(clump_size, cube_root(static_cast<float>(cells) / (cells_per_piece * most_pieces)));
}

bool is_bonded(const SandGrid& grid, CellId cell, int link) {
  if (link >= side_count) {
    return (link == link_up || row_of(cell) > 0) && grid.is_solid(cell + link_step[link]);
  }
  return has_row(grid.bonded(column_of(cell), link), row_of(cell));
}

bool is_in_grid(CellId cell) {
  return cell >= 0 && cell < cell_count;
}

bool is_between_layers(const SandGrid& grid, CellId cell) {
  return row_of(cell) > 0 &&
         dominant_colour(grid.mass(cell)) != dominant_colour(grid.mass(cell + link_step[link_down]));
}

/// From a sample of the cells, which must be in a random order.
bool has_layers(const SandGrid& grid, std::span<const CellId> cells) {
  constexpr std::size_t sample_size = 400;
  constexpr int fewest_between = 5;
  return std::ranges::count_if(cells.first(std::min(cells.size(), sample_size)),
                               [&](CellId cell) { return is_between_layers(grid, cell); }) >= fewest_between;
}

}  // namespace

Partition::Partition() : owners_(cell_count) {}

int Partition::expected_pieces(int cells, float clump_size) {
  return 1 + round_to_int(static_cast<float>(cells) / (cells_per_piece * cube(scale_for(cells, clump_size))));
}

void Partition::begin(const SandGrid& grid, const Region& region, float clump_size, std::uint32_t seed,
                      Brink brink) {
  for (const ColumnId column : region_.columns()) {
    std::fill_n(owners_.begin() + cell_id(column, 0), cells_y, 0);
  }
  region_.assign(region);
  seed_ = seed;
  brink_ = brink;
  random_ = Random(seed);
  shuffled_.clear();
  for (const auto& [column, rows] : region) {
    for_each_row(rows & grid.column(column).solid, [&, id = column](int row) {
      shuffled_.push_back(cell_id(id, row));
      std::swap(shuffled_.back(), shuffled_[random_.below(static_cast<int>(shuffled_.size()))]);
    });
  }
  has_layers_ = has_layers(grid, shuffled_);
  pieces_.clear();
  plate_centres_cm_.clear();
  scale_ = scale_for(static_cast<int>(shuffled_.size()), clump_size);
  size_class_ = 0;
  next_seed_ = 0;
  carved_in_class_ = 0;
}

bool Partition::advance(const SandGrid& grid, int& budget) {
  while (size_class_ < size_classes.size() && budget > 0) {
    const SizeClass& size = size_classes[size_class_];
    const bool is_last = size_class_ + 1 == size_classes.size();
    const float share_cells = size.volume_share * static_cast<float>(shuffled_.size());
    if (next_seed_ == shuffled_.size() || static_cast<float>(carved_in_class_) >= share_cells) {
      ++size_class_;
      next_seed_ = 0;
      carved_in_class_ = 0;
      if (is_last) {
        sort_by_piece(grid);
        budget -= static_cast<int>(shuffled_.size()) / 4;
      }
      continue;
    }
    const CellId seed = shuffled_[next_seed_++];
    const float radius_cells = size.radius_cm * scale_ / cell_cm;
    if (owners_[seed] == 0 && (is_last || can_seed_lump(grid, seed, radius_cells))) {
      const int carved = carve(grid, seed, radius_cells * random_.between(0.85f, 1.15f));
      carved_in_class_ += carved;
      budget -= 2 * carved;
    }
  }
  return size_class_ == size_classes.size();
}

bool Partition::can_seed_lump(const SandGrid& grid, CellId cell, float radius_cells) const {
  const bool must_span_layers = has_layers_ && size_classes[size_class_].tallness > 1.0f;
  if (is_in_foot(cell) || (must_span_layers && !is_between_layers(grid, cell))) return false;
  return is_deep_enough(cell, radius_cells) && is_clear_around(cell, radius_cells) &&
         !is_on_brink(grid, cell);
}

bool Partition::is_deep_enough(CellId cell, float radius_cells) const {
  // A lump much wider than its slab is thick would be a plate, and would snap.
  const int reach = round_to_int(0.25f * radius_cells);
  return std::ranges::all_of(std::span(link_step).first(side_count), [&](int step) {
    const CellId probe = cell + reach * step;
    return is_in_grid(probe) && region_.contains(probe);
  });
}

bool Partition::is_clear_around(CellId cell, float radius_cells) const {
  const int reach = round_to_int(0.7f * radius_cells);
  return std::ranges::none_of(link_step, [&](int step) {
    const CellId probe = cell + reach * step;
    return is_in_grid(probe) && owners_[probe] != 0;
  });
}

bool Partition::is_in_foot(CellId cell) const {
  return brink_ != Brink::none && static_cast<float>(row_of(cell)) * cell_cm < crushed_foot_cm;
}

bool Partition::is_on_brink(const SandGrid& grid, CellId cell) const {
  const int under_top = top_of(grid.column(column_of(cell)).solid) - row_of(cell);
  if (brink_ == Brink::none || static_cast<float>(under_top) * cell_cm > deepest_brink_cm) return false;
  const float weakness = noise(off_axis(cell_centre(cell)) / brink_bite_cm, seed_);
  // Along about half of a patchy edge it is no more than the corner cells.
  const float bite = brink_ == Brink::patchy ? 0.12f + 1.1f * weakness : 0.9f + 0.4f * weakness;
  const int reach = round_to_int(deepest_brink_cm * saturate(bite) / cell_cm) - under_top + 1;
  return reach > 0 && std::ranges::any_of(std::span(link_step).first(side_count), [&](int step) {
           const CellId probe = cell + reach * step;
           return is_in_grid(probe) && !grid.is_solid(probe);
         });
}

int Partition::carve(const SandGrid& grid, CellId seed, float radius_cells) {
  const auto label = static_cast<std::uint16_t>(pieces_.size() + 1);
  const glm::vec3 centre{coordinates_of(seed)};
  const Lump lump(random_);
  const float tallness = size_classes[size_class_].tallness;
  const glm::vec3 radii_cells = glm::vec3(1.0f, tallness, 1.0f) * (radius_cells / cube_root(tallness));
  const bool is_brink = is_on_brink(grid, seed);
  const bool is_filler = size_class_ + 1 == size_classes.size();
  const auto is_inside = [&](CellId cell) {
    return lump.contains((glm::vec3(coordinates_of(cell)) - centre) / radii_cells) &&
           (is_filler || !is_in_foot(cell)) && is_on_brink(grid, cell) == is_brink;
  };

  std::uint16_t neighbour = 0;
  frontier_.assign(1, seed);
  owners_[seed] = label;
  for (std::size_t index = 0; index < frontier_.size(); ++index) {
    const CellId cell = frontier_[index];
    for (int link = 0; link < link_count; ++link) {
      const CellId next = cell + link_step[link];
      if (owners_[next] == label || !region_.contains(next) || !is_bonded(grid, cell, link)) {
        continue;
      }
      if (owners_[next] != 0) {
        neighbour = std::max(neighbour, owners_[next]);
      } else if (is_inside(next)) {
        owners_[next] = label;
        frontier_.push_back(next);
      }
    }
  }

  const auto carved = static_cast<int>(frontier_.size());
  if (neighbour != 0 && static_cast<float>(carved) < smallest_piece_cells * std::max(square(scale_), 0.7f)) {
    for (const CellId cell : frontier_) {
      owners_[cell] = neighbour;
    }
    pieces_[neighbour - 1].solid_count += carved;
  } else {
    pieces_.push_back({.plate = plate_at(cell_centre(seed)),
                       .is_filler = is_filler,
                       .is_brink = is_brink,
                       .solid_count = carved});
  }
  return carved;
}

int Partition::plate_at(const glm::vec3& point_cm) {
  auto nearest = static_cast<int>(plate_centres_cm_.size());
  float nearest_squared = square(plate_spacing_cm * scale_);
  for (std::size_t plate = 0; plate < plate_centres_cm_.size(); ++plate) {
    // Plates are taller than they are long, as a bending slab cracks from the top down.
    const float distance_squared =
        length_squared((point_cm - plate_centres_cm_[plate]) * glm::vec3(1.0f, 0.5f, 1.0f));
    if (distance_squared < nearest_squared) {
      nearest_squared = distance_squared;
      nearest = static_cast<int>(plate);
    }
  }
  if (nearest == static_cast<int>(plate_centres_cm_.size())) {
    plate_centres_cm_.push_back(point_cm);
  }
  return nearest;
}

void Partition::sort_by_piece(const SandGrid& grid) {
  // The part-filled cells go to any piece beside them, and follow the solid cells in the list.
  frontier_.clear();
  for (const ColumnId column : region_.columns()) {
    for_each_row(region_.rows(column), [&](int row) {
      if (owners_[cell_id(column, row)] == 0) {
        frontier_.push_back(cell_id(column, row));
      }
    });
  }
  for (const CellId cell : frontier_) {
    for (const int step : link_step) {
      if (owners_[cell + step] != 0 && grid.is_solid(cell + step)) {
        owners_[cell] = owners_[cell + step];
        ++pieces_[owner(cell)].count;
        break;
      }
    }
  }
  int first = 0;
  for (Piece& piece : pieces_) {
    piece.first = first;
    first += piece.solid_count + piece.count;
    piece.count = 0;
  }
  sorted_.resize(first);
  for (const std::vector<CellId>* list : {&shuffled_, &frontier_}) {
    for (const CellId cell : *list) {
      if (owners_[cell] != 0) {
        Piece& piece = pieces_[owner(cell)];
        sorted_[piece.first + piece.count++] = cell;
      }
    }
  }
}

std::span<const CellId> Partition::cells(int piece) const {
  return std::span(sorted_).subspan(pieces_[piece].first, pieces_[piece].count);
}

}  // namespace pokeable::kinetic_sand
