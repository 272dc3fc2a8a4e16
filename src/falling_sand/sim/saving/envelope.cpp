#include "falling_sand/sim/saving/envelope.h"

#include <algorithm>
#include <array>

#include "falling_sand/sim/saving/world_file.h"

namespace pokeable::falling_sand::saving {
namespace {

/// Whatever drops the top bit of a byte, changes line endings or stops at Control-Z spoils it.
constexpr std::array<std::uint8_t, 9> signature{0x89, 'S', 'A', 'N', 'D', '\r', '\n', 0x1a, '\n'};
constexpr std::size_t tag_bytes = 4;

constexpr auto checksum_table = [] {
  constexpr std::uint32_t polynomial = 0xedb88320;
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t remainder = byte;
    for (int bit = 0; bit < 8; ++bit) {
      remainder = remainder >> 1 ^ ((remainder & 1U) != 0 ? polynomial : 0);
    }
    table[byte] = remainder;
  }
  return table;
}();

/// Whether the name is near the start, after whatever became of the first byte, and a Control-Z is soon
/// after.
bool has_spoilt_signature(BufferView file) {
  const BufferView start = file.first(std::min<std::size_t>(file.size(), 16));
  const auto name = std::ranges::search(start, BufferView(signature).subspan(1, 4));
  return !name.empty() && std::find(name.end(), start.end(), 0x1a) != start.end();
}

std::string check_signature(BufferView file) {
  if (file.empty()) return "This file is empty, so it is not a Falling Sand world.";
  const std::size_t length = std::min(file.size(), signature.size());
  if (std::ranges::equal(file.first(length), BufferView(signature).first(length))) return {};
  if (has_spoilt_signature(file)) return corruption("it seems to have been copied or saved as text");
  return "This file is not a Falling Sand world.";
}

std::string check_header(BufferView file) {
  if (file.size() < header_bytes) return "This world file is truncated: it ends within its header.";
  std::uint32_t version = 0;
  std::uint32_t body_bytes = 0;
  std::uint32_t body_checksum = 0;
  std::uint32_t header_checksum = 0;
  RecordReader(file.subspan(signature.size())).fields(version, body_bytes, body_checksum, header_checksum);

  const bool is_intact = checksum_of(file.first(header_bytes - sizeof header_checksum)) == header_checksum;
  if (version > format_version) {
    return "This world file is from a newer version of Falling Sand" +
           std::string(is_intact ? "" : ", or is corrupt") + ": it has format " + std::to_string(version) +
           ", and this one reads up to " + std::to_string(format_version) + ".";
  }
  if (!is_intact || version == 0) return corruption("its header is damaged");
  if (body_bytes > most_world_file_bytes - header_bytes) {
    return "This world file is too large: the limit is " + std::to_string(most_world_file_bytes >> 20) +
           " MiB.";
  }
  const std::size_t whole = header_bytes + body_bytes;
  if (file.size() < whole) {
    return "This world file is truncated: it has " + std::to_string(file.size()) + " of its " +
           std::to_string(whole) + " bytes.";
  }
  if (file.size() > whole) return corruption("there is more after its end");
  if (checksum_of(file.subspan(header_bytes)) != body_checksum) return corruption("its checksum is wrong");
  return {};
}

bool is_letter(char character) {
  return (character >= 'A' && character <= 'Z') || (character >= 'a' && character <= 'z');
}

}  // namespace

Buffer seal(std::span<const Section> sections, std::uint32_t version) {
  RecordWriter body;
  for (const auto& [tag, content] : sections) {
    body.append(Buffer(tag.begin(), tag.end()));
    body.count(content.size());
    body.append(content);
  }
  RecordWriter file;
  file.append(signature);
  file.fields(version, static_cast<std::uint32_t>(body.bytes().size()), checksum_of(body.bytes()));
  file.field(checksum_of(file.bytes()));
  file.append(body.bytes());
  return std::move(file).finish();
}

Unsealing unseal(BufferView file) {
  std::string error = check_signature(file);
  if (error.empty()) error = check_header(file);
  if (!error.empty()) return {.error = error};

  std::vector<Section> sections;
  for (RecordReader body(file.subspan(header_bytes)); !body.is_finished();) {
    const BufferView letters = body.take(tag_bytes);
    const std::string tag(letters.begin(), letters.end());
    const BufferView content = body.take(body.count(most_world_file_bytes));
    const bool is_repeated = std::ranges::find(sections, tag, &Section::tag) != sections.end();
    if (body.has_failed() || !std::ranges::all_of(tag, is_letter) || is_repeated ||
        sections.size() == most_sections) {
      return {.error = corruption("its sections are out of shape")};
    }
    sections.push_back({tag, Buffer(content.begin(), content.end())});
  }
  return {.sections = std::move(sections)};
}

std::uint32_t checksum_of(BufferView bytes) {
  std::uint32_t remainder = 0xffffffff;
  for (const std::uint8_t byte : bytes) {
    remainder = remainder >> 8 ^ checksum_table[(remainder ^ byte) & 0xffU];
  }
  return ~remainder;
}

std::string corruption(std::string_view reason) {
  return "This world file is corrupt: " + std::string(reason) + ".";
}

}  // namespace pokeable::falling_sand::saving
