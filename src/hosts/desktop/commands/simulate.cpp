// `pokeable simulate`: runs a Falling Sand world through the same commands as the page's hooks.
#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/json.h"
#include "hosts/desktop/base/system.h"
#include "hosts/desktop/commands/commands.h"
#include "hosts/desktop/commands/progress.h"
#include "hosts/desktop/files/opening.h"
#include "hosts/desktop/files/pictures.h"

namespace pokeable::desktop {
namespace {

glm::ivec2 size_in(const Value& state) {
  return {state["width"].number(), state["height"].number()};
}

void start_empty(Toy& toy, glm::ivec2 size) {
  command(toy, "newWorld", {size.x, size.y});
  const glm::ivec2 made = size_in(command(toy, "state"));
  if (made == size) return;
  throw Failure("--size: a world " + std::to_string(made.x) + " cells wide can be at most " +
                    std::to_string(made.y) + " high",
                ExitStatus::bad_usage);
}

InputFile read_start(const Path& path, bool has_size) {
  InputFile file = read_input(path);
  if (file.kind == FileKind::plugin) {
    throw Failure(path.string() + ": this is a script, so give it with --plugin", ExitStatus::bad_usage);
  }
  if (file.kind == FileKind::world && has_size) {
    throw Failure("--size cannot change the size of " + path.string(), ExitStatus::bad_usage);
  }
  return file;
}

void set_up(Toy& toy, const SimulateRequest& request) {
  start_empty(toy, request.size.value_or(SimulateRequest::usual_size));
  if (request.landscape_seed) command(toy, "generate", {*request.landscape_seed});
  std::vector<InputFile> files;
  if (request.world) files.push_back(read_start(*request.world, request.size.has_value()));
  for (const Path& path : request.plugins) {
    files.push_back({path, FileKind::plugin, read_file(path)});
  }
  for (const InputFile& file : in_opening_order(files)) {
    open_input(toy, file, file.path.string());
  }
  print_warnings(toy);
}

/// Without the fields that are about playing.
Value world_state(Toy& toy) {
  const Value state = command(toy, "state");
  Value kept = Value::object();
  for (const std::string& key : state.keys()) {
    if (key != "tool" && key != "paused") kept.set(key, state[key]);
  }
  return kept;
}

}  // namespace

void simulate(const SimulateRequest& request) {
  for (const std::optional<Path>& path : {request.output, request.picture}) {
    if (path) require_writable(*path);
  }
  exit_on_interrupt();
  const std::unique_ptr<Toy> toy =
      toy_with_worlds().make({.threads = request.threads, .prints_to_errors = true});
  set_up(*toy, request);

  Progress progress(request.ticks, "ticks");
  for (std::int64_t tick = 1; tick <= request.ticks; ++tick) {
    command(*toy, "step");
    if (toy->toasts().has_new()) progress.erase();
    print_warnings(*toy);
    progress.report(tick, "nothing was written");
  }
  progress.erase();

  const Value state = world_state(*toy);
  if (request.output) write_file(*request.output, command(*toy, "save").string());
  if (request.picture) {
    write_file(*request.picture, encode_png({size_in(state), command(*toy, "pixels").string()}));
  }
  std::puts(to_json(state).c_str());
}

}  // namespace pokeable::desktop
