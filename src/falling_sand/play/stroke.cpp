#include "falling_sand/play/stroke.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace pokeable::falling_sand {
namespace {

/// A narrower gust would fall between the wind's patches.
constexpr int least_gust_radius = 2 * Wind::patch_size;
/// A gust is as strong as a tick's sweep is long, so it does not depend on how often a mouse reports. A sweep
/// this long is blown without waiting for the tick, so that it keeps to a curved path.
constexpr int longest_sweep = 24;
/// Long enough that a click calls only one.
constexpr int ticks_between_meteors = ticks_per_second / 2;

int gust_radius(const Brush& brush) {
  return std::max(brush.radius, least_gust_radius);
}

glm::vec2 centre_of(Point cell) {
  return glm::vec2(cell) + 0.5f;
}

Cursor outline(Point from, Point to, int radius) {
  return {Cursor::Shape::line, centre_of(from), centre_of(to), static_cast<float>(radius) + 0.5f};
}

}  // namespace

Cursor cursor_of(const Brush& brush, Point start, Point place) {
  if (brush.paints(Shape::line)) return outline(start, place, brush.radius);
  if (brush.paints(Shape::box) && start != place) {
    return {Cursor::Shape::box, glm::min(start, place), glm::max(start, place) + 1};
  }
  if (brush.tool.action == Action::blow) return outline(place, place, gust_radius(brush));
  if (brush.paints(Shape::freehand) || brush.tool.action == Action::gamma_ray) {
    return outline(place, place, brush.radius);
  }
  return {Cursor::Shape::cross, centre_of(place), centre_of(place)};
}

Stroke::Stroke(World& world, const Brush& brush, Point start)
    : world_(world), brush_(brush), start_(start), place_(start), blown_to_(start) {
  if (brush_.acts_once()) act_once();
  hold();
}

void Stroke::move_to(Point place) {
  if (place == place_) return;
  if (brush_.paints(Shape::freehand)) paint(place_, place);
  place_ = place;
  const Point sweep = glm::abs(place_ - blown_to_);
  if (std::max(sweep.x, sweep.y) >= longest_sweep) blow();
}

void Stroke::hold() {
  if (brush_.paints(Shape::freehand)) paint(place_, place_);
  blow();
  if (brush_.tool.action == Action::meteor && ++held_ticks_ % ticks_between_meteors == 0)
    world_.call_meteor(place_);
}

void Stroke::release() {
  if (brush_.paints(Shape::line)) paint(start_, place_);
  if (brush_.paints(Shape::box))
    world_.fill(brush_.tool.material, glm::min(start_, place_), glm::abs(place_ - start_) + 1);
  blow();
}

void Stroke::paint(Point from, Point to) {
  world_.paint(brush_.tool.material, from, to, brush_.radius, Displaces::any_liquid);
}

void Stroke::act_once() {
  switch (brush_.tool.action) {
    case Action::paint:
      world_.flood(brush_.tool.material, start_);
      break;
    case Action::meteor:
      world_.call_meteor(start_);
      break;
    case Action::tsunami:
      world_.call_tsunami(start_);
      break;
    case Action::gamma_ray:
      world_.call_gamma_ray(start_.x, brush_.radius);
      break;
    case Action::creature:
      world_.add_creature(brush_.tool.species, start_);
      break;
    case Action::blow:
      break;
  }
}

void Stroke::blow() {
  if (brush_.tool.action != Action::blow || place_ == blown_to_) return;
  world_.blow(blown_to_, place_, gust_radius(brush_));
  blown_to_ = place_;
}

}  // namespace pokeable::falling_sand
