// The public types of each dimension under one set of names, for code that serves both.
#ifndef SEGCIRCLE_DETAIL_WORLDS_HPP
#define SEGCIRCLE_DETAIL_WORLDS_HPP

#include <type_traits>

#include "segcircle/motion_types.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::detail {

struct InPlane {
  static constexpr std::size_t dimension = 2;
  using Point = segcircle::Point;
  using Vector = segcircle::Vector;
  using Segment = segcircle::Segment;
  using Ray = segcircle::Ray;
  using Ball = Circle;
  using Capsule = Wall;
  using Mover = MovingCircle;
  using Box = segcircle::Box;
  using Nearest = segcircle::Nearest;
  using Crossings = segcircle::Crossings;
  using Hit = segcircle::Hit;
  using Impact = segcircle::Impact;
};

struct InSpace {
  static constexpr std::size_t dimension = 3;
  using Point = space::Point;
  using Vector = space::Vector;
  using Segment = space::Segment;
  using Ray = space::Ray;
  using Ball = space::Sphere;
  using Capsule = space::Capsule;
  using Mover = space::MovingSphere;
  using Box = space::Box;
  using Nearest = space::Nearest;
  using Crossings = space::Crossings;
  using Hit = space::Hit;
  using Impact = space::Impact;
};

template <class Point, class InThePlane, class InTheSpace>
struct Choice {
  using Type = std::conditional_t<std::is_same_v<Point, InPlane::Point>, InThePlane, InTheSpace>;
};

template <class Point, class InThePlane, class InTheSpace>
using Pick = typename Choice<Point, InThePlane, InTheSpace>::Type;

/// The world whose points are of this type. It and `Choice` are classes, and not aliases, because
/// compilers mangle an expression or a chain of members in a signature each their own way. A
/// library from g++ would then not link with a caller from Clang.
template <class Point>
struct WorldOf : Pick<Point, InPlane, InSpace> {};

template <class Point>
using BallOf = typename WorldOf<Point>::Ball;
template <class Point>
using CapsuleOf = typename WorldOf<Point>::Capsule;
template <class Point>
using MoverOf = typename WorldOf<Point>::Mover;

/// The ray from `origin` through another point, whose difference is never rounded. It is what a
/// case file means by a ray.
template <class Point>
struct RayThrough {
  Point origin, through;
};

}  // namespace segcircle::detail

#endif
