#include "falling_sand/sim/saving/field_coding.h"

#include "falling_sand/sim/saving/value_models.h"

namespace pokeable::falling_sand::saving {
namespace {

/// One choice says that this many values of a row are zero.
constexpr int span_values = 16;
/// How many degrees of roughness have a model of their own.
constexpr int roughnesses = 10;

/// Codes a field of 16-bit numbers in rows from the top. Each is expected to lie in the plane through its
/// three earlier neighbours, and what is coded is its miss. All sums wrap.
template <typename Coder>
class FieldModel {
 public:
  FieldModel(Coder& coder, int width)
      : coder_(coder),
        width_(width),
        above_(width + 1),
        row_(width + 1),
        misses_(width + 2),
        was_zero_(width / span_values + 1) {}

  /// A writer fills the row before it is coded, and a reader takes it afterwards.
  std::span<std::int16_t> row() { return std::span(row_).subspan(1); }

  void code_row() {
    bool is_zero = false;
    for (int first = 0; first < width_; first += span_values) {
      const int count = std::min(span_values, width_ - first);
      const std::span values = row().subspan(first, count);
      std::uint8_t& was_zero = was_zero_[first / span_values];
      const bool is_all_zero = Coder::is_writing && std::ranges::count(values, 0) == count;
      is_zero = coder_.code(is_zero_[was_zero][is_zero], is_all_zero);
      was_zero = is_zero;
      if (is_zero) {
        std::ranges::fill(values, 0);
        std::fill_n(&misses_[first + 1], count, 0);
        continue;
      }
      for (int at = first + 1; at <= first + count; ++at) {
        code_value(at);
      }
    }
  }

  void next_row() { std::swap(above_, row_); }

 private:
  void code_value(int at) {
    const int expected = row_[at - 1] + above_[at] - above_[at - 1];
    const unsigned nearby = misses_[at - 1] + misses_[at] + misses_[at + 1];
    const bool is_amid_zeros = row_[at - 1] == 0 && above_[at] == 0;
    const int roughness = std::min<int>(std::bit_width(nearby), roughnesses - 1);
    const int miss =
        miss_[is_amid_zeros][roughness].code(coder_, static_cast<std::int16_t>(row_[at] - expected));
    row_[at] = static_cast<std::int16_t>(expected + miss);
    misses_[at] = static_cast<std::uint16_t>(std::abs(miss));
  }

  Coder& coder_;
  int width_;
  /// Each starts with an extra zero.
  std::vector<std::int16_t> above_;
  std::vector<std::int16_t> row_;
  /// The size of the latest miss in each column, with a zero at either end.
  std::vector<std::uint16_t> misses_;
  /// For each span of the row above.
  std::vector<std::uint8_t> was_zero_;

  /// By whether the spans above and before were.
  BitModel is_zero_[2][2];
  NumberModel<16> miss_[2][roughnesses];
};

/// `load(y, row)` fills each row.
template <typename Load>
Buffer encode_field(Point size, Load load) {
  RangeEncoder encoder;
  FieldModel model(encoder, size.x);
  for (int y = 0; y < size.y; ++y) {
    load(y, model.row());
    model.code_row();
    model.next_row();
  }
  return std::move(encoder).finish();
}

/// `store(y, row)` is given each row.
template <typename Store>
bool decode_field(BufferView bytes, Point size, Store store) {
  RangeDecoder decoder(bytes);
  FieldModel model(decoder, size.x);
  for (int y = 0; y < size.y && !decoder.has_overrun(); ++y) {
    model.code_row();
    store(y, model.row());
    model.next_row();
  }
  return decoder.is_finished();
}

/// Each row holds the rightward speeds of a row of patches, and then their downward ones.
Point field_size_of(const Wind& wind) {
  return wind.patches() * Point(2, 1);
}

}  // namespace

Buffer encode_heat(const Grid& grid) {
  return encode_field(grid.size, [&](int y, std::span<Heat> row) {
    std::copy_n(&grid.heat[grid.index({0, y})], row.size(), row.begin());
  });
}

bool decode_heat(BufferView bytes, Grid& grid) {
  return decode_field(bytes, grid.size, [&](int y, std::span<const Heat> row) {
    std::ranges::copy(row, &grid.heat[grid.index({0, y})]);
  });
}

Buffer encode_wind(const Wind& wind) {
  const int across = wind.patches().x;
  return encode_field(field_size_of(wind), [&](int y, std::span<std::int16_t> row) {
    for (int x = 0; x < across; ++x) {
      const glm::ivec2 gust = wind.gust_in({x, y});
      row[x] = static_cast<std::int16_t>(gust.x);
      row[across + x] = static_cast<std::int16_t>(gust.y);
    }
  });
}

bool decode_wind(BufferView bytes, Wind& wind) {
  const int across = wind.patches().x;
  return decode_field(bytes, field_size_of(wind), [&](int y, std::span<const std::int16_t> row) {
    for (int x = 0; x < across; ++x) {
      wind.set_gust_in({x, y}, {row[x], row[across + x]});
    }
  });
}

}  // namespace pokeable::falling_sand::saving
