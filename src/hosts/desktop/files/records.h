// What the program keeps in the user's configuration folder. Nothing here ever stops it: a failure is
// printed, and the setting lasts as long as the window.
#pragma once

#include <string_view>

#include "engine/toy/value.h"
#include "hosts/desktop/files/disk.h"

namespace pokeable::desktop {

/// Empty if the user has no such folder.
Path kept_path(std::string_view file_name);

/// The `values` of `{ "version": 1, "values": { … } }`, which is an empty object if there are none.
Value read_record(std::string_view name);
/// Leaves the record's other fields as they are, for a later release's sake. Null values are left out.
void write_record(std::string_view name, const Value& values);

/// Returns whether it was written.
bool keep_file(std::string_view file_name, std::string_view contents);
/// Renames a file that makes no sense, so that nothing overwrites it. Returns a sentence that says so.
std::string set_aside(const Path& path);

}  // namespace pokeable::desktop
