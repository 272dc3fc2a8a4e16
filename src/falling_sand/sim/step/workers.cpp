#include "falling_sand/sim/step/workers.h"

#include <algorithm>
#include <limits>

namespace pokeable::falling_sand {

#if defined(__wasm__)

Workers::Workers(int /*threads*/) {}
Workers::~Workers() = default;

void Workers::wait_for(const std::atomic<int>& /*counter*/, int /*value*/) {}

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

Workers::Workers(int threads) : threads_(std::max(threads, 1)), shares_(threads_) {
  for (int helper = 1; helper < threads_; ++helper) {
    helpers_.emplace_back([this, helper] { serve(helper); });
  }
}

Workers::~Workers() {
  round_ = -1;
  round_.notify_all();
}

void Workers::wait_for(const std::atomic<int>& counter, int value) {
  while (!spin_until([&] { return counter == value; })) {
    std::this_thread::yield();
  }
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
  for (int thread = 0; thread < threads_; ++thread) {
    shares_[thread].end = (thread + 1) * count / threads_;
    shares_[thread].untaken = shares_[thread].end - thread * count / threads_;
  }
  round_ = (round_ + 1) % std::numeric_limits<int>::max();
  round_.notify_all();
  work(0);
  wait_for(unfinished_, 0);
}

void Workers::work_through(Share& share) {
  for (int left = share.untaken; left > 0; left = share.untaken) {
    if (!share.untaken.compare_exchange_weak(left, left - 1)) continue;
    call_(context_, share.end - left);
    --unfinished_;
  }
}

void Workers::work(int thread) {
  work_through(shares_[thread]);
  for (Share& share : shares_) {
    work_through(share);
  }
}

void Workers::serve(int thread) {
  for (int round = round_; round >= 0; round = round_) {
    work(thread);
    if (!spin_until([&] { return round_ != round; })) round_.wait(round);
  }
}

#endif

}  // namespace pokeable::falling_sand
