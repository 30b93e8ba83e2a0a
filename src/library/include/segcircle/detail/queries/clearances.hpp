// How near two shapes come: see "Clearance" in docs/error-analysis.md. A point, a segment and a
// ball are capsules too, whose axis or radius is zero.
#pragma once

#include "segcircle/detail/formulas/measures.hpp"
#include "segcircle/detail/queries/relations.hpp"

namespace segcircle::detail {

/// Calls `take` with a `Sweep` for each end that may be the nearest point of its axis.
template <class Point, class Take>
void each_end_against_the_other(const AtCapsule<Point>& q, Take take) noexcept {
  const auto path_against = [&](const Point& end) {
    return Sweep<Point>{q.start, q.aim, end, end, q.radius, q.target_radius};
  };
  if (is_point(q)) return take(axis_against(q, q.start));
  take(path_against(q.axis_start));
  if (coincide(q.axis_start, q.axis_end)) return;
  take(path_against(q.axis_end));
  take(axis_against(q, q.start));
  take(axis_against(q, q.aim));
}

template <class Point>
bool are_nearest_between_ends(const AtCapsule<Point>& q) noexcept {
  return !is_point(q) && !coincide(q.axis_start, q.axis_end) &&
         decide<NearestBetweenEnds>(q) == Sign::positive;
}

/// Rounding keeps order, so the least of the rounded clearances is the least one rounded.
template <class Point>
double clearance_of(const AtCapsule<Point>& shapes) noexcept {
  if (find_problem(shapes) != Problem::none) return not_a_number();
  if (are_nearest_between_ends(shapes)) {
    if constexpr (dimension_of<Point> == 3) return construct<double>(ClearanceOfLines(), shapes);
    return rounded_difference(negated(shapes.radius), shapes.target_radius);
  }
  double least = from_bits(infinity_bits);
  each_end_against_the_other(shapes, [&](const Sweep<Point>& sweep) {
    const auto clearance = construct<double>(ClearanceOfSweep(), sweep);
    if (rank_of(clearance) < rank_of(least)) least = clearance;
  });
  return least;
}

template <class Point>
SEGCIRCLE_NOINLINE Unrounded unrounded_clearance(const AtCapsule<Point>& shapes) noexcept {
  if (are_nearest_between_ends(shapes)) {
    if constexpr (dimension_of<Point> == 3) return unrounded<double>(ClearanceOfLines(), shapes);
    return exact_value<5>(-(exact_of(shapes.radius) + exact_of(shapes.target_radius)));
  }
  std::optional<Unrounded> least;
  each_end_against_the_other(shapes, [&](const Sweep<Point>& sweep) {
    const Unrounded clearance = unrounded<double>(ClearanceOfSweep(), sweep);
    if (!least || compare(clearance, *least) == Sign::negative) least.emplace(clearance);
  });
  return least.value_or(Unrounded{});
}

template <class Point>
Sign compare_clearances(const AtCapsule<Point>& first, const AtCapsule<Point>& second) noexcept {
  return compare(unrounded_clearance(first), unrounded_clearance(second));
}

template <class Point>
bool is_clearance_within(const AtCapsule<Point>& shapes, double distance) noexcept {
  if (find_problem(shapes) != Problem::none || !is_finite(distance)) return false;
  // It is whether they meet once a radius has grown by the distance. That sum lies between two
  // doubles, and nearly always both give the same verdict.
  AtCapsule<Point> grown = shapes;
  grown.target_radius = sum_rounded_up(shapes.target_radius, distance);
  if (contact_of(grown) == Contact::apart) return false;
  grown.target_radius = sum_rounded_down(shapes.target_radius, distance);
  if (meets(grown)) return true;
  const double clearance = clearance_of(shapes);
  if (rank_of(clearance) != rank_of(distance)) return rank_of(clearance) < rank_of(distance);
  return compare(unrounded_clearance(shapes), exact_value<5>(exact_of(distance))) != Sign::positive;
}

}  // namespace segcircle::detail
