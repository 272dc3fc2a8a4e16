// Functions of strings and characters. Positions and lengths count characters.
#include <array>

#include "rhai/library/library.h"
#include "rhai/utf8.h"
#include "rhai/values/comparison.h"
#include "rhai/values/editor.h"
#include "rhai/values/indexing.h"
#include "rhai/values/operators.h"

namespace pokeable::rhai {
namespace {

constexpr std::size_t characters_per_operation = 4;

/// A run of capitals whose small letters lie a fixed distance on.
struct Alphabet {
  char32_t first;
  char32_t last;
  char32_t distance;
};

constexpr auto alphabets = std::to_array<Alphabet>({
    {U'A', U'Z', 32},
    {U'À', U'Ö', 32},
    {U'Ø', U'Þ', 32},
    {U'Α', U'Ρ', 32},
    {U'Σ', U'Ω', 32},
    {U'Ѐ', U'Џ', 80},
    {U'А', U'Я', 32},
});

enum class Case { upper, lower };

char32_t in_case(char32_t letter, Case wanted) {
  for (const Alphabet& alphabet : alphabets) {
    const char32_t capital = wanted == Case::upper ? letter - alphabet.distance : letter;
    if (capital < alphabet.first || capital > alphabet.last) continue;
    return wanted == Case::upper ? capital : capital + alphabet.distance;
  }
  return letter;
}

template <Case Wanted>
Value to_case(const Call& call) {
  if (call[0].is_char()) return Value::of_char(in_case(call[0].as_char(), Wanted));
  call.meter.charge(call.string().size());
  std::string text;
  for (std::size_t offset = 0; offset < call.string().size();) {
    append_character(text, in_case(read_character(call.string(), offset), Wanted));
  }
  return Value::of_string(text);
}

std::size_t length_of(const Call& call) {
  return count_characters(call.string());
}

Value stretch_of_string(const Call& call, Stretch stretch) {
  return Value::of_string(slice_characters(call.string(), stretch.first, stretch.count));
}

Value sub_string(const Call& call) {
  return stretch_of_string(call, stretch_of(call.arguments.subspan(1), length_of(call)));
}

Value truncate(const Call& call) {
  return call.store(stretch_of_string(call, {0, clamped_count(call.integer(1), length_of(call))}));
}

Value trim_ends(const Call& call) {
  call.meter.charge(call.string().size() / characters_per_operation);
  return call.store(Value::of_string(trim(call.string())));
}

Value get(const Call& call) {
  return exact_index(call.integer(1), length_of(call)) ? read_part(call.meter, call[0], call[1]) : Value();
}

Value set(const Call& call) {
  if (exact_index(call.integer(1), length_of(call))) write_part(call.meter, call[0], call[1], call[2]);
  return {};
}

template <Operator Op>
Value apply_in_place(const Call& call) {
  apply_compound(call.meter, Op, call[0], call[1]);
  return {};
}

Value pop(const Call& call) {
  const std::size_t length = length_of(call);
  const std::size_t count = clamped_count(call.has(1) ? call.integer(1) : 1, length);
  Value end = stretch_of_string(call, {length - count, count});
  call.store(stretch_of_string(call, {0, length - count}));
  if (call.has(1)) return end;
  return count == 0 ? Value() : read_part(call.meter, end, Value::of_int(0));
}

Value pad(const Call& call) {
  const std::string filling = text_of(call[2]);
  const auto filling_length = static_cast<std::int64_t>(count_characters(filling));
  Editor editor(call.meter, call[0]);
  for (auto length = static_cast<std::int64_t>(length_of(call));
       length < call.integer(1) && filling_length > 0 && call.meter.charge(1); length += filling_length) {
    editor.append_text(slice_characters(filling, 0, clamped_count(call.integer(1) - length, filling_length)));
  }
  return {};
}

Value index_of(const Call& call) {
  const std::string_view text = call.string();
  const std::string part = text_of(call[1]);
  if (!charge_for_search(call.meter, text, part)) return {};
  const std::size_t first = call.has(2) ? clamped_index(call.integer(2), length_of(call)) : 0;
  const std::size_t found = text.find(part, offset_of_character(text, first));
  return found == text.npos ? Value::of_int(-1) : of_size(count_characters(text.substr(0, found)));
}

enum class From { start, end };

/// At most `most` pieces, of which the last is all that is left. An empty separator lies between any two
/// characters, and at both ends.
std::vector<std::string_view> pieces_of(Meter& meter, std::string_view text, std::string_view separator,
                                        std::int64_t most, From from) {
  std::vector<std::string_view> pieces;
  if (!charge_for_search(meter, text, separator)) return pieces;
  while (std::ssize(pieces) + 1 < most && meter.charge(1)) {
    std::size_t found = from == From::start ? text.find(separator) : text.rfind(separator);
    if (separator.empty() && !pieces.empty()) {
      if (text.empty()) break;
      do {
        found = from == From::start ? found + 1 : found - 1;
      } while (found < text.size() && is_continuation_byte(text[found]));
    }
    if (found == text.npos) break;
    const std::string_view before = text.substr(0, found);
    const std::string_view after = text.substr(found + separator.size());
    pieces.push_back(from == From::start ? before : after);
    text = from == From::start ? after : before;
  }
  pieces.push_back(text);
  return pieces;
}

template <From Side>
Value split(const Call& call) {
  const std::int64_t most = call.has(2) ? call.integer(2) : INT64_MAX;
  std::vector<Value> pieces;
  for (const std::string_view piece : pieces_of(call.meter, call.string(), text_of(call[1]), most, Side)) {
    pieces.push_back(Value::of_string(piece));
  }
  return Value::of_array(std::move(pieces));
}

Value split_at(const Call& call) {
  const std::size_t length = length_of(call);
  const std::size_t cut = clamped_index(call.integer(1), length);
  return Value::of_array({stretch_of_string(call, {0, cut}), stretch_of_string(call, {cut, length - cut})});
}

Value split_words(const Call& call) {
  std::vector<Value> words;
  const std::string_view text = call.string();
  call.meter.charge(text.size() / characters_per_operation);
  for (std::size_t start = 0, offset = 0; start < text.size();) {
    const std::size_t end = offset;
    if (end < text.size() && !is_white_space(read_character(text, offset))) continue;
    if (end > start) words.push_back(Value::of_string(text.substr(start, end - start)));
    start = offset;
  }
  return Value::of_array(std::move(words));
}

Value replace(const Call& call) {
  const std::string replacement = text_of(call[2]);
  std::string text;
  std::string_view joint;
  for (const std::string_view piece :
       pieces_of(call.meter, call.string(), text_of(call[1]), INT64_MAX, From::start)) {
    text.append(std::exchange(joint, replacement)).append(piece);
    if (!call.meter.check_size({.string_bytes = text.size()})) return {};
  }
  return call.store(Value::of_string(text));
}

Value to_chars(const Call& call) {
  call.meter.charge(call.string().size() / characters_per_operation);
  std::vector<Value> characters;
  for (std::size_t offset = 0; offset < call.string().size();) {
    characters.push_back(Value::of_char(read_character(call.string(), offset)));
  }
  return Value::of_array(std::move(characters));
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"len", "s", [](const Call& call) { return of_size(length_of(call)); }},
    {"bytes", "s", [](const Call& call) { return of_size(call.string().size()); }},
    {"is_empty", "s", [](const Call& call) { return Value::of_bool(call.string().empty()); }},
    {"starts_with", "st",
     [](const Call& call) { return Value::of_bool(call.string().starts_with(text_of(call[1]))); }},
    {"ends_with", "st",
     [](const Call& call) { return Value::of_bool(call.string().ends_with(text_of(call[1]))); }},
    {"index_of", "st", index_of},
    {"index_of", "sti", index_of},
    {"get", "si", get},
    {"sub_string", "si", sub_string},
    {"sub_string", "sii", sub_string},
    {"sub_string", "sr", sub_string},
    {"to_upper", "t", to_case<Case::upper>},
    {"to_lower", "t", to_case<Case::lower>},

    // `chars` is only for looping over, and a string will do for that.
    {"chars", "s", [](const Call& call) { return call[0]; }},
    {"chars", "si", sub_string},
    {"chars", "sii", sub_string},
    {"chars", "sr", sub_string},
    {"to_chars", "s", to_chars},
    {"split", "s", split_words},
    {"split", "si", split_at},
    {"split", "st", split<From::start>},
    {"split", "sti", split<From::start>},
    {"split_rev", "st", split<From::end>},
    {"split_rev", "sti", split<From::end>},

    {"set", "&sic", set},
    {"append", "&s?", apply_in_place<Operator::add>},
    {"remove", "&st", apply_in_place<Operator::subtract>},
    {"replace", "&stt", replace},
    {"pad", "&sit", pad},
    {"pop", "&s", pop},
    {"pop", "&si", pop},
    {"clear", "&s", [](const Call& call) { return call.store(Value::of_string("")); }},
    {"truncate", "&si", truncate},
    {"trim", "&s", trim_ends},
    {"crop", "&si", [](const Call& call) { return call.store(sub_string(call)); }},
    {"crop", "&sii", [](const Call& call) { return call.store(sub_string(call)); }},
    {"crop", "&sr", [](const Call& call) { return call.store(sub_string(call)); }},
    {"make_upper", "&t", [](const Call& call) { return call.store(to_case<Case::upper>(call)); }},
    {"make_lower", "&t", [](const Call& call) { return call.store(to_case<Case::lower>(call)); }},
});

}  // namespace

std::span<const BuiltIn> string_functions() {
  return functions;
}

}  // namespace pokeable::rhai
