#include "falling_sand/sim/saving/cell_coding.h"

#include "falling_sand/sim/grid/grain.h"
#include "falling_sand/sim/saving/value_models.h"

namespace pokeable::falling_sand::saving {
namespace {

/// One choice says that this many cells of a row simply continue the row above.
constexpr int span_cells = 16;
/// A tone is near another if their difference has at most this many bits.
constexpr int near_tone_bits = 5;

struct CodedCell : Cell {
  /// Whether its tone is the one that the grain gives its material there.
  bool follows_grain = true;
};

/// What is known of one material, and what has been learnt.
struct MaterialModel {
  std::uint8_t least_tone = 0;
  /// How many tones it draws from.
  unsigned tones = 256;
  /// The last of its cells that was coded in full.
  CodedCell last;

  /// For the material of a cell on its right that is like neither neighbour.
  ByteModel successor;
  BitModel has_same_weight;
  /// By whether the cell that it is compared with has a speed.
  BitModel has_same_motion[2];
  ByteModel motion;
  /// By whether the cells before and above follow the grain.
  BitModel follows_grain[2][2];
  BitModel has_near_tone;
  NumberModel<near_tone_bits> tone_difference;
  /// By whether its tone follows the grain.
  BitModel heads_with_grain[2];
};

/// A liquid's heading is as good as random, so it is coded apart from the rest of its motion.
std::uint8_t without_heading(const Cell& cell) {
  return cell.phase() == Phase::liquid ? cell.motion & ~motion::rightwards : cell.motion;
}

std::uint8_t heading_in(std::uint32_t grain) {
  return (grain >> 16 & 1U) != 0 ? motion::rightwards : 0;
}

/// Codes a world's rows from the top.
template <typename Coder>
class CellModel {
 public:
  CellModel(Coder& coder, const State& state, const MaterialTable& table)
      : coder_(coder),
        seed_(state.seed),
        width_(state.grid.size.x),
        materials_(256),
        above_(width_ + 2),
        row_(width_ + 2),
        was_plain_(width_ / span_cells + 1) {
    for (std::size_t number = 0; number < table.size(); ++number) {
      materials_[number].least_tone = table[number].least_tone;
      materials_[number].tones = table[number].most_tone - table[number].least_tone + 1U;
    }
  }

  /// A writer fills the row before it is coded, and a reader takes it afterwards.
  Cell& cell(int x) { return row_[x + 1]; }

  void code_row(int y) {
    bool is_plain = false;
    for (int first = 0; first < width_; first += span_cells) {
      const int end = std::min(first + span_cells, width_);
      std::uint8_t& was_plain = was_plain_[first / span_cells];
      const bool continues = Coder::is_writing && continues_row_above(first, end, y);
      is_plain = coder_.code(is_plain_[was_plain][is_plain], continues);
      was_plain = is_plain;
      for (int x = first; x < end; ++x) {
        if (!is_plain) {
          code_cell({x, y});
        } else if (Coder::is_writing) {
          row_[x + 1].follows_grain = true;
        } else {
          row_[x + 1] = {continuation({x, y})};
        }
      }
    }
  }

  void next_row() { std::swap(above_, row_); }

 private:
  std::uint8_t tone_in(std::uint32_t grain, MaterialId material) const {
    const MaterialModel& model = materials_[material];
    return static_cast<std::uint8_t>(model.least_tone + (grain & 0xffffU) % model.tones);
  }

  /// The cell above, with the tone and heading of this place's grain.
  Cell continuation(Point place) const {
    Cell cell = above_[place.x + 1];
    const std::uint32_t grain = grain_at(seed_, place);
    cell.tone = tone_in(grain, cell.material);
    if (cell.phase() == Phase::liquid) cell.motion = without_heading(cell) | heading_in(grain);
    return cell;
  }

  bool continues_row_above(int first, int end, int y) const {
    for (int x = first; x < end; ++x) {
      if (row_[x + 1] != continuation({x, y})) return false;
    }
    return true;
  }

  void code_cell(Point place) {
    CodedCell& cell = row_[place.x + 1];
    const CodedCell& before = row_[place.x];
    const CodedCell& above = above_[place.x + 1];
    cell.material = code_material(cell.material, place.x);
    MaterialModel& model = materials_[cell.material];
    const bool is_like_above = above.material == cell.material;
    const bool is_like_before = before.material == cell.material;
    const Cell& likeness = is_like_above ? above : is_like_before ? before : model.last;

    const std::uint32_t grain = grain_at(seed_, place);
    const std::uint8_t grain_tone = tone_in(grain, cell.material);
    cell.follows_grain =
        coder_.code(model.follows_grain[before.follows_grain][above.follows_grain], cell.tone == grain_tone);
    const int likely_tone = is_like_above && is_like_before ? (above.tone + before.tone) / 2 : likeness.tone;
    cell.tone = cell.follows_grain ? grain_tone : code_tone(model, cell.tone, likely_tone);
    code_body(model, cell, likeness, heading_in(grain));
    model.last = cell;
  }

  MaterialId code_material(MaterialId material, int x) {
    const MaterialId before = row_[x].material;
    const MaterialId above_before = above_[x].material;
    const MaterialId above = above_[x + 1].material;
    const MaterialId above_after = above_[x + 2].material;
    const int pattern = (before == above ? 1 : 0) | (above_before == above ? 2 : 0) |
                        (above_after == above ? 4 : 0) | (before == above_after ? 8 : 0);
    if (coder_.code(is_as_above_[pattern], material == above)) return above;
    if (before != above && coder_.code(is_as_before_[pattern], material == before)) return before;
    return materials_[before].successor.code(coder_, material);
  }

  std::uint8_t code_tone(MaterialModel& model, std::uint8_t tone, int likely_tone) {
    const int difference = tone - likely_tone;
    const bool is_near = coder_.code(model.has_near_tone, std::abs(difference) < 1 << near_tone_bits);
    if (!is_near) return coder_.code_plain(tone);
    return static_cast<std::uint8_t>(likely_tone + model.tone_difference.code(coder_, difference));
  }

  void code_body(MaterialModel& model, CodedCell& cell, const Cell& likeness, std::uint8_t grain_heading) {
    const bool is_moving = likeness.speed() != 0;
    const bool has_same_weight = coder_.code(model.has_same_weight, cell.weight == likeness.weight);
    cell.weight = has_same_weight ? likeness.weight : weight_.code(coder_, cell.weight);

    const bool heads_with_grain = (cell.motion & motion::rightwards) == grain_heading;
    const std::uint8_t own = without_heading(cell);
    const std::uint8_t likely = without_heading(likeness);
    const bool has_same_motion = coder_.code(model.has_same_motion[is_moving], own == likely);
    cell.motion = has_same_motion ? likely : model.motion.code(coder_, own);
    if (cell.phase() != Phase::liquid) return;
    const bool agrees = coder_.code(model.heads_with_grain[cell.follows_grain], heads_with_grain);
    cell.motion = without_heading(cell) | (agrees ? grain_heading : grain_heading ^ motion::rightwards);
  }

  Coder& coder_;
  std::uint32_t seed_;
  int width_;
  std::vector<MaterialModel> materials_;
  /// Each has a cell of zeros at either end.
  std::vector<CodedCell> above_;
  std::vector<CodedCell> row_;
  /// For each span of the row above.
  std::vector<std::uint8_t> was_plain_;

  /// By whether the spans above and before were.
  BitModel is_plain_[2][2];
  /// By which neighbours are of the same material as one another.
  BitModel is_as_above_[16];
  BitModel is_as_before_[16];
  ByteModel weight_;
};

}  // namespace

Buffer encode_cells(const State& state, const MaterialTable& table) {
  const Grid& grid = state.grid;
  RangeEncoder encoder;
  CellModel model(encoder, state, table);
  for (int y = 0; y < grid.size.y; ++y) {
    const Index row = grid.index({0, y});
    for (int x = 0; x < grid.size.x; ++x) {
      model.cell(x) = grid.cell(row + x);
    }
    model.code_row(y);
    model.next_row();
  }
  return std::move(encoder).finish();
}

bool decode_cells(BufferView bytes, const MaterialTable& table, State& state) {
  Grid& grid = state.grid;
  RangeDecoder decoder(bytes);
  CellModel model(decoder, state, table);
  for (int y = 0; y < grid.size.y && !decoder.has_overrun(); ++y) {
    model.code_row(y);
    const Index row = grid.index({0, y});
    for (int x = 0; x < grid.size.x; ++x) {
      grid.set(row + x, model.cell(x));
    }
    model.next_row();
  }
  return decoder.is_finished();
}

}  // namespace pokeable::falling_sand::saving
