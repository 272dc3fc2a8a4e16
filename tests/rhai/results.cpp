// Prints what scripts work out where platforms are apt to differ, for comparing builds.
#include <cstdio>

#include "tests/rhai/outcome.h"

namespace pokeable::rhai {
namespace {

void print_outcome(const std::string& script) {
  std::printf("%s\n", outcome_of(script).c_str());
}

void print_results() {
  for (const char* formula :
       {"sin(x)",  "cos(x)",  "tan(x)",   "asin(x)",  "acos(x)",  "atan(x)",      "atan(x, -2.0)",
        "sinh(x)", "tanh(x)", "asinh(x)", "acosh(x)", "atanh(x)", "exp(x)",       "ln(x)",
        "log(x)",  "sqrt(x)", "x ** 1.7", "x % 0.3",  "round(x)", "hypot(x, 3.0)"}) {
    print_outcome("[0.0, 5e-324, 1e-9, -0.3, 0.5, 2.5, -77.7, 1e9, 1e300].map(|x| " + std::string(formula) +
                  ")");
  }
  // Sizes have 32 bits in wasm.
  print_outcome(R"(let n = 1 << 32; let a = [1, 2, 3]; let s = "abc";
      [a.get(n), a.extract(1, n), a.extract(-n), a.extract(n..n + 1), s.sub_string(n + 1), s.split("b", n)])");
  print_outcome("let a = []; for n in 0..99 { a += n * 37 % 101; } a.sort(|l, r| (l + 2 * r) % 3 - 1); a");
  // The deepest values and calls must fit wasm's stack.
  print_outcome(R"(let a = []; for n in 0..1020 { a = [a]; }
      fn f(n) { if n > 0 { [n - 1].map(f)[0] } else { [a == a, a.to_string().len] } } f(31))");
  print_outcome("let m = #{}; for n in 0..61 { m = #{a: m}; } fn f(n, m) { if n > 0 { m" +
                repeated(".a", 60) + ".call(|| this.n = f(n - 1, global::m)); } n } f(15, m)");
  print_outcome(repeated("[|| ", 31) + "1" + repeated("]", 31));
  print_outcome(repeated("1 || 2 && 3 == 4 in 5 < 6 ?? 7 .. 8 + 9 * (", 62) + "1" + repeated(")", 62));
}

}  // namespace
}  // namespace pokeable::rhai

int main() {
  pokeable::rhai::print_results();
}
