// The first filter for a wall: see "Walls" in docs/error-analysis.md. One lane has the path against
// an end of the axis, and the other the axis against an end of the path.
#pragma once

#include "segcircle/detail/decisions/first_filter.hpp"

namespace segcircle::detail {

struct WallGuess {
  bool is_certain;
  bool meets;
};

template <class Point>
SEGCIRCLE_INLINE WallGuess guess_wall(const Sweep<Point>& wall) noexcept {
  using Lanes = Pair<FencedPair>;
  const auto lanes = [](const Point& a, const Point& b) { return Lanes{{a.x, b.x}, {a.y, b.y}}; };
  Lanes start = lanes(wall.start, wall.other_start);
  Lanes end = lanes(wall.end, wall.other_end);
  Lanes d = end - start;
  const FencedPair r((Fenced(wall.radius) + Fenced(wall.other_radius)).value());

  Line first{Lanes{swapped(start.x), swapped(start.y)} - start, d, r};
  Line last{Lanes{swapped(end.x), swapped(end.y)} - start, d, r};
  Terms<FencedPair> terms = terms_of(first);
  Filtered<FencedPair> at_first = filter_path(terms, true);
  Filtered<FencedPair> at_last = filter_path(terms_of(last), true);
  const FencedPair first_side = cross(first.a, d);
  const FencedPair last_side = cross(last.a, d);

  // A cross product whose square is above the margin's bound is far above its own error.
  const auto doubt = [](const Filtered<FencedPair>& margin, FencedPair side) {
    return margin.bound - lesser(absolute(margin.value), side * side);
  };
  const FencedPair size = at_first.scale + at_last.scale + terms.L;
  const unsigned certain =
      sign_bits(doubt(at_first, first_side)) & sign_bits(doubt(at_last, last_side));
  const bool in_range = is_in_range(Fenced(size.x()) + Fenced(size.y()),
                                    bits_of(wall.radius) | bits_of(wall.other_radius));
  // Each of these is a coin toss, so neither is branched on.
  const int an_end_overlaps = (sign_bits(at_first.value) & sign_bits(at_last.value)) != 3;
  const int paths_cross = sign_bits(first_side ^ last_side) == 3;
  return {in_range && certain == 3, (an_end_overlaps | paths_cross) != 0};
}

}  // namespace segcircle::detail
