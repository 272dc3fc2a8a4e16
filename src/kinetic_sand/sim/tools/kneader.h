// The one routine by which the hand, the molds, the rake and the roller move resting sand.
//
// A tool plans each column as a Stack. What the plan leaves out is carried, and what it adds comes out of
// what is carried, so the ledger balances whatever a tool plans.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "kinetic_sand/sim/rubble/crumbs.h"
#include "kinetic_sand/sim/tools/stack.h"

namespace pokeable::kinetic_sand {

/// A column's part of some sand that is being shared out.
struct Share {
  ColumnId column;
  float weight;
  Skin skin = Skin::packed;
};

/// The distance from a point to an outline seen from above, which is negative inside it.
using OutlineDistance = std::function<float(const glm::vec2&)>;

class Kneader {
 public:
  /// Keeps what is being carried apart from other work, for as long as it lives.
  class SetAside {
   public:
    explicit SetAside(Kneader& kneader)
        : kneader_(kneader), mass_(std::exchange(kneader.carried_, Mass{0})) {}
    SetAside(const SetAside&) = delete;
    SetAside& operator=(const SetAside&) = delete;
    ~SetAside() { kneader_.carried_ += mass_; }

   private:
    Kneader& kneader_;
    Mass mass_;
  };

  Kneader(SandGrid& grid, Packer& packer, Crumbs& crumbs) : grid_(grid), packer_(packer), crumbs_(crumbs) {}

  /// Drops what is carried from the ledger, for a tray that is being filled afresh.
  void clear() { carried_ = Mass{0}; }

  /// False outside the tray, and for sand that is sliding or failing.
  [[nodiscard]] bool can_work(ColumnId column) const;
  [[nodiscard]] float height_cm(ColumnId column) const;
  [[nodiscard]] Stack plan(ColumnId column) const { return {grid_, column}; }
  [[nodiscard]] const SandGrid& grid() const { return grid_; }

  /// Makes a column as planned. If too little is carried its top falls short, and if a colour runs out it
  /// does so at the bottom, where nobody sees. Without a `skin`, the surface stays as it was, drag and all.
  void apply(Stack& stack, std::optional<Skin> skin, Drag drag = no_drag);
  /// Lowers a column by thinning its top `depth_cm` of layers.
  void squeeze(ColumnId column, const Level& level, float depth_cm, std::optional<Skin> skin);
  /// Shares out what is carried, by thickening the top `depth_cm` of each column's layers.
  void swell(std::span<const Share> shares, float depth_cm) { swell(shares, depth_cm, carried_cm3()); }
  void swell(std::span<const Share> shares, float depth_cm, float volume_cm3);
  /// Stands a sharp wall on an outline, between a column and the lower one on its `side`.
  void sharpen(ColumnId column, int side, const OutlineDistance& distance_cm);
  /// Closes the cuts in these rows, and gives all of them one surface.
  void join(ColumnId column, Rows rows, Skin skin) {
    grid_.heal(column, rows);
    grid_.set_skin(column, rows, skin);
  }
  /// Cracks those rows, unless they have crumbled already.
  void craze(ColumnId column, Rows rows) {
    grid_.set_skin(column, rows & ~grid_.column(column).loose, Skin::crazed);
  }
  /// Takes from one cell whatever it holds beyond `fill`.
  void thin(CellId cell, int fill);

  /// Picks up the slivers in a box that the work has cut off from the surface.
  void tidy(const CellBox& box);
  template <typename Test>
  void pick_up_crumbs(Test lies_there) {
    carried_ += crumbs_.take_sleepers(lies_there);
  }
  /// Lets one crumb of what is carried go.
  void drop_crumb(int colour, int limit, const CrumbBirth& birth) {
    crumbs_.shed(carried_, colour, limit, birth);
  }
  /// Leaves all that is carried on the surface around a point.
  void put_down(const glm::vec2& point_cm, std::uint32_t tick);

  [[nodiscard]] const Mass& carried() const { return carried_; }
  [[nodiscard]] float carried_cm3() const { return static_cast<float>(total(carried_)) * cm3_per_mass; }

 private:
  /// Gives up or takes on the difference, and returns the sand for the rows that change.
  Mass trade_for(Stack& stack);
  void carry_faces_up(ColumnId column, const Column& before, Rows grown);

  SandGrid& grid_;
  Packer& packer_;
  Crumbs& crumbs_;
  Mass carried_{0};
};

}  // namespace pokeable::kinetic_sand
