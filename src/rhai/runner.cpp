#include "rhai/runner.h"

#include "rhai/machine/machine.h"

namespace pokeable::rhai {

Runner::Runner(std::shared_ptr<const Program> program, const Limits& limits)
    : machine_(std::make_unique<Machine>(std::move(program), limits)) {}
Runner::Runner(Runner&& other) noexcept = default;
Runner& Runner::operator=(Runner&& other) noexcept = default;
Runner::~Runner() = default;

void Runner::set_context(void* context) {
  machine_->context = context;
}

void Runner::on_print(std::function<void(std::string_view)> listener) {
  machine_->listener = std::move(listener);
}

bool Runner::run_top_level() {
  return machine_->run_top_level();
}

bool Runner::call(FunctionId function, std::span<const Value> arguments) {
  return machine_->run(static_cast<int>(function), arguments);
}

const Value& Runner::result() const {
  return machine_->result();
}

const Error& Runner::error() const {
  return machine_->meter().error();
}

std::uint64_t Runner::operations() const {
  return machine_->meter().operations_used();
}

}  // namespace pokeable::rhai
