// Random bits are never near a tie. These bytes pick a family's case, and then edit it.
#pragma once

#include <cmath>
#include <iterator>
#include <vector>

#include "cases/families.hpp"
#include "cases/simpler.hpp"
#include "fuzzing.hpp"

namespace segcircle::fuzz {

/// The first byte picks among the families of all `geometries`.
inline Case build_tie(Bytes& bytes, std::initializer_list<Geometry> geometries) {
  std::vector<cases::Family> families;
  for (const Geometry geometry : geometries)
    std::ranges::copy(cases::families(geometry), std::back_inserter(families));
  const cases::Family& family = families[bytes.take<std::uint8_t>() % families.size()];
  Case c = cases::make_case(family, 1, bytes.take<std::uint32_t>());
  for (int edits = 0; edits < 8 && !bytes.is_empty(); ++edits) {
    const auto edit = bytes.take<std::uint8_t>();
    const int amount = bytes.take<std::int16_t>() % 1100;
    double& number = c.at(edit / 8U % c.size());
    switch (edit % 8) {
      case 0: c = cases::scaled(c, amount); break;
      case 1: number = std::ldexp(number, amount); break;
      case 2: number = c.at(static_cast<std::size_t>(amount) % c.size()); break;
      case 3: c = cases::with_reach_at(c, &fast_reference::Gaps::nearest); break;
      case 4:
        c = cases::with_reach_at(
            c, amount < 0 ? &fast_reference::Gaps::start : &fast_reference::Gaps::farther_end);
        break;
      case 5: number *= 1 + amount * 0x1p-50; break;
      default: number = cases::nudged(number, amount % 4, cases::Precision::f64);
    }
  }
  return c;
}

}  // namespace segcircle::fuzz
