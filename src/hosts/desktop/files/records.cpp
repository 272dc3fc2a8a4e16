#include "hosts/desktop/files/records.h"

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/json.h"
#include "hosts/desktop/base/system.h"
#include "rhai/source_text.h"

namespace pokeable::desktop {
namespace {

constexpr int version = 1;

std::string file_name_of(std::string_view name) {
  return std::string(name) + ".json";
}

/// However an editor saved it.
Value parse_record(const std::string& file) {
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(file.data()), file.size());
  return parse_json(rhai::decode_source(bytes).value_or("")).value_or(Value());
}

Value whole_record(std::string_view name) {
  const Path path = kept_path(file_name_of(name));
  std::error_code ignored;
  try {
    if (exists(path, ignored)) {
      Value record = parse_record(read_file(path));
      if (record["values"].is_object()) return record;
      complain(path.string() + ": this is not a record of settings. " + set_aside(path));
    }
  } catch (const Failure& failure) {
    complain(failure.what());
  }
  return Value::object({{"version", version}, {"values", Value::object()}});
}

}  // namespace

Path kept_path(std::string_view file_name) {
  const Path folder = configuration_folder();
  return folder.empty() ? folder : folder / file_name;
}

Value read_record(std::string_view name) {
  return whole_record(name)["values"];
}

void write_record(std::string_view name, const Value& values) {
  Value present = Value::object();
  for (const std::string& key : values.keys()) {
    if (!values[key].is_null()) present.set(key, values[key]);
  }
  Value record = whole_record(name);
  record.set("values", present);
  keep_file(file_name_of(name), to_json(record, true) + "\n");
}

bool keep_file(std::string_view file_name, std::string_view contents) {
  const Path path = kept_path(file_name);
  if (path.empty()) return false;
  try {
    make_folder(path.parent_path());
    write_file(path, contents);
    return true;
  } catch (const Failure& failure) {
    complain(failure.what());
    return false;
  }
}

std::string set_aside(const Path& path) {
  std::error_code error;
  Path aside = path.string() + ".old";
  for (int number = 2; exists(aside, error); ++number) {
    aside = path.string() + ".old" + std::to_string(number);
  }
  rename(path, aside, error);
  return error ? "It cannot be renamed: " + error.message() + "." : "It is kept as " + aside.string() + ".";
}

}  // namespace pokeable::desktop
