#include "pokeable/kinetic_sand.h"

#include "engine/core/tick_debt.h"
#include "kinetic_sand/play/path_walker.h"
#include "kinetic_sand/play/scripted_gestures.h"
#include "kinetic_sand/sim/measures.h"
#include "library/arguments.h"

namespace pokeable {
namespace {

using namespace kinetic_sand;
using library::to_public;
using library::within;

/// A stroke may start well outside the tray.
constexpr float furthest_cm = 100.0f;
constexpr float slowest_cm_s = 1.0f;
constexpr float fastest_cm_s = 1000.0f;
constexpr float longest_press_s = 120.0f;

glm::vec2 to_plan(KineticSand::Point point) {
  return {within(point.x, -furthest_cm, furthest_cm, "x"), within(point.z, -furthest_cm, furthest_cm, "z")};
}

std::vector<glm::vec2> to_plan(const KineticSand::Path& path) {
  if (path.empty()) throw std::invalid_argument("a path needs at least one point");
  std::vector<glm::vec2> points;
  for (const KineticSand::Point point : path) {
    points.push_back(to_plan(point));
  }
  return points;
}

template <typename PositionOf>
void append(KineticSand::Surface& surface, const MeshPool& pool, const Mesh& mesh, PositionOf position_of) {
  const auto first = static_cast<std::uint32_t>(surface.mesh.vertices.size());
  for (const std::uint32_t index : pool.indices(mesh)) {
    surface.mesh.indices.push_back(first + index - mesh.vertices.first);
  }
  for (const SurfaceVertex& vertex : pool.vertices(mesh)) {
    const glm::vec4 shares = glm::vec4(vertex.colour_shares) / 255.0f;
    surface.mesh.vertices.push_back(to_public(position_of(vertex)));
    surface.layer_shares.push_back({shares[0], shares[1], shares[2], shares[3]});
  }
}

}  // namespace

struct KineticSand::Insides {
  explicit Insides(std::uint32_t seed) : world({.seed = seed}) {}

  SandWorld world;
  ToolHand hand{world};
  ScriptedGestures gestures{world, hand, [this] { world.step(); }};
  TickDebt debt;
};

KineticSand::KineticSand(std::uint32_t seed) : insides_(std::make_unique<Insides>(seed)) {}
KineticSand::KineticSand(KineticSand&& other) noexcept = default;
KineticSand& KineticSand::operator=(KineticSand&& other) noexcept = default;
KineticSand::~KineticSand() = default;

void KineticSand::set_cohesion(float cohesion) {
  insides_->world.material().cohesion = within(cohesion, 0.0f, 1.0f, "cohesion");
}

void KineticSand::set_slump_speed(float speed) {
  insides_->world.material().slump_speed = within(speed, 0.25f, 3.0f, "speed");
}

void KineticSand::step(double seconds) {
  insides_->debt.add(library::step_length(seconds), ticks_per_second);
  while (insides_->debt.take_tick()) {
    insides_->world.step();
  }
}

void KineticSand::new_block(std::uint32_t seed) {
  insides_->world.reset({.seed = seed});
}

void KineticSand::smooth_tray() {
  insides_->world.smooth_tray();
}

void KineticSand::slice(const Path& path, float speed_cm_s) {
  const float speed = within(speed_cm_s, slowest_cm_s, fastest_cm_s, "speed_cm_s");
  PathWalker walker(to_plan(path));
  Knife& knife = insides_->world.knife();
  knife.lower(walker.position_cm());
  while (walker.walk(speed * tick_s,
                     [&](float length_cm) { knife.drag_to(walker.position_cm(), length_cm / speed); })) {
    insides_->world.step();
  }
  knife.raise();
  insides_->world.step();
}

void KineticSand::press(Point point, float seconds) {
  insides_->gestures.press(to_plan(point), within(seconds, 0.0f, longest_press_s, "seconds"));
}

void KineticSand::lift(const Path& path) {
  const std::vector<glm::vec2> points = to_plan(path);
  insides_->gestures.lift(points.front(), std::span(points).subspan(1));
}

void KineticSand::mold(Point point, Shape shape, bool presses_in) {
  const glm::vec2 place = to_plan(point);
  insides_->hand.choose_mold(static_cast<MoldShape>(std::min(shape, Shape::castle)));
  insides_->gestures.mold(place, presses_in);
}

void KineticSand::rake(const Path& path) {
  insides_->gestures.tow(ToolKind::rake, to_plan(path));
}

void KineticSand::roll(const Path& path) {
  insides_->gestures.tow(ToolKind::roller, to_plan(path));
}

bool KineticSand::is_moving() const {
  return insides_->world.awake_count() > 0;
}

double KineticSand::volume_cm3() const {
  return sand_volume_cm3(insides_->world);
}

double KineticSand::disturbed_share() const {
  return kinetic_sand::disturbed_share(insides_->world);
}

float KineticSand::height_at(Point point) const {
  return kinetic_sand::height_at(insides_->world, inside_tray(to_plan(point), 0.0f));
}

std::uint64_t KineticSand::hash() const {
  return state_hash(insides_->world);
}

KineticSand::Surface KineticSand::surface() {
  SandWorld& world = insides_->world;
  world.update_surface(true);
  Surface surface;
  for (const Mesh& mesh : world.surface().meshes()) {
    append(surface, world.surface().pool(), mesh,
           [](const SurfaceVertex& vertex) { return vertex.position_cm; });
  }
  for (const Clump& clump : world.rubble().clumps()) {
    if (!clump.has_mass()) continue;
    const glm::mat3 shape = clump.shape();
    append(surface, world.rubble().meshes(), clump.mesh,
           [&](const SurfaceVertex& vertex) { return clump.place(shape, vertex); });
  }
  for (const kinetic_sand::Crumb& crumb : world.crumbs().all()) {
    surface.crumbs.push_back({to_public(crumb.position_cm), crumb.radius_cm, crumb.colour});
  }
  return surface;
}

}  // namespace pokeable
