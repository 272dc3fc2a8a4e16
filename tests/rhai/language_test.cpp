#include "tests/rhai/examples.h"

namespace pokeable::rhai {
namespace {

TEST(RhaiLanguage, ReadsEveryKindOfLiteral) {
  expect_outcomes({
      {"", "()"},
      {"[1_000, 0xff, 0o17, 0b101, -9223372036854775808]", "[1000, 255, 15, 5, -9223372036854775808]"},
      {"[1.5, 2., 1e3, 2.5e-7, 0.1 + 0.2]", "[1.5, 2.0, 1000.0, 2.5e-7, 0.30000000000000004]"},
      {R"(['a', '\n', 'é', "\x41\u00e9\t", true, ()])", R"(['a', '\n', 'é', "Aé\t", true, ()])"},
      {R"(#"a "raw" \n"#)", R"("a \"raw\" \\n")"},
      {R"(let n = 2; #{ b: n, "a key": [n, #{}], })", R"(#{"a key": [2, #{}], "b": 2})"},
      {"let n = 2; [1..n, 1..=3]", "[1..2, 1..=3]"},
      {"/* one /* two */ one */ 3 // rest", "3"},
  });
}

TEST(RhaiLanguage, InterpolatesStrings) {
  expect_outcomes({
      {"let n = 3; `${n} and ${n * 1.5}, ${[1, \"a\"]}`", R"("3 and 4.5, [1, \"a\"]")"},
      {"`a${ let n = 2; `b${n}` }c${()}`", R"("ab2c")"},
      {"fn f(n) { `n${n}` } f(1) + f(2)", R"("n1n2")"},
  });
}

TEST(RhaiLanguage, OperatorsHaveRhaisPrecedence) {
  expect_outcomes({
      {"[1 + 2 * 3, 10 - 4 - 3, 2 ** 3 ** 2, 7 / 2, -7 / 2, -7 % 3, 7.0 / 2]", "[7, 3, 512, 3, -3, -1, 3.5]"},
      {"[1 + 1 << 2, 6 & 3, 6 | 3, 6 ^ 3, -8 >> 1]", "[5, 2, 7, 5, -4]"},
      {"let a = 3; [a-1, a - -1, -a, +a, 2 * -a]", "[2, 4, -3, 3, -6]"},
      {"[true || false && false, !true, true ^ true, true & false]", "[true, false, false, false]"},
      {"[1 < 2 == true, 1 == 1.0, 1 == \"1\", 1 != (), 'a' < \"b\", [1] == [1]]",
       "[true, true, false, true, true, true]"},
      {"[2 in [1, 2], 'b' in \"abc\", \"k\" in #{k: 1}, 3 in 0..3, 3 !in 0..3]",
       "[true, true, true, false, true]"},
      {"[() ?? 1, 2 ?? 1, () ?? () ?? 3]", "[1, 2, 3]"},
      {"[\"a\" + 1, 1.5 + \"a\", 'a' + 'b', [1] + [2], #{a: 1} + #{b: 2}]",
       R"(["a1", "1.5a", "ab", [1, 2], #{"a": 1, "b": 2}])"},
      {"let n = 7; n += 3; n -= 1; n *= 4; n /= 2; n %= 10; n **= 2; n <<= 2; n >>= 1; n |= 3; n &= 130; n "
       "^= 1; n",
       "131"},
  });
}

TEST(RhaiLanguage, LogicSkipsWhatCannotMatter) {
  for (int bits = 0; bits < 8; ++bits) {
    const bool a = bits & 1, b = bits & 2, c = bits & 4;
    const std::string start =
        "let n = " + std::to_string(bits) + "; let a = n[0]; let b = n[1]; let c = n[2];";
    const auto check = [&](const std::string& condition, bool truth) {
      EXPECT_EQ(outcome_of(start + condition), truth ? "true" : "false") << condition << bits;
      EXPECT_EQ(outcome_of(start + "if " + condition + " { 1 } else { 0 }"), truth ? "1" : "0") << condition;
      EXPECT_EQ(outcome_of(start + "if !(" + condition + ") { 1 } else { 0 }"), truth ? "0" : "1")
          << condition;
    };
    check("a && b && c", a && b && c);
    check("a || b || c", a || b || c);
    check("a && !b || c", (a && !b) || c);
    check("(a || b) && c", (a || b) && c);
    check("a | b || c", a || b || c);
  }
  expect_outcomes({{"[false && missing(), true || missing(), 1 ?? missing()]", "[false, true, 1]"}});
}

TEST(RhaiLanguage, VariablesHaveBlockScope) {
  expect_outcomes({
      {"let a = 1; { let a = a + 1; a += 5; } a", "1"},
      {"let a = 1; let a = [a]; let b; [a, b]", "[[1], ()]"},
      {"let a = { let b = 2; b * b; }; a", "4"},
      {"{ let a = 1; } a", "failed:1:16: variable not found: a"},
      {"a = 1;", "failed:1:1: variable not found: a"},
  });
}

TEST(RhaiLanguage, ConstantsCannotChange) {
  expect_outcomes({
      {"const A = 1;\nA += 1;", "refused:2:1: 'A' is a constant, and cannot be changed"},
      {"const A = [1]; fn f() { A[0] = 2; }", "refused:1:25: 'A' is a constant, and cannot be changed"},
      {"const A = [[1]]; A[0].push(2)", "failed:1:23: a constant cannot be changed"},
      {"const A = [1]; fn size() { this.len() } A.size()", "1"},
      {"const A = 2; fn f(A) { A + global::A } fn g() { A } [f(1), g()]", "[3, 2]"},
  });
}

TEST(RhaiLanguage, IfAndSwitchAreExpressions) {
  expect_outcomes({
      {"let n = 2; 1 + if n == 1 { 10 } else if n == 2 { 20 } else { 30 }", "21"},
      {"[if false { 1 }]", "[()]"},
      {R"(fn f(v) { switch v { 1 | 2 => "few", 3 if false => "no", 3..10 => { "some" } "x" => "text",
                               [1, 2] => "pair", () => "unit", _ => "other" } }
          [f(2), f(3), f(10), f("x"), f([1, 2]), f(()), f(1.0)])",
       R"(["few", "some", "other", "text", "pair", "unit", "other"])"},
      {"let n = 0; switch 5 { 1 => n = 1, 5 => n = 5 } [n, switch 0 { 1 => 2 }]", "[5, ()]"},
      {"if 1 { }", "failed:1:4: a condition must be true or false, but this one is i64"},
  });
}

TEST(RhaiLanguage, HasEveryLoop) {
  expect_outcomes({
      {"let n = 0; while n < 5 { n += 2; } n", "6"},
      {"let n = 9; do { n += 1; } while n < 5; n", "10"},
      {"let n = 0; do { n += 1; continue; } until n == 3; n", "3"},
      {"let n = 0; let found = loop { n += 1; if n * n > 50 { break n; } }; found", "8"},
      {"let a = []; for n in 0..6 { if n == 1 { continue; } if n == 4 { break; } a.push(n); } a",
       "[0, 2, 3]"},
      {"let a = []; for (c, i) in \"hé!\" { a.push([i, c]); i = 9; } a", "[[0, 'h'], [1, 'é'], [2, '!']]"},
      {"let a = []; for n in range(9, 0, -4) { a += n; } for n in 3..1 { a += n; } a", "[9, 5, 1]"},
      {"let a = []; for x in range(0.0, 1.0, 0.5) { a += x; } a", "[0.0, 0.5]"},
      {"let a = [1, 2]; for n in a { a.push(n); } a", "[1, 2, 1, 2]"},
      {"let n = 0; for i in 9223372036854775806..=9223372036854775807 { n += 1; } n", "2"},
      {"let n = 0; for i in 0..3 { for j in 0..3 { if j > i { break; } n += 1; } } n", "6"},
      {"[7, for i in 0..3 { [8, 9, if i == 1 { break i; } else { continue; }] }, while false {}]",
       "[7, 1, ()]"},
      {"for k in #{a: 1} {}", "failed:1:10: cannot loop over map: use keys() or values()"},
      {"for i in 0..1 { let f = || { break; }; }", "refused:1:30: 'break' is outside any loop"},
  });
}

TEST(RhaiLanguage, FunctionsRecurseAndOverloadByArity) {
  expect_outcomes({
      {"fib(15) + 0; fn fib(n) { if n < 2 { return n; } fib(n - 1) + fib(n - 2) } fib(15)", "610"},
      {"fn f() { 0 } fn f(a) { 1 } fn f(a, b) { return; } [f(), f(1), f(1, 2)]", "[0, 1, ()]"},
      {"fn abs(n) { 42 } abs(-1)", "42"},
      {"fn f() { for i in 0..9 { if i == 2 { return [i]; } } } [1, f()]", "[1, [2]]"},
      {"fn f(a) {} f(1, \"b\")", "failed:1:12: function not found: f(i64, string)"},
      {"fn f(a) {}\nfn f(b) {}", "refused:2:4: there is already a function 'f' with as many parameters"},
  });
}

TEST(RhaiLanguage, ValuesAreCopies) {
  expect_outcomes({
      {"let a = [[1]]; let b = a; b[0][0] = 2; b[0].push(3); [a, b]", "[[[1]], [[2, 3]]]"},
      {"fn f(a) { a.push(2); a } let a = [1]; [f(a), a]", "[[1, 2], [1]]"},
      {"fn f() { let a = [1]; a.push(2); a } [f(), f()]", "[[1, 2], [1, 2]]"},
      {"let a = [1]; a.push(a); a[0] = a; a", "[[1, [1]], [1]]"},
      {"let s = \"ab\"; let t = s; t += t; t[0] = 'é'; [s, t]", R"(["ab", "ébab"])"},
  });
}

TEST(RhaiLanguage, PartsCanBeReadAndChanged) {
  expect_outcomes({
      {"let m = #{a: [1, #{b: 2}]}; m.a[-1].b += 5; m[\"c\"] = m.a.len; m",
       R"(#{"a": [1, #{"b": 7}], "c": 2})"},
      {"let m = #{}; [m.a, m.a?.b.c, m.a?[0], m.a?.push(1).len, m]", "[(), (), (), (), #{}]"},
      {"let m = #{a: [1]}; m?.a?.push(2); m.b?.c = 1; m", R"(#{"a": [1, 2]})"},
      {"let n = 0; n[2] = true; [n, \"hello\"[1..3], \"hello\"[-1]]", R"([4, "el", 'o'])"},
      {"let a = [1];\na[1]", "failed:2:3: index 1 is out of bounds: the array has length 1"},
      {"[1].size", "failed:1:5: array has no property 'size'"},
  });
}

TEST(RhaiLanguage, MethodCallStyleChangesTheReceiver) {
  expect_outcomes({
      {"fn grow(by) { this += by; } let m = #{n: [1]}; m.n[0].grow(2); m.n[0]", "3"},
      {"fn twice() { this * 2 } let a = [1, 2]; [21.twice(), a.len.twice()]", "[42, 4]"},
      {"fn add(a, b) { a += b; a } let n = 1; [n.add(2), n]", "[3, 1]"},
      {"let a = []; push(a, 1); a.push(2); [len(a), a.len(), a.len]", "[2, 2, 2]"},
      {"let o = #{n: 1, up: |by| this.n += by}; o.up(4); o.n", "5"},
      {"fn f() { this } f()", "failed:1:10: 'this' is bound only in a function that is called as a method"},
  });
}

TEST(RhaiLanguage, ClosuresShareWhatTheyCapture) {
  expect_outcomes({
      {"fn f() { let n = 1; let up = || n += 1; up.call(); call(up); n } f()", "3"},
      {"fn counter(n) { || { n += 1; n } } let a = counter(0); let b = counter(9); a.call(); [a.call(), "
       "b.call()]",
       "[2, 10]"},
      {"fn f(a) { |b| |c| a + b + c } f(1).call(20).call(300)", "321"},
      {"let n = 1; let f = || n; let n = 2; f.call()", "1"},
      {"fn f() { let g; g = |n| if n < 2 { 1 } else { n * g.call(n - 1) }; g.call(5) } f()", "120"},
      {"fn add(a, b) { a + b } [Fn(\"add\").curry(1).call(2), add.call(3, 4), Fn(\"abs\").call(-5)]",
       "[3, 7, 5]"},
      {"let n = 1; n.call(|by| this += by, 2); n", "3"},
      {"(|a| a).call()", "failed:1:9: the closure does not take 0 arguments"},
  });
}

TEST(RhaiLanguage, ErrorsCanBeCaught) {
  expect_outcomes({
      {"fn f() { throw [1]; } let got; try { [9, f()]; } catch (e) { got = e; } got", "[1]"},
      {"let got; try { 1 / 0 } catch (e) { got = e; } got",
       R"(#{"line": 1, "message": "division by zero: 1 / 0", "position": 18})"},
      {"let got; try { try { throw 1; } catch { throw; } } catch (e) { got = e; } got", "1"},
      {"let a = [[1]]; try { a[0].push(); } catch {} try { a[0][5] = 1; } catch {} a", "[[1]]"},
      {"for i in 0..2 { try { break; } catch { return 1; } }\nthrow \"late\"", "failed:2:1: late"},
  });
}

TEST(RhaiLanguage, ArithmeticIsChecked) {
  for (const char* script : {"9223372036854775807 + 1", "-9223372036854775807 - 2", "3037000500 * 3037000500",
                             "2 ** 63", "-9223372036854775808 / -1", "abs(-9223372036854775808)",
                             "to_int(1e19)", "{ let n = 9223372036854775807; n += 1; }"}) {
    expect_outcome_with(script, "integer overflow");
  }
  expect_outcomes({
      {"1 % 0", "failed:1:3: division by zero: 1 % 0"},
      {"1.0 / 0", "inf"},
      {"true + 1", "failed:1:6: '+' cannot take bool and i64"},
  });
}

}  // namespace
}  // namespace pokeable::rhai
