// The public points and vectors, of either dimension, seen alike.
#pragma once

#include <array>
#include <type_traits>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/vectors.hpp"

namespace segcircle::detail {

template <class Type>
// NOLINTNEXTLINE(bugprone-sizeof-expression): it is asked of any type, a double too.
inline constexpr std::size_t doubles_in = sizeof(Type) / sizeof(double);

template <class Point>
inline constexpr int dimension_of = static_cast<int>(doubles_in<Point>);

/// `function` of the x of each argument, then of the y, and so on.
template <class Result, class Function, class... Points>
SEGCIRCLE_INLINE Result each_axis(Function function, const Points&... points) noexcept {
  if constexpr (dimension_of<Result> == 2) {
    return {function(points.x...), function(points.y...)};
  } else {
    return {function(points.x...), function(points.y...), function(points.z...)};
  }
}

template <class Point>
SEGCIRCLE_INLINE Point repeated(double coordinate) noexcept {
  return each_axis<Point>([coordinate](double /*zero*/) { return coordinate; }, Point{});
}

template <class Point>
SEGCIRCLE_INLINE std::array<double, sizeof(Point) / sizeof(double)> coordinates_of(
    const Point& point) noexcept {
  if constexpr (dimension_of<Point> == 2) {
    return {point.x, point.y};
  } else {
    return {point.x, point.y, point.z};
  }
}

/// The same coordinates, under another name.
template <class Result, class Point>
SEGCIRCLE_INLINE Result as(const Point& point) noexcept {
  if constexpr (dimension_of<Result> == 2) {
    return {point.x, point.y};
  } else {
    return {point.x, point.y, point.z};
  }
}

template <class Point>
SEGCIRCLE_INLINE Point as_result(const Point& input) noexcept {
  return each_axis<Point>([](double coordinate) { return as_result(coordinate); }, input);
}

template <class Point>
SEGCIRCLE_INLINE bool coincide(const Point& a, const Point& b) noexcept {
  const bool in_plane = rank_of(a.x) == rank_of(b.x) && rank_of(a.y) == rank_of(b.y);
  if constexpr (dimension_of<Point> == 2) {
    return in_plane;
  } else {
    return in_plane && rank_of(a.z) == rank_of(b.z);
  }
}

/// A `convert` that takes two doubles makes its own kind of vector.
template <class Point, class Convert>
SEGCIRCLE_INLINE auto plane_in(Convert& convert, const Point& point) noexcept {
  if constexpr (std::is_invocable_v<Convert&, double, double>) {
    return convert(point.x, point.y);
  } else {
    return Pair{convert(point.x), convert(point.y)};
  }
}

/// The point as a vector of the numbers that `convert` makes.
template <class Point, class Convert>
SEGCIRCLE_INLINE auto vector_in(Convert& convert, const Point& point) noexcept {
  if constexpr (dimension_of<Point> == 2) {
    return plane_in(convert, point);
  } else {
    return Triple{plane_in(convert, point), convert(point.z)};
  }
}

}  // namespace segcircle::detail
