#include "hosts/desktop/files/autosave.h"

#include <utility>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/toys.h"
#include "hosts/desktop/files/opening.h"
#include "hosts/desktop/files/records.h"

namespace pokeable::desktop {
namespace {

constexpr std::string_view file_name = "last-world.sand";
/// Its `ownSettings` are what the person had set when the world was kept. Whatever they set later wins over
/// the world's settings.
constexpr std::string_view record_name = "last-world";

}  // namespace

void Autosave::restore() {
  const Path path = kept_path(file_name);
  std::error_code ignored;
  if (!exists(path, ignored)) return;
  try {
    const Value record = read_record(record_name);
    require_ok(command(toy_, "resume", {Value(), true, record["ownSettings"]}, bytes_of(read_file(path))));
    changes_when_disowned_.reset();
  } catch (const Failure& failure) {
    toy_.toasts().warn("Your last world could not be brought back. " + std::string(failure.what()) + " " +
                       set_aside(path));
  }
}

void Autosave::disown() {
  changes_when_disowned_ = command(toy_, "inspect")["changes"].number();
}

void Autosave::save() {
  const Value progress = command(toy_, "inspect");
  const Value mark =
      Value::array({progress["hash"], progress["settingsHash"], progress["changes"], progress["undoSteps"]});
  if (progress["changes"].number() == changes_when_disowned_ || mark == saved_mark_) return;
  changes_when_disowned_.reset();
  if (keep_file(file_name, command(toy_, "save").string())) {
    write_record(record_name, Value::object({{"ownSettings", command(toy_, "ownSettings")}}));
    saved_mark_ = mark;
  } else if (!std::exchange(has_warned_, true)) {
    toy_.toasts().warn("This world cannot be kept for next time. Save it as a file.");
  }
}

}  // namespace pokeable::desktop
