// Fields in a run of bytes, lowest byte first.
//
// The writer and the reader have the same calls, so one function can list a record's fields for both.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand::saving {

using Buffer = std::vector<std::uint8_t>;
using BufferView = std::span<const std::uint8_t>;

/// An `int` takes from one byte to this many.
inline constexpr std::size_t most_int_bytes = 5;

class RecordWriter {
 public:
  void field(std::uint8_t byte) { bytes_.push_back(byte); }
  void field(std::uint32_t word);
  void field(int number);
  void field(Point pair);
  template <typename... Fields>
  void fields(const Fields&... each) {
    (field(each), ...);
  }

  void count(std::size_t items) { field(static_cast<int>(items)); }
  void text(std::string_view text);
  void append(BufferView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

  const Buffer& bytes() const { return bytes_; }
  Buffer finish() && { return std::move(bytes_); }

 private:
  Buffer bytes_;
};

/// Once a field is missing, malformed or over its limit, it has failed, and the rest read as zero or empty.
class RecordReader {
 public:
  explicit RecordReader(BufferView bytes) : rest_(bytes) {}

  void field(std::uint8_t& byte);
  void field(std::uint32_t& word);
  void field(int& number);
  void field(Point& pair);
  template <typename... Fields>
  void fields(Fields&... each) {
    (field(each), ...);
  }

  std::size_t count(std::size_t most);
  /// It must be UTF-8.
  std::string text(std::size_t most_bytes);
  BufferView take(std::size_t count);

  void fail();
  bool has_failed() const { return has_failed_; }
  BufferView rest() const { return rest_; }
  /// Whether it has read everything, and all was well.
  bool is_finished() const { return rest_.empty() && !has_failed_; }

 private:
  BufferView rest_;
  bool has_failed_ = false;
};

}  // namespace pokeable::falling_sand::saving
