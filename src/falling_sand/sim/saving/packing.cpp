#include "falling_sand/sim/saving/packing.h"

#include "falling_sand/sim/saving/value_models.h"

namespace pokeable::falling_sand::saving {
namespace {

/// Guesses that each byte is the one that followed the two before it last time.
class SequelModel {
 public:
  template <typename Coder>
  std::uint8_t code(Coder& coder, std::uint8_t byte) {
    std::uint8_t& sequel = sequels_[last_two_];
    const bool is_right = coder.code(is_right_[sequel != 0][last_guesses_], byte == sequel);
    if (!is_right) sequel = surprises_.code(coder, byte);
    last_guesses_ = (2 * last_guesses_ + (is_right ? 1 : 0)) % guess_histories;
    last_two_ = static_cast<std::uint16_t>(last_two_ << 8 | sequel);
    return sequel;
  }

 private:
  /// It remembers whether each of the last three guesses was right.
  static constexpr unsigned guess_histories = 8;

  Buffer sequels_ = Buffer(1 << 16);
  std::uint16_t last_two_ = 0;
  unsigned last_guesses_ = 0;
  BitModel is_right_[2][guess_histories];
  ByteModel surprises_;
};

}  // namespace

Buffer pack(BufferView bytes) {
  RangeEncoder encoder;
  SequelModel model;
  for (const std::uint8_t byte : bytes) {
    model.code(encoder, byte);
  }
  RecordWriter writer;
  writer.count(bytes.size());
  writer.append(std::move(encoder).finish());
  return std::move(writer).finish();
}

std::optional<Buffer> unpack(BufferView packed, std::size_t most_bytes) {
  RecordReader reader(packed);
  const std::size_t size = reader.count(most_bytes);
  if (reader.has_failed()) return std::nullopt;
  RangeDecoder decoder(reader.rest());
  SequelModel model;
  Buffer bytes;
  while (bytes.size() < size && !decoder.has_overrun()) {
    bytes.push_back(model.code(decoder, 0));
  }
  if (!decoder.is_finished()) return std::nullopt;
  return bytes;
}

}  // namespace pokeable::falling_sand::saving
