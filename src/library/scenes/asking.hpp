// Asks the obstacles along a path, and keeps the first.
#pragma once

#include <algorithm>
#include <cstring>

#include "search_along.hpp"
#include "segcircle/detail/calls/calls.hpp"

namespace segcircle::detail {

template <class Point>
SEGCIRCLE_INLINE bool is_valid(const Traveller<Point>& traveller) noexcept {
  return find_problem(Shapes<Point>::cast(traveller.path, BallOf<Point>{{}, traveller.radius})) ==
         Problem::none;
}

/// For a traveller whose path is a segment.
template <class Point>
SEGCIRCLE_INLINE MoverOf<Point> mover_of(const Traveller<Point>& traveller) noexcept {
  return {{traveller.path.start, traveller.path.aim}, traveller.radius};
}

template <class Point, class Shape>
SEGCIRCLE_INLINE bool is_met(const Traveller<Point>& traveller, const Shape& shape) noexcept {
  if (is_zero(traveller.radius)) return meets(Shapes<Point>::cast(traveller.path, shape));
  return meets(Shapes<Point>::impact(mover_of(traveller), shape));
}

/// Whether an obstacle's value is below the best one's. Rounding keeps order, so only values that
/// round alike are compared exactly. A true tie goes to the lower number.
template <class CompareExactly>
SEGCIRCLE_INLINE bool wins(double value, std::size_t number, double best_value,
                           std::size_t best_number, CompareExactly compare_exactly) noexcept {
  if (rank_of(value) != rank_of(best_value)) return rank_of(value) < rank_of(best_value);
  const Sign order = compare_exactly();
  if (order == Sign::zero) return number < best_number;
  return order == Sign::negative;
}

/// Where the path or the mover's centre is, at a hit or an impact.
template <class Result>
SEGCIRCLE_INLINE auto place_of(const Result& result) noexcept {
  if constexpr (std::is_same_v<Result, Hit> || std::is_same_v<Result, space::Hit>) {
    return result.point;
  } else {
    return result.center;
  }
}

/// Of the results that `ask(shape)` gives, the one at the least exact t.
template <class Point, class Ask>
SEGCIRCLE_INLINE auto first_along(const SceneView& scene, const Traveller<Point>& traveller,
                                  StartInside start_inside, Ask ask) noexcept {
  std::optional<Found<typename decltype(ask(BallOf<Point>{}))::value_type>> best;
  if (!is_valid(traveller)) return best;
  CapsuleOf<Point> best_shape{};
  const auto query_for = [&](const CapsuleOf<Point>& shape) {
    AtCapsule<Point> query = Shapes<Point>::cast(traveller.path, shape);
    query.radius = traveller.radius;
    return query;
  };
  Course<Point> course(traveller);
  search_along(scene, course, [&](const auto& shape, std::size_t number) {
    const auto result = ask(shape);
    if (!result) return true;
    const auto compare_exactly = [&] {
      return compare_times(query_for(Shapes<Point>::capsule(shape)), query_for(best_shape),
                           start_inside);
    };
    if (best && !wins(result->t, number, best->result.t, best->obstacle, compare_exactly))
      return true;
    best = {number, *result};
    best_shape = Shapes<Point>::capsule(shape);
    course.stop_at(place_of(*result));
    return true;
  });
  return best;
}

}  // namespace segcircle::detail
