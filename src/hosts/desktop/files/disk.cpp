#include "hosts/desktop/files/disk.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"

namespace pokeable::desktop {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

[[noreturn]] void fail(const Path& path, const char* action,
                       const std::string& cause = std::strerror(errno)) {
  throw Failure(path.string() + ": cannot be " + action + ": " + cause);
}

File open(const Path& path, const char* mode) {
  return File(std::fopen(path.string().c_str(), mode));
}

bool is_stream(const Path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

bool put(std::string_view contents, const File& file) {
  return std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size();
}

/// A new file that is removed again unless it takes its target's place.
class Draft {
 public:
  explicit Draft(const Path& path) : named_(path) {
    std::error_code error;
    target_ = fs::weakly_canonical(path, error);
    if (error) fail(named_, "written", error.message());
    // Renaming would get round a file's being read-only.
    if (!open(target_, "r+b") && errno != ENOENT) fail(named_, "written");
    if (!target_.has_filename()) fail(named_, "written", "it names no file");
    path_ = target_.parent_path() / (".pokeable-" + std::to_string(std::random_device()()) + ".part");
    file_ = open(path_, "wbx");
    if (!file_) fail(named_, "written");
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    file_.reset();
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void replace_target(std::string_view contents) {
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    if (!error) fs::permissions(path_, old.permissions(), error);
    if (!put(contents, file_) || !flush_to_disk(file_.get())) fail(named_, "written");
    file_.reset();
    fs::rename(path_, target_, error);
    if (error) fail(named_, "written", error.message());
  }

 private:
  Path named_;
  Path target_;
  Path path_;
  File file_;
};

}  // namespace

std::string read_file(const Path& path) {
  const File file = open(path, "rb");
  if (!file) fail(path, "read");
  std::error_code has_no_size;
  const std::uintmax_t stated_size = fs::file_size(path, has_no_size);
  const auto require_within_limit = [&](std::uintmax_t size) {
    if (size <= most_file_mebibytes << 20) return;
    fail(path, "read", "it is larger than the limit of " + std::to_string(most_file_mebibytes) + " MiB");
  };
  if (!has_no_size) require_within_limit(stated_size);

  std::string contents;
  std::array<char, 1 << 16> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    require_within_limit(contents.size() + count);
    contents.append(chunk.data(), count);
  }
  if (std::ferror(file.get()) != 0) fail(path, "read");
  return contents;
}

void write_file(const Path& path, std::string_view contents) {
  if (!is_stream(path)) return Draft(path).replace_target(contents);
  const File stream = open(path, "wb");
  if (!stream || !put(contents, stream) || std::fflush(stream.get()) != 0) fail(path, "written");
}

void require_writable(const Path& path) {
  if (!is_stream(path)) const Draft unused(path);
}

void make_folder(const Path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail(path, "made", error.message());
}

std::string extension_of(const Path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
  return extension;
}

}  // namespace pokeable::desktop
