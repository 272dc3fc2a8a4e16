// Threads that share out numbered jobs. In wasm there is only the caller's.
//
// Each thread has its own run of the numbers, the caller's first, so that from pass to pass it keeps to what
// is in its cache. It does them in order, and then helps with the others, lowest first. So a job may wait for
// an earlier one.
#pragma once

#include <atomic>

#if !defined(__wasm__)
#include <thread>
#include <vector>
#endif

namespace pokeable::falling_sand {

class Workers {
 public:
  /// `threads` counts the caller's.
  explicit Workers(int threads);
  ~Workers();

  int threads() const { return threads_; }

  /// Calls `job` with each number below `count`, and returns when all are done.
  template <typename Job>
  void run(int count, const Job& job) {
    share_out(count, &job,
              [](const void* context, int number) { (*static_cast<const Job*>(context))(number); });
  }

  /// Returns once another thread has given it that value.
  static void wait_for(const std::atomic<int>& counter, int value);

 private:
  using Call = void (*)(const void* context, int number);

  void share_out(int count, const void* context, Call call);

  int threads_ = 1;

#if !defined(__wasm__)
  /// Taking one of its jobs is what lets a thread read `end`, `context_` and `call_`.
  struct alignas(64) Share {
    std::atomic<int> untaken = 0;
    int end = 0;
  };

  void work_through(Share& share);
  void work(int thread);
  void serve(int thread);

  const void* context_ = nullptr;
  Call call_ = nullptr;
  std::vector<Share> shares_;
  /// Changes whenever there is new work. -1 is the sign to stop.
  alignas(64) std::atomic<int> round_ = 0;
  alignas(64) std::atomic<int> unfinished_ = 0;
  std::vector<std::jthread> helpers_;
#endif
};

}  // namespace pokeable::falling_sand
