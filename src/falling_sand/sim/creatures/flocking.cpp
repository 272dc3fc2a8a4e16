// Birds and fish move alike: they keep to their element, wander, and flock with their own kind.
#include "engine/core/maths.h"
#include "falling_sand/sim/creatures/creatures.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

struct Manner {
  bool (*is_home)(Habitat habitat);
  /// In cells a tick.
  float cruise;
  /// In cells: how far it keeps from the edge of its element and from the next of its kind, and how far it
  /// sees them.
  int clearance;
  float elbow_room;
  int sight;
};

constexpr Manner bird_manner{[](Habitat habitat) { return habitat == Habitat::open; }, 0.55f, 27, 9.0f, 30};
constexpr Manner fish_manner{
    [](Habitat habitat) { return habitat == Habitat::water || habitat == Habitat::weed; }, 0.17f, 6, 8.0f,
    18};

/// The share of its speed by which a full urge turns it in a tick.
constexpr float agility = 0.05f;

glm::vec2 urge_to_stay_home(const Creature& creature, const Manner& manner, const Senses& senses) {
  constexpr int probes = 3;
  glm::vec2 urge(0.0f);
  for (const Point heading : compass) {
    for (int probe = 1; probe <= probes; ++probe) {
      const Habitat there =
          senses.at(cell_of(creature.position) + heading * (manner.clearance * probe / probes));
      if (there == Habitat::weed && manner.is_home(there)) urge += 0.5f * glm::vec2(heading);
      if (manner.is_home(there)) continue;
      urge -= glm::vec2(heading) / static_cast<float>(probe * probe);
      break;
    }
  }
  return urge;
}

glm::vec2 urge_to_flock(const Creature& creature, const Manner& manner, const Senses& senses) {
  glm::vec2 together(0.0f);
  glm::vec2 apart(0.0f);
  senses.neighbours.for_each_within(creature.position, manner.sight, [&](const Creature& other) {
    if (other.species != creature.species || other.nature == creature.nature) return;
    const glm::vec2 offset = glm::vec2(other.position - creature.position) / static_cast<float>(fine_cell);
    const glm::vec2 towards = normalize_or(offset, glm::vec2(0.0f));
    together += 0.4f * towards + normalize_or(glm::vec2(other.velocity), glm::vec2(0.0f));
    apart -= towards * saturate(1.0f - glm::length(offset) / manner.elbow_room);
  });
  return 0.3f * limit_length(together, 1.0f) + 1.5f * apart;
}

void cruise(Creature& creature, const Manner& manner, const Senses& senses) {
  const std::uint32_t time = senses.scene.state.tick + creature.nature;
  const float speed = manner.cruise * fine_cell * (1.0f + static_cast<float>(wave(time, 170)) / 900.0f);
  glm::vec2 heading = normalize_or(glm::vec2(creature.velocity), glm::vec2(creature.facing, 0.0f));
  const float wandering = static_cast<float>(wave(time, 210) + wave(time, 530)) / 1100.0f;
  const glm::vec2 urge = urge_to_stay_home(creature, manner, senses) +
                         urge_to_flock(creature, manner, senses) + wandering * perpendicular(heading) -
                         glm::vec2(0.0f, 0.45f * heading.y);
  // It slows to turn about, rather than looping.
  glm::vec2 velocity = glm::vec2(creature.velocity) + agility * speed * urge;
  velocity += 0.08f * (speed * normalize_or(velocity, heading) - velocity);
  creature.velocity = glm::round(limit_length(velocity, 0.9f * fine_cell));

  for (const int axis : {0, 1}) {
    Fine next = creature.position;
    next[axis] += creature.velocity[axis];
    if (manner.is_home(senses.at(cell_of(next)))) {
      creature.position = next;
    } else {
      creature.velocity[axis] /= -2;
    }
  }
  if (creature.velocity.x != 0) creature.facing = creature.velocity.x > 0 ? 1 : -1;
  creature.distress = 0;
}

void graze(const Creature& fish, const Senses& senses) {
  const Point mouth = cell_of(fish.position) + compass[senses.random.below(compass.size())];
  if (senses.at(mouth) != Habitat::weed) return;
  // It crops thick weed, and leaves a lone cell to grow again.
  const bool is_thick =
      std::ranges::any_of(sides, [&](Point side) { return senses.at(mouth + side) == Habitat::weed; });
  if (is_thick && senses.random.chance(0.2f)) senses.scene.put(mouth, id::water, senses.random);
}

}  // namespace

void fly(Creature& bird, const Senses& senses) {
  const Point place = cell_of(bird.position);
  if (bird_manner.is_home(senses.at(place))) return cruise(bird, bird_manner, senses);
  ++bird.distress;
  bird.velocity = {0, -fine_cell / 3};
  if (place.y > 0) bird.position += bird.velocity;
}

void swim(Creature& fish, const Senses& senses) {
  const Point place = cell_of(fish.position);
  if (fish_manner.is_home(senses.at(place))) {
    cruise(fish, fish_manner, senses);
    graze(fish, senses);
    return;
  }
  ++fish.distress;
  if (senses.at(place) == Habitat::ground) {
    if (senses.scene[place].falls() && place.y > 0) fish.position.y -= fine_cell / 3;
  } else if (drop(fish, senses) && senses.random.chance(0.1f)) {
    // It flops about.
    fish.facing = either_way(senses.random);
    fish.velocity = Fine(fish.facing * fine_cell / 3, -senses.scene.down.y * fine_cell);
  }
}

}  // namespace pokeable::falling_sand
