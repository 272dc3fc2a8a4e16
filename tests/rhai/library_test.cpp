#include <cmath>

#include "rhai/values/float_maths.h"
#include "tests/rhai/examples.h"

namespace pokeable::rhai {
namespace {

TEST(RhaiLibrary, NamesTypesAndMakesText) {
  expect_outcomes({
      {"[1, 1.0, true, 'a', \"a\", [], #{}, (), 0..1, || 1].map(|v| type_of(v))",
       R"-(["i64", "f64", "bool", "char", "string", "array", "map", "()", "range", "Fn"])-"},
      {"[1.0.to_string(), \"a\".to_debug(), 255.to_hex(), 8.to_octal(), 5.to_binary()]",
       R"(["1.0", "\"a\"", "ff", "10", "101"])"},
      {"let r = 2..=5; [r.start, r.end, r.is_inclusive, r.is_exclusive, r.contains(5), (1..1).is_empty]",
       "[2, 5, true, false, true, true]"},
      {"let a = [1]; [a.take(), a, Fn(\"f\").name, (|| 1).is_anonymous]", R"([[1], (), "f", true])"},
  });
}

TEST(RhaiLibrary, HasTheNumberFunctions) {
  expect_outcomes({
      {"[abs(-2), abs(-2.5), sign(-3), sign(0.0), min(1, 2), max(1, 2), min(1, 2.5), max(\"a\", \"b\")]",
       R"([2, 2.5, -1, 0, 1, 2, 1.0, "b"])"},
      {"let x = -2.5; [x.floor(), x.ceiling(), x.round(), x.int(), x.fraction(), x.to_int(), 3.to_float()]",
       "[-3.0, -2.0, -3.0, -2.0, -0.5, -2, 3.0]"},
      {"[3.is_odd, 3.is_even, 0.is_zero, (0.0 / 0.0).is_nan, 1.0.is_finite, 1.0.is_infinite, 'a'.to_int()]",
       "[true, false, true, true, true, false, 97]"},
      {"[sqrt(9.0), log(1000.0), log(8.0, 2.0), hypot(3.0, 4.0), PI().to_degrees(), ln(E()), 2.0 ** 10]",
       "[3.0, 3.0, 3.0, 5.0, 180.0, 1.0, 1024.0]"},
      {"[parse_int(\" +42 \"), parse_int(\"-ff\", 16), parse_float(\"1e-2\")]", "[42, -255, 0.01]"},
      {"let n = 1; n.set_bit(3, true); [n, n.get_bit(1)]", "[9, false]"},
      {"parse_int(\"4x\")", "failed:1:1: '4x' is not an integer"},
      {"parse_float(\"\")", "failed:1:1: '' is not a number"},
  });
}

TEST(RhaiLibrary, ItsMathsAgreesWithTheSystems) {
  struct Pair {
    double (*ours)(double);
    double (*theirs)(double);
  };
  const std::initializer_list<Pair> pairs{
      {maths::sin, std::sin},     {maths::cos, std::cos},     {maths::tan, std::tan},
      {maths::asin, std::asin},   {maths::acos, std::acos},   {maths::atan, std::atan},
      {maths::sinh, std::sinh},   {maths::cosh, std::cosh},   {maths::tanh, std::tanh},
      {maths::asinh, std::asinh}, {maths::acosh, std::acosh}, {maths::atanh, std::atanh},
      {maths::exp, std::exp},     {maths::ln, std::log},      {maths::log10, std::log10}};
  const auto expect_close = [](double ours, double theirs) {
    if (std::isnan(theirs)) return std::isnan(ours);
    return std::abs(ours - theirs) <= 1e-14 * std::abs(theirs);
  };
  for (double size = 1e-9; size < 500.0; size *= 1.13) {
    for (const double x : {size, -size}) {
      for (const Pair& pair : pairs) {
        EXPECT_PRED2(expect_close, pair.ours(x), pair.theirs(x)) << x << " in " << &pair - pairs.begin();
      }
      EXPECT_PRED2(expect_close, maths::atan2(x, -0.7), std::atan2(x, -0.7));
      EXPECT_PRED2(expect_close, maths::power(x, 1.3), std::pow(x, 1.3));
    }
  }
}

TEST(RhaiLibrary, StringFunctionsCountCharacters) {
  expect_outcomes({
      {R"(let s = "héllo"; [s.len, s.bytes, s.is_empty, s.index_of('l'), s.index_of("l", 3), s.index_of("z")])",
       "[5, 6, false, 2, 3, -1]"},
      {R"(let s = "héllo"; [s.sub_string(1, 2), s.sub_string(-2), s.sub_string(3..99), s.get(1), s.get(9)])",
       R"(["él", "lo", "lo", 'é', ()])"},
      {R"(let s = "Été Ωя"; [s.to_upper(), s.to_lower(), 'a'.to_upper(), s.starts_with("É"), s.ends_with("x")])",
       R"(["ÉTÉ ΩЯ", "été ωя", 'A', true, false])"},
      {R"(let s = "a,b,,c"; [s.split(","), s.split(',', 2), s.split_rev(",", 2), s.split(1)])",
       R"([["a", "b", "", "c"], ["a", "b,,c"], ["c", "a,b,"], ["a", ",b,,c"]])"},
      {R"([" a  b\n".split(), "aé".split(""), "aé".to_chars()])",
       R"([["a", "b"], ["", "a", "é", ""], ['a', 'é']])"},
      {R"(let a = []; for c in "abc".chars(1) { a += c; } a)", "['b', 'c']"},
  });
}

TEST(RhaiLibrary, StringFunctionsChangeTheirString) {
  expect_outcomes({
      {R"(let s = "  a b \t"; [s.trim(), s])", R"([(), "a b"])"},
      {R"(let s = "banana"; s.replace("an", "é"); s.remove('b'); s.append(1); s.set(0, 'x'); s)",
       R"("xéa1")"},
      {R"(let s = "ab"; s.pad(7, "xyz"); s.make_upper(); s)", R"("ABXYZXY")"},
      {R"(let s = "abcdé"; [s.pop(), s.pop(2), s, "".pop()])", R"(['é', "cd", "ab", ()])"},
      {R"(let s = "abcdef"; s.truncate(5); s.crop(1..4); let t = s; t.clear(); [s, t])", R"(["bcd", ""])"},
  });
}

TEST(RhaiLibrary, HasTheArrayFunctions) {
  expect_outcomes({
      {"let a = [1]; a.push([2]); a.append([3, 4]); a.insert(1, 9); a.insert(99, 5); a",
       "[1, 9, [2], 3, 4, 5]"},
      {"let a = [1, 2, 3, 4]; [a.pop(), a.shift(), a.remove(-1), a.remove(5), a, [].pop()]",
       "[4, 1, 3, (), [2], ()]"},
      {"let a = [1, 2]; a.set(0, 7); a.set(5, 7); a.pad(4, 0); a.reverse(); [a, a.get(-1), a.get(4)]",
       "[[0, 0, 2, 7], 7, ()]"},
      {"let a = [1, 2, 3, 4, 5]; a.truncate(4); a.chop(3); [a, a.extract(1), a.extract(0, 1), "
       "a.extract(1..=1)]",
       "[[2, 3, 4], [3, 4], [2], [3]]"},
      {"let a = [1, 2, 3, 4, 5, 6]; [a.split(5), a.drain(0, 1), a.retain(0..3), a]",
       "[[6], [1], [5], [2, 3, 4]]"},
      {"let a = [1, 2, 3]; a.splice(1, 1, [8, 9]); let b = a; b.clear(); [a, b.is_empty]",
       "[[1, 8, 9, 3], true]"},
      {"let a = [3, 1, 3, 2]; [a.contains(2), a.index_of(3), a.index_of(3, 1), a.index_of(7)]",
       "[true, 0, 2, -1]"},
      {"let a = [3, 1, 3, 2, 5]; a.sort(); a.dedup(); a", "[1, 2, 3, 5]"},
      {"[1, \"a\"].sort()", "failed:1:10: 'sort' needs a function to order i64 and string"},
  });
}

TEST(RhaiLibrary, ArrayFunctionsCallBack) {
  expect_outcomes({
      {"fn neg(v) { -v } let a = [1, 2]; [a.map(|v| v * 2), a.map(|v, i| v + i), a.map(|| this + 5), "
       "a.map(neg)]",
       "[[2, 4], [1, 3], [6, 7], [-1, -2]]"},
      {"[-1, 2].map(Fn(\"abs\"))", "[1, 2]"},
      {"let a = [1, 2, 3]; [a.filter(|v| v != 2), a.some(|v| v > 2), a.all(|v| v > 2), a.index_of(|v| v > "
       "1)]",
       "[[1, 3], true, false, 1]"},
      {"let a = [1, 2, 3]; [a.find(|v| v > 1), a.find(|v| v > 3), a.find_map(|v| if v > 2 { -v })]",
       "[2, (), -3]"},
      {"let a = [1, 2]; [a.reduce(|sum, v| sum + v, 10), a.reduce_rev(|sum, v, i| `${sum}${v}${i}`)]",
       R"([13, "2110"])"},
      {"let a = [1, 2]; a.for_each(|i| this *= 10 + i); [a, a.zip([1, 2, 3], |l, r| l + r)]",
       "[[10, 22], [11, 24]]"},
      {"let a = [1, 2, 3, 4]; [a.drain(|v| v == 1), a.retain(|v| v < 4), a]", "[[1], [4], [2, 3]]"},
      {"let a = [21, 12, 23, 11]; a.sort(|l, r| r / 10 - l / 10); a", "[21, 23, 12, 11]"},
      {"let a = [1, 2, 3]; a.sort(|l, r| 1); a.len", "3"},
      {"let a = [1, 2]; a.retain(|v| v < a.len); a", "[1]"},
      {"[1].map(|v|\nv / 0)", "failed:2:3: division by zero: 1 / 0"},
  });
}

TEST(RhaiLibrary, HasTheMapFunctions) {
  expect_outcomes({
      {"let m = #{b: 2, a: 1}; [m.len(), m.is_empty(), m.keys(), m.values(), m.get(\"c\"), "
       "m.contains(\"a\")]",
       R"([2, false, ["a", "b"], [1, 2], (), true])"},
      {"let m = #{a: 1}; m.set(\"b\", 2); m.mixin(#{a: 3}); m.fill_with(#{a: 4, c: 5}); [m.remove(\"b\"), m]",
       R"([2, #{"a": 3, "c": 5}])"},
      {"let m = #{a: 1}; m.clear(); m", "#{}"},
  });
}

}  // namespace
}  // namespace pokeable::rhai
