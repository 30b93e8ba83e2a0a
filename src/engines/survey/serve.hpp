// The line protocol, for the survey's adapters.
#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string>

#include "segcircle/types.hpp"

namespace segcircle::engines {

inline std::string verdict(bool hit) { return hit ? "1" : "0"; }

/// A hit with its normal, after the pairs in `place`.
inline std::string hit_with(const std::string& place, double normal_x, double normal_y) {
  return fmt::format("1 {} normal_x={} normal_y={}", place, normal_x, normal_y);
}

/// Prints `version` if there is any argument. Otherwise writes `reply(inputs)` for each line of
/// input.
template <std::size_t Count, class Reply>
int serve_inputs(int argc, const std::string& version, Reply reply) {
  if (argc > 1) return std::puts(version.c_str()) < 0 ? 1 : 0;
  for (std::array<double, Count> inputs{};; fmt::print("{}\n", reply(inputs))) {
    for (double& input : inputs) {
      // Not std::cin, which under libc++ refuses subnormal numbers.
      if (std::scanf("%lf", &input) != 1) return 0;
    }
  }
}

/// The same with `reply(segment, circle)`.
template <class Reply>
int serve(int argc, const std::string& version, Reply reply) {
  return serve_inputs<7>(argc, version, [&](const std::array<double, 7>& c) {
    return reply(Segment{{c[0], c[1]}, {c[2], c[3]}}, Circle{{c[4], c[5]}, c[6]});
  });
}

/// The same with `reply(floats)`. Rounding a case here would have the engine judged on another.
template <std::size_t Count, class Reply>
int serve_floats(int argc, const std::string& version, Reply reply) {
  return serve_inputs<Count>(argc, version, [&](const std::array<double, Count>& inputs) {
    std::array<float, Count> floats{};
    for (std::size_t i = 0; i < Count; ++i) {
      // Through memory, since g++ 12.2's vectoriser drops a cast to float and back.
      const volatile auto narrowed = static_cast<float>(inputs[i]);
      floats[i] = narrowed;
      if (floats[i] != inputs[i]) return std::string("error the case is not in floats");
    }
    return std::string(reply(floats));
  });
}

}  // namespace segcircle::engines
