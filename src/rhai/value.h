// A script's values. Each is 16 bytes: a number in place, or a counted reference to an object.
//
// An object is copied before it is changed if anything else refers to it. So values behave as copies, and
// can never form a cycle. Counts are not atomic: a value stays on one thread.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pokeable::rhai {

/// Everything that a value holds, however deeply. Objects keep theirs up to date, so limits are cheap to
/// check.
struct Weight {
  std::size_t items = 0;
  std::size_t string_bytes = 0;
  std::size_t key_bytes = 0;

  Weight& operator+=(const Weight& other);
  Weight& operator-=(const Weight& other);
};

struct Object {
  std::size_t references = 1;
  Weight weight;
};

struct MapEntry;
struct Range;
struct FunctionPointer;

/// Each `as_` reader may be used only on its own kind.
class Value {
 public:
  /// The kinds from `string` on refer to an object.
  enum class Kind : std::uint8_t {
    unit,
    boolean,
    integer,
    floating,
    character,
    string,
    array,
    map,
    range,
    function
  };

  Value() = default;
  Value(const Value& other) : bits_(other.bits_), kind_(other.kind_) { retain(); }
  Value(Value&& other) noexcept : bits_(other.bits_), kind_(std::exchange(other.kind_, Kind::unit)) {}
  Value& operator=(const Value& other) {
    other.retain();
    replace(other.kind_, other.bits_);
    return *this;
  }
  Value& operator=(Value&& other) noexcept {
    replace(std::exchange(other.kind_, Kind::unit), other.bits_);
    return *this;
  }
  ~Value() { release(); }

  static Value of_bool(bool truth) { return {Kind::boolean, truth}; }
  static Value of_int(std::int64_t number) { return {Kind::integer, static_cast<std::uint64_t>(number)}; }
  static Value of_float(double number) { return {Kind::floating, std::bit_cast<std::uint64_t>(number)}; }
  static Value of_char(char32_t character) { return {Kind::character, character}; }
  /// `text` must be UTF-8.
  static Value of_string(std::string_view text);
  static Value of_array(std::vector<Value> items);
  /// `entries` must be sorted by key, with no key twice.
  static Value of_map(std::vector<MapEntry> entries);
  static Value of_range(const Range& range);
  static Value of_function(FunctionPointer function);

  Kind kind() const { return kind_; }
  bool is_unit() const { return kind_ == Kind::unit; }
  bool is_bool() const { return kind_ == Kind::boolean; }
  bool is_int() const { return kind_ == Kind::integer; }
  bool is_float() const { return kind_ == Kind::floating; }
  bool is_number() const { return is_int() || is_float(); }
  bool is_char() const { return kind_ == Kind::character; }
  bool is_string() const { return kind_ == Kind::string; }
  bool is_array() const { return kind_ == Kind::array; }
  bool is_map() const { return kind_ == Kind::map; }
  bool is_range() const { return kind_ == Kind::range; }
  bool is_function() const { return kind_ == Kind::function; }
  bool is_object() const { return kind_ >= Kind::string; }

  bool as_bool() const { return bits_ != 0; }
  std::int64_t as_int() const { return static_cast<std::int64_t>(bits_); }
  double as_float() const { return std::bit_cast<double>(bits_); }
  /// An integer or a float, as a float.
  double as_number() const { return is_int() ? static_cast<double>(as_int()) : as_float(); }
  char32_t as_char() const { return static_cast<char32_t>(bits_); }
  std::string_view as_string() const { return contents<std::string>(); }
  std::span<const Value> as_array() const { return contents<std::vector<Value>>(); }
  /// Sorted by key.
  std::span<const MapEntry> as_map() const;
  const Range& as_range() const;
  const FunctionPointer& as_function() const;

  /// A map's value under `key`. Null if it has none, or if this is not a map.
  const Value* find(std::string_view key) const;
  /// What `type_of` gives.
  std::string_view type_name() const;

  Weight weight() const { return is_object() ? object()->weight : Weight{}; }
  /// Whether the two are the same plain value or the very same object.
  bool is_identical_to(const Value& other) const {
    return kind_ == other.kind_ && (is_unit() || bits_ == other.bits_);
  }

 private:
  friend class Editor;

  template <typename Contents>
  struct Holder : Object {
    Contents contents;
  };

  Value(Kind kind, std::uint64_t bits) : bits_(bits), kind_(kind) {}
  template <typename Contents>
  static Value hold(Kind kind, Contents contents, const Weight& weight);

  Object* object() const { return std::bit_cast<Object*>(static_cast<std::uintptr_t>(bits_)); }
  template <typename Contents>
  Contents& contents() const {
    return static_cast<Holder<Contents>*>(object())->contents;
  }

  void retain() const {
    if (is_object()) ++object()->references;
  }
  void release() {
    if (is_object()) drop(kind_, object());
  }
  void replace(Kind kind, std::uint64_t bits) {
    release();
    kind_ = kind;
    bits_ = bits;
  }
  static void drop(Kind kind, Object* object);

  std::uint64_t bits_ = 0;
  Kind kind_ = Kind::unit;
};

struct MapEntry {
  std::string key;
  Value value;
};

struct Range {
  std::int64_t from = 0;
  std::int64_t to = 0;
  bool is_inclusive = false;
  /// Never 0.
  std::int64_t step = 1;

  /// The number at that place in it, counting from 0, or nothing past its end.
  std::optional<std::int64_t> item(std::int64_t index) const;

  bool operator==(const Range& other) const = default;
};

struct FunctionPointer {
  std::string name;
  /// A closure's place among the program's functions, or -1 for a function that is found by its name.
  int closure = -1;
  /// The first arguments of every call: the cells that a closure captured, and then whatever was curried.
  std::vector<Value> bound;
};

/// What `print` shows: `1.0`, `text`, `[1, "a"]`, `#{"a": 1}`, and nothing for `()`.
std::string to_text(const Value& value);

}  // namespace pokeable::rhai
