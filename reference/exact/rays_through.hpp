// The reference's queries for a ray through two points, which the program asks.
#pragma once

#include "segcircle/reference.hpp"

namespace segcircle::reference {

template <class = void>
Relation classify(const detail::RayThrough<Point>& ray, const Circle& ball);
template <class = void>
Nearest find_nearest(const detail::RayThrough<Point>& ray, Point point);
template <class = void>
Crossings find_crossings(const detail::RayThrough<Point>& ray, const Circle& ball);
template <class = void>
std::optional<Hit> raycast(const detail::RayThrough<Point>& ray, const Circle& ball,
                           StartInside mode);

namespace space {
template <class = void>
Relation classify(const detail::RayThrough<Point>& ray, const Sphere& ball);
template <class = void>
Nearest find_nearest(const detail::RayThrough<Point>& ray, Point point);
template <class = void>
Crossings find_crossings(const detail::RayThrough<Point>& ray, const Sphere& ball);
template <class = void>
std::optional<Hit> raycast(const detail::RayThrough<Point>& ray, const Sphere& ball,
                           StartInside mode);
}  // namespace space

}  // namespace segcircle::reference
