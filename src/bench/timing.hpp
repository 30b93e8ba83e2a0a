// Times work that is too long, or too slow to set up, for Google Benchmark's many runs.
#pragma once

#include <malloc.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace segcircle::bench {

/// The best of some rounds of each, in turns, in nanoseconds.
template <class... Works>
auto best_times(int rounds, const Works&... works) {
  std::array<double, sizeof...(Works)> best{};
  best.fill(HUGE_VAL);
  for (int round = 0; round < rounds; ++round) {
    double* next = best.data();
    const auto time = [&](const auto& work) {
      const auto start = std::chrono::steady_clock::now();
      work();
      const std::chrono::duration<double, std::nano> taken =
          std::chrono::steady_clock::now() - start;
      *next = std::min(*next, taken.count());
      ++next;
    };
    (time(works), ...);
  }
  return best;
}

inline std::size_t bytes_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

}  // namespace segcircle::bench
