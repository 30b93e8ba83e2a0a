// The predicates of a capsule's side, in the plane and in space: see "Walls and capsules" in
// docs/error-analysis.md. The mover goes along d, the axis along e, and a leads from the one's
// start to the other's. Three cross products serve them all:
//
//   h = a × e    k = d × e    c = a × d
//
// The two lines are nearest at t = h·k / k·k along the path, and at c·k / k·k along the axis.
#pragma once

#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

/// Positive if the two lines are nearest strictly between the ends of both, and otherwise negative.
/// In the plane, that is where the path crosses the axis.
struct NearestBetweenEnds {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const auto k = in.k();
    const Sign along_axis = is_between(cross(in.a(), in.d()), k, true);
    if (along_axis != Sign::positive) return along_axis;
    return is_between(in.h(), k, in.has_end());
  }

  /// Whether 0 < x·k / k·k, and if there is an end, whether that is below 1.
  template <class Cross>
  SEGCIRCLE_INLINE static Sign is_between(const Cross& x, const Cross& k, bool has_end) noexcept {
    Sign sign = sign_of(dot_of_crosses(x, k));
    if (sign == Sign::positive && has_end) sign = sign_of(dot_of_crosses(k - x, k));
    return sign == Sign::zero ? Sign::negative : sign;
  }
};

/// k·k times r² less the squared distance between the two lines. In space only: in the plane, lines
/// that are not parallel meet.
template <class Inputs, class Cross, class Number>
SEGCIRCLE_INLINE auto margin_of_lines(const Inputs& in, const Cross& k, const Number& kk) noexcept {
  return square(in.r()) * kk - square(dot(in.a(), k));
}

struct MarginOfLines {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const auto k = in.k();
    return sign_of(margin_of_lines(in, k, squared_length(k)));
  }
};

/// Positive if the distance from the axis's line shrinks at first.
struct HeadingToAxis {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(dot_of_crosses(in.h(), in.k()));
  }
};

/// In the plane, h: positive if the start is to the left of the axis.
struct Height {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(in.h());
  }
};

/// In the plane, k: positive if the path goes from the left of the axis toward its right.
struct Descent {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(in.k());
  }
};

/// The part of the axis whose surface the whole line enters first, for a line that meets the
/// capsule. It is the part that the line is beside as it comes within r of the axis's line.
struct EntryPart {
  template <class Inputs>
  SEGCIRCLE_INLINE static Part of(const Inputs& in) noexcept {
    const auto k = in.k();
    const auto c = cross(in.a(), in.d());
    const Sign past_start = past_an_end(in, c, k);
    const Sign past_end = past_an_end(in, c - k, k);
    if (past_start == Sign::undecided || past_end == Sign::undecided) return Part::undecided;
    // Which part it is is a coin toss, so it is not branched on.
    return static_cast<Part>(int{past_start != Sign::negative} + int{past_end == Sign::positive});
  }

  /// On which side of the plane across the axis, at one end, the line comes within r: positive
  /// along e. `c` is measured to that end.
  template <class Inputs, class Cross, class Other>
  SEGCIRCLE_INLINE static Sign past_an_end(const Inputs& in, const Cross& c,
                                           const Other& k) noexcept {
    const auto drift = dot(in.d(), in.e());
    // Positive if the line goes through that plane more than r from the end. Then all of its
    // stretch within r lies on one side, with the middle of that stretch. If not, it comes from
    // behind.
    const Sign is_wide =
        sign_of(squared_cross_of_cross(in.e(), c) - square(in.r()) * square(drift));
    const Sign middle = sign_of(dot_of_crosses(c, k));
    if (SEGCIRCLE_LIKELY(is_wide == Sign::positive)) return middle;
    const Sign behind = opposite(sign_of(drift));
    if (is_wide != Sign::zero)
      return is_wide == Sign::negative ? against_the_drift(behind) : is_wide;
    if (middle == Sign::undecided || behind == Sign::undecided) return Sign::undecided;
    // The stretch starts or stops on the plane. A line along the side has no such stretch.
    if (middle != Sign::zero) return middle == behind ? middle : Sign::zero;
    const Sign is_slanted = sign_of(dot_of_crosses(k, k));
    if (is_slanted == Sign::zero) return against_the_drift(behind);
    return is_slanted == Sign::positive ? Sign::zero : is_slanted;
  }

  /// An axis of no length has no drift, and only its start.
  SEGCIRCLE_INLINE static Sign against_the_drift(Sign behind) noexcept {
    return behind == Sign::zero ? Sign::negative : behind;
  }
};

}  // namespace segcircle::detail
