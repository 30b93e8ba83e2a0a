// From the public shapes to a query. These are plain overloads, so they also take a type that
// derives from a shape, or converts to one, and they refuse a shape of the other dimension.
#pragma once

#include "segcircle/detail/formulas/inputs.hpp"
#include "segcircle/detail/worlds.hpp"

namespace segcircle::detail {

template <class Point>
struct Shapes {
  using Segment = typename WorldOf<Point>::Segment;
  using Ray = typename WorldOf<Point>::Ray;
  using Ball = BallOf<Point>;
  using Capsule = CapsuleOf<Point>;
  using Mover = MoverOf<Point>;

  /// A segment or a ray. Its points are copied a coordinate at a time, which g++ keeps in
  /// registers.
  struct Path {
    Point start, aim;
    Form form;
  };

  SEGCIRCLE_INLINE static Path path(const Segment& segment) noexcept {
    return {as<Point>(segment.start), as<Point>(segment.end), Form::segment};
  }
  SEGCIRCLE_INLINE static Path path(const Ray& ray) noexcept {
    return {as<Point>(ray.origin), as<Point>(ray.direction), Form::ray_along};
  }
  SEGCIRCLE_INLINE static Path path(const RayThrough<Point>& ray) noexcept {
    return {ray.origin, ray.through, Form::ray_through};
  }

  SEGCIRCLE_INLINE static Shot<Point> cast(const Path& p, const Ball& ball) noexcept {
    return {as<Point>(p.start), as<Point>(p.aim), as<Point>(ball.center), ball.radius, p.form};
  }
  SEGCIRCLE_INLINE static AtCapsule<Point> cast(const Path& p, const Capsule& capsule) noexcept {
    const Path axis = path(capsule.axis);
    return {as<Point>(p.start),
            as<Point>(p.aim),
            as<Point>(axis.start),
            as<Point>(axis.aim),
            0,
            capsule.radius,
            p.form};
  }

  SEGCIRCLE_INLINE static Sweep<Point> impact(const Mover& mover, const Mover& target) noexcept {
    return {as<Point>(mover.path.start),
            as<Point>(mover.path.end),
            as<Point>(target.path.start),
            as<Point>(target.path.end),
            mover.radius,
            target.radius};
  }
  SEGCIRCLE_INLINE static Sweep<Point> impact(const Mover& mover, const Ball& ball) noexcept {
    return impact(mover, Mover{{as<Point>(ball.center), as<Point>(ball.center)}, ball.radius});
  }
  SEGCIRCLE_INLINE static AtCapsule<Point> impact(const Mover& mover,
                                                  const Capsule& capsule) noexcept {
    AtCapsule<Point> query = cast(path(mover.path), capsule);
    query.radius = mover.radius;
    return query;
  }

  /// Any shape that stands still is a capsule.
  SEGCIRCLE_INLINE static Capsule capsule(const Point& point) noexcept {
    return {{point, point}, 0};
  }
  SEGCIRCLE_INLINE static Capsule capsule(const Segment& segment) noexcept { return {segment, 0}; }
  SEGCIRCLE_INLINE static Capsule capsule(const Ball& ball) noexcept {
    return {{ball.center, ball.center}, ball.radius};
  }
  SEGCIRCLE_INLINE static Capsule capsule(const Capsule& shape) noexcept { return shape; }

  SEGCIRCLE_INLINE static AtCapsule<Point> pair(const Capsule& a, const Capsule& b) noexcept {
    return impact(Mover{a.axis, a.radius}, b);
  }

  /// The query whose `box_around` is the shape's.
  SEGCIRCLE_INLINE static Shot<Point> outline(const Ray& ray) noexcept {
    return cast(path(ray), Ball{});
  }
  SEGCIRCLE_INLINE static Shot<Point> outline(const Capsule& shape) noexcept {
    return cast(path(shape.axis), Ball{{}, shape.radius});
  }
  SEGCIRCLE_INLINE static Shot<Point> outline(const Mover& mover) noexcept {
    return outline(Capsule{mover.path, mover.radius});
  }
};

template <class Point, class Path, class Obstacle>
SEGCIRCLE_INLINE auto cast_of(const Path& path, const Obstacle& obstacle) noexcept
    -> decltype(Shapes<Point>::cast(Shapes<Point>::path(path), obstacle)) {
  return Shapes<Point>::cast(Shapes<Point>::path(path), obstacle);
}

template <class Point, class A, class B>
SEGCIRCLE_INLINE auto pair_of(const A& a, const B& b) noexcept
    -> decltype(Shapes<Point>::pair(Shapes<Point>::capsule(a), Shapes<Point>::capsule(b))) {
  return Shapes<Point>::pair(Shapes<Point>::capsule(a), Shapes<Point>::capsule(b));
}

// Each of these is `Result` for the shapes that it names, and otherwise removes the overload.

template <class Result, class Query>
using Then = std::enable_if_t<std::is_class_v<Query>, Result>;

/// A segment or a ray, and an obstacle.
template <class Point, class Result, class Path, class Obstacle = BallOf<Point>>
using IfCast =
    Then<Result, decltype(cast_of<Point>(std::declval<Path>(), std::declval<Obstacle>()))>;

/// What a mover can hit: an obstacle, or another mover.
template <class Point, class Result, class Target>
using IfTarget = Then<Result, decltype(Shapes<Point>::impact({}, std::declval<Target>()))>;

/// Points, segments and obstacles.
template <class Point, class Result, class A, class B = A>
using IfStill = Then<Result, decltype(pair_of<Point>(std::declval<A>(), std::declval<B>()))>;

}  // namespace segcircle::detail
