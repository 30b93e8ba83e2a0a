// The verdicts about two curves, as predicates like those of predicates.hpp. "Arcs" in
// docs/error-analysis.md derives each.
#pragma once

#include "segcircle/detail/formulas/curves.hpp"
#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

/// Of the first curve, which is not a whole circle.
struct BendOfFirst {
  template <class Inputs>
  SEGCIRCLE_INLINE static Bend of(const Inputs& in) noexcept {
    const Equation arc(in.first);
    const Sign turn = sign_of(arc.k);
    if (turn == Sign::undecided) return Bend::undecided;
    if (turn != Sign::zero) return turn == Sign::positive ? Bend::anticlockwise : Bend::clockwise;
    return sign_of(arc.m) == Sign::negative ? Bend::doubling_back : Bend::straight;
  }
};

/// Along one curve, the other's F is a quadratic. These are the signs of its three coefficients:
/// the first is F's at the start, and the last F's at the end. By Descartes' rule of signs, if it
/// has roots at all, then F falls through zero on the curve exactly if these fall somewhere.
struct Passage {
  Sign start, between, end;

  [[nodiscard]] SEGCIRCLE_INLINE bool is_decided() const noexcept {
    return start != Sign::undecided && between != Sign::undecided && end != Sign::undecided;
  }
  [[nodiscard]] SEGCIRCLE_INLINE bool is_level() const noexcept {
    return start == between && between == end;
  }
  [[nodiscard]] SEGCIRCLE_INLINE bool falls_first() const noexcept { return start > between; }
  // These are 0 or 1.
  [[nodiscard]] SEGCIRCLE_INLINE int falls() const noexcept {
    return int{start > between} | int{between > end};
  }
  [[nodiscard]] SEGCIRCLE_INLINE int rises() const noexcept {
    return int{start < between} | int{between < end};
  }
};

template <class Vector>
SEGCIRCLE_INLINE Passage passage_of(const Sight<Vector>& sight) noexcept {
  const Equation<Vector>&own = sight.own, &other = sight.other;
  const Sign start = sign_of(sight.f);
  if (own.curve.form != Form::segment) {
    const bool is_straight = other.curve.bend == Bend::straight;
    return {start, sign_of(sight.slope), is_straight ? Sign::zero : sign_of(other.k)};
  }
  const bool is_whole = own.curve.bend == Bend::whole;
  // A whole circle has every root, and only their order is in question.
  if (is_whole && start != Sign::zero) return {start, opposite(start), start};
  const Sign between = sign_of(doubled(own.m) * sight.f + sight.slope);
  if (is_whole && between != Sign::zero) return {start, between, opposite(between)};
  return {start, between, sign_of(other.value_at(own.curve.end))};
}

/// Where the first curve meets the second. Two circles cross twice: at one point the second's F is
/// falling along the first, and at the other rising. A tangent counts as either.
enum class Crossed : unsigned char {
  nowhere,
  falling,
  rising,
  falling_then_rising,
  rising_then_falling,
  alike,  ///< They lie on one circle or line.
  undecided
};

/// Whether an `Arc` as the caller gave it is sure to be valid, and no whole circle.
template <class Vector>
SEGCIRCLE_INLINE bool is_plain(const Equation<Vector>& arc) noexcept {
  return arc.curve.bend != Bend::undecided || sign_of(arc.k) != Sign::undecided ||
         sign_of(arc.m) == Sign::positive;
}

/// In exact numbers, neither curve may be a point.
struct HowTheyCross {
  template <class Inputs>
  SEGCIRCLE_INLINE static Crossed of(const Inputs& in) noexcept {
    const Equation first(in.first), second(in.second);
    const Sight sight(first, second);
    const Passage along = passage_of(sight), across = passage_of(Sight(second, first));
    const Sign roots = sign_of(sight.discriminant(sight.axis()));
    if (!along.is_decided() || !across.is_decided() || roots == Sign::undecided ||
        !is_plain(first) || !is_plain(second))
      return Crossed::undecided;
    if (roots == Sign::zero) {
      if (along.is_level()) return along.start == Sign::zero ? Crossed::alike : Crossed::nowhere;
      return across.is_level() ? Crossed::nowhere : Crossed::falling;
    }
    // Where the first crosses from the second's right, the second crosses from the first's left.
    // Which of these hold is a coin toss, so they take no branch.
    const int falls = along.falls() & across.rises(), rises = along.rises() & across.falls();
    const int found = falls + 2 * rises + (falls & rises & int{!along.falls_first()});
    return static_cast<Crossed>(found * int{roots == Sign::positive});
  }
};

/// Δ, which is negative if the whole circles do not meet.
struct DiscriminantOfCurves {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const Equation first(in.first), second(in.second);
    const Sight sight(first, second);
    return sign_of(sight.discriminant(sight.axis()));
  }
};

/// Where the second's start lies on the first curve, which is no point: zero at an end, positive
/// elsewhere on it, and negative off it.
struct PositionOnFirst {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const Equation first(in.first);
    const Sign off = sign_of(first.value_at(in.second.start));
    if (off != Sign::zero) return off == Sign::undecided ? off : Sign::negative;
    if (in.first.bend == Bend::whole) return Sign::positive;
    const auto w = in.second.start - in.first.start;
    if (in.first.form != Form::segment) return sign_of(dot(w, first.chord));
    const auto v = in.first.end - in.second.start;
    return sign_of(first.k * cross(w, v) + first.m * dot(w, v));
  }
};

/// Which part of the first curve is nearest to the second's whole circle. That must be a point, or
/// must not meet the first's. A tie goes to the start.
struct NearestPartOfFirst {
  template <class Inputs>
  SEGCIRCLE_INLINE static Part of(const Inputs& in) noexcept {
    const Equation first(in.first), second(in.second);
    const Sight sight(first, second);
    // The distance grows with |F|.
    const Sign side = sign_of(sight.f);
    const Sign leaving = product_of(side, sign_of(sight.slope));
    const Sign arriving =
        product_of(side, sign_of(dot(second.gradient_at(in.first.end), first.tangent_at_end())));
    if (leaving == Sign::undecided || arriving == Sign::undecided) return Part::undecided;
    const int inward = int{leaving == Sign::negative} + int{arriving == Sign::positive};
    if (in.first.bend == Bend::whole ? leaving != Sign::zero : inward == 2) return Part::foot;
    // More than half a circle has its foot if the distance falls inward from either end.
    const Sign m = inward == 1 ? sign_of(first.m) : Sign::zero;
    if (m == Sign::negative) return Part::foot;
    const Sign growth = product_of(side, sign_of(second.value_at(in.first.end) - sight.f));
    if (m == Sign::undecided || growth == Sign::undecided) return Part::undecided;
    return growth == Sign::negative ? Part::end : Part::start;
  }
};

}  // namespace segcircle::detail
