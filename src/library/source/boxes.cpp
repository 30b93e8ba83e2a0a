// Bounding boxes. Doubles are compared by their bits, for any mode.
#include <algorithm>

#include "estimated_line.hpp"
#include "exact.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle {
namespace detail {
namespace {

inline Box empty_box() noexcept {
  const double infinity = from_bits(infinity_bits);
  return {{infinity, infinity}, {negated(infinity), negated(infinity)}};
}

/// The least double that is at least `value` + `radius`.
inline double sum_rounded_up(double value, double radius) noexcept {
  const double sum = rounded_difference(value, negated(radius));
  if (!is_finite(sum)) return sum;
  const bool falls_short =
      is_moderate(value) && is_moderate(radius) && rounds_to_nearest()
          ? rank_of(sum_error(both(value), both(radius), both(sum)).x()) > 0
          : (Exact<1>(value) + Exact<1>(radius) - Exact<1>(sum)).sign() == Sign::positive;
  if (!falls_short) return sum;
  return from_bits(is_negative(sum) ? bits_of(sum) - 1 : bits_of(sum) + 1);
}

inline Box box_around(const Point& a, const Point& b) noexcept {
  const auto is_less = [](double x, double y) { return rank_of(x) < rank_of(y); };
  const auto [left, right] = std::minmax(a.x, b.x, is_less);
  const auto [bottom, top] = std::minmax(a.y, b.y, is_less);
  return {as_result(Point{left, bottom}), as_result(Point{right, top})};
}

}  // namespace
}  // namespace detail

Box bounding_box(const Circle& circle) noexcept {
  using detail::negated, detail::sum_rounded_up;
  if (validate(Segment{}, circle) != Problem::none) return detail::empty_box();
  const auto& [center, r] = circle;
  return {{negated(sum_rounded_up(negated(center.x), r)),
           negated(sum_rounded_up(negated(center.y), r))},
          {sum_rounded_up(center.x, r), sum_rounded_up(center.y, r)}};
}

Box bounding_box(const Segment& segment) noexcept {
  if (validate(segment, Circle{}) != Problem::none) return detail::empty_box();
  return detail::box_around(segment.start, segment.end);
}

Box detail::box_of_ray(const Ray& ray) noexcept {
  if (validate(ray, Circle{}) != Problem::none) return empty_box();
  const auto limit = [](double origin, double direction) {
    return is_zero(direction) ? origin : from_bits((bits_of(direction) & sign_bit) | infinity_bits);
  };
  return box_around(ray.origin,
                    {limit(ray.origin.x, ray.direction.x), limit(ray.origin.y, ray.direction.y)});
}

}  // namespace segcircle
