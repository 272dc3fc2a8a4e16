// `pokeable [TOY] [FILE...]`: the window.
#include <algorithm>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/files/records.h"
#include "hosts/desktop/window/session.h"

namespace pokeable::desktop {
namespace {

constexpr std::string_view record_name = "window";
constexpr glm::ivec2 usual_points{1360, 900};

/// Tries them on a toy of their own, so that a bad one is refused before a window opens.
std::vector<InputFile> read_checked(const std::vector<Path>& paths) {
  if (paths.empty()) return {};
  std::vector<InputFile> files;
  const std::unique_ptr<Toy> trial = toy_with_worlds().make({});
  for (const Path& path : paths) {
    files.push_back(read_input(path));
    open_input(*trial, files.back(), path.string());
  }
  return in_opening_order(files);
}

void require_folders(const std::vector<Path>& folders) {
  for (const Path& folder : folders) {
    std::error_code error;
    const std::filesystem::directory_iterator unused(folder, error);
    if (error) throw Failure(folder.string() + ": cannot be read: " + error.message());
  }
}

glm::ivec2 size_in(const Value& record) {
  const auto side = [&](const char* name, int usual) {
    return static_cast<int>(std::clamp<double>(record[name].number(usual), 1.0, PlayRequest::longest_side));
  };
  return {side("width", usual_points.x), side("height", usual_points.y)};
}

}  // namespace

void play(const PlayRequest& request) {
  std::vector<InputFile> files = read_checked(request.files);
  require_folders(request.plugin_folders);
  Value record = read_record(record_name);
  const ToyEntry* toy = request.toy != nullptr ? request.toy : find_toy(record["toy"].string());
  if (toy == nullptr) toy = &toy_entries().front();

  Display display(request.size.value_or(size_in(record)), request.scale);
  HookLine hooks;
  while (toy != nullptr) {
    record.set("toy", toy->name);
    toy = Session(display, *toy, request, std::exchange(files, {})).run(hooks);
  }
  if (request.options.demo) return;
  if (!request.size && display.has_own_size()) {
    record.set("width", std::round(display.points().x));
    record.set("height", std::round(display.points().y));
  }
  write_record(record_name, record);
}

}  // namespace pokeable::desktop
