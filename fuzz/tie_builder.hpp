// Random bits are never near a tie. These bytes pick a family's case, and then edit it.
#pragma once

#include <cmath>

#include "cases/families.hpp"
#include "exact/twin.hpp"
#include "fuzzing.hpp"

namespace segcircle::fuzz {

/// With the radius at, or within an ulp of, the distance to the nearest point or to an end.
inline Case retied(Case c, twin::Gap twin::Gaps::* target) {
  c[6] = 0;
  if (!cases::belongs(c, {})) return c;
  c[6] = (twin::measure_gaps(cases::segment_of(c), cases::circle_of(c), 1).*target).length;
  return c;
}

inline Case build_tie(Bytes& bytes) {
  const auto& family = cases::families()[bytes.take<std::uint8_t>() % cases::families().size()];
  Case c = cases::make_case(family, 1, bytes.take<std::uint32_t>());
  for (int edits = 0; edits < 8 && !bytes.is_empty(); ++edits) {
    const auto edit = bytes.take<std::uint8_t>();
    const int amount = bytes.take<std::int16_t>() % 1100;
    double& number = c.at(edit / 8U % c.size());
    switch (edit % 8) {
      case 0: c = cases::scaled(c, amount); break;
      case 1: number = std::ldexp(number, amount); break;
      case 2: number = c.at(static_cast<std::size_t>(amount) % c.size()); break;
      case 3: c = retied(c, &twin::Gaps::nearest); break;
      case 4: c = retied(c, amount < 0 ? &twin::Gaps::start : &twin::Gaps::farther_end); break;
      case 5: number *= 1 + amount * 0x1p-50; break;
      default: number = cases::nudged(number, amount % 4, cases::Precision::f64);
    }
  }
  return c;
}

}  // namespace segcircle::fuzz
