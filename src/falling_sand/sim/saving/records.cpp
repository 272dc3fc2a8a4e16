#include "falling_sand/sim/saving/records.h"

#include "rhai/utf8.h"

namespace pokeable::falling_sand::saving {
namespace {

// An int has its sign moved to the lowest bit, and then goes seven bits at a time.
constexpr std::uint8_t has_more = 0x80;
constexpr std::uint8_t seven_bits = 0x7f;

}  // namespace

void RecordWriter::field(std::uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8) {
    bytes_.push_back(static_cast<std::uint8_t>(word >> shift));
  }
}

void RecordWriter::field(int number) {
  const std::uint32_t doubled = static_cast<std::uint32_t>(number) << 1;
  std::uint32_t bits = number < 0 ? ~doubled : doubled;
  for (; bits > seven_bits; bits >>= 7) {
    bytes_.push_back(static_cast<std::uint8_t>(bits | has_more));
  }
  bytes_.push_back(static_cast<std::uint8_t>(bits));
}

void RecordWriter::field(Point pair) {
  fields(pair.x, pair.y);
}

void RecordWriter::text(std::string_view text) {
  count(text.size());
  bytes_.insert(bytes_.end(), text.begin(), text.end());
}

void RecordReader::field(std::uint8_t& byte) {
  const BufferView bytes = take(1);
  byte = bytes.empty() ? 0 : bytes[0];
}

void RecordReader::field(std::uint32_t& word) {
  word = 0;
  int shift = 0;
  for (const std::uint32_t byte : take(4)) {
    word |= byte << shift;
    shift += 8;
  }
}

void RecordReader::field(int& number) {
  std::uint64_t bits = 0;
  std::uint8_t byte = has_more;
  for (std::size_t taken = 0; taken < most_int_bytes && (byte & has_more) != 0; ++taken) {
    field(byte);
    bits |= static_cast<std::uint64_t>(byte & seven_bits) << (7 * taken);
  }
  if ((byte & has_more) != 0 || bits > UINT32_MAX) fail();
  if (has_failed_) bits = 0;
  const auto halved = static_cast<int>(bits >> 1);
  number = (bits & 1U) != 0 ? ~halved : halved;
}

void RecordReader::field(Point& pair) {
  fields(pair.x, pair.y);
}

std::size_t RecordReader::count(std::size_t most) {
  int items = 0;
  field(items);
  if (items >= 0 && static_cast<std::size_t>(items) <= most) return static_cast<std::size_t>(items);
  fail();
  return 0;
}

std::string RecordReader::text(std::size_t most_bytes) {
  const BufferView bytes = take(count(most_bytes));
  std::string text(bytes.begin(), bytes.end());
  if (rhai::valid_utf8_length(text) == text.size()) return text;
  fail();
  return {};
}

BufferView RecordReader::take(std::size_t count) {
  if (count > rest_.size()) {
    fail();
    return {};
  }
  const BufferView taken = rest_.first(count);
  rest_ = rest_.subspan(count);
  return taken;
}

void RecordReader::fail() {
  has_failed_ = true;
  rest_ = {};
}

}  // namespace pokeable::falling_sand::saving
