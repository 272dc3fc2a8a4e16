#include "falling_sand/sim/step/workers.h"

namespace pokeable::falling_sand {

#if defined(__wasm__)

Workers::Workers(int /*threads*/) {}
Workers::~Workers() = default;

void Workers::share_out(int count, const void* context, Call call) {
  for (int number = 0; number < count; ++number) {
    call(context, number);
  }
}

#else

namespace {

/// Passes follow one another faster than a sleeping thread wakes, so a thread looks this often before it
/// sleeps.
constexpr int patience = 400'000;

template <typename Test>
bool spin_until(const Test& test) {
  for (int look = 0; look < patience; ++look) {
    if (test()) return true;
  }
  return false;
}

}  // namespace

Workers::Workers(int threads) {
  for (int helper = 1; helper < threads; ++helper) {
    helpers_.emplace_back([this] { serve(); });
  }
}

Workers::~Workers() {
  untaken_ = -1;
  untaken_.notify_all();
}

void Workers::share_out(int count, const void* context, Call call) {
  if (helpers_.empty() || count < 2) {
    for (int number = 0; number < count; ++number) {
      call(context, number);
    }
    return;
  }
  context_ = context;
  call_ = call;
  unfinished_ = count;
  untaken_ = count;
  untaken_.notify_all();
  work();
  while (!spin_until([&] { return unfinished_ == 0; })) {
    std::this_thread::yield();
  }
}

void Workers::work() {
  for (int left = untaken_; left > 0; left = untaken_) {
    if (!untaken_.compare_exchange_weak(left, left - 1)) continue;
    call_(context_, left - 1);
    --unfinished_;
  }
}

void Workers::serve() {
  while (untaken_ >= 0) {
    work();
    if (!spin_until([&] { return untaken_ != 0; })) untaken_.wait(0);
  }
}

#endif

}  // namespace pokeable::falling_sand
