// A binary range coder with adaptive models, which spends about -log2(p) bits on a choice of chance p.
//
// The encoder and the decoder have the same calls. Each takes the value to write, which the decoder ignores,
// and returns the value that is in the stream. So one function describes both directions.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace pokeable::falling_sand::saving {

/// Learns the chance of one kind of choice: quickly at first, and then more steadily.
class BitModel {
 public:
  /// The part of a range that stands for a 0. It is never none of it, nor all.
  std::uint32_t share_for_zero(std::uint32_t range) const { return (range >> 16) * chance_of_zero_; }

  void learn(bool bit) {
    const int inertia = std::bit_width(lessons_);
    const int after_one = chance_of_zero_ - (chance_of_zero_ >> inertia);
    const int after_zero = chance_of_zero_ + ((0xffff - chance_of_zero_) >> inertia);
    chance_of_zero_ = static_cast<std::uint16_t>(bit ? after_one : after_zero);
    lessons_ += lessons_ < most_lessons ? 1 : 0;
  }

 private:
  static constexpr int most_lessons = 32;

  /// In 65536ths.
  std::uint16_t chance_of_zero_ = 0x8000;
  std::uint16_t lessons_ = 2;
};

/// A byte leaves or enters whenever the range is narrower than this.
inline constexpr std::uint32_t least_range = 1U << 24;

class RangeEncoder {
 public:
  static constexpr bool is_writing = true;

  bool code(BitModel& model, bool bit) {
    const std::uint32_t split = model.share_for_zero(range_);
    model.learn(bit);
    narrow(bit ? split : 0, bit ? range_ - split : split);
    return bit;
  }

  /// For a byte that no model could predict.
  std::uint8_t code_plain(std::uint8_t byte) {
    narrow(byte * (range_ >> 8), range_ >> 8);
    return byte;
  }

  std::vector<std::uint8_t> finish() && {
    for (int byte = 0; byte < 4; ++byte) {
      shift_out();
    }
    return std::move(bytes_);
  }

 private:
  void narrow(std::uint32_t offset, std::uint32_t range) {
    low_ += offset;
    if (low_ < offset) carry();
    for (range_ = range; range_ < least_range; range_ <<= 8) {
      shift_out();
    }
  }

  /// The interval only ever shrinks, so a carry always stops within the bytes.
  void carry() {
    auto byte = bytes_.rbegin();
    while (++*byte == 0) {
      ++byte;
    }
  }

  void shift_out() {
    bytes_.push_back(static_cast<std::uint8_t>(low_ >> 24));
    low_ <<= 8;
  }

  std::vector<std::uint8_t> bytes_;
  std::uint32_t low_ = 0;
  std::uint32_t range_ = 0xffffffff;
};

/// Any bytes decode to something. Past their end it reads zeros.
class RangeDecoder {
 public:
  static constexpr bool is_writing = false;

  explicit RangeDecoder(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
    for (int byte = 0; byte < 4; ++byte) {
      shift_in();
    }
  }

  bool code(BitModel& model, bool /*ignored*/) {
    const std::uint32_t split = model.share_for_zero(range_);
    const bool bit = value_ >= split;
    model.learn(bit);
    narrow(bit ? split : 0, bit ? range_ - split : split);
    return bit;
  }

  std::uint8_t code_plain(std::uint8_t /*ignored*/) {
    const std::uint32_t byte = std::min(value_ / (range_ >> 8), 255U);
    narrow(byte * (range_ >> 8), range_ >> 8);
    return static_cast<std::uint8_t>(byte);
  }

  bool has_overrun() const { return taken_ > bytes_.size(); }
  /// Whether it has read all the bytes and no more, as it does those of an encoder.
  bool is_finished() const { return taken_ == bytes_.size(); }

 private:
  void narrow(std::uint32_t offset, std::uint32_t range) {
    value_ -= offset;
    for (range_ = range; range_ < least_range; range_ <<= 8) {
      shift_in();
    }
  }

  void shift_in() {
    value_ = value_ << 8 | (taken_ < bytes_.size() ? bytes_[taken_] : 0U);
    ++taken_;
  }

  std::span<const std::uint8_t> bytes_;
  std::size_t taken_ = 0;
  std::uint32_t value_ = 0;
  std::uint32_t range_ = 0xffffffff;
};

}  // namespace pokeable::falling_sand::saving
