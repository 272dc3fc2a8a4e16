#include "hosts/desktop/files/opening.h"

#include <algorithm>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/toys.h"
#include "hosts/desktop/files/pictures.h"
#include "hosts/desktop/files/world_text.h"

namespace pokeable::desktop {
namespace {

/// Enough to tell a script, or a world as text, from other things.
constexpr std::size_t sniffed_bytes = std::size_t{64} << 10;

/// Good enough for finding ASCII in UTF-16 too.
std::string opening_text(const std::string& contents) {
  std::string text = contents.substr(0, sniffed_bytes);
  std::erase(text, '\0');
  return text.erase(0, text.find_first_not_of(" \t\r\n"));
}

bool is_script(const Path& path, const std::string& opening) {
  if (extension_of(path) != ".txt") return extension_of(path) == ".rhai";
  return extension_of(path.stem()) == ".rhai" || opening.find("fn ") != std::string::npos;
}

void open_picture(Toy& toy, const InputFile& file, const std::string& name) {
  try {
    const Image image = decode_picture(file.contents);
    command(toy, "loadPicture", {Value(), image.size.x, image.size.y}, bytes_of(image.rgba));
  } catch (const Failure& failure) {
    throw Failure(name + ": " + failure.what());
  }
}

}  // namespace

InputFile read_input(const Path& path) {
  std::string contents = read_file(path);
  if (is_picture(contents)) return {path, FileKind::picture, std::move(contents)};
  const std::string opening = opening_text(contents);
  if (is_script(path, opening)) return {path, FileKind::plugin, std::move(contents)};
  const bool is_text = opening.find("world=") < opening.find('\n');
  return {path, FileKind::world, is_text ? from_world_text(contents).value_or("") : std::move(contents)};
}

std::vector<InputFile> in_opening_order(std::span<const InputFile> files) {
  std::vector<InputFile> ordered;
  for (const FileKind kind : {FileKind::world, FileKind::plugin, FileKind::picture}) {
    std::ranges::copy_if(files, std::back_inserter(ordered),
                         [kind](const InputFile& file) { return file.kind == kind; });
  }
  return ordered;
}

void open_input(Toy& toy, const InputFile& file, const std::string& name) {
  if (file.kind == FileKind::picture) return open_picture(toy, file, name);
  const bool is_plugin = file.kind == FileKind::plugin;
  const Value outcome =
      command(toy, is_plugin ? "loadPlugin" : "load", {Value(), name}, bytes_of(file.contents));
  require_ok(outcome);
  if (is_plugin) toy.set_tool(outcome["name"].string());
}

void require_ok(const Value& outcome) {
  if (!outcome["ok"].boolean()) throw Failure(outcome["error"].string());
}

void print_warnings(Toy& toy) {
  for (const std::string& text : toy.toasts().take_new()) {
    if (toy.toasts().is_warning(text)) complain(text);
  }
}

}  // namespace pokeable::desktop
