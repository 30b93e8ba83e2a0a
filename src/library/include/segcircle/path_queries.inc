// The queries of a segment or a ray. <segcircle/segcircle.hpp> includes them for the plane, and
// <segcircle/space.hpp> for space.
//
// A `Path` is a `Segment` or a `Ray`. An `Obstacle` is a ball (a `Circle` or a `Sphere`), or a
// `Wall` or a `Capsule`. Bare braces mean a segment and a ball. The return type `IfCast<Point, T,
// ...>` is just T, for those shapes.

/// Whether the path meets the obstacle, its inside included.
template <class Path = Segment, class Obstacle = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto intersects(const Path& path, const Obstacle& obstacle) noexcept
    -> detail::IfCast<Point, bool, Path, Obstacle> {
  return detail::meets(detail::cast_of<Point>(path, obstacle));
}

/// How the path lies against the obstacle. Invalid input gives `Contact::invalid`, both ends
/// `outside` and no crossings.
template <class Path = Segment, class Obstacle = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto classify(const Path& path, const Obstacle& obstacle) noexcept
    -> detail::IfCast<Point, Relation, Path, Obstacle> {
  return detail::relate(detail::cast_of<Point>(path, obstacle));
}

/// Whether the path meets the ball's outline. A segment that lies strictly inside does not.
template <class Path = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto intersects_outline(const Path& path,
                                                       const detail::BallOf<Point>& ball) noexcept
    -> detail::IfCast<Point, bool, Path> {
  return detail::relate(detail::cast_of<Point>(path, ball)).crossings > 0;
}

/// Why the input is invalid, or `Problem::none`.
template <class Path = Segment, class Obstacle = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto validate(const Path& path, const Obstacle& obstacle) noexcept
    -> detail::IfCast<Point, Problem, Path, Obstacle> {
  return detail::find_problem(detail::cast_of<Point>(path, obstacle));
}

// A mover has these two queries too, and bare braces around two points would also make a mover.

[[nodiscard]] SEGCIRCLE_INLINE Relation classify(const Segment& segment,
                                                 const detail::BallOf<Point>& ball) noexcept {
  return detail::relate(detail::cast_of<Point>(segment, ball));
}
[[nodiscard]] SEGCIRCLE_INLINE Problem validate(const Segment& segment,
                                                const detail::BallOf<Point>& ball) noexcept {
  return detail::find_problem(detail::cast_of<Point>(segment, ball));
}

// Each number below is the exact value, rounded once to the nearest double.

/// Where the path first meets the obstacle, with the normal and the reflected direction.
template <class Path = Segment, class Obstacle = detail::BallOf<Point>>
[[nodiscard]] SEGCIRCLE_INLINE auto raycast(const Path& path, const Obstacle& obstacle,
                                            StartInside start_inside = StartInside::hit) noexcept
    -> detail::IfCast<Point, std::optional<Hit>, Path, Obstacle> {
  return detail::hit_of(detail::cast_of<Point>(path, obstacle), start_inside);
}

/// The path's point nearest to `point`. NaN for invalid input.
template <class Path = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto find_nearest(const Path& path, Point point) noexcept
    -> detail::IfCast<Point, Nearest, Path> {
  return detail::nearest_of(detail::cast_of<Point>(path, detail::BallOf<Point>{point, 0}));
}

/// The points shared with the ball's outline: as many as `classify` counts.
template <class Path = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto find_crossings(const Path& path,
                                                   const detail::BallOf<Point>& ball) noexcept
    -> detail::IfCast<Point, Crossings, Path> {
  return detail::if_meeting<detail::crossings_within<Point>>(detail::cast_of<Point>(path, ball));
}

/// For a `raycast` hit on a ball, the angle from the normal, from 0 to π/2, to within 2 ulps. Zero
/// if the normal or the direction is.
template <class Path = Segment>
[[nodiscard]] SEGCIRCLE_INLINE auto incidence_angle(
    const Path& path, const detail::BallOf<Point>& ball,
    StartInside start_inside = StartInside::hit) noexcept
    -> detail::IfCast<Point, std::optional<double>, Path> {
  return detail::if_meeting<detail::angle_within<Point>>(detail::cast_of<Point>(path, ball),
                                                         start_inside);
}

/// The rest of the way after bouncing off the ball's outline, from either side. It starts strictly
/// on the side that it came from, and from outside it misses this ball.
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Segment> bounce_off(
    const Segment& segment, const detail::BallOf<Point>& ball) noexcept {
  return detail::bounce_of<Segment, Point>(segment, ball);
}
template <class = void>  // So that bare braces mean a segment.
[[nodiscard]] SEGCIRCLE_INLINE std::optional<Ray> bounce_off(
    const Ray& ray, const detail::BallOf<Point>& ball) noexcept {
  return detail::bounce_of<Ray, Point>(ray, ball);
}
