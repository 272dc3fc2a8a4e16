#include "falling_sand/sim/step/leveller.h"

#include "falling_sand/sim/step/mobility.h"

namespace pokeable::falling_sand {
namespace {

/// The cells that a freely flowing body moves in a turn, for each cell of height between its surfaces.
constexpr float cells_per_head = 4.0f;

bool has_open_cell(BodyPlanes planes, Index first, int count) {
  for (int done = 0; done < count; done += byte_lane_count) {
    const unsigned open = lane_bits(planes.at<Bytes>(first + done).is_open());
    if (open != 0) return done + std::countr_zero(open) < count;
  }
  return false;
}

}  // namespace

/// Walks the cells of a list of runs that have air or gas over them.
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
        if (scene.id_at(place) == run.material && scene[place - scene.down].is_open()) return place;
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
}

bool Leveller::level(Scene& scene) {
  if (!find_runs(scene.grid)) return false;
  const bool from_left = (scene.dice.bits(Purpose::levelling, {0, 0}) & 1U) != 0;
  list_surfaces(scene, from_left);
  bool has_moved = false;
  for (const Run& run : runs_) {
    if (run.highest != none) has_moved |= pour(scene, run, from_left);
  }
  return has_moved;
}

bool Leveller::find_runs(const Grid& grid) {
  constexpr std::uint8_t phase_and_speed = motion::phase | motion::speed;
  const auto is_resting = [&](Index at) {
    return (load_bytes(&grid.motion[at]) & phase_and_speed) == motion::of(Phase::liquid);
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
      Run run{.y = y, .first_x = x, .material = grid.material[row + x], .parent = static_cast<int>(runs_.size())};
      for (int length = byte_lane_count; length == byte_lane_count; x += length) {
        length = std::countr_one(lane_bits(is_resting(row + x) && load_bytes(&grid.material[row + x]) == run.material));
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
  const BodyPlanes planes(scene.grid);
  const int count = static_cast<int>(runs_.size());
  for (int turn = 0; turn < count; ++turn) {
    // Each run goes to the front of its lists.
    const int number = from_left ? count - 1 - turn : turn;
    Run& run = runs_[number];
    if (!has_open_cell(planes, scene.grid.index(Point(run.first_x, run.y) - scene.down), run.end_x - run.first_x)) {
      continue;
    }
    Run& body = runs_[body_of(number)];
    const auto offer = [&](int& first, int& link, int better_way) {
      const int gain = first == none ? 1 : (run.y - runs_[first].y) * better_way;
      if (gain < 0) return;
      link = gain == 0 ? first : none;
      first = number;
    };
    offer(body.highest, run.next_high, -scene.down.y);
    offer(body.lowest, run.next_low, scene.down.y);
  }
}

bool Leveller::pour(Scene& scene, const Run& body, bool from_left) {
  const int head = std::abs(runs_[body.highest].y - runs_[body.lowest].y);
  const float flow = scene.materials[body.material].moves.flow;
  if (head < 2 || flow <= 0.0f) return false;
  Surface donors(runs_, body.highest, &Run::next_high, from_left);
  Surface receivers(runs_, body.lowest, &Run::next_low, from_left);
  const int budget = 1 + static_cast<int>(cells_per_head * flow * flow * static_cast<float>(head));
  int moved = 0;
  for (; moved < budget; ++moved) {
    const std::optional<Point> donor = donors.next(scene);
    const std::optional<Point> receiver = receivers.next(scene);
    if (!donor || !receiver) break;
    scene.swap(*donor, *receiver - scene.down);
  }
  return moved > 0;
}

}  // namespace pokeable::falling_sand
