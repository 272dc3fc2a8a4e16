#include "jelly/sim/contact/lifts.h"

#include <array>

#include "engine/core/maths.h"
#include "jelly/sim/body/skin.h"

namespace pokeable::jelly {
namespace {

constexpr int sweeps = 8;
/// Two near points that are pushed opposite ways would otherwise shear their cell without bound.
constexpr float compliance = 0.07f;

/// A point's shift, as a blend of those at the corners of one cell.
class Blend {
 public:
  explicit Blend(const SkinPoint& point) {
    if (point.shifts == nullptr) return;
    const SkinCell cell(point.shifts->box, point.rest);
    for (int corner = 0; corner < corner_count; ++corner) {
      shifts_[corner] = &(*point.shifts)[cell.place(corner)];
      weights_[corner] = cell.weight(corner);
      give_ += square(weights_[corner]);
    }
  }

  /// How far a unit of `push` moves the point. It is 0 on the stage.
  float give() const { return give_; }

  glm::vec3 shift() const {
    glm::vec3 sum{0.0f};
    if (give_ == 0.0f) return sum;
    for (int corner = 0; corner < corner_count; ++corner) {
      sum += *shifts_[corner] * weights_[corner];
    }
    return sum;
  }

  void push(const glm::vec3& impulse) const {
    if (give_ == 0.0f) return;
    for (int corner = 0; corner < corner_count; ++corner) {
      *shifts_[corner] += impulse * weights_[corner];
    }
  }

 private:
  std::array<glm::vec3*, corner_count> shifts_{};
  std::array<float, corner_count> weights_{};
  float give_ = 0.0f;
};

struct Demand {
  Blend own;
  Blend other;
  glm::vec3 outwards;
  float distance;
  float push = 0.0f;
};

/// A push that has become needless is taken back, or the surfaces would stand further apart than they must.
void meet(Demand& demand) {
  const float parted = glm::dot(demand.own.shift() - demand.other.shift(), demand.outwards);
  const float shortfall = demand.distance - parted - compliance * demand.push;
  const float give = demand.own.give() + demand.other.give() + compliance;
  const float more = std::max(shortfall / give, -demand.push);
  if (more == 0.0f) return;
  demand.push += more;
  demand.own.push(demand.outwards * more);
  demand.other.push(demand.outwards * -more);
}

}  // namespace

// Projected Gauss-Seidel, which tends to the shifts of least squares.
void solve_lifts(std::span<const Lift> lifts) {
  std::vector<Demand> demands;
  demands.reserve(lifts.size());
  for (const Lift& lift : lifts) {
    demands.push_back({Blend(lift.own), Blend(lift.other), lift.outwards, lift.distance});
  }
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (Demand& demand : demands) {
      meet(demand);
    }
  }
}

}  // namespace pokeable::jelly
