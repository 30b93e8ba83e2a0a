// The line protocol, for the survey's adapters.
#pragma once

#include <fmt/core.h>

#include <iostream>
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
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  if (argc > 1) return std::cout << version << '\n' ? 0 : 1;
  Segment s{};
  Circle c{};
  while (std::cin >> s.start.x >> s.start.y >> s.end.x >> s.end.y >> c.center.x >> c.center.y >>
         c.radius) {
    std::cout << reply(s, c) << '\n';
  }
  return 0;
}

}  // namespace segcircle::engines
