// The first filter for a wall and for a capsule: see "Walls and capsules" in
// docs/error-analysis.md. It leaves rays undecided.
#pragma once

#include "segcircle/detail/decisions/first_filter.hpp"

namespace segcircle::detail {

/// Two vectors of the plane: one in the x lanes, and the other in the y lanes.
SEGCIRCLE_INLINE Pair<FencedPair> side_by_side(FencedPair a, FencedPair b) noexcept {
  return {{a.x(), b.x()}, {a.y(), b.y()}};
}
SEGCIRCLE_INLINE Pair<FencedPair> side_by_side(Pair<Fenced> a, Pair<Fenced> b) noexcept {
  return {{a.x.value(), b.x.value()}, {a.y.value(), b.y.value()}};
}

template <class Inputs>
SEGCIRCLE_INLINE Word radius_bits(const Inputs& in) noexcept {
  return bits_of(in.radius.value()) | bits_of(in.target_radius.value());
}

/// In the plane, they meet if an end of one is near enough to the other, or if they cross. One lane
/// has the path against an end of the axis, and the other the axis against an end of the path.
template <class Inputs>
SEGCIRCLE_INLINE Guess guess_wall(const Inputs& in) noexcept {
  using Lanes = Pair<FencedPair>;
  Lanes start = side_by_side(in.start, in.axis_start);
  Lanes end = side_by_side(in.aim, in.axis_end);
  Lanes d = end - start;
  const FencedPair r(in.r().value());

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
  const bool in_range = is_in_range(Fenced(size.x()) + Fenced(size.y()), radius_bits(in));
  // Each of these is a coin toss, so neither is branched on.
  const int an_end_overlaps = (sign_bits(at_first.value) & sign_bits(at_last.value)) != 3;
  const int paths_cross = sign_bits(first_side ^ last_side) == 3;
  return {in_range && certain == 3, (an_end_overlaps | paths_cross) == 0};
}

/// About `part` / `whole`, clamped to [0, 1]. The tiny term only spares 0 / 0 for points and
/// parallel lines.
SEGCIRCLE_INLINE Fenced rough_share(Fenced part, Fenced whole) noexcept {
  const Fenced share = rough_quotient(part, whole + Fenced(underflow_bound));
  return lesser(greater(share, Fenced(0)), Fenced(1));
}

SEGCIRCLE_INLINE FencedPair operator*(Fenced k, FencedPair a) noexcept {
  return FencedPair(k.value()) * a;
}

/// In space, the textbook's nearest points give a vector w from the axis to the path. They need not
/// be right, since w is then checked: if it is shorter than r they meet, and if it parts the two by
/// more than r they do not.
template <class Inputs>
SEGCIRCLE_INLINE Guess guess_capsule(const Inputs& in) noexcept {
  auto a = in.a();
  auto d = in.aim - in.start;
  auto e = in.e();
  const Fenced L = dot(d, d), E = dot(e, e), de = dot(d, e), ad = dot(a, d), ae = dot(a, e);
  const Fenced first_t = rough_share(ad * E - ae * de, L * E - de * de);
  const Fenced along = rough_share(multiply_subtract(first_t, de, ae), E);
  const Fenced t = rough_share(multiply_add(along, de, ad), L);
  auto w = t * d - (a + along * e);

  const Fenced W = dot(w, w), R = in.r() * in.r();
  const Fenced size = (L + E) + (dot(a, a) + R);
  const Fenced doubt = size * Fenced(relative_bound);
  // |w| times the width of the widest slab across w that lies between the two.
  const Fenced gap = greater(
      lesser(dot(w, d), Fenced(0)) - (greater(dot(w, e), Fenced(0)) + dot(w, a)), Fenced(0));
  const FencedPair margins((W + doubt).value(), (W * (R + doubt)).value());
  const FencedPair limits(R.value(), (gap * gap).value());
  // The low bit says that they meet, and the high one that they do not.
  const unsigned proven = sign_bits(margins + FencedPair(underflow_bound) - limits);
  const bool is_a_number = is_in_range(size + W, radius_bits(in));
  return {is_a_number && proven != 0, proven == 2};
}

template <class Vector>
SEGCIRCLE_INLINE Guess guess_path(const AtCapsule<Vector, Fenced>& in) noexcept {
  if (!in.has_end()) return {false, false};
  if constexpr (is_triple<Vector>) {
    return guess_capsule(in);
  } else {
    return guess_wall(in);
  }
}

}  // namespace segcircle::detail
