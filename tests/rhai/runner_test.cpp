#include <array>
#include <vector>

#include "rhai/source_text.h"
#include "tests/rhai/examples.h"

namespace pokeable::rhai {
namespace {

Value exclaim(void* calls, const Value* arguments) {
  ++*static_cast<int*>(calls);
  return Value::of_string(std::string(arguments[0].as_string()) + "!");
}

constexpr std::array host{HostFunction{"abs", "s", exclaim}, HostFunction{"steady", "s", exclaim, true}};

struct Script {
  explicit Script(std::string_view source) : program(compile(source, host).program), runner(program) {
    runner.set_context(&host_calls);
    EXPECT_TRUE(runner.run_top_level());
  }

  std::string call(std::string_view name, const std::vector<Value>& arguments = {}) {
    const FunctionId function = program->find_function(name, static_cast<int>(arguments.size())).value();
    return runner.call(function, arguments) ? to_text(runner.result()) : describe(runner.error(), "failed");
  }

  std::shared_ptr<const Program> program;
  Runner runner;
  int host_calls = 0;
};

std::optional<std::string> decoded(std::string_view bytes) {
  return decode_source({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

TEST(RhaiRunner, AHostFunctionGetsOnlyTheTypesItAsksFor) {
  Script script(R"(fn f() { [abs("a"), "b".abs(), Fn("abs").call("c"), abs(-1)] } fn g() { abs([]) })");
  EXPECT_EQ(script.call("f"), R"(["a!", "b!", "c!", 1])");
  EXPECT_EQ(script.call("g"), "failed:1:73: function not found: abs(array)");
  EXPECT_EQ(script.host_calls, 3);
}

TEST(RhaiRunner, ASteadyHostFunctionIsAskedOnceUntilTheTopLevelRunsAgain) {
  Script script(R"(fn f(name) { [steady("a"), steady(name)] })");
  EXPECT_EQ(script.call("f", {Value::of_string("b")}), R"(["a!", "b!"])");
  EXPECT_EQ(script.call("f", {Value::of_string("c")}), R"(["a!", "c!"])");
  EXPECT_EQ(script.host_calls, 3);
  ASSERT_TRUE(script.runner.run_top_level());
  script.call("f", {Value::of_string("b")});
  EXPECT_EQ(script.host_calls, 5);
}

TEST(RhaiRunner, NothingOutlastsACall) {
  Script script(R"(
      fn counter(n) { || { n += 1; n } }
      let seen = [0];
      let next = counter(0);
      fn f(n) { seen.push(10 / n); [seen, next.call()] })");
  EXPECT_EQ(script.call("f", {Value::of_int(1)}), "[[0, 10], 1]");
  EXPECT_EQ(script.call("f", {Value::of_int(0)}), "failed:5:30: division by zero: 10 / 0");
  EXPECT_EQ(script.call("f", {Value::of_int(2)}), "[[0, 5], 1]");
  ASSERT_TRUE(script.runner.run_top_level());
  EXPECT_EQ(script.call("f", {Value::of_int(2)}), "[[0, 5], 1]");
}

TEST(RhaiRunner, AClosureFromAnEarlierCallIsRefused) {
  Script script("fn make(n) { || n } fn run(f) { f.call() }");
  script.call("make", {Value::of_int(1)});
  EXPECT_TRUE(script.call("run", {script.runner.result()}).starts_with("failed:1:35: the closure"));
}

TEST(RhaiRunner, EachCallHasItsOwnOperations) {
  Script script("fn spin() { loop {} } fn count(n) { for i in 0..n {} }");
  EXPECT_TRUE(script.call("spin").ends_with("operations in one call"));
  EXPECT_EQ(script.runner.operations(), 100'000U);
  script.call("count", {Value::of_int(0)});
  const std::uint64_t overhead = script.runner.operations();
  EXPECT_EQ(script.call("count", {Value::of_int(1000)}), "");
  EXPECT_EQ(script.runner.operations(), overhead + 1000);
}

TEST(RhaiRunner, ChangingAPartDoesNotCopyTheWhole) {
  Script script("fn fill(n) { let m = #{a: [[]]}; for i in 0..n { m.a[0].push(i); m.a[0][i] += 1; } }");
  std::vector<std::uint64_t> costs;
  for (const int count : {100, 500, 900}) {
    EXPECT_EQ(script.call("fill", {Value::of_int(count)}), "");
    costs.push_back(script.runner.operations());
  }
  EXPECT_EQ(costs[2] - costs[1], costs[1] - costs[0]);
}

TEST(RhaiRunner, FindsOnlyPublicFunctionsOfTheRightArity) {
  const Script script("fn f(a) {} private fn g() {}");
  EXPECT_TRUE(script.program->find_function("f", 1));
  EXPECT_FALSE(script.program->find_function("f", 2));
  EXPECT_FALSE(script.program->find_function("g", 0));
}

TEST(RhaiRunner, PrintsToItsListener) {
  Script script(R"(fn f() { print("a"); debug("a"); print([1.0]); })");
  std::vector<std::string> lines;
  script.runner.on_print([&](std::string_view line) { lines.emplace_back(line); });
  script.call("f");
  EXPECT_EQ(lines, (std::vector<std::string>{"a", "\"a\"", "[1.0]"}));
}

TEST(RhaiSource, EveryWayOfSavingGivesTheSameText) {
  using std::string_view_literals::operator""sv;
  for (const std::string_view saved : {"a\té\n"sv,
                                       "\xEF\xBB\xBF"
                                       "a\té\r\n"sv,
                                       "a\té\r"sv, "a\t\xE9\r\n"sv,
                                       "\xFF\xFE"
                                       "a\0\t\0\xE9\0\r\0\n\0"sv,
                                       "\xFE\xFF\0a\0\t\0\xE9\0\n"sv, "a\0\t\0\xE9\0\n\0"sv}) {
    EXPECT_EQ(decoded(saved), "a\té\n");
  }
  EXPECT_EQ(decoded("\xFF\xFE\x3D\xD8\x25\xDD"sv), "🔥");
  EXPECT_EQ(decoded("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv), std::nullopt);
}

}  // namespace
}  // namespace pokeable::rhai
