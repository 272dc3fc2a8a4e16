// The steps that `powder`, `liquid` and `gas` take at once. The grid's border of wall stops them at its edge.
#include "falling_sand/sim/plugins/hand.h"
#include "falling_sand/sim/step/mobility.h"

namespace pokeable::falling_sand {
namespace {

/// In operations.
constexpr std::uint64_t moving_cost = 4;

}  // namespace

void Hand::move_as(Habit habit, Point place) {
  if (!scene_.grid.holds(place) || scene_.id_at(place) == air) return;
  work_ += moving_cost;
  // A liquid that does not spread heaps up.
  if (habit.phase == Phase::liquid && habit.speed == 0) habit.phase = Phase::powder;
  const bool is_own = place == own_place_ && scene_.id_at(place) == own_material_;
  const bool hands_over = is_own && scene_[place].weight != immovable && !scene_.settings.strict_step;
  if (is_own) habit_ = habit;
  if (hands_over) {
    is_handed_over_ = true;
    give_phase(place, habit.phase);
  }
  if (!scene_.has_gravity) return;

  const Cell cell = scene_[place];
  const bool is_gas = habit.phase == Phase::gas;
  if ((is_gas ? rise(place) : drop(place)) || habit.phase == Phase::powder) return;
  const int speed = scene_.settings.strict_step ? std::min(habit.speed, 1) : habit.speed;
  const Point escape = is_gas ? -scene_.down : scene_.down;
  if (is_gas || !hands_over) {
    const int way = either_way(random_);
    if (!run(place, way, speed, escape)) run(place, -way, speed, escape);
  } else if (cell.is_lively() && cell.speed() <= creeping_speed) {
    // The step sets a liquid flowing, turns it and brings it to rest.
    run(place, (cell.motion & motion::rightwards) != 0 ? 1 : -1, speed / 2, escape);
  }
}

bool Hand::drop(Point place) {
  const Grid& grid = scene_.grid;
  const std::uint8_t weight = grid.weight[grid.index(place)];
  const Point below = place + scene_.down;
  if (can_enter(weight, below)) {
    swap(place, below);
    return true;
  }
  // The cell beside it must be passable too, which seals diagonal walls.
  const auto can_slide = [&](int way) {
    return can_enter(weight, place + Point(way, 0)) && can_enter(weight, below + Point(way, 0));
  };
  const bool has_left = can_slide(-1);
  const bool has_right = can_slide(1);
  if ((!has_left && !has_right) || grid.cell(grid.index(below)).speed() > creeping_speed) return false;
  const bool goes_left = has_left && (!has_right || toss_coin());
  swap(place, below + Point(goes_left ? -1 : 1, 0));
  return true;
}

bool Hand::rise(Point place) {
  const std::uint8_t weight = scene_[place].weight;
  const auto is_passable = [&](Point target) {
    return can_enter(weight, target) && scene_[target].is_open();
  };
  const Point above = place - scene_.down;
  const int first_way = random_.below(3) - 1;
  for (const int way : {first_way, 0, -first_way}) {
    const Point target = above + Point(way, 0);
    if (!is_passable(target) || !(is_passable(above) || is_passable(place + Point(way, 0)))) continue;
    swap(place, target);
    return true;
  }
  return false;
}

// It stops early where it could go on along `escape`.
bool Hand::run(Point place, int way, int speed, Point escape) {
  const std::uint8_t weight = scene_[place].weight;
  Point end = place;
  for (int left = speed; left > 0 && scene_[end + Point(way, 0)].weight == 0; --left) {
    ++work_;
    end.x += way;
    if (can_enter(weight, end + escape)) break;
  }
  if (end != place) swap(place, end);
  return end != place;
}

}  // namespace pokeable::falling_sand
