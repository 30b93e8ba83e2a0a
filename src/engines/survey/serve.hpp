// The line protocol, for the survey's adapters.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <string>

#include "segcircle/types.hpp"

namespace segcircle::engines {

inline std::string verdict(bool hit) { return hit ? "1" : "0"; }

/// A hit with its normal, after the pairs in `place`.
inline std::string hit_with(const std::string& place, double normal_x, double normal_y) {
  return fmt::format("1 {} normal_x={} normal_y={}", place, normal_x, normal_y);
}

/// Prints `version` if there is any argument. Otherwise writes `reply(segment, circle)` for each
/// line of input.
template <class Reply>
int serve(int argc, const std::string& version, Reply reply) {
  if (argc > 1) return std::puts(version.c_str()) < 0 ? 1 : 0;
  Segment s{};
  Circle c{};
  // Not std::cin, which under libc++ refuses subnormal numbers.
  while (std::scanf("%lf %lf %lf %lf %lf %lf %lf", &s.start.x, &s.start.y, &s.end.x, &s.end.y,
                    &c.center.x, &c.center.y, &c.radius) == 7) {
    fmt::print("{}\n", reply(s, c));
  }
  return 0;
}

}  // namespace segcircle::engines
