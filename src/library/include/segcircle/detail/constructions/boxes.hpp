// Bounding boxes. Doubles are compared by their bits, for any mode.
#pragma once

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/queries/casts.hpp"

namespace segcircle::detail {

template <class Box>
Box empty_box() noexcept {
  using Point = decltype(Box::min);
  const auto above =
      each_axis<Point>([](double /*zero*/) { return from_bits(infinity_bits); }, Point{});
  return {above, each_axis<Point>(negated, above)};
}

/// The least double that is at least `value` + `radius`.
inline double sum_rounded_up(double value, double radius) noexcept {
  const double sum = rounded_difference(value, negated(radius));
  if (!is_finite(sum)) return sum;
  const bool falls_short =
      can_add(value, radius)
          ? rank_of(sum_error(FencedPair(value), FencedPair(radius), FencedPair(sum)).x()) > 0
          : sign_of(exact_of(value) + exact_of(radius) - exact_of(sum)) == Sign::positive;
  if (!falls_short) return sum;
  return from_bits(is_negative(sum) ? bits_of(sum) - 1 : bits_of(sum) + 1);
}

template <class Box, class Point>
Box box_of_ball(const Point& center, double radius) noexcept {
  if (find_problem(Shot<Point>{{}, {}, center, radius, false}) != Problem::none) {
    return empty_box<Box>();
  }
  const auto above = [radius](double value) { return sum_rounded_up(value, radius); };
  const auto below = [&](double value) { return negated(above(negated(value))); };
  return {each_axis<Point>(below, center), each_axis<Point>(above, center)};
}

template <class Box, class Point>
Box box_of_path(const Shot<Point>& shot) noexcept {
  if (find_problem(shot) != Problem::none) return empty_box<Box>();
  const auto limit = [](double origin, double direction) {
    return is_zero(direction) ? origin : from_bits((bits_of(direction) & sign_bit) | infinity_bits);
  };
  const Point end = shot.is_ray ? each_axis<Point>(limit, shot.start, shot.end) : shot.end;
  const auto least = [](double a, double b) { return as_result(rank_of(a) < rank_of(b) ? a : b); };
  const auto most = [](double a, double b) { return as_result(rank_of(a) > rank_of(b) ? a : b); };
  return {each_axis<Point>(least, shot.start, end), each_axis<Point>(most, shot.start, end)};
}

}  // namespace segcircle::detail
