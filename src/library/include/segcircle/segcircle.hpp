// Exact tests of a segment or a ray against a circle.
//
// Every finite double stands for its exact value. NaN, an infinity or a negative radius is
// invalid, and meets nothing. The queries are thread-safe, never allocate, and give the same
// answers whatever the caller's compiler flags and floating-point mode.
#pragma once

#include "segcircle/detail/verdicts.hpp"
#include "segcircle/types.hpp"

namespace segcircle {

/// Whether the segment meets the closed disk.
[[nodiscard]] inline bool intersects(const Segment& segment, const Circle& circle) noexcept {
  return detail::meets_disk(segment, circle);
}

/// How the segment lies against the circle. Invalid input gives `Contact::invalid`, both ends
/// `outside` and no crossings.
[[nodiscard]] inline Relation classify(const Segment& segment, const Circle& circle) noexcept {
  return detail::relate(segment, circle);
}

/// Whether the segment meets the outline. One that lies strictly inside does not.
[[nodiscard]] inline bool intersects_outline(const Segment& segment,
                                             const Circle& circle) noexcept {
  return detail::relate(segment, circle).crossings > 0;
}

/// Why the input is invalid, or `Problem::none`.
[[nodiscard]] inline Problem validate(const Segment& segment, const Circle& circle) noexcept {
  return detail::find_problem(segment, circle);
}

// The same for rays. These are templates only so that bare braces mean a segment.

template <class = void>
[[nodiscard]] inline bool intersects(const Ray& ray, const Circle& circle) noexcept {
  return detail::meets_disk(ray, circle);
}

template <class = void>
[[nodiscard]] inline Relation classify(const Ray& ray, const Circle& circle) noexcept {
  return detail::relate(ray, circle);
}

template <class = void>
[[nodiscard]] inline bool intersects_outline(const Ray& ray, const Circle& circle) noexcept {
  return detail::relate(ray, circle).crossings > 0;
}

template <class = void>
[[nodiscard]] inline Problem validate(const Ray& ray, const Circle& circle) noexcept {
  return detail::find_problem(ray, circle);
}

}  // namespace segcircle
