// Exact impacts of a moving circle on a `Circle`, a `MovingCircle` or a `Wall`.
//
// The sum of the radii and the relative motion are never rounded, and may exceed the largest
// double. All else is as in <segcircle/segcircle.hpp>. The templates here only make bare braces
// mean a `Circle`, and leave a segment's calls alone.
#pragma once

#include <optional>

#include "segcircle/detail/queries/impacts.hpp"
#include "segcircle/motion_types.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle {

/// Whether they ever touch or overlap.
[[nodiscard]] SEGCIRCLE_INLINE bool collides(const MovingCircle& mover,
                                             const Circle& target) noexcept {
  return detail::collide(mover, target);
}
template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool collides(const MovingCircle& mover,
                                             const MovingCircle& target) noexcept {
  return detail::collide(mover, target);
}
template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE bool collides(const MovingCircle& mover,
                                             const Wall& target) noexcept {
  return detail::collide(mover, target);
}

/// When and where they first do, each number rounded once.
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Impact> find_impact(const MovingCircle& mover,
                                                                 const Circle& target) noexcept {
  return detail::impact_of<Impact>(mover, target);
}
template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Impact> find_impact(
    const MovingCircle& mover, const MovingCircle& target) noexcept {
  return detail::impact_of<Impact>(mover, target);
}
template <class = void>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Impact> find_impact(const MovingCircle& mover,
                                                                 const Wall& target) noexcept {
  return detail::impact_of<Impact>(mover, target);
}

/// The rest of the way after an impact that is `approaching`, off a still target. From a clear
/// start, the rest starts clear and misses this target. Otherwise it is not approaching.
template <class Target = Circle, class = detail::IfOneOf<Target, Circle, Wall>>
[[nodiscard]] SEGCIRCLE_INLINE std::optional<MovingCircle> bounce_off(
    const MovingCircle& mover, const Target& target) noexcept {
  return detail::rebound(mover, target);
}

/// How the least distance, and those at t = 0 and t = 1, compare with the sum of the radii.
/// `crossings` counts the times that they just touch; a slide along a wall is one.
template <class Target = Circle, class = detail::IfOneOf<Target, Circle, MovingCircle, Wall>>
[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const MovingCircle& mover,
                                                 const Target& target) noexcept {
  return detail::relate(mover, target);
}

/// Why the input is invalid, or `Problem::none`.
template <class Target = Circle, class = detail::IfOneOf<Target, Circle, MovingCircle, Wall>>
[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const MovingCircle& mover,
                                                const Target& target) noexcept {
  return detail::find_problem(detail::sweep_of(mover, target));
}

}  // namespace segcircle
