// For the memory benchmarks, which print one number a line for run.ts.
#pragma once

#include <cstdio>

namespace pokeable {

/// In bytes. Only wasm has a memory of its own to measure.
inline void print_memory_size() {
#ifdef __wasm__
  constexpr std::size_t page_bytes = 65536;
  std::printf("%zu\n", __builtin_wasm_memory_size(0) * page_bytes);
#endif
}

}  // namespace pokeable
