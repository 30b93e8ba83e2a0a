// Whether two curves meet, and where.
#pragma once

#include <array>

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/decisions/curve_stages.hpp"
#include "segcircle/detail/formulas/curve_numbers.hpp"
#include "segcircle/detail/formulas/curve_predicates.hpp"
#include "segcircle/detail/queries/compiled.hpp"

namespace segcircle::detail {

template <class Point>
SEGCIRCLE_INLINE Curves<Point> swapped(const Curves<Point>& curves) noexcept {
  return {curves.second, curves.first, curves.radius};
}

template <class Point>
SEGCIRCLE_INLINE bool has_negative_radius(const Curves<Point>& curves) noexcept {
  return is_negative(curves.radius) || is_negative(curves.first.start.shift.x) ||
         is_negative(curves.second.start.shift.x);
}

template <class Point>
bool is_point(const Curve<Point>& curve) noexcept {
  return is_zero(curve.start.shift.x) &&
         coincide(curve.end.point, curve.form == Form::ray_along ? Point{} : curve.start.point);
}

/// With its bend known, and in the form that its equation needs. For input that is finite.
template <class Point>
Curve<Point> settled(Curve<Point> curve) noexcept {
  if (curve.bend != Bend::undecided) return curve;
  if (is_point(curve)) return whole_circle<Point>(curve.start, {curve.middle, {}});
  curve.bend = decide_curves<BendOfFirst>(Curves<Point>{curve, curve, 0});
  return curve.bend == Bend::straight ? bulged(curve.start.point, curve.end.point, 0) : curve;
}

/// Settles both curves, unless it finds a problem.
template <class Point>
SEGCIRCLE_NOINLINE Problem settle(Curves<Point>& curves) noexcept {
  if (const Problem problem = find_problem(curves); problem != Problem::none) return problem;
  for (Curve<Point>* curve : {&curves.first, &curves.second}) {
    *curve = settled(*curve);
    if (curve->bend == Bend::doubling_back) return Problem::middle_beyond_end;
  }
  return Problem::none;
}

template <class Point>
Problem problem_in(const Curves<Point>& given) noexcept {
  Curves<Point> curves = given;
  return settle(curves);
}

template <class Point>
SEGCIRCLE_NOINLINE Crossed glance_on_any_cpu(const Curves<Point>& curves) noexcept {
  return filter_curves<HowTheyCross>(curves);
}

#ifdef SEGCIRCLE_MAY_HAVE_FMA
/// Nothing is fused. But such a CPU has instructions of three operands, which save a third.
template <class Point>
SEGCIRCLE_FMA_TARGET Crossed glance_on_a_newer_cpu(const Curves<Point>& curves) noexcept {
  return filter_curves<HowTheyCross>(curves);
}
#endif

/// Takes any input. It leaves every tie undecided, and all that is invalid.
template <class Point>
SEGCIRCLE_INLINE Crossed crossed_at_a_glance(const Curves<Point>& curves) noexcept {
  if (has_negative_radius(curves)) return Crossed::undecided;
#ifdef SEGCIRCLE_MAY_HAVE_FMA
  if (cpu_has_fma()) return glance_on_a_newer_cpu(curves);
#endif
  return glance_on_any_cpu(curves);
}

// From here to the public queries, the curves are settled.

/// A point counts as `alike`, since it too can share only an end.
template <class Point>
SEGCIRCLE_NOINLINE Crossed crossed_exactly(const Curves<Point>& curves) noexcept {
  if (is_point(curves.first) || is_point(curves.second)) return Crossed::alike;
  const Crossed crossed = crossed_at_a_glance(curves);
  return crossed != Crossed::undecided ? crossed : exact_stage<HowTheyCross>(curves);
}

/// Zero at an end of the curve, positive elsewhere on it, and negative off it.
template <class Point>
Sign position_on(const Curve<Point>& curve, const Point& point) noexcept {
  if (is_point(curve)) return coincide(curve.start.point, point) ? Sign::zero : Sign::negative;
  return decide_curves<PositionOnFirst>(Curves<Point>{curve, point_as_curve(point), 0});
}

/// For a point that is on both curves.
template <class Point>
Crossing crossing_at(const Curves<Point>& curves, const Point& point) noexcept {
  const Curve<Point>& path = curves.first.is_path ? curves.first : curves.second;
  const Shot<Point> shot{path.start.point, path.end.point, point, 0, path.form};
  return {path.is_path ? nearest_to(shot).t : not_a_number(), as_result(point)};
}

inline ArcCrossings a_shared_stretch() noexcept {
  ArcCrossings none;
  none.overlaps = true;
  return none;
}

/// Of two curves on one circle or line. They overlap if an end of one lies within the other, or if
/// they are the same curve.
template <class Point>
ArcCrossings crossings_on_one_circle(const Curves<Point>& curves) noexcept {
  const Curve<Point>&first = curves.first, &second = curves.second;
  if (first.bend == Bend::whole || second.bend == Bend::whole) return a_shared_stretch();
  const auto positions_of_ends = [](const Curve<Point>& own, const Curve<Point>& other) {
    return std::array{position_on(other, own.start.point), own.form == Form::segment
                                                               ? position_on(other, own.end.point)
                                                               : Sign::negative};
  };
  const auto [start, end] = positions_of_ends(first, second);
  const auto [other_start, other_end] = positions_of_ends(second, first);
  if (larger(larger(start, end), larger(other_start, other_end)) == Sign::positive)
    return a_shared_stretch();
  if (start != end) {
    const Place<Point>& shared = start == Sign::zero ? first.start : first.end;
    return ArcCrossings(crossing_at(curves, shared.point));
  }
  if (start == Sign::negative) return {};
  const bool go_together = coincide(first.start.point, second.start.point);
  if (first.bend == Bend::straight || go_together == (first.bend == second.bend))
    return a_shared_stretch();
  return {crossing_at(curves, first.start.point), crossing_at(curves, first.end.point)};
}

template <class Point>
SEGCIRCLE_NOINLINE ArcCrossings crossings_if_alike(const Curves<Point>& curves) noexcept {
  for (const Curves<Point>& each : {curves, swapped(curves)}) {
    if (!is_point(each.first)) continue;
    const Point& point = each.first.start.point;
    if (position_on(each.second, point) == Sign::negative) return {};
    return ArcCrossings(crossing_at(curves, point));
  }
  return crossings_on_one_circle(curves);
}

template <class Point>
SEGCIRCLE_INLINE bool shares_a_point(const Curves<Point>& curves, Crossed crossed) noexcept {
  if (SEGCIRCLE_LIKELY(crossed != Crossed::alike)) return crossed != Crossed::nowhere;
  const ArcCrossings shared = crossings_if_alike(curves);
  return shared.overlaps || !shared.empty();
}

template <class Point>
SEGCIRCLE_NOINLINE Crossing crossing_of_circles(const Curves<Point>& curves,
                                                bool is_rising) noexcept {
  // The formula gives the first curve's t.
  if (curves.second.is_path) return crossing_of_circles(swapped(curves), !is_rising);
  auto crossing = construct<Crossing>(WhereCirclesCross{is_rising}, curves);
  if (!curves.first.is_path) crossing.t = not_a_number();
  return crossing;
}

template <class Point>
ArcCrossings crossings_of(const Curves<Point>& curves, Crossed crossed) noexcept {
  const auto at = [&](bool is_rising) { return crossing_of_circles(curves, is_rising); };
  switch (crossed) {
    case Crossed::falling: return ArcCrossings(at(false));
    case Crossed::rising: return ArcCrossings(at(true));
    case Crossed::falling_then_rising: return {at(false), at(true)};
    case Crossed::rising_then_falling: return {at(true), at(false)};
    case Crossed::alike: return crossings_if_alike(curves);
    default: return {};
  }
}

template <class Point>
bool curves_meet(const Curves<Point>& given) noexcept {
  const Crossed crossed = crossed_at_a_glance(given);
  if (SEGCIRCLE_LIKELY(crossed != Crossed::undecided)) return shares_a_point(given, crossed);
  Curves<Point> curves = given;
  return settle(curves) == Problem::none && shares_a_point(curves, crossed_exactly(curves));
}

template <class Point>
ArcCrossings crossings_of(const Curves<Point>& given) noexcept {
  const Crossed crossed = crossed_at_a_glance(given);
  if (SEGCIRCLE_LIKELY(crossed != Crossed::undecided)) return crossings_of(given, crossed);
  Curves<Point> curves = given;
  if (settle(curves) != Problem::none) return {};
  return crossings_of(curves, crossed_exactly(curves));
}

}  // namespace segcircle::detail
