// Exact tests of a segment or a ray against a circle.
//
// Every finite double stands for its exact value. NaN, an infinity or a negative radius is
// invalid, and meets nothing. The queries are thread-safe, never allocate, and give the same
// answers whatever the caller's compiler flags and floating-point mode.
#pragma once

#include <optional>

#include "segcircle/detail/queries/casts.hpp"
#include "segcircle/types.hpp"

namespace segcircle {

/// Whether the segment meets the closed disk.
[[nodiscard]] SEGCIRCLE_INLINE bool intersects(const Segment& segment,
                                               const Circle& circle) noexcept {
  return detail::meets(detail::shot_of(segment, circle));
}

/// How the segment lies against the circle. Invalid input gives `Contact::invalid`, both ends
/// `outside` and no crossings.
[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const Segment& segment,
                                                 const Circle& circle) noexcept {
  return detail::relate(detail::shot_of(segment, circle));
}

/// Whether the segment meets the outline. One that lies strictly inside does not.
[[nodiscard]] SEGCIRCLE_INLINE bool intersects_outline(const Segment& segment,
                                                       const Circle& circle) noexcept {
  return detail::relate(detail::shot_of(segment, circle)).crossings > 0;
}

/// Why the input is invalid, or `Problem::none`.
[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const Segment& segment,
                                                const Circle& circle) noexcept {
  return detail::find_problem(detail::shot_of(segment, circle));
}

// Each number below is the exact value, rounded once to the nearest double.

/// The segment's point nearest to `point`. NaN for invalid input.
[[nodiscard]] SEGCIRCLE_INLINE Nearest find_nearest(const Segment& segment, Point point) noexcept {
  return detail::nearest_of<Nearest>(detail::shot_of(segment, Circle{point, 0}));
}

/// The points shared with the outline: as many as `classify` counts.
[[nodiscard]] SEGCIRCLE_INLINE Crossings find_crossings(const Segment& segment,
                                                        const Circle& circle) noexcept {
  return detail::crossings_of<Crossings>(detail::shot_of(segment, circle));
}

/// Where the segment first meets the circle, with the normal and the reflected direction.
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Hit> raycast(
    const Segment& segment, const Circle& circle,
    StartInside start_inside = StartInside::hit) noexcept {
  return detail::cast<Hit>(detail::shot_of(segment, circle), start_inside);
}

/// For that hit, the angle from the normal, from 0 to π/2, to within 2 ulps. Zero if the normal or
/// the direction is.
[[nodiscard]] SEGCIRCLE_INLINE std::optional<double> incidence_angle(
    const Segment& segment, const Circle& circle,
    StartInside start_inside = StartInside::hit) noexcept {
  return detail::angle_of(detail::shot_of(segment, circle), start_inside);
}

/// The rest of the way after bouncing off the outline, from either side. It starts strictly on the
/// side that it came from, and from outside it misses this circle.
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Segment> bounce_off(const Segment& segment,
                                                                 const Circle& circle) noexcept {
  return detail::bounce<Segment>(detail::shot_of(segment, circle));
}

/// The least box of doubles that holds the shape, so a broad phase on these loses no hit. For
/// invalid input, the empty box from +∞ to −∞.
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Segment& segment) noexcept {
  return detail::box_of_path<Box>(detail::shot_of(segment, Circle{}));
}
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Circle& circle) noexcept {
  return detail::box_of_ball<Box>(circle.center, circle.radius);
}

// The same for rays. These are templates only so that bare braces mean a segment.

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool intersects(const Ray& ray, const Circle& circle) noexcept {
  return detail::meets(detail::shot_of(ray, circle));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const Ray& ray, const Circle& circle) noexcept {
  return detail::relate(detail::shot_of(ray, circle));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool intersects_outline(const Ray& ray,
                                                       const Circle& circle) noexcept {
  return detail::relate(detail::shot_of(ray, circle)).crossings > 0;
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const Ray& ray, const Circle& circle) noexcept {
  return detail::find_problem(detail::shot_of(ray, circle));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Nearest find_nearest(const Ray& ray, Point point) noexcept {
  return detail::nearest_of<Nearest>(detail::shot_of(ray, Circle{point, 0}));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Crossings find_crossings(const Ray& ray,
                                                        const Circle& circle) noexcept {
  return detail::crossings_of<Crossings>(detail::shot_of(ray, circle));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Hit> raycast(
    const Ray& ray, const Circle& circle, StartInside start_inside = StartInside::hit) noexcept {
  return detail::cast<Hit>(detail::shot_of(ray, circle), start_inside);
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<double> incidence_angle(
    const Ray& ray, const Circle& circle, StartInside start_inside = StartInside::hit) noexcept {
  return detail::angle_of(detail::shot_of(ray, circle), start_inside);
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Ray> bounce_off(const Ray& ray,
                                                             const Circle& circle) noexcept {
  return detail::bounce<Ray>(detail::shot_of(ray, circle));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Ray& ray) noexcept {
  return detail::box_of_path<Box>(detail::shot_of(ray, Circle{}));
}

}  // namespace segcircle
