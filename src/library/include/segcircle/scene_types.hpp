// The paths and answers of the queries among many obstacles, in the plane and in space. C++20.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>

#include "segcircle/detail/worlds.hpp"

namespace segcircle {

/// The segments from each point to the next. One point alone is that point.
struct Polyline {
  std::span<const Point> points;
};

struct SceneHit {
  std::size_t circle;   ///< The obstacle's number. In a scene, it may be a wall's.
  std::size_t segment;  ///< Of a polyline, or else 0.
  Hit hit;              ///< As `raycast` gives it for those two.
};

struct SceneImpact {
  std::size_t obstacle;
  Impact impact;  ///< As `find_impact` gives it.
};

struct SceneClearance {
  std::size_t obstacle;
  double clearance;  ///< As `clearance` gives it.
};

namespace space {

using segcircle::SceneClearance;

struct Polyline {
  std::span<const Point> points;
};

struct SceneHit {
  std::size_t circle;  ///< The number of the sphere or capsule, under the name that the plane has.
  std::size_t segment;
  Hit hit;
};

struct SceneImpact {
  std::size_t obstacle;
  Impact impact;
};

}  // namespace space

namespace detail {

template <class Type, class Point>
concept PathIn = std::same_as<Type, typename WorldOf<Point>::Segment> ||
                 std::same_as<Type, typename WorldOf<Point>::Ray> ||
                 std::same_as<Type, Pick<Point, Polyline, space::Polyline>>;

template <class Type, class Point>
concept PathOrMoverIn = PathIn<Type, Point> || std::same_as<Type, MoverOf<Point>>;

}  // namespace detail
}  // namespace segcircle
