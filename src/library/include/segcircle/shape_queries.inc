// How near shapes come, and where they lie. <segcircle/segcircle.hpp> includes these for the plane,
// and <segcircle/space.hpp> for space.
//
// Here a shape is a `Point`, a `Segment`, a ball, a `Wall` or a `Capsule`. Bare braces mean a
// segment and a ball.

/// The least distance between their axes or centres, less both radii: negative where they overlap.
/// It is the exact value rounded once, or NaN for invalid input.
template <class A = Segment, class B = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto clearance(const A& a, const B& b) noexcept
    -> detail::IfStill<Point, double, A, B> {
  return detail::clearance_of(detail::pair_of<Point>(a, b));
}

/// Whether the exact clearance is at most `distance`, which must be finite and may be negative.
template <class A = Segment, class B = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto is_within(const A& a, const B& b, double distance) noexcept
    -> detail::IfStill<Point, bool, A, B> {
  return detail::is_clearance_within(detail::pair_of<Point>(a, b), distance);
}

/// The least box of doubles that holds the shape, so a broad phase on these loses no hit. For
/// invalid input, the empty box from +∞ to −∞.
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const Segment& segment) noexcept {
  return detail::box_around(
      detail::Shapes<Point>::outline(detail::Shapes<Point>::capsule(segment)));
}
[[nodiscard]] SEGCIRCLE_INLINE Box bounding_box(const detail::BallOf<Point>& ball) noexcept {
  return detail::box_around(detail::Shapes<Point>::outline(detail::Shapes<Point>::capsule(ball)));
}
/// The same for a `Ray`, a `Wall` or a `Capsule`, or for all that a mover sweeps.
template <class Shape>
[[nodiscard]] SEGCIRCLE_INLINE auto bounding_box(const Shape& shape) noexcept
    -> detail::Then<Box, decltype(detail::Shapes<Point>::outline(shape))> {
  return detail::box_around(detail::Shapes<Point>::outline(shape));
}
