// Exact tests of a segment or a ray against a sphere. Each query means what its namesake in
// <segcircle/segcircle.hpp> does, with the ball for the disk and the surface for the outline.
#pragma once

#include <optional>

#include "segcircle/detail/queries/casts.hpp"
#include "segcircle/detail/queries/impacts.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::space {

[[nodiscard]] SEGCIRCLE_INLINE bool intersects(const Segment& segment,
                                               const Sphere& sphere) noexcept {
  return detail::meets(detail::shot_of(segment, sphere));
}

[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const Segment& segment,
                                                 const Sphere& sphere) noexcept {
  return detail::relate(detail::shot_of(segment, sphere));
}

[[nodiscard]] SEGCIRCLE_INLINE bool intersects_outline(const Segment& segment,
                                                       const Sphere& sphere) noexcept {
  return detail::relate(detail::shot_of(segment, sphere)).crossings > 0;
}

[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const Segment& segment,
                                                const Sphere& sphere) noexcept {
  return detail::find_problem(detail::shot_of(segment, sphere));
}

[[nodiscard]] SEGCIRCLE_INLINE Nearest find_nearest(const Segment& segment, Point point) noexcept {
  return detail::nearest_of<Nearest>(detail::shot_of(segment, Sphere{point, 0}));
}

[[nodiscard]] SEGCIRCLE_INLINE Crossings find_crossings(const Segment& segment,
                                                        const Sphere& sphere) noexcept {
  return detail::crossings_of<Crossings>(detail::shot_of(segment, sphere));
}

[[nodiscard]] SEGCIRCLE_INLINE std::optional<Hit> raycast(
    const Segment& segment, const Sphere& sphere,
    StartInside start_inside = StartInside::hit) noexcept {
  return detail::cast<Hit>(detail::shot_of(segment, sphere), start_inside);
}

[[nodiscard]] SEGCIRCLE_INLINE std::optional<double> incidence_angle(
    const Segment& segment, const Sphere& sphere,
    StartInside start_inside = StartInside::hit) noexcept {
  return detail::angle_of(detail::shot_of(segment, sphere), start_inside);
}

[[nodiscard]] SEGCIRCLE_INLINE std::optional<Segment> bounce_off(const Segment& segment,
                                                                 const Sphere& sphere) noexcept {
  return detail::bounce<Segment>(detail::shot_of(segment, sphere));
}

[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Segment& segment) noexcept {
  return detail::box_of_path<Box>(detail::shot_of(segment, Sphere{}));
}
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Sphere& sphere) noexcept {
  return detail::box_of_ball<Box>(sphere.center, sphere.radius);
}

// The same for rays. These are templates only so that bare braces mean a segment.

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool intersects(const Ray& ray, const Sphere& sphere) noexcept {
  return detail::meets(detail::shot_of(ray, sphere));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const Ray& ray, const Sphere& sphere) noexcept {
  return detail::relate(detail::shot_of(ray, sphere));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool intersects_outline(const Ray& ray,
                                                       const Sphere& sphere) noexcept {
  return detail::relate(detail::shot_of(ray, sphere)).crossings > 0;
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const Ray& ray, const Sphere& sphere) noexcept {
  return detail::find_problem(detail::shot_of(ray, sphere));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Nearest find_nearest(const Ray& ray, Point point) noexcept {
  return detail::nearest_of<Nearest>(detail::shot_of(ray, Sphere{point, 0}));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Crossings find_crossings(const Ray& ray,
                                                        const Sphere& sphere) noexcept {
  return detail::crossings_of<Crossings>(detail::shot_of(ray, sphere));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Hit> raycast(
    const Ray& ray, const Sphere& sphere, StartInside start_inside = StartInside::hit) noexcept {
  return detail::cast<Hit>(detail::shot_of(ray, sphere), start_inside);
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<double> incidence_angle(
    const Ray& ray, const Sphere& sphere, StartInside start_inside = StartInside::hit) noexcept {
  return detail::angle_of(detail::shot_of(ray, sphere), start_inside);
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Ray> bounce_off(const Ray& ray,
                                                             const Sphere& sphere) noexcept {
  return detail::bounce<Ray>(detail::shot_of(ray, sphere));
}

template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Ray& ray) noexcept {
  return detail::box_of_path<Box>(detail::shot_of(ray, Sphere{}));
}

// A moving sphere against a `Sphere` or a `MovingSphere`, as in <segcircle/motion.hpp>.

[[nodiscard]] SEGCIRCLE_INLINE bool collides(const MovingSphere& mover,
                                             const Sphere& target) noexcept {
  return detail::collide(mover, target);
}
template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool collides(const MovingSphere& mover,
                                             const MovingSphere& target) noexcept {
  return detail::collide(mover, target);
}

[[nodiscard]] SEGCIRCLE_INLINE std::optional<Impact> find_impact(const MovingSphere& mover,
                                                                 const Sphere& target) noexcept {
  return detail::impact_of<Impact>(mover, target);
}
template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Impact> find_impact(
    const MovingSphere& mover, const MovingSphere& target) noexcept {
  return detail::impact_of<Impact>(mover, target);
}

template <class Target = Sphere, class = detail::IfOneOf<Target, Sphere>>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<MovingSphere> bounce_off(
    const MovingSphere& mover, const Target& target) noexcept {
  return detail::rebound(mover, target);
}

template <class Target = Sphere, class = detail::IfOneOf<Target, Sphere, MovingSphere>>
[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const MovingSphere& mover,
                                                 const Target& target) noexcept {
  return detail::relate(mover, target);
}

template <class Target = Sphere, class = detail::IfOneOf<Target, Sphere, MovingSphere>>
[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const MovingSphere& mover,
                                                const Target& target) noexcept {
  return detail::find_problem(detail::sweep_of(mover, target));
}

}  // namespace segcircle::space
