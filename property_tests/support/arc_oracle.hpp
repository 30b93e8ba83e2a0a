// Holds the queries of arcs to the reference's bits. The properties and the fuzzer share it.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "cases/geometry.hpp"
#include "segcircle/arc.hpp"
#include "segcircle/arc_reference.hpp"

namespace segcircle::test {

/// Any NaN counts as the same.
inline std::vector<std::uint64_t> bits_of_all(const std::vector<double>& numbers) {
  std::vector<std::uint64_t> bits(numbers.size());
  std::ranges::transform(numbers, bits.begin(), [](double x) {
    return std::isnan(x) ? 1 : std::bit_cast<std::uint64_t>(x);
  });
  return bits;
}

inline std::vector<std::uint64_t> bits_of_all(const ArcCrossings& crossings) {
  std::vector<double> numbers{crossings.overlaps ? 1.0 : 0.0};
  for (const auto& [t, point] : crossings) numbers.insert(numbers.end(), {t, point.x, point.y});
  return bits_of_all(numbers);
}

template <class A, class B>
bool crossings_agree(const A& a, const B& b) {
  const ArcCrossings truth = reference::arcs::find_crossings(a, b);
  if constexpr (requires { intersects(a, b); }) {
    if (intersects(a, b) != (truth.overlaps || !truth.empty())) return false;
  }
  return validate(a, b) == reference::arcs::validate(a, b) &&
         bits_of_all(find_crossings(a, b)) == bits_of_all(truth);
}

/// `is_within` is asked at the rounded clearance, where only the exact one can tell.
template <class A, class B>
bool clearance_agrees(const A& a, const B& b) {
  const double gap = reference::arcs::clearance(a, b);
  return bits_of_all({clearance(a, b), clearance(b, a)}) == bits_of_all({gap, gap}) &&
         is_within(a, b, gap) == reference::arcs::is_within(a, b, gap) &&
         !is_within(a, b, std::nextafter(gap, -HUGE_VAL)) &&
         is_within(a, b, std::nextafter(gap, HUGE_VAL)) ==
             std::isfinite(std::nextafter(gap, HUGE_VAL));
}

template <class AnArc>
bool nearest_agrees(const AnArc& arc, const Point& point) {
  const ArcNearest ours = find_nearest(arc, point),
                   truth = reference::arcs::find_nearest(arc, point);
  return bits_of_all({ours.point.x, ours.point.y, ours.distance}) ==
         bits_of_all({truth.point.x, truth.point.y, truth.distance});
}

/// The case's two shapes in either order, and a ray and circles made from their numbers.
inline bool all_crossings_agree(const cases::Case& c) {
  return cases::with_arcs(c, [&](const auto& a, const auto& b) {
    const Circle circle{a.start, std::abs(b.end.x - a.start.x)},
        other{b.start, std::abs(a.end.y - b.start.y)};
    return crossings_agree(a, b) && crossings_agree(b, a) && crossings_agree(cases::ray_of(c), b) &&
           crossings_agree(circle, b) && crossings_agree(circle, other);
  });
}

inline bool all_distances_agree(const cases::Case& c) {
  return cases::with_arcs(c, [&](const auto& a, const auto& b) {
    const double radius = std::abs(a.end.y);
    return clearance_agrees(a, b) && nearest_agrees(b, a.start) &&
           clearance_agrees(Circle{a.end, radius}, b) &&
           clearance_agrees(Wall{cases::segment_of(c), radius}, b);
  });
}

}  // namespace segcircle::test
