#include "hosts/desktop/files/script_watcher.h"

#include <algorithm>

namespace pokeable::desktop {
namespace {

namespace fs = std::filesystem;

/// One name for a file, however it was reached.
Path key_of(const Path& file) {
  std::error_code ignored;
  return fs::absolute(file, ignored).lexically_normal();
}

}  // namespace

ScriptWatcher::ScriptWatcher(std::vector<Path> folders) : folders_(std::move(folders)) {
  for (const Path& script : scripts_in_folders()) {
    watch(script);
  }
}

std::vector<Path> ScriptWatcher::scripts_in_folders() const {
  std::vector<Path> scripts;
  for (const Path& folder : folders_) {
    const auto first = static_cast<std::ptrdiff_t>(scripts.size());
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      const bool is_hidden = entry->path().filename().string().starts_with('.');
      if (is_hidden || extension_of(entry->path()) != ".rhai" || !entry->is_regular_file(error)) continue;
      scripts.push_back(key_of(entry->path()));
    }
    std::sort(scripts.begin() + first, scripts.end());
  }
  return scripts;
}

void ScriptWatcher::watch(const Path& file) {
  if (const std::optional<Stamp> stamp = stamp_of(file)) records_[key_of(file)] = {*stamp, *stamp};
}

std::vector<Path> ScriptWatcher::take_saved() {
  for (const Path& script : scripts_in_folders()) {
    records_.try_emplace(script);
  }
  std::vector<Path> saved;
  for (auto& [script, record] : records_) {
    const std::optional<Stamp> stamp = stamp_of(script);
    if (!stamp) continue;
    if (stamp == record.seen && stamp != record.reported) {
      record.reported = *stamp;
      saved.push_back(script);
    }
    record.seen = *stamp;
  }
  return saved;
}

std::optional<ScriptWatcher::Stamp> ScriptWatcher::stamp_of(const Path& file) {
  std::error_code no_time;
  std::error_code no_size;
  const Stamp stamp{fs::last_write_time(file, no_time), fs::file_size(file, no_size)};
  return no_time || no_size ? std::nullopt : std::optional(stamp);
}

}  // namespace pokeable::desktop
