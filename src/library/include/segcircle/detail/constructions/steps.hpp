// Moving a point by an ulp or two: see "Bounces" in docs/error-analysis.md. Doubles are compared by
// their bits, for any mode.
#pragma once

#include "segcircle/detail/constructions/construct.hpp"

namespace segcircle::detail {

SEGCIRCLE_INLINE double ulp_of(double value) noexcept {
  const int exponent = parts_of(value).exponent;
  return exponent < -1022 ? from_bits(Word{1} << (exponent + 1074)) : power_of_two(exponent);
}

/// `value` moved by an ulp of itself or of `floor`, whichever is larger, toward the sign of `way`.
inline double stepped(double value, double way, double floor) noexcept {
  if (is_zero(way) || !is_finite(value)) return value;
  const double ulp = ulp_of(from_bits(larger(magnitude_bits(value), magnitude_bits(floor))));
  return rounded_difference(value, is_negative(way) ? ulp : negated(ulp));
}

/// Each coordinate stepped along the normal, which takes a rounded hit past the tangent.
template <class Point>
SEGCIRCLE_INLINE Point outward(const Point& from, const Point& normal, double floor) noexcept {
  return each_axis<Point>([floor](double value, double way) { return stepped(value, way, floor); },
                          from, normal);
}

/// Each coordinate stepped toward `goal`, and no further.
template <class Point>
Point toward(const Point& from, const Point& goal, double floor) noexcept {
  const auto step = [floor](double value, double limit) {
    const bool is_above = rank_of(value) > rank_of(limit);
    const double moved = stepped(value, is_above ? -1 : 1, floor);
    return is_above == (rank_of(moved) > rank_of(limit)) ? moved : as_result(limit);
  };
  return each_axis<Point>(step, from, goal);
}

/// About 2^`shift` times the largest of `floor` and the coordinates. As the `floor` of the
/// functions above, it makes each step 2^`shift` ulps of that largest number.
template <class Point>
double step_size(const Point& point, double floor, int shift = 0) noexcept {
  Word largest = larger(magnitude_bits(floor), Word{1} << 52);
  for (const double value : coordinates_of(point)) largest = larger(largest, magnitude_bits(value));
  return from_bits(smaller(largest + (static_cast<Word>(shift) << 52), infinity_bits - 1));
}

/// `place` moved back toward `start`, where the way was clear of everything: by two ulps along the
/// axis of most motion, and by one or two along any other that has some.
template <class Point>
Point stepped_back(const Point& place, const Point& start, double floor) noexcept {
  const double size = step_size(place, floor);
  const auto motion = each_axis<Point>(rounded_difference, place, start);
  const Word half_the_most = magnitude_bits(step_size(motion, 0)) - (Word{1} << 52);
  const Point once = toward(place, start, size);
  const auto pick = [&](double along, double one_step, double two_steps) {
    return magnitude_bits(along) > half_the_most ? two_steps : one_step;
  };
  return each_axis<Point>(pick, motion, once, toward(once, start, size));
}

}  // namespace segcircle::detail
