// The public types of each dimension under one set of names, for code that serves both.
#pragma once

#include <array>
#include <type_traits>

#include "segcircle/motion_types.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle {

struct InPlane {
  static constexpr std::size_t dimension = 2;
  using Point = segcircle::Point;
  using Vector = segcircle::Vector;
  using Segment = segcircle::Segment;
  using Ray = segcircle::Ray;
  using Ball = Circle;
  using Nearest = segcircle::Nearest;
  using Crossings = segcircle::Crossings;
  using Hit = segcircle::Hit;
  using Box = segcircle::Box;
  using Mover = MovingCircle;
  using Impact = segcircle::Impact;
};

struct InSpace {
  static constexpr std::size_t dimension = 3;
  using Point = space::Point;
  using Vector = space::Vector;
  using Segment = space::Segment;
  using Ray = space::Ray;
  using Ball = space::Sphere;
  using Nearest = space::Nearest;
  using Crossings = space::Crossings;
  using Hit = space::Hit;
  using Box = space::Box;
  using Mover = space::MovingSphere;
  using Impact = space::Impact;
};

using detail::RayThrough;

template <class Type, class... Types>
inline constexpr bool is_one_of = (std::is_same_v<Type, Types> || ...);

template <class Path>
inline constexpr bool is_mover = is_one_of<Path, MovingCircle, space::MovingSphere>;

/// The dimension that a segment, a ray or a mover lies in.
template <class Path>
using Around = std::conditional_t<is_one_of<Path, Segment, Ray, RayThrough<Point>, MovingCircle>,
                                  InPlane, InSpace>;

template <class Path>
using BallFor = typename Around<Path>::Ball;

template <class Path>
using PointFor = typename Around<Path>::Point;

inline std::array<double, 2> coordinates_of(const Point& p) { return {p.x, p.y}; }
inline std::array<double, 2> coordinates_of(const Vector& v) { return {v.x, v.y}; }
inline std::array<double, 3> coordinates_of(const space::Point& p) { return {p.x, p.y, p.z}; }
inline std::array<double, 3> coordinates_of(const space::Vector& v) { return {v.x, v.y, v.z}; }

}  // namespace segcircle
