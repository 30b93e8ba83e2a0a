// What world a shape is of, for code that serves the plane and space alike.
#pragma once

#include <array>
#include <type_traits>

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/worlds.hpp"

namespace segcircle {

using detail::InPlane;
using detail::InSpace;
using detail::RayThrough;

template <class Type, class... Types>
inline constexpr bool is_one_of = (std::is_same_v<Type, Types> || ...);

template <class Path>
inline constexpr bool is_mover = is_one_of<Path, MovingCircle, space::MovingSphere>;

/// The dimension that a segment, a ray, a mover or an arc lies in.
template <class Path>
using WorldOfPath =
    std::conditional_t<is_one_of<Path, Segment, Ray, RayThrough<Point>, MovingCircle, Arc>, InPlane,
                       InSpace>;

template <class Path>
using BallFor = typename WorldOfPath<Path>::Ball;

template <class Path>
using PointFor = typename WorldOfPath<Path>::Point;

inline std::array<double, 2> coordinates_of(const Point& p) { return {p.x, p.y}; }
inline std::array<double, 2> coordinates_of(const Vector& v) { return {v.x, v.y}; }
inline std::array<double, 3> coordinates_of(const space::Point& p) { return {p.x, p.y, p.z}; }
inline std::array<double, 3> coordinates_of(const space::Vector& v) { return {v.x, v.y, v.z}; }

}  // namespace segcircle
