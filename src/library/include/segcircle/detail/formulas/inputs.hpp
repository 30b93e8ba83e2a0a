// What is asked, and the line that it comes to. The geometries differ only in how a, d and r are
// formed. The symbols are those of docs/derivation.md.
//
// A *query* is a `Shot` or a `Sweep` of doubles. `in(convert)` gives it in another kind of number.
#pragma once

#include "segcircle/detail/arithmetic/coordinates.hpp"

namespace segcircle::detail {

/// A segment or a ray, against a circle or a sphere.
template <class Vector, class Number = double>
struct Shot {
  Vector start;
  Vector end;  ///< For a ray, its direction.
  Vector center;
  Number radius;
  bool is_ray;
  bool goes_on = false;  ///< Past `end`, which is a point: a `RayThrough`.

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert&& convert) const noexcept {
    return Shot<decltype(vector_in(convert, start)), decltype(convert(radius))>{
        vector_in(convert, start),
        vector_in(convert, end),
        vector_in(convert, center),
        convert(radius),
        is_ray,
        goes_on};
  }

  [[nodiscard]] SEGCIRCLE_INLINE bool has_end() const noexcept { return !is_ray && !goes_on; }
  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return center - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto b() const noexcept { return center - end; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept {
    return end - (is_ray ? Vector{} : start);
  }
  [[nodiscard]] SEGCIRCLE_INLINE Number r() const noexcept { return radius; }
};

/// A moving circle or sphere, against another. Seen from the other, it is a shot at a circle of
/// both radii. For a wall, the other's path is the axis.
template <class Vector, class Number = double>
struct Sweep {
  // With a radius between the points, a copy would straddle them, and the next load would stall.
  Vector start, end, other_start, other_end;
  Number radius, other_radius;

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert&& convert) const noexcept {
    return Sweep<decltype(vector_in(convert, start)), decltype(convert(radius))>{
        vector_in(convert, start),     vector_in(convert, end), vector_in(convert, other_start),
        vector_in(convert, other_end), convert(radius),         convert(other_radius)};
  }

  [[nodiscard]] SEGCIRCLE_INLINE bool has_end() const noexcept { return true; }
  [[nodiscard]] SEGCIRCLE_INLINE auto own() const noexcept { return end - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto other() const noexcept { return other_end - other_start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return other_start - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto b() const noexcept { return other_end - end; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept { return own() - other(); }
  [[nodiscard]] SEGCIRCLE_INLINE auto r() const noexcept { return radius + other_radius; }
};

template <class Inputs>
inline constexpr bool is_sweep = false;
template <class Vector, class Number>
inline constexpr bool is_sweep<Sweep<Vector, Number>> = true;

/// The points t·d, against the centre a and the radius r.
template <class Offset, class Direction, class Number>
struct Line {
  Offset a;
  Direction d;
  Number r;
};

template <class Offset, class Direction, class Number>
Line(Offset, Direction, Number) -> Line<Offset, Direction, Number>;

template <class Inputs>
SEGCIRCLE_INLINE auto line_of(const Inputs& in) noexcept {
  return Line{in.a(), in.d(), in.r()};
}

// The same query, stopped at its start or at its end.

template <class Point>
SEGCIRCLE_INLINE Shot<Point> at_start(const Shot<Point>& q) noexcept {
  return {q.start, q.start, q.center, q.radius, false};
}
template <class Point>
SEGCIRCLE_INLINE Shot<Point> at_end(const Shot<Point>& q) noexcept {
  return {q.end, q.end, q.center, q.radius, false};
}
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> at_start(const Sweep<Point>& q) noexcept {
  return {q.start, q.start, q.other_start, q.other_start, q.radius, q.other_radius};
}
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> at_end(const Sweep<Point>& q) noexcept {
  return {q.end, q.end, q.other_end, q.other_end, q.radius, q.other_radius};
}

}  // namespace segcircle::detail
