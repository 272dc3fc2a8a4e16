#include "hosts/desktop/commands/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <limits>
#include <thread>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/commands/commands.h"
#include "hosts/desktop/commands/option_values.h"

namespace pokeable::desktop {
namespace {

constexpr int longest_picture_side = 4096;
constexpr int longest_world_side = 4096;
constexpr double latest_time_s = 86400.0;
constexpr int most_threads = 64;
/// A tick's passes are too short to share out among more.
constexpr unsigned most_useful_threads = 4;

constexpr const char* play_examples = R"(Examples:
  pokeable                                  open the toy that was open last
  pokeable tearable-jelly
  pokeable falling-sand lake.sand snow.rhai
  pokeable render kinetic-sand --time 1.5 -o cut.png
  pokeable simulate --generate 7 --ticks 600 -o lake.sand
  pokeable script snow.rhai

"pokeable COMMAND --help" describes a command. The exit status is 0, 1 for bad input, 2 for bad usage,
or 130 after Ctrl-C.)";

constexpr const char* render_examples = R"(Examples:
  pokeable render tearable-jelly --time 2.2 -o rip.png
  pokeable render kinetic-sand --fps 30 --size 600x600 -o frames    frames/0000.png, and so on
  pokeable render falling-sand --fps 10 -o 'storm%03d.png')";

constexpr const char* simulate_examples = R"(Examples:
  pokeable simulate --generate 7 --size 800x450 --ticks 600 --png lake.png
  pokeable simulate lake.sand --ticks 3600 --threads 4 -o later.sand
  pokeable simulate lake.sand --plugin snow.rhai -o lake.sand)";

constexpr const char* script_examples = R"(Examples:
  pokeable script snow.rhai
  pokeable script primes.rhai --max-operations 50000000)";

int usual_threads() {
  return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, most_useful_threads));
}

CLI::Option* add_option(CLI::App& app, const std::string& names, const char* value_name, const char* help,
                        const std::function<void(const OptionText&)>& take) {
  const auto read = [names, take](const std::string& text) {
    if (text.empty()) throw Failure(names + " needs a value", ExitStatus::bad_usage);
    take({names.substr(0, names.find(',')), text});
  };
  return app.add_option_function<std::string>(names, read, help)->type_name(value_name);
}

CLI::Option* add_paths(CLI::App& app, const char* name, const char* value_name, const char* help,
                       std::vector<Path>& paths) {
  const auto read = [&paths](const std::vector<std::string>& texts) {
    paths.assign(texts.begin(), texts.end());
  };
  return app.add_option_function<std::vector<std::string>>(name, read, help)
      ->type_name(value_name)
      ->allow_extra_args(false);
}

void add_threads(CLI::App& app, int& threads) {
  threads = usual_threads();
  add_option(app, "--threads", "N", "Falling Sand's threads, which never change a result [up to 4]",
             [&](const OptionText& text) { threads = static_cast<int>(text.whole_number(1, most_threads)); });
}

void add_launch_options(CLI::App& app, LaunchOptions& options) {
  add_option(app, "--seed", "N", "Varies the loaf, the jelly or the landscape",
             [&](const OptionText& text) { options.seed = text.seed(); });
  add_option(app, "--quality", "LEVEL", "Fixes the rendering preset: low, medium or high",
             [&](const OptionText& text) { options.quality = text.quality(); });
}

void add_play(CLI::App& app, PlayRequest& request, std::vector<std::string>& words) {
  app.add_option("TOY-AND-FILES", words,
                 "kinetic-sand, tearable-jelly or falling-sand; then any worlds, scripts or pictures")
      ->type_name("");
  add_option(app, "--size", "WxH", "The window's size, in points [as it was last]",
             [&](const OptionText& text) { request.size = text.size(PlayRequest::longest_side); });
  add_option(app, "--scale", "X", "Pixels to a point [the display's]",
             [&](const OptionText& text) { request.scale = static_cast<float>(text.number(0.5, 4.0)); });
  add_launch_options(app, request.options);
  add_threads(app, request.options.threads);
  add_paths(app, "--plugins", "FOLDER", "Loads and watches this, in place of the usual plugins/ folders",
            request.plugin_folders);
  app.add_flag("--paused", request.options.paused, "Starts paused");
  app.add_flag("--demo", request.options.demo, "Plays the toy's loop, with no interface");
  app.add_flag("--hooks", request.options.test, "Answers hooks on the standard input, as lines of JSON");
  app.footer(play_examples);
}

CLI::App* add_render(CLI::App& parent, RenderRequest& request) {
  CLI::App& app = *parent.add_subcommand("render", "Draw a toy's demo as PNG files, with no display");
  add_option(app, "TOY", "", "kinetic-sand, tearable-jelly or falling-sand", [&](const OptionText& text) {
    request.toy = &toy_named(text.text);
  })->required();
  CLI::Option* time =
      add_option(app, "--time", "S", "A still at that second, which wraps with the loop [0]",
                 [&](const OptionText& text) { request.time_s = text.number(0.0, latest_time_s); });
  add_option(app, "--fps", "N", "The whole loop, as numbered frames", [&](const OptionText& text) {
    request.fps = text.number(0.1, 240.0);
  })->excludes(time);
  add_option(app, "--size", "WxH", "In pixels [1080x1080]",
             [&](const OptionText& text) { request.size = text.size(longest_picture_side); });
  add_launch_options(app, request.options);
  add_option(app, "-o,--output", "PATH", "The still; or the frames' folder, name or %d pattern",
             [&](const OptionText& text) { request.output = text.text; })
      ->required();
  return app.footer(render_examples);
}

CLI::App* add_simulate(CLI::App& parent, SimulateRequest& request) {
  CLI::App& app = *parent.add_subcommand("simulate", "Run a Falling Sand world, and print its state as JSON");
  CLI::Option* world = add_option(app, "WORLD", "", "A .sand file or a picture [an empty world]",
                                  [&](const OptionText& text) { request.world = text.text; });
  add_option(app, "--generate", "SEED", "Starts from that seed's landscape", [&](const OptionText& text) {
    request.landscape_seed = text.seed();
  })->excludes(world);
  add_option(app, "--size", "WxH", "A new world's cells [512x384]",
             [&](const OptionText& text) { request.size = text.size(longest_world_side); });
  add_option(app, "--ticks", "N", "How many to run, at 60 to a second [0]", [&](const OptionText& text) {
    request.ticks = text.whole_number(0, std::numeric_limits<std::uint32_t>::max());
  });
  add_threads(app, request.threads);
  add_paths(app, "--plugin", "FILE", "Adds or replaces a plugin; may be repeated", request.plugins);
  add_option(app, "-o,--output", "OUT.sand", "Saves the world",
             [&](const OptionText& text) { request.output = text.text; });
  add_option(app, "--png", "FILE", "Saves a picture, with a pixel for each cell",
             [&](const OptionText& text) { request.picture = text.text; });
  return app.footer(simulate_examples);
}

CLI::App* add_script(CLI::App& parent, ScriptRequest& request) {
  CLI::App& app = *parent.add_subcommand("script", "Check a Rhai script, and run its top level");
  add_option(app, "FILE", "", "The script", [&](const OptionText& text) {
    request.file = text.text;
  })->required();
  add_option(app, "--max-operations", "N", "The top level's limit [100000, as for a plugin]",
             [&](const OptionText& text) {
               request.most_operations = text.whole_number(1, std::numeric_limits<std::int64_t>::max());
             });
  return app.footer(script_examples);
}

/// A first word that could be no file is taken for a toy's name.
void share_out(const std::vector<std::string>& words, PlayRequest& request) {
  if (words.empty()) return;
  const Path first = words.front();
  std::error_code ignored;
  const bool may_be_file = first.has_extension() || first.has_parent_path() || exists(first, ignored);
  const bool names_toy = find_toy(words.front()) != nullptr || !may_be_file;
  request.toy = names_toy ? &toy_named(words.front()) : &toy_with_worlds();
  request.files.assign(words.begin() + (names_toy ? 1 : 0), words.end());
  if (request.files.empty()) return;
  if (!request.toy->has_worlds || request.options.demo) {
    const std::string opener = request.options.demo ? "the demo" : std::string(request.toy->name);
    throw Failure(request.files.front().string() + ": " + opener + " opens no files", ExitStatus::bad_usage);
  }
}

/// The parser hands a command's strays to the window, which would ignore them.
void refuse_window_options(const CLI::App& app, const CLI::App& chosen) {
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() == 0) continue;
    const std::string stray = option->get_positional() ? option->results().front() : option->get_name();
    throw Failure(stray + " is out of place; see \"pokeable " + chosen.get_name() + " --help\"",
                  ExitStatus::bad_usage);
  }
}

}  // namespace

void run_command_line(int argument_count, const char* const* arguments) {
  CLI::App app("Three material toys: Kinetic Sand, Tearable Jelly and Falling Sand.", "pokeable");
  app.set_version_flag("--version", "pokeable " POKEABLE_VERSION, "Print the version and exit");
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");

  PlayRequest playing;
  std::vector<std::string> words;
  RenderRequest rendering;
  SimulateRequest simulating;
  ScriptRequest scripting;
  add_play(app, playing, words);
  const CLI::App* render_app = add_render(app, rendering);
  const CLI::App* simulate_app = add_simulate(app, simulating);
  const CLI::App* script_app = add_script(app, scripting);

  try {
    app.parse(argument_count, arguments);
  } catch (const CLI::Success& request_for_text) {
    app.exit(request_for_text);
    return;
  } catch (const CLI::ParseError& error) {
    throw Failure(std::string(error.what()) + "; see --help", ExitStatus::bad_usage);
  }

  for (const CLI::App* chosen : app.get_subcommands()) {
    refuse_window_options(app, *chosen);
  }
  if (render_app->parsed()) return render(rendering);
  if (simulate_app->parsed()) return simulate(simulating);
  if (script_app->parsed()) return script(scripting);
  share_out(words, playing);
  play(playing);
}

}  // namespace pokeable::desktop
