// Threads that share out numbered jobs. In wasm there is only the caller's.
#pragma once

#if !defined(__wasm__)
#include <atomic>
#include <thread>
#include <vector>
#endif

namespace pokeable::falling_sand {

class Workers {
 public:
  /// `threads` counts the caller's.
  explicit Workers(int threads);
  ~Workers();

  /// Calls `job` with each number below `count`, in any order, and returns when all are done.
  template <typename Job>
  void run(int count, const Job& job) {
    share_out(count, &job,
              [](const void* context, int number) { (*static_cast<const Job*>(context))(number); });
  }

 private:
  using Call = void (*)(const void* context, int number);

  void share_out(int count, const void* context, Call call);

#if !defined(__wasm__)
  void work();
  void serve();

  const void* context_ = nullptr;
  Call call_ = nullptr;
  /// The jobs that nobody has taken, or -1 to stop. Taking one is what lets a thread read the two fields
  /// above.
  alignas(64) std::atomic<int> untaken_ = 0;
  alignas(64) std::atomic<int> unfinished_ = 0;
  std::vector<std::jthread> helpers_;
#endif
};

}  // namespace pokeable::falling_sand
