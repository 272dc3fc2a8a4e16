// Fuzzes the decoding and compiling of scripts.
#include <algorithm>

#include "falling_sand/sim/plugins/host_functions.h"
#include "rhai/compile.h"
#include "rhai/source_text.h"
#include "rhai/utf8.h"
#include "tests/fuzz/require.h"

namespace pokeable::rhai {
namespace {

void check_compiling(std::string_view source) {
  const auto [program, error] = compile(source, falling_sand::host_functions());
  require((program == nullptr) != error.cause.empty(), "Compiling must give a program or else a cause");
  require(valid_utf8_length(error.cause) == error.cause.size(), "The cause is not UTF-8");
  require(error.line <= std::ranges::count(source, '\n') + 1, "The error is past the last line");
}

void check(std::span<const std::uint8_t> bytes) {
  const std::string raw(bytes.begin(), bytes.end());
  check_compiling(raw);
  const std::optional<std::string> text = decode_source(bytes);
  if (!text || *text == raw) return;
  require(valid_utf8_length(*text) == text->size(), "The decoded text is not UTF-8");
  require(decode_source(std::vector<std::uint8_t>(text->begin(), text->end())) == text,
          "Decoding again changed the text");
  check_compiling(*text);
}

}  // namespace
}  // namespace pokeable::rhai

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  pokeable::rhai::check({data, size});
  return 0;
}
