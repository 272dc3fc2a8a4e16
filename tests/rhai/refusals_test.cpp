#include "tests/rhai/examples.h"

namespace pokeable::rhai {
namespace {

TEST(RhaiRefusals, ASyntaxErrorHasItsLineColumnAndCause) {
  expect_outcomes({
      {"let a = 1\nlet b = 2;",
       "refused:1:10: expected ';' to end the statement, but found the reserved word 'let'"},
      {"fn f() {\n  if true {\n}\n\n",
       "refused:3:2: expected '}' to close the '{' on line 1, but found the end of the script"},
      {"\"é\" + ;", "refused:1:7: expected an expression, but found ';'"},
      {"let s = \"open;\n", "refused:1:9: this string has no closing \" on its line"},
      {"1 /* /* */", "refused:1:3: this comment is never closed with '*/'"},
      {"let s = “a”;", "refused:1:9: “ is a curly quote: use a straight one, \" or '"},
      {"let n = 0; n++;", "refused:1:13: expected ';' to end the statement, but found '++' (write '+= 1')"},
      {"f() = 1", "refused:1:5: only a variable or a part of one can be assigned to"},
  });
}

TEST(RhaiRefusals, WhatIsLeftOutIsRefusedByName) {
  expect_outcomes({
      {"\nimport \"a\" as a;", "refused:2:1: 'import' is not supported"},
      {"export const A = 1;", "refused:1:1: 'export' is not supported"},
      {"fn f() {\n eval(\"1\") }", "refused:2:2: 'eval' is not supported"},
      {"timestamp()", "refused:1:1: 'timestamp' is not supported"},
      {"#{}.to_json()", "failed:1:5: 'to_json' is not supported"},
      {"math::PI", "refused:1:1: modules such as 'math::' are not supported"},
      {"f!()", "refused:1:1: a call in the caller's scope, 'f!()', is not supported"},
      {"fn int.f() {}", "refused:1:4: a method for one type, 'fn type.name()', is not supported"},
      {"fn sleep(n) { n } sleep(3)", "3"},
  });
}

TEST(RhaiLimits, EveryEndlessScriptRunsOutOfOperations) {
  for (const char* script : {"loop {}", "while true { continue; }", "do {} until false", "for i in 0.. {}",
                             "loop { try { loop {} } catch {} }", "loop { try { throw 1; } catch {} }",
                             "fn f(n) { if n > 0 { f(n - 1); f(n - 1); } } f(30)", "[1].map(|v| loop {})",
                             "let a = []; a.pad(1000, 1); a.sort(|l, r| { a.map(|v| v); 0 })"}) {
    expect_outcome_with(script, "over the limit of 100000 operations in one call");
  }
  expect_outcomes({{"let sum = 0; for n in 0..20000 { sum += n; } sum", "199990000"}});
}

TEST(RhaiLimits, CallsGoThirtyTwoLevelsDeep) {
  const std::string countdown = "fn f(n) { if n > 1 { f(n - 1) } else { 7 } }";
  EXPECT_EQ(outcome_of(countdown + "f(32)"), "7");
  for (const std::string& script : std::initializer_list<std::string>{
           countdown + "f(33)", "let f; f = || f.call(); f.call()", "fn f(v) { [v].map(f) } f(1)",
           "fn f() { try { f() } catch {} } f()",
           "let f = Fn(\"abs\"); for i in 0..40 { f = Fn(\"call\").curry(f); } f.call(1)"}) {
    expect_outcome_with(script, "over the limit of 32 call levels");
  }
}

TEST(RhaiLimits, DeepNestingIsRefusedButLongChainsAreNot) {
  for (const char* opener : {"(", "[", "{", "-", "!", "#{a:", "f(", "if true {", "|a| ", "`${", "2 ** ", "a[",
                             "switch 1 { _ => ", "() ?? return ", "if ", "try {"}) {
    const std::string spaced = std::string(opener) + " ";
    expect_outcome_with(repeated(spaced, 10'000), "over the limit of 64 levels of expression depth");
  }
  EXPECT_EQ(outcome_of(repeated("(", 60) + "1" + repeated(")", 60)), "1");
  EXPECT_EQ(outcome_of("0" + repeated(" + 1", 20'000)), "20000");
  EXPECT_EQ(outcome_of("1" + repeated(".abs()", 10'000)), "1");
  EXPECT_EQ(outcome_of(repeated("if false { 1 } else ", 10'000) + "{ 2 }"), "2");
  expect_outcome_with("let a; a" + repeated(".b", 10'000) + " = 1",
                      "over the limit of 63 indexes and properties");
}

TEST(RhaiLimits, AStringHoldsEightKibibytes) {
  EXPECT_EQ(outcome_of("let s = \"\"; s.pad(8192, 'x'); s.len"), "8192");
  for (const char* growth : {"s += s", "s = s + s", "s = `${s}${s}`", "s.replace(\"x\", s)",
                             "s.pad(1 << 62, 'x')", "s = [s, s].to_string()", "s[0..1] = s"}) {
    expect_outcome_with("let s = \"xx\"; loop { " + std::string(growth) + "; }",
                        "over the limit of 8192 bytes");
  }
  expect_outcome_with('"' + repeated("x", 8193) + '"', "refused:1:1: over the limit of 8192 bytes");
}

TEST(RhaiLimits, AnArrayOrMapHoldsAThousandItemsHoweverNested) {
  EXPECT_EQ(outcome_of("let a = []; for n in 0..1024 { a.push(n); } a.len"), "1024");
  EXPECT_EQ(outcome_of("let m = #{a: []}; for n in 0..1023 { m.a.push(n); } m.a.len"), "1023");
  for (const char* growth : {"a.push(1)", "a += a", "a = [a]", "a = [a, a]", "a = #{a: a}", "a[0] = a",
                             "a.pad(1 << 62, 0)", "a.splice(0, 0, a)", "a = Fn(\"f\").curry(a)",
                             "a = a.map(|v| [v])", "a = range(0.0, 1e9, 1.0)", "m[`${m.len()}`] = 1"}) {
    expect_outcome_with("let a = [1]; let m = #{}; loop { " + std::string(growth) + "; }",
                        "over the limit of 1024 items");
  }
  expect_outcome_with("[" + repeated("1,", 1025) + "]", "refused:1:1: over the limit of 1024 items");
}

TEST(RhaiLimits, AHugeScriptOrFunctionIsRefused) {
  EXPECT_EQ(outcome_of(repeated(" ", 256 * 1024 + 1)), "refused: over the limit of 262144 bytes of script");
  expect_outcome_with("fn f() {" + repeated("let a;", 5000) + "}",
                      "over the limit of 4096 values in one function");
}

}  // namespace
}  // namespace pokeable::rhai
