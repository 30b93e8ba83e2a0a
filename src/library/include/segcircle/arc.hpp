// Exact crossings and clearance of circular arcs, in the plane: see docs/arcs.md. All else is as in
// <segcircle/segcircle.hpp>.
//
// An *arc* is an `Arc` or a `BulgeArc`, and its centre and radius are never rounded. The two shapes
// of a query may come in either order. A return type such as `IfCurves<T, A, B>` is just T, for the
// shapes that the query takes.
#pragma once

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/calls/curves.hpp"
#include "segcircle/motion.hpp"

namespace segcircle {

/// Whether an arc shares a point with a segment, a ray or another arc.
template <class A = Segment, class B = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto intersects(const A& a, const B& b) noexcept
    -> detail::IfCurves<bool, A, B> {
  return detail::curves_meet(detail::curves_of(a, b));
}

/// The points that they share. Either shape may also be a `Circle`, which here means its outline,
/// anticlockwise from its rightmost point. Both may be.
template <class A = Segment, class B = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto find_crossings(const A& a, const B& b) noexcept
    -> detail::IfOutlines<ArcCrossings, A, B> {
  return detail::crossings_of(detail::curves_of(a, b));
}

/// The arc's point nearest to `point`: in a tie, the earliest. NaN for invalid input.
template <class AnArc>
[[nodiscard]] SEGCIRCLE_INLINE auto find_nearest(const AnArc& arc, Point point) noexcept
    -> detail::IfArc<ArcNearest, AnArc> {
  return detail::nearest_on(detail::curves_of(arc, point));
}

/// The least distance from an arc to a point, a segment, another arc, a circle's centre or a wall's
/// axis, less the circle's or wall's radius. NaN for invalid input.
template <class A = Segment, class B = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto clearance(const A& a, const B& b) noexcept
    -> detail::IfArcAndStill<double, A, B> {
  return detail::clearance_of(detail::axes_of(a, b));
}

/// Whether the exact clearance is at most `distance`, which must be finite and may be negative.
template <class A = Segment, class B = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto is_within(const A& a, const B& b, double distance) noexcept
    -> detail::IfArcAndStill<bool, A, B> {
  return detail::is_clearance_within(detail::axes_of(a, b), distance);
}

/// Why an arc is invalid, or `Problem::none`.
template <class AnArc>
[[nodiscard]] SEGCIRCLE_INLINE auto validate(const AnArc& arc) noexcept
    -> detail::IfArc<Problem, AnArc> {
  return detail::problem_in(detail::curves_of(arc, Point{}));
}

/// The same, for the two shapes of any query above.
template <class A = Segment, class B = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto validate(const A& a, const B& b) noexcept
    -> detail::IfAnyQuery<Problem, A, B> {
  return detail::problem_in(detail::axes_of(a, b));
}

// A compiler's error quotes these lines. To test a mover's whole way, ask `is_within` of its path.

// clang-format off
template <class A> detail::IfArc<void, A> collides(const MovingCircle&, const A&) = delete;  // Movers take no arcs.
template <class A> detail::IfArc<void, A> find_impact(const MovingCircle&, const A&) = delete;  // Movers take no arcs.
template <class A> detail::IfArc<void, A> bounce_off(const MovingCircle&, const A&) = delete;  // Movers take no arcs.
// clang-format on

}  // namespace segcircle
