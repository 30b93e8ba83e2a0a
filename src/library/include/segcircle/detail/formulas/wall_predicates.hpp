// The predicates of a mover and a wall's axis: see "Walls" in docs/derivation.md. The mover goes
// along d, the axis along e, and a leads from the one's start to the other's.
#pragma once

#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

/// |e| times the start's distance to the left of the axis's line.
template <class Inputs>
SEGCIRCLE_INLINE auto height(const Inputs& in) noexcept {
  return cross(in.a(), in.other());
}

/// How much of `height` is lost by the end.
template <class Inputs>
SEGCIRCLE_INLINE auto descent(const Inputs& in) noexcept {
  return cross(in.own(), in.other());
}

struct Height {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(height(in));
  }
};

struct Descent {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(descent(in));
  }
};

/// Positive if each segment has an end strictly on either side of the other's line, else negative.
struct PathsCross {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const auto h = height(in);
    const auto k = descent(in);
    const auto c = cross(in.a(), in.own());
    const Sign path = sign_of(h * (h - k));
    const Sign axis = sign_of(c * (c - k));
    // Which way each goes is a coin toss, so neither is branched on.
    const Sign worse = path > axis ? path : axis;
    if (worse == Sign::undecided) return worse;
    return worse == Sign::negative ? Sign::positive : Sign::negative;
  }
};

/// For a mover that comes down from the left: beside which part of the axis it is, when its
/// distance from the axis's line is r. The sign of c·|e| − r·(d·e) says if that is past the start.
struct PartReached {
  template <class Inputs>
  SEGCIRCLE_INLINE static Part of(const Inputs& in) noexcept {
    const auto M = squared_length(in.other());
    const auto drift = -(in.r() * dot(in.own(), in.other()));
    const auto c = cross(in.a(), in.own());
    const Sign past_start = sign_of_sum(drift, radical(c, M));
    if (past_start == Sign::undecided) return Part::undecided;
    if (past_start == Sign::negative) return Part::start;
    const Sign past_end = sign_of_sum(drift, radical(c - descent(in), M));
    if (past_end == Sign::undecided) return Part::undecided;
    return past_end == Sign::positive ? Part::end : Part::foot;
  }
};

}  // namespace segcircle::detail
