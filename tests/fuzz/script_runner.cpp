// Fuzzes the running of scripts: by themselves, and then as plugins in a small world.
//
// Most changes of bytes would only stop a script compiling, so most mutations move whole pieces of it about.
#include <cctype>

#include "falling_sand/sim/materials/ids.h"
#include "falling_sand/sim/saving/keeping.h"
#include "falling_sand/sim/world.h"
#include "rhai/compile.h"
#include "rhai/runner.h"
#include "rhai/utf8.h"
#include "tests/fuzz/require.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace pokeable::falling_sand {
namespace {

/// With fewer operations, endless loops take less of the time.
constexpr rhai::Limits limits{.operations = 20'000};

std::string run_top_level(rhai::Runner& runner) {
  const bool has_run = runner.run_top_level();
  const rhai::Weight weight = runner.result().weight();
  require(weight.items <= limits.items && weight.string_bytes <= limits.string_bytes,
          "The result is too large");
  require(runner.operations() <= limits.operations, "It used too many operations");
  require(has_run || runner.error().line > 0, "The error has no line");
  const std::string text = has_run ? to_text(runner.result()) : describe(runner.error(), "");
  require(rhai::valid_utf8_length(text) == text.size(), "The outcome is not UTF-8");
  return text + std::to_string(runner.operations());
}

void run_alone(std::string_view source) {
  const rhai::Compiled compiled = rhai::compile(source, {}, limits);
  if (!compiled.program) return;
  rhai::Runner runner(compiled.program, limits);
  const std::string first = run_top_level(runner);
  require(run_top_level(runner) == first, "A second run came out differently");
}

void run_as_plugin(std::string_view source) {
  const Plugin plugin = read_plugin(source, "fuzzed.rhai").plugin;
  if (!plugin.script) return;
  World world({12, 10});
  require(world.set_plugins({plugin}), "There is no room for the plugin");
  const auto own = static_cast<MaterialId>(world.materials().all().size() - 1);
  int x = 0;
  const auto row =
      std::to_array<MaterialId>({own, id::water, own, id::fire, id::stone, own, id::sand, id::lava, own});
  for (const MaterialId material : row) {
    world.fill(material, {x, 0}, {1, 1});
    world.fill(material, {11 - x++, 9}, {1, 1});
  }
  world.step(3);

  World reopened({8, 8});
  const OpenedFile file = open_world_file(save_world(world));
  require(file.error.empty(), file.error);
  file.pour_into(reopened);
  world.step(1);
  reopened.step(1);
  require(reopened.hash() == world.hash(), "The reopened world ran on differently");
}

/// A name, a number or a bracketed run of text, starting at or after a random place.
std::string_view random_piece(std::string_view text, Random& random) {
  const auto is_word = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) || byte == '_';
  };
  const auto is_opener = [](char byte) { return byte == '(' || byte == '[' || byte == '{'; };
  std::size_t start = random.below(static_cast<int>(text.size()));
  while (start < text.size() && !is_word(text[start]) && !is_opener(text[start]))
    ++start;
  while (start > 0 && start < text.size() && is_word(text[start]) && is_word(text[start - 1]))
    --start;
  std::size_t end = start;
  for (int depth = 0; end < text.size();) {
    const char byte = text[end++];
    depth += is_opener(byte) - (byte == ')' || byte == ']' || byte == '}');
    if (depth == 0 && (!is_word(byte) || end == text.size() || !is_word(text[end]))) break;
  }
  return text.substr(start, end - start);
}

}  // namespace
}  // namespace pokeable::falling_sand

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view source(reinterpret_cast<const char*>(data), size);
  pokeable::falling_sand::run_alone(source);
  pokeable::falling_sand::run_as_plugin(source);
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  pokeable::Random random(seed);
  if (size == 0 || random.chance(0.3f)) return LLVMFuzzerMutate(data, size, room);
  std::string text(data, data + size);
  const std::string_view old = pokeable::falling_sand::random_piece(text, random);
  const std::string fresh(pokeable::falling_sand::random_piece(text, random));
  text.replace(old.data() - text.data(), old.size(), fresh);
  if (text.size() > room) return size;
  std::ranges::copy(text, data);
  return text.size();
}
