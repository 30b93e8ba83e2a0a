// Queries whose numbers are the inputs, numbered as in Statements.v.
#pragma once

#include "segcircle/detail/formulas/inputs.hpp"
#include "segcircle/space_types.hpp"
#include "terms.hpp"

namespace segcircle::trace {

using Plane = segcircle::Point;
using Space = space::Point;

template <class Point>
Point point(int i) {
  const auto axis = [i](int k) { return double_for(input(3 * i + k)); };
  if constexpr (detail::dimension_of<Point> == 2) {
    return {axis(0), axis(1)};
  } else {
    return {axis(0), axis(1), axis(2)};
  }
}

inline double radius(int i) { return double_for(input(12 + i)); }

template <class Point>
detail::Shot<Point> shot(detail::Form form) {
  return {point<Point>(0), point<Point>(1), point<Point>(2), radius(0), form};
}

template <class Point>
detail::Sweep<Point> sweep() {
  return {point<Point>(0), point<Point>(1), point<Point>(2), point<Point>(3), radius(0), radius(1)};
}

template <class Point>
detail::AtCapsule<Point> at_capsule(detail::Form form) {
  const auto [start, aim, axis_start, axis_end, own, targets] = sweep<Point>();
  return {start, aim, axis_start, axis_end, own, targets, form};
}

/// Of a `match`.
inline Text arm(const Text& pattern, const Text& result) {
  return "| " + pattern + " => " + result + "\n";
}

}  // namespace segcircle::trace
