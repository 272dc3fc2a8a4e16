#include "falling_sand/sim/step/leveller.h"

#include <ranges>

#include "falling_sand/sim/step/mobility.h"

namespace pokeable::falling_sand {
namespace {

/// The cells that a freely flowing body moves in a turn, for each cell of height between its surfaces.
constexpr float cells_per_head = 6.0f;
/// Any more, and a dam would melt from the top rather than burst.
constexpr float most_poured = 200.0f;

bool has_air(const Grid& grid, Index first, int count) {
  for (int done = 0; done < count; done += byte_lane_count) {
    const unsigned open = lane_bits(load_bytes(&grid.material[first + done]) == air);
    if (open != 0) return done + std::countr_zero(open) < count;
  }
  return false;
}

}  // namespace

/// Walks the cells of a list of runs that have air over them. Under gas they may be the floor of a bubble.
class Leveller::Surface {
 public:
  Surface(const std::vector<Run>& runs, int first, int Run::* link, bool from_left)
      : runs_(runs), run_(first), link_(link), from_left_(from_left) {}

  std::optional<Point> next(const Scene& scene) {
    for (; run_ != none; run_ = runs_[run_].*link_, done_ = 0) {
      const Run& run = runs_[run_];
      while (done_ < run.end_x - run.first_x) {
        const Point place(from_left_ ? run.first_x + done_ : run.end_x - 1 - done_, run.y);
        ++done_;
        if (scene.id_at(place) == run.material && scene.id_at(place - scene.down) == air) return place;
      }
    }
    return std::nullopt;
  }

 private:
  const std::vector<Run>& runs_;
  int run_;
  int Run::* link_;
  bool from_left_;
  int done_ = 0;
};

Leveller::Leveller() {
  runs_.reserve(most_runs);
  surfaces_.reserve(most_runs);
}

bool Leveller::level(Scene& scene) {
  if (!find_runs(scene.grid, scene.down.y * scene.grid.stride)) return false;
  const bool from_left = (scene.dice.bits(Purpose::levelling, {0, 0}) & 1U) != 0;
  list_surfaces(scene, from_left);
  bool has_moved = false;
  for (const Run& run : runs_) {
    if (run.highest != none) has_moved |= pour(scene, run, from_left);
  }
  return has_moved;
}

bool Leveller::find_runs(const Grid& grid, int row_below) {
  constexpr std::uint8_t phase_and_speed = motion::phase | motion::speed;
  const auto is_resting = [&](Index at) {
    return (load_bytes(&grid.motion[at]) & phase_and_speed) == motion::of(Phase::liquid);
  };
  const auto is_suspended = [&, planes = BodyPlanes(grid)](Index at) {
    const Bodies<Bytes> here = planes.at<Bytes>(at);
    return here.is(Phase::powder) &&
           (here.speed() == creeping_speed || planes.at<Bytes>(at + row_below).is(Phase::liquid));
  };
  runs_.clear();
  std::size_t first_above = 0;
  for (int y = 0; y < grid.size.y; ++y) {
    const std::size_t first_here = runs_.size();
    const Index row = grid.index({0, y});
    for (int x = 0; x < grid.size.x;) {
      const unsigned resting = lane_bits(is_resting(row + x));
      if (resting == 0) {
        x += byte_lane_count;
        continue;
      }
      if (runs_.size() == most_runs) return false;
      x += std::countr_zero(resting);
      Run run{
          .y = y, .first_x = x, .material = grid.material[row + x], .parent = static_cast<int>(runs_.size())};
      for (int length = byte_lane_count; length == byte_lane_count; x += length) {
        const SignedBytes is_same =
            is_resting(row + x) && load_bytes(&grid.material[row + x]) == run.material;
        length = std::countr_one(lane_bits(is_same || is_suspended(row + x)));
      }
      run.end_x = x;
      runs_.push_back(run);
    }
    join_rows(first_above, first_here);
    first_above = first_here;
  }
  return true;
}

void Leveller::join_rows(std::size_t first_above, std::size_t first_here) {
  std::size_t above = first_above;
  std::size_t here = first_here;
  while (above < first_here && here < runs_.size()) {
    const Run& upper = runs_[above];
    const Run& lower = runs_[here];
    if (upper.material == lower.material && upper.first_x < lower.end_x && lower.first_x < upper.end_x) {
      const int body = body_of(static_cast<int>(above));
      runs_[body_of(static_cast<int>(here))].parent = body;
    }
    ++(upper.end_x < lower.end_x ? above : here);
  }
}

int Leveller::body_of(int run) {
  while (runs_[run].parent != run) {
    run = runs_[run].parent = runs_[runs_[run].parent].parent;
  }
  return run;
}

void Leveller::list_surfaces(const Scene& scene, bool from_left) {
  surfaces_.clear();
  for (int number = 0; number < static_cast<int>(runs_.size()); ++number) {
    const Run& run = runs_[number];
    const Index over = scene.grid.index(Point(run.first_x, run.y) - scene.down);
    if (has_air(scene.grid, over, run.end_x - run.first_x)) surfaces_.push_back(number);
  }
  std::ranges::sort(surfaces_, {}, [&](int number) {
    return std::pair(runs_[number].y * scene.down.y, from_left ? number : -number);
  });
  // Each goes to the front of its body's list.
  for (const int number : surfaces_) {
    runs_[number].next_low = std::exchange(runs_[body_of(number)].lowest, number);
  }
  for (const int number : std::views::reverse(surfaces_)) {
    runs_[number].next_high = std::exchange(runs_[body_of(number)].highest, number);
  }
}

bool Leveller::pour(Scene& scene, const Run& body, bool from_left) {
  const int head = std::abs(runs_[body.highest].y - runs_[body.lowest].y);
  const float flow = scene.materials[body.material].moves.flow;
  if (head < 2 || flow <= 0.0f) return false;
  Surface donors(runs_, body.highest, &Run::next_high, from_left);
  Surface receivers(runs_, body.lowest, &Run::next_low, !from_left);
  const float freely = std::min(cells_per_head * static_cast<float>(head), most_poured);
  const int budget = 1 + static_cast<int>(freely * flow * flow);
  int moved = 0;
  for (; moved < budget; ++moved) {
    const std::optional<Point> donor = donors.next(scene);
    const std::optional<Point> receiver = receivers.next(scene);
    if (!donor || !receiver || (receiver->y - donor->y) * scene.down.y < 2) break;
    scene.swap(*donor, *receiver - scene.down);
  }
  return moved > 0;
}

}  // namespace pokeable::falling_sand
