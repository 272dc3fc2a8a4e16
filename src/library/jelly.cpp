#include "pokeable/jelly.h"

#include "engine/core/tick_debt.h"
#include "jelly/sim/measures.h"
#include "library/arguments.h"

namespace pokeable {
namespace {

using namespace jelly;
using library::to_public;
using library::within;

constexpr float furthest = 1000.0f;
/// As far as a pointer can take the hand.
constexpr float hand_reach = 6.0f;
/// From here, a stroke of a right angle spans the whole table.
constexpr float knife_distance = 20.0f;

glm::vec3 to_point(Vec3 point, const char* name, float limit = furthest) {
  const auto axis = [&](float number) { return within(number, -limit, limit, name); };
  return {axis(point.x), axis(point.y), axis(point.z)};
}

glm::vec3 to_direction(Vec3 vector, const char* name) {
  const glm::dvec3 along = to_point(vector, name, std::numeric_limits<float>::max());
  if (along == glm::dvec3(0.0)) throw std::invalid_argument(std::string(name) + " has no length");
  return glm::normalize(along);
}

std::optional<Spot> spot_under(const JellyWorld& world, const Jelly::Ray& ray) {
  return pick(world.pieces(), to_point(ray.origin, "origin"), to_direction(ray.direction, "direction"));
}

Piece& piece_at(const JellyWorld& world, std::size_t index) {
  if (index < static_cast<std::size_t>(world.pieces().count())) return world.pieces()[index];
  throw std::invalid_argument("there is no piece " + std::to_string(index));
}

}  // namespace

struct Jelly::Insides {
  Insides(CubeSize size, std::uint32_t seed) : world(size, seed) {}

  JellyWorld world;
  TickDebt debt;
};

Jelly::Jelly(Size size, std::uint32_t seed)
    : insides_(std::make_unique<Insides>(static_cast<CubeSize>(std::min(size, Size::large)), seed)) {}
Jelly::Jelly(Jelly&& other) noexcept = default;
Jelly& Jelly::operator=(Jelly&& other) noexcept = default;
Jelly::~Jelly() = default;

void Jelly::set_feel(const Feel& feel) {
  insides_->world.set_material({.softness = within(feel.softness, 0.0f, 1.0f, "softness"),
                                .tear_strength = within(feel.tear_strength, 0.0f, 1.0f, "tear_strength"),
                                .wobble = within(feel.wobble, 0.0f, 1.0f, "wobble"),
                                .gravity = within(feel.gravity, 0.0f, 1.0f, "gravity")});
}

void Jelly::step(double seconds) {
  insides_->debt.add(library::step_length(seconds), ticks_per_second);
  while (insides_->debt.take_tick()) {
    insides_->world.step();
    insides_->world.take_events();
  }
}

std::optional<Vec3> Jelly::poke(const Ray& ray, float strength) {
  const float force = within(strength, 0.0f, 1.0f, "strength");
  const std::optional<Spot> spot = spot_under(insides_->world, ray);
  if (!spot) return std::nullopt;
  insides_->world.poke(*spot, force);
  insides_->world.finger().release();
  return to_public(spot->position);
}

std::optional<Vec3> Jelly::pinch(const Ray& ray) {
  const std::optional<Spot> spot = spot_under(insides_->world, ray);
  if (!spot) return std::nullopt;
  insides_->world.pinch(*spot);
  return to_public(spot->position);
}

void Jelly::move_hand(Vec3 goal) {
  insides_->world.hand().move_to(to_point(goal, "goal", hand_reach));
}

void Jelly::let_go() {
  insides_->world.hand().release();
}

void Jelly::cut(Vec3 point, Vec3 normal) {
  const glm::vec3 across = to_direction(normal, "normal");
  const glm::vec3 nearest = across * glm::dot(to_point(point, "point"), across);
  const glm::vec3 aside = std::abs(across.y) < 0.5f ? up : glm::vec3(1.0f, 0.0f, 0.0f);
  const glm::vec3 along = glm::normalize(glm::cross(across, aside));
  const glm::vec3 ahead = glm::cross(across, along);
  insides_->world.slice(
      {nearest - knife_distance * ahead, glm::normalize(ahead - along), glm::normalize(ahead + along)});
}

void Jelly::fling(std::size_t piece, Vec3 velocity) {
  insides_->world.fling(piece_at(insides_->world, piece), to_point(velocity, "velocity"));
}

void Jelly::set_smooshing(bool is_on) {
  insides_->world.set_smooshing(is_on);
}

bool Jelly::is_moving() const {
  return insides_->world.is_busy();
}

float Jelly::volume_share() const {
  return jelly::volume_share(insides_->world);
}

std::vector<Jelly::Piece> Jelly::pieces() const {
  std::vector<Piece> list;
  for (const auto& piece : insides_->world.pieces()) {
    list.push_back(
        {to_public(piece->body.motion().centre), piece->body.rest_volume() / insides_->world.first_volume()});
  }
  return list;
}

TriangleMesh Jelly::surface(std::size_t piece) const {
  const jelly::Piece& found = piece_at(insides_->world, piece);
  TriangleMesh mesh{.indices = found.mesh.indices};
  for (const glm::vec3& vertex : found.drawn_vertices()) {
    mesh.vertices.push_back(to_public(vertex));
  }
  return mesh;
}

std::uint64_t Jelly::hash() const {
  return state_hash(insides_->world);
}

}  // namespace pokeable
