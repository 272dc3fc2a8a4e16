// The smooth map from rest space to the world, by which a piece is drawn.
//
// Interpolating the nodes alone would crease the surface at every cell. So each node also has a gradient, and
// a point follows the nodes and half of what their gradients predict, which cancels the error of the second
// order (James, "Phong Deformation", 2020). view/shaders/piece.wgsl does the same sums.
#pragma once

#include <array>

#include "jelly/sim/body/body.h"
#include "jelly/sim/shape/mesh.h"

namespace pokeable::jelly {

/// The cell of a skin's frames that is nearest to a point of rest space.
struct SkinCell {
  SkinCell(const Box& frames, const glm::vec3& rest)
      : held(glm::clamp(rest / cell_size, glm::vec3(frames.low), glm::vec3(frames.last()))),
        first(glm::min(glm::ivec3(glm::floor(held)), frames.last() - 1)) {}

  glm::ivec3 place(int corner) const { return first + corner_offset(corner); }
  float weight(int corner) const { return corner_weight(corner, held - glm::vec3(first)); }

  /// The point, in cells, and brought within the frames.
  glm::vec3 held;
  glm::ivec3 first;
};

class Skin {
 public:
  /// For each axis of the world, that row of the gradient, and in the fourth lane where the node would put
  /// the rest centre at half that gradient, counted from the body's centre.
  using Frame = std::array<Lanes, 3>;

  struct Placement {
    glm::vec3 position;
    glm::mat3 gradient;
  };

  explicit Skin(const Body& body);

  void follow(const Body& body);
  /// Moves a share of the way to another skin of the same body.
  void approach(const Skin& goal, float share);
  /// Moves each corner of `frames` further.
  void displace(const Grid<glm::vec3>& shifts);
  Placement place(const glm::vec3& rest) const;
  std::vector<glm::vec3> place_vertices(const Mesh& mesh) const;
  /// One for every corner of the shape's box.
  const Grid<Frame>& frames() const { return frames_; }
  const glm::vec3& centre() const { return centre_; }

 private:
  /// The two nodes whose difference is a column of a node's gradient.
  struct Span {
    NodeIndex before;
    NodeIndex after;
    float inverse_length;
    /// 1, or 0 where the node is itself one of the two.
    float can_bend;
  };

  /// The nodes, without the ripples of a cell or two that a hard squash or pull leaves in the lattice.
  std::vector<Lanes> smoothed_nodes(const Body& body) const;

  std::vector<std::array<Span, 3>> spans_;
  Grid<Frame> frames_;
  glm::vec3 rest_centre_;
  glm::vec3 centre_{0.0f};
};

}  // namespace pokeable::jelly
