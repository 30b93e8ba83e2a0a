// The verdicts about two curves, as predicates like those of predicates.hpp. "Arcs" in
// docs/error-analysis.md derives each.
#pragma once

#include "segcircle/detail/formulas/curves.hpp"
#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

/// Of the first curve, which is not a whole circle.
struct CourseOfFirst {
  template <class Inputs>
  SEGCIRCLE_INLINE static Course of(const Inputs& in) noexcept {
    const Equation arc(in.first);
    const Sign turn = sign_of(arc.k);
    if (turn == Sign::undecided) return Course::undecided;
    if (turn != Sign::zero)
      return turn == Sign::positive ? Course::anticlockwise : Course::clockwise;
    return sign_of(arc.m) == Sign::negative ? Course::doubling_back : Course::straight;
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
  [[nodiscard]] SEGCIRCLE_INLINE bool falls_first() const noexcept { return start > between; }
  [[nodiscard]] SEGCIRCLE_INLINE bool falls() const noexcept {
    return start > smaller(between, end) || between > end;
  }
  [[nodiscard]] SEGCIRCLE_INLINE bool rises() const noexcept {
    return start < larger(between, end) || between < end;
  }
};

template <class Vector>
SEGCIRCLE_INLINE Passage passage_of(const Sight<Vector>& sight) noexcept {
  const Equation<Vector>&own = sight.own, &other = sight.other;
  const Sign start = sign_of(sight.f);
  if (own.curve.form != Form::segment) {
    const bool is_straight = other.curve.course == Course::straight;
    return {start, sign_of(sight.slope), is_straight ? Sign::zero : sign_of(other.k)};
  }
  const bool is_whole = own.curve.course == Course::whole;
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
  never,  ///< Their whole circles do not meet either.
  alike,  ///< They lie on one circle or line.
  undecided
};

/// Whether an `Arc` as the caller gave it is sure to be valid, and no whole circle.
template <class Vector>
SEGCIRCLE_INLINE bool is_plain(const Equation<Vector>& arc) noexcept {
  return arc.curve.course != Course::undecided || sign_of(arc.k) != Sign::undecided ||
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
    if (roots == Sign::zero) return touch_of(along, across);
    // Where the first crosses from the second's right, the second crosses from the first's left.
    // Which of these hold is a coin toss, so they take no branch.
    const int falls = int{along.falls()} & int{across.rises()};
    const int rises = int{along.rises()} & int{across.falls()};
    const int found = falls + 2 * rises + (falls & rises & int{!along.falls_first()});
    return std::array{static_cast<Crossed>(found), Crossed::never}[roots == Sign::negative];
  }

  SEGCIRCLE_INLINE static Crossed touch_of(const Passage& along, const Passage& across) noexcept {
    const bool is_flat = !along.falls() && !along.rises();
    if (is_flat) return along.start == Sign::zero ? Crossed::alike : Crossed::nowhere;
    return across.falls() || across.rises() ? Crossed::falling : Crossed::nowhere;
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
    if (in.first.course == Course::whole) return Sign::positive;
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
    if (in.first.course == Course::whole ? leaving != Sign::zero : inward == 2) return Part::foot;
    // More than half a circle has its foot if the distance falls inward from either end.
    const Sign m = inward == 1 ? sign_of(first.m) : Sign::zero;
    if (m == Sign::negative) return Part::foot;
    const Sign growth = product_of(side, sign_of(second.value_at(in.first.end) - sight.f));
    if (m == Sign::undecided || growth == Sign::undecided) return Part::undecided;
    return growth == Sign::negative ? Part::end : Part::start;
  }
};

}  // namespace segcircle::detail
