// Prints the bits of a chaotic sum, which differ as soon as either build fuses or reorders its arithmetic.
#include <bit>
#include <cstdint>
#include <cstdio>

int main(int argument_count, char** /*arguments*/) {
  float state = 0.3f / static_cast<float>(argument_count);  // Unknown to the optimiser.
  for (int step = 0; step < 1000; ++step) {
    state = 3.9f * state - 3.9f * state * state;
  }
  std::printf("%08x\n", std::bit_cast<std::uint32_t>(state));
}
