#include "hosts/desktop/window/hook_line.h"

#include <cstdio>

#include "hosts/desktop/base/json.h"
#include "hosts/desktop/base/system.h"

namespace pokeable::desktop {
namespace {

Result answer(const std::string& line, const HookLine::Hook& hook) {
  const Value request = parse_json(line).value_or(Value());
  if (!request.is_array() || !request[0].is_string()) {
    return Result::failure(R"(A line must be a JSON list that starts with a name, such as ["state"])");
  }
  return hook(request[0].string(), Value::array({request.items().begin() + 1, request.items().end()}));
}

}  // namespace

void HookLine::serve(const Hook& hook) {
  unread_ += take_waiting_input();
  for (std::size_t end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n')) {
    const std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    const Result result = answer(line, hook);
    const Value reply =
        result.ok() ? Value::object({{"value", result.value}}) : Value::object({{"error", result.error}});
    std::puts(to_json(reply).c_str());
    std::fflush(stdout);
  }
}

}  // namespace pokeable::desktop
