// The queries of a mover: a `MovingCircle` or a `MovingSphere`. <segcircle/motion.hpp> includes
// them for the plane, and <segcircle/space.hpp> for space.
//
// A `Target` is a ball, a `Wall` or a `Capsule`, or another mover over the same time. Bare braces
// mean a ball. The sum of the radii and the relative motion are never rounded, and may exceed the
// largest double.

/// Whether they ever touch or overlap.
template <class Target = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto collides(const detail::MoverOf<Point>& mover,
                                             const Target& target) noexcept
    -> detail::IfTarget<Point, bool, Target> {
  return detail::meets(detail::Shapes<Point>::impact(mover, target));
}

/// When and where they first do, each number rounded once.
template <class Target = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto find_impact(const detail::MoverOf<Point>& mover,
                                                const Target& target) noexcept
    -> detail::IfTarget<Point, std::optional<Impact>, Target> {
  return detail::impact_of(detail::Shapes<Point>::impact(mover, target));
}

/// Whether the first pair's impact comes at a lesser exact t than the second's, though the two may
/// round alike. A pair that never touches comes after all others.
template <class Target = detail::BallOf<Point>, class OtherTarget = detail::BallOf<Point>>
[[nodiscard]] auto is_sooner(const detail::MoverOf<Point>& mover, const Target& target,
                             const detail::MoverOf<Point>& other_mover,
                             const OtherTarget& other_target) noexcept
    -> detail::IfTarget<Point, detail::IfTarget<Point, bool, OtherTarget>, Target> {
  const auto first = detail::Shapes<Point>::impact(mover, target);
  const auto second = detail::Shapes<Point>::impact(other_mover, other_target);
  return detail::meets(first) &&
         (!detail::meets(second) ||
          detail::compare_times(first, second, StartInside::hit) == detail::Sign::negative);
}

/// The rest of the way after an impact that is `approaching`, off a target that stands still. From
/// a clear start, the rest starts clear and misses this target. Otherwise it is not approaching.
template <class Obstacle = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto bounce_off(const detail::MoverOf<Point>& mover,
                                               const Obstacle& obstacle) noexcept
    -> detail::IfCast<Point, std::optional<detail::MoverOf<Point>>, Segment, Obstacle> {
  return detail::rebound_of(detail::Shapes<Point>::impact(mover, obstacle));
}

/// How the least distance, and those at t = 0 and t = 1, compare with the sum of the radii.
/// `crossings` counts the times that they just touch; a slide along a side is one.
template <class Target = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto classify(const detail::MoverOf<Point>& mover,
                                             const Target& target) noexcept
    -> detail::IfTarget<Point, Relation, Target> {
  return detail::relate(detail::Shapes<Point>::impact(mover, target));
}

/// Why the input is invalid, or `Problem::none`.
template <class Target = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto validate(const detail::MoverOf<Point>& mover,
                                             const Target& target) noexcept
    -> detail::IfTarget<Point, Problem, Target> {
  return detail::find_problem(detail::Shapes<Point>::impact(mover, target));
}
