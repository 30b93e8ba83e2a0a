// Asks the obstacles along a path, and keeps the first.
#pragma once

#include <algorithm>
#include <cstring>

#include "search_along.hpp"
#include "segcircle/detail/calls/calls.hpp"

namespace segcircle::detail {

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

/// Of the results that are offered, keeps the one at the least exact t.
template <class Point, class Result>
class Soonest {
 public:
  template <class Shape>
  SEGCIRCLE_INLINE void offer(Course<Point>& course, const Shape& shape, std::size_t number,
                              StartInside start_inside, std::optional<Found<Result>>& best,
                              const std::optional<Result>& result) noexcept {
    if (!result) return;
    const CapsuleOf<Point> capsule = Shapes<Point>::capsule(shape);
    const auto compare_exactly = [&] {
      const bool are_both_at_the_start = start_inside == StartInside::hit &&
                                         result->started_inside && best &&
                                         best->result.started_inside;
      return are_both_at_the_start ? Sign::zero
                                   : compare(course.traveller(), capsule, start_inside);
    };
    if (best && !wins(result->t, number, best->result.t, best->obstacle, compare_exactly)) return;
    best = {number, *result};
    best_shape_ = capsule;
    course.stop_at(place_of(*result));
  }

 private:
  [[nodiscard]] SEGCIRCLE_NOINLINE Sign compare(const Traveller<Point>& traveller,
                                                const CapsuleOf<Point>& shape,
                                                StartInside start_inside) const noexcept {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bits are a sure tie.
    if (std::memcmp(&shape, &best_shape_, sizeof shape) == 0) return Sign::zero;
    const auto query_for = [&](const CapsuleOf<Point>& target) {
      AtCapsule<Point> query = Shapes<Point>::cast(traveller.path, target);
      query.radius = traveller.radius;
      return query;
    };
    return compare_times(query_for(shape), query_for(best_shape_), start_inside);
  }

  CapsuleOf<Point> best_shape_;
};

/// Stops each course that meets an obstacle, and sets its flag.
template <class Point>
SEGCIRCLE_INLINE void find_any_hits(const SceneView& scene, Course<Point>* courses,
                                    std::size_t count, bool* hits) noexcept {
  search_along(scene, courses, count, Copies::first,
               [=](std::size_t path, const auto& shape, std::size_t /*number*/) {
                 if (!is_met(courses[path].traveller(), shape)) return;
                 hits[path] = true;
                 courses[path].stop();
               });
}

}  // namespace segcircle::detail
