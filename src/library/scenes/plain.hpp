// Plain arithmetic on doubles and points, whose every operation is rounded to nearest under any
// flags and in any floating-point mode. So a move has the same bits everywhere. After an overflow,
// all that follows from it is infinite.
#pragma once

#include "segcircle/detail/constructions/steps.hpp"

namespace segcircle::detail::plain {

/// Whether the CPU's own sum or product of these is right: it can neither overflow nor be flushed.
SEGCIRCLE_INLINE bool can_trust_the_cpu(double a, double b) noexcept {
  const Word x = magnitude_bits(a), y = magnitude_bits(b);
  // Less 1, a zero is the largest of all.
  constexpr Word least = Word{1023 - 400} << 52, most = Word{1023 + 400} << 52;
  return SEGCIRCLE_LIKELY(smaller(x - 1, y - 1) >= least && larger(x, y) < most &&
                          rounds_to_nearest());
}

template <class Operation>
SEGCIRCLE_NOINLINE double exactly(Operation operation, double a, double b) noexcept {
  if (!is_finite(a) || !is_finite(b)) return from_bits(infinity_bits);
  return nearest_double(operation(exact_of(a), exact_of(b)));
}

/// Adding 0 turns −0 into +0.
template <class Operation>
SEGCIRCLE_INLINE double result_of(Operation operation, double a, double b) noexcept {
#ifdef SEGCIRCLE_DETAIL_WEB
  // WebAssembly always rounds to nearest, and never flushes.
  if (const double result = operation(a, b) + 0; is_finite(result)) return result;
#else
  if (can_trust_the_cpu(a, b)) return (operation(Fenced(a), Fenced(b)) + Fenced(0)).value();
#endif
  return exactly(operation, a, b);
}

SEGCIRCLE_INLINE double sum(double a, double b) noexcept {
  return result_of([](const auto& x, const auto& y) { return x + y; }, a, b);
}

SEGCIRCLE_INLINE double difference(double a, double b) noexcept {
  return result_of([](const auto& x, const auto& y) { return x - y; }, a, b);
}

SEGCIRCLE_INLINE double product(double a, double b) noexcept {
  return result_of([](const auto& x, const auto& y) { return x * y; }, a, b);
}

/// For b > 0. Some flags make the CPU's division approximate, so this one is always exact.
inline double quotient(double a, double b) noexcept {
  return exactly([](const auto& x, const auto& y) { return x * reciprocal(y); }, a, b);
}

template <class Point>
Point plus(const Point& a, const Point& b) noexcept {
  return each_axis<Point>([](double x, double y) { return sum(x, y); }, a, b);
}

template <class Point>
Point minus(const Point& a, const Point& b) noexcept {
  return each_axis<Point>([](double x, double y) { return difference(x, y); }, a, b);
}

template <class Point>
Point multiple(double factor, const Point& a) noexcept {
  return each_axis<Point>([factor](double each) { return product(factor, each); }, a);
}

template <class Point>
double dot_product(const Point& a, const Point& b) noexcept {
  const double in_plane = sum(product(a.x, b.x), product(a.y, b.y));
  if constexpr (dimension_of<Point> == 3) return sum(in_plane, product(a.z, b.z));
  return in_plane;
}

/// The largest magnitude of a coordinate.
template <class Point>
SEGCIRCLE_INLINE double size_of(const Point& a) noexcept {
  Word largest = 0;
  for (const double each : coordinates_of(a)) largest = larger(largest, magnitude_bits(each));
  return from_bits(largest);
}

template <class Point>
SEGCIRCLE_INLINE std::size_t largest_axis_of(const Point& a) noexcept {
  std::size_t axis = 0;
  while (magnitude_bits(coordinates_of(a)[axis]) != bits_of(size_of(a))) ++axis;
  return axis;
}

template <class Point>
SEGCIRCLE_INLINE Point with_coordinate(Point a, std::size_t axis, double value) noexcept {
  if (axis == 0) a.x = value;
  if (axis == 1) a.y = value;
  if constexpr (dimension_of<Point> == 3) {
    if (axis == 2) a.z = value;
  }
  return a;
}

/// For two normals: whether they are opposite to within 2⁻¹⁸.
template <class Point>
SEGCIRCLE_INLINE bool are_opposite(const Point& a, const Point& b) noexcept {
  return rank_of(size_of(plus(a, b))) < rank_of(0x1p-18) && !is_zero(size_of(a));
}

SEGCIRCLE_INLINE bool is_less(double a, double b) noexcept { return rank_of(a) < rank_of(b); }

SEGCIRCLE_INLINE double most(double a, double b) noexcept { return is_less(a, b) ? b : a; }
SEGCIRCLE_INLINE double least(double a, double b) noexcept { return is_less(a, b) ? a : b; }

/// Times the power of two that brings its size near 1.
template <class Point>
Point rescaled(const Point& a) noexcept {
  return multiple(power_of_two(larger(-parts_of(size_of(a)).exponent - 53, -1022)), a);
}

/// The part of `vector` along `normal`, if that part points against it, and otherwise zero.
template <class Point>
Point part_against(const Point& vector, const Point& normal) noexcept {
  const double along = dot_product(vector, normal);
  if (is_finite(along) && !is_negative(along)) return {};
  // The normal's length is 1 but for rounding, and to first order 2 − n·n is 1 / n·n. Without that,
  // bounces between the same two walls would steadily gain speed, or lose it.
  return multiple(product(along, difference(2, dot_product(normal, normal))), normal);
}

/// `vector` less its part along `direction`, which is not zero.
template <class Point>
Point without(const Point& vector, const Point& direction) noexcept {
  const double along = quotient(dot_product(vector, direction), dot_product(direction, direction));
  return minus(vector, multiple(along, direction));
}

}  // namespace segcircle::detail::plain
