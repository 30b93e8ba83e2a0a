// From the public shapes to a query about two curves.
#pragma once

#include <type_traits>

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/calls/shapes.hpp"
#include "segcircle/detail/queries/compiled.hpp"

namespace segcircle::detail {

SEGCIRCLE_INLINE Curve<Point> curve_of(const Arc& arc) noexcept {
  return {{arc.start, {}}, {arc.end, {}}, arc.start, arc.middle, arc.end, Bend::undecided};
}

SEGCIRCLE_INLINE Curve<Point> curve_of(const BulgeArc& arc) noexcept {
  return bulged(arc.start, arc.end, arc.bulge);
}

/// A segment or a ray.
template <class Path>
SEGCIRCLE_INLINE auto curve_of(const Path& shape) noexcept
    -> Then<Curve<Point>, decltype(Shapes<Point>::path(shape))> {
  const Shapes<Point>::Path path = Shapes<Point>::path(shape);
  return {{path.start, {}}, {path.aim, {}}, {-1, 0}, {}, {1, 0}, Bend::straight, path.form, true};
}

SEGCIRCLE_INLINE Curve<Point> curve_of(const Point& point) noexcept {
  return point_as_curve(point);
}

SEGCIRCLE_INLINE Curve<Point> curve_of(const Circle& circle) noexcept {
  return whole_circle<Point>({circle.center, {circle.radius, 0}},
                             {circle.center, {negated(circle.radius), 0}});
}

template <class A, class B>
SEGCIRCLE_INLINE Curves<Point> curves_of(const A& a, const B& b) noexcept {
  return {curve_of(a), curve_of(b), 0};
}

template <class Shape, class... Kinds>
inline constexpr bool is_any_of = (std::is_convertible_v<const Shape&, Kinds> || ...);

/// As `curves_of`, but a circle is its centre and a wall its axis, with the radius kept apart.
template <class A, class B>
SEGCIRCLE_INLINE Curves<Point> axes_of(const A& a, const B& b) noexcept {
  if constexpr (is_any_of<B, Circle, Wall> && !is_any_of<A, Circle>) {
    const Wall wall = Shapes<Point>::capsule(b);
    return {curve_of(a), curve_of(wall.axis), wall.radius};
  } else if constexpr (is_any_of<A, Circle, Wall> && !is_any_of<B, Circle>) {
    return axes_of(b, a);
  } else {
    return curves_of(a, b);
  }
}

template <class Shape>
inline constexpr bool is_arc = is_any_of<Shape, Arc, BulgeArc>;

/// Whether one is an arc, and the other an arc or one of `Kinds`.
template <class A, class B, class... Kinds>
inline constexpr bool is_arc_and =
    (is_arc<A> && (is_arc<B> || is_any_of<B, Kinds...>)) || (is_arc<B> && is_any_of<A, Kinds...>);

template <class A, class B>
inline constexpr bool are_outlines =
    is_arc_and<A, B, Segment, Ray, RayThrough<Point>, Circle> ||
    std::conjunction_v<std::is_convertible<A, Circle>, std::is_convertible<B, Circle>>;

// Each of these is `Result` for the shapes that it names, and otherwise removes the overload.

template <class Result, class Shape>
using IfArc = std::enable_if_t<is_arc<Shape>, Result>;

template <class Result, class A, class B>
using IfCurves = std::enable_if_t<is_arc_and<A, B, Segment, Ray, RayThrough<Point>>, Result>;

template <class Result, class A, class B>
using IfOutlines = std::enable_if_t<are_outlines<A, B>, Result>;

template <class Result, class A, class B>
using IfArcAndStill = std::enable_if_t<is_arc_and<A, B, Point, Segment, Circle, Wall>, Result>;

template <class Result, class A, class B>
using IfAnyQuery = std::enable_if_t<are_outlines<A, B> || is_arc_and<A, B, Point, Wall>, Result>;

}  // namespace segcircle::detail
