// A *query* is what is asked: something that moves, and its target. There are three, and they
// differ only in how a, d and r are formed. The symbols are those of docs/derivation.md.
//
// A query holds doubles. `in(convert)` gives the same query in another kind of number.
#pragma once

#include "segcircle/detail/arithmetic/coordinates.hpp"

namespace segcircle::detail {

/// How a path follows from its `start` and its `aim`.
enum class Form : unsigned char {
  segment,      ///< It ends at `aim`.
  ray_through,  ///< It passes through `aim`, and has no end.
  ray_along,    ///< `aim` is its direction, and it has no end.
};

/// What the path covers as t goes from 0 to 1.
template <class Vector>
SEGCIRCLE_INLINE auto direction_of(const Vector& start, const Vector& aim, Form form) noexcept {
  return aim - (form == Form::ray_along ? Vector{} : start);
}

// The points of a query come first. With a radius between them, a copy would straddle two points,
// and the next load would stall.

/// A segment or a ray, against a ball that stands still.
template <class Vector, class Number = double>
struct Shot {
  Vector start, aim, center;
  Number radius;
  Form form;

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert&& convert) const noexcept {
    return Shot<decltype(vector_in(convert, start)), decltype(convert(radius))>{
        vector_in(convert, start), vector_in(convert, aim), vector_in(convert, center),
        convert(radius), form};
  }

  [[nodiscard]] SEGCIRCLE_INLINE bool has_end() const noexcept { return form == Form::segment; }
  [[nodiscard]] SEGCIRCLE_INLINE auto own() const noexcept { return d(); }
  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return center - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto b() const noexcept { return center - aim; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept { return direction_of(start, aim, form); }
  [[nodiscard]] SEGCIRCLE_INLINE Number r() const noexcept { return radius; }
};

/// A moving ball, against a ball that may move too. Seen from the target, it is a shot at a ball of
/// both radii.
template <class Vector, class Number = double>
struct Sweep {
  Vector start, aim, target_start, target_end;
  Number radius, target_radius;
  static constexpr Form form = Form::segment;

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert&& convert) const noexcept {
    return Sweep<decltype(vector_in(convert, start)), decltype(convert(radius))>{
        vector_in(convert, start),      vector_in(convert, aim), vector_in(convert, target_start),
        vector_in(convert, target_end), convert(radius),         convert(target_radius)};
  }

  [[nodiscard]] SEGCIRCLE_INLINE bool has_end() const noexcept { return true; }
  [[nodiscard]] SEGCIRCLE_INLINE auto own() const noexcept { return aim - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto target_motion() const noexcept {
    return target_end - target_start;
  }
  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return target_start - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto b() const noexcept { return target_end - aim; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept { return own() - target_motion(); }
  [[nodiscard]] SEGCIRCLE_INLINE auto r() const noexcept { return radius + target_radius; }
};

/// A moving ball, a segment or a ray, against a capsule: in the plane, a wall. A ray's `radius` is
/// 0.
template <class Vector, class Number = double>
struct AtCapsule {
  Vector start, aim, axis_start, axis_end;
  Number radius, target_radius;
  Form form;

  template <class Convert>
  SEGCIRCLE_INLINE auto in(Convert&& convert) const noexcept {
    return AtCapsule<decltype(vector_in(convert, start)), decltype(convert(radius))>{
        vector_in(convert, start),
        vector_in(convert, aim),
        vector_in(convert, axis_start),
        vector_in(convert, axis_end),
        convert(radius),
        convert(target_radius),
        form};
  }

  [[nodiscard]] SEGCIRCLE_INLINE bool has_end() const noexcept { return form == Form::segment; }
  [[nodiscard]] SEGCIRCLE_INLINE auto own() const noexcept { return d(); }
  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return axis_start - start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept { return direction_of(start, aim, form); }
  [[nodiscard]] SEGCIRCLE_INLINE auto e() const noexcept { return axis_end - axis_start; }
  [[nodiscard]] SEGCIRCLE_INLINE auto E() const noexcept { return squared_length(e()); }
  [[nodiscard]] SEGCIRCLE_INLINE auto h() const noexcept { return cross(a(), e()); }
  [[nodiscard]] SEGCIRCLE_INLINE auto k() const noexcept { return cross(d(), e()); }
  [[nodiscard]] SEGCIRCLE_INLINE auto r() const noexcept { return radius + target_radius; }
};

/// Whether what moves has a radius of its own, beside the target's.
template <class Inputs>
inline constexpr bool has_two_radii = true;
template <class Vector, class Number>
inline constexpr bool has_two_radii<Shot<Vector, Number>> = false;

/// A class, so that every compiler mangles it alike.
template <class Query>
struct StartOf {
  using Type = decltype(Query::start);
};

template <class Query>
using PointOf = typename StartOf<Query>::Type;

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

}  // namespace segcircle::detail
