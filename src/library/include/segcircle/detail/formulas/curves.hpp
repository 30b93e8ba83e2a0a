// The query about two *curves*. One form holds an arc of either kind, a segment, a ray, a circle's
// outline and a point, and none needs a division. The symbols are those of "Arcs" in
// docs/error-analysis.md.
#pragma once

#include <utility>

#include "segcircle/detail/formulas/inputs.hpp"

namespace segcircle::detail {

/// `point` + `shift`, which is never rounded. Only the ends of a circle's diameter have a shift.
template <class Vector>
struct Place {
  Vector point, shift;
};

template <class Vector>
SEGCIRCLE_INLINE auto operator-(const Place<Vector>& a, const Place<Vector>& b) noexcept {
  return (a.point - b.point) + (a.shift - b.shift);
}

/// How a curve goes from its start to its end.
enum class Bend : unsigned char {
  straight,
  anticlockwise,
  clockwise,
  whole,          ///< Anticlockwise, and on past its end, which is opposite its start.
  doubling_back,  ///< Three points in line, with the middle beyond an end. It is invalid.
  undecided       ///< An `Arc` as the caller gave it.
};

template <class Vector>
struct Curve {
  Place<Vector> start, end;
  Vector before, middle, after;  ///< The three points of an arc of the same shape, at any size.
  Bend bend;
  Form form = Form::segment;  ///< Any other is a ray's, whose `end` is its aim.
  bool is_path = false;       ///< It is a segment or a ray, and so has a t.

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert& convert) const noexcept {
    return Curve<decltype(vector_in(convert, middle))>{
        {vector_in(convert, start.point), vector_in(convert, start.shift)},
        {vector_in(convert, end.point), vector_in(convert, end.shift)},
        vector_in(convert, before),
        vector_in(convert, middle),
        vector_in(convert, after),
        bend,
        form,
        is_path};
  }
};

/// An arc of bulge b has the shape of the arc through (−1, b), (0, 0) and (1, b).
template <class Point>
SEGCIRCLE_INLINE Curve<Point> bulged(const Point& start, const Point& end, double bulge) noexcept {
  const Bend bent = is_negative(bulge) ? Bend::clockwise : Bend::anticlockwise;
  return {{start, {}}, {end, {}},  {-1, bulge},
          {},          {1, bulge}, is_zero(bulge) ? Bend::straight : bent};
}

/// It has the equation of the half circle from `start` to `opposite`, whose bulge is 1.
template <class Point>
SEGCIRCLE_INLINE Curve<Point> whole_circle(const Place<Point>& start,
                                           const Place<Point>& opposite) noexcept {
  return {start, opposite, {-1, 1}, {}, {1, 1}, Bend::whole};
}

/// A circle of no size.
template <class Point>
SEGCIRCLE_INLINE Curve<Point> point_as_curve(const Point& point) noexcept {
  return whole_circle<Point>({point, {}}, {point, {}});
}

template <class Vector, class Number = double>
struct Curves {
  Curve<Vector> first, second;
  Number radius;  ///< Of a circle or a wall, which a clearance leaves out.

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert&& convert) const noexcept {
    return Curves<decltype(vector_in(convert, first.middle)), decltype(convert(radius))>{
        first.in(convert), second.in(convert), convert(radius)};
  }
};

/// Here `Equation` and `Sight` keep what a formula asks again and again.
template <class Vector, class Number>
SEGCIRCLE_INLINE const Curves<Vector, Number>& remembered(
    const Curves<Vector, Number>& in) noexcept {
  return in;
}

/// F(P) = 0, the equation of a curve's whole circle or line. F is positive on the curve's right.
template <class Vector>
struct Equation {
  using Offset = decltype(std::declval<Place<Vector>>() - std::declval<Place<Vector>>());
  using Leg = decltype(std::declval<Vector>() - std::declval<Vector>());

  SEGCIRCLE_INLINE explicit Equation(const Curve<Vector>& of) noexcept : curve(of) {}

  const Curve<Vector>& curve;
  Offset chord = direction_of(curve.start, curve.end, curve.form);
  Leg p = curve.middle - curve.before, q = curve.after - curve.middle;
  /// In proportion to the sine and the cosine of half the angle through which the curve turns.
  decltype(cross(p, q)) k = cross(p, q);
  decltype(dot(p, q)) m = dot(p, q);
  /// Along the curve, at its start. Its length is 2·|k| radii.
  decltype(m * chord - k * chord) tangent = m * chord - k * turned_left(chord);

  [[nodiscard]] SEGCIRCLE_INLINE auto tangent_at_end() const noexcept {
    return m * chord + k * turned_left(chord);
  }

  [[nodiscard]] SEGCIRCLE_INLINE auto value_at(const Place<Vector>& place) const noexcept {
    const auto w = place - curve.start;
    const auto v = direction_of(place, curve.end, curve.form);
    return m * cross(w, v) - k * dot(w, v);
  }

  /// It is 2k times the way from the centre.
  [[nodiscard]] SEGCIRCLE_INLINE auto gradient_at(const Place<Vector>& place) const noexcept {
    return doubled(k) * (place - curve.start) - turned_left(tangent);
  }
};

/// The `other` curve's equation, as seen from the start of `own`.
template <class Vector>
struct Sight {
  SEGCIRCLE_INLINE Sight(const Equation<Vector>& from, const Equation<Vector>& at) noexcept
      : own(from), other(at) {}

  const Equation<Vector>&own, &other;
  decltype(other.value_at(own.curve.start)) f = other.value_at(own.curve.start);
  decltype(other.gradient_at(own.curve.start)) n = other.gradient_at(own.curve.start);
  decltype(dot(n, own.tangent)) slope = dot(n, own.tangent);

  /// N, which lies along the line of the centres. It is 2·k₁·k₂ times the way between them.
  [[nodiscard]] SEGCIRCLE_INLINE auto axis() const noexcept {
    return other.k * turned_left(own.tangent) + own.k * n;
  }

  /// Δ: positive if the whole circles cross, and zero if they touch or are the same.
  template <class Axis>
  [[nodiscard]] SEGCIRCLE_INLINE auto discriminant(const Axis& N) const noexcept {
    return square(slope) - doubled(doubled(f * (square(own.k) * f + cross(own.tangent, N))));
  }
};

}  // namespace segcircle::detail
