// How near two curves come. Unless they meet, that is at an end of one, or where the line of their
// centres passes through both.
#pragma once

#include <array>

#include "segcircle/detail/constructions/root_sums.hpp"
#include "segcircle/detail/queries/curve_crossings.hpp"

namespace segcircle::detail {

template <class Point>
bool is_bent(const Curve<Point>& curve) noexcept {
  return curve.bend != Bend::straight && !is_point(curve);
}

/// The pairs of places where two curves may be nearest. In each, the first is either bent, and
/// stands for its whole circle, or else both are segments or points.
template <class Point>
class Approaches {
 public:
  /// For curves that are settled.
  explicit Approaches(const Curves<Point>& given) noexcept : radius_(given.radius) {
    const Curves<Point> curves = is_bent(given.first) ? given : swapped(given);
    const Curve<Point>&first = curves.first, &second = curves.second;
    if (!is_bent(first) || is_point(second)) {
      add_nearest(first, is_bent(first) ? point_as_curve(second.start.point) : second);
      return;
    }
    if (shares_a_point(curves, crossed_exactly(curves))) {
      add(point_as_curve(Point{}), point_as_curve(Point{}));
      return;
    }
    for (const Curves<Point>& each : {curves, swapped(curves)}) {
      add_nearest(each.first, point_as_curve(each.second.start.point));
      add_nearest(each.first, point_as_curve(each.second.end.point));
    }
    if (decide_curves<DiscriminantOfCurves>(curves) == Sign::negative &&
        decide_curves<NearestPartOfFirst>(curves) == Part::foot &&
        decide_curves<NearestPartOfFirst>(swapped(curves)) == Part::foot)
      add(first, second);
  }

  [[nodiscard]] const Curves<Point>* begin() const noexcept { return pairs_.data(); }
  [[nodiscard]] const Curves<Point>* end() const noexcept { return begin() + size_; }

 private:
  void add(const Curve<Point>& first, const Curve<Point>& second) noexcept {
    pairs_[size_++] = {first, second, radius_};
  }

  /// If the curve is bent, `other` is a point.
  void add_nearest(const Curve<Point>& curve, const Curve<Point>& other) noexcept {
    const Part part = is_bent(curve)
                          ? decide_curves<NearestPartOfFirst>(Curves<Point>{curve, other, 0})
                          : Part::foot;
    if (part == Part::foot) return add(curve, other);
    add(point_as_curve(part == Part::start ? curve.start.point : curve.end.point), other);
  }

  std::array<Curves<Point>, 5> pairs_;
  std::size_t size_ = 0;
  double radius_;
};

/// For two segments or points.
template <class Point>
AtCapsule<Point> as_capsules(const Curves<Point>& pair) noexcept {
  return {pair.first.start.point,
          pair.first.end.point,
          pair.second.start.point,
          pair.second.end.point,
          0,
          pair.radius,
          Form::segment};
}

/// Rounding keeps order, so the least of the rounded clearances is the least one rounded.
template <class Point>
double clearance_of(const Curves<Point>& given) noexcept {
  Curves<Point> curves = given;
  if (settle(curves) != Problem::none) return not_a_number();
  double least = from_bits(infinity_bits);
  for (const Curves<Point>& pair : Approaches(curves)) {
    const double clearance =
        is_bent(pair.first) ? rounded_roots(GapOfCircles(), pair) : clearance_of(as_capsules(pair));
    if (rank_of(clearance) < rank_of(least)) least = clearance;
  }
  return least;
}

template <class Point>
bool is_approach_within(const Curves<Point>& pair, double distance) noexcept {
  if (!is_bent(pair.first)) return is_clearance_within(as_capsules(pair), distance);
  const double clearance = rounded_roots(GapOfCircles(), pair);
  if (rank_of(clearance) != rank_of(distance)) return rank_of(clearance) < rank_of(distance);
  return exact_roots(GapOfCircles(), pair).beyond(exact_of(distance)).sign != Sign::positive;
}

template <class Point>
bool is_clearance_within(const Curves<Point>& given, double distance) noexcept {
  Curves<Point> curves = given;
  if (settle(curves) != Problem::none || !is_finite(distance)) return false;
  const Approaches approaches(curves);
  return std::any_of(approaches.begin(), approaches.end(), [distance](const Curves<Point>& pair) {
    return is_approach_within(pair, distance);
  });
}

/// The second curve is a point.
template <class Point>
ArcNearest nearest_on(const Curves<Point>& given) noexcept {
  Curves<Point> curves = given;
  if (settle(curves) != Problem::none) return {repeated<Point>(not_a_number()), not_a_number()};
  const Curves<Point> pair = is_bent(curves.first) ? *Approaches(curves).begin() : curves;
  if (is_bent(pair.first))
    return {construct<Point>(AtFootOnArc(), pair), rounded_roots(GapOfCircles(), pair)};
  const auto nearest = nearest_to(Shot<Point>{pair.first.start.point, pair.first.end.point,
                                              pair.second.start.point, 0, Form::segment});
  return {nearest.point, nearest.distance};
}

}  // namespace segcircle::detail
