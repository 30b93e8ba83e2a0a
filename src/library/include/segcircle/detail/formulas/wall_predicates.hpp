// The predicates of a mover and a wall's axis: see "Walls" in docs/error-analysis.md. The mover
// goes along d, the axis along e, and a leads from the one's start to the other's.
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

/// The same for a ray, whose direction is the sweep's `end`.
struct RayCrosses {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const auto d = in.end - decltype(in.end){};
    const auto k = cross(d, in.other());
    const auto c = cross(in.a(), d);
    const Sign ahead = sign_of(height(in) * k);
    const Sign axis = sign_of(c * (c - k));
    if (ahead == Sign::undecided || axis == Sign::undecided) return Sign::undecided;
    return ahead == Sign::positive && axis == Sign::negative ? Sign::positive : Sign::negative;
  }
};

/// The part of the axis that a mover touches first, if it touches any: the one that it is beside
/// when it is first within r of the axis's line.
struct FirstPart {
  template <class Inputs>
  SEGCIRCLE_INLINE static Part of(const Inputs& in) noexcept {
    const auto E = squared_length(in.other());
    const Sign within = sign_of(discriminant(Line{in.a(), in.other(), in.r()}, E));
    if (within == Sign::undecided) return Part::undecided;
    if (within != Sign::negative) {
      return NearestPart::of(Shot<decltype(in.start), decltype(in.radius)>{
          in.other_start, in.other_end, in.start, in.radius, false});
    }
    // From the left, the sign of c·|e| − r·(d·e) says if that place is past the axis's start.
    const Sign side = sign_of(height(in));
    const auto drift = -(in.r() * dot(in.own(), in.other()));
    const auto past = [&](const auto& c) {
      auto term = radical(c, E);
      term.sign = product_of(term.sign, side);
      return sign_of_sum(drift, term);
    };
    const auto c = cross(in.a(), in.own());
    const Sign past_start = past(c);
    const Sign past_end = past(c - descent(in));
    if (past_start == Sign::undecided || past_end == Sign::undecided) return Part::undecided;
    return static_cast<Part>(int{past_start != Sign::negative} + int{past_end == Sign::positive});
  }
};

}  // namespace segcircle::detail
