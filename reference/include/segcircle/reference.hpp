// segcircle's answers, computed in exact rationals by another route. Slow, and meant for tests.
// The names and meanings are those of <segcircle/segcircle.hpp>.
#pragma once

#include <optional>

#include "segcircle/motion_types.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::reference {

Problem validate(const Segment& segment, const Circle& ball);
Relation classify(const Segment& segment, const Circle& ball);
bool intersects(const Segment& segment, const Circle& ball);
bool intersects_outline(const Segment& segment, const Circle& ball);
Nearest find_nearest(const Segment& segment, Point point);
Crossings find_crossings(const Segment& segment, const Circle& ball);
std::optional<Hit> raycast(const Segment& segment, const Circle& ball,
                           StartInside = StartInside::hit);
std::optional<double> incidence_angle(const Segment& segment, const Circle& ball,
                                      StartInside = StartInside::hit);
std::optional<Segment> bounce_off(const Segment& segment, const Circle& ball);

// The same for rays. These are templates only so that bare braces mean a segment.

template <class = void>
Problem validate(const Ray& ray, const Circle& ball);
template <class = void>
Relation classify(const Ray& ray, const Circle& ball);
template <class = void>
bool intersects(const Ray& ray, const Circle& ball);
template <class = void>
bool intersects_outline(const Ray& ray, const Circle& ball);
template <class = void>
Nearest find_nearest(const Ray& ray, Point point);
template <class = void>
Crossings find_crossings(const Ray& ray, const Circle& ball);
template <class = void>
std::optional<Hit> raycast(const Ray& ray, const Circle& ball, StartInside = StartInside::hit);
template <class = void>
std::optional<double> incidence_angle(const Ray& ray, const Circle& ball,
                                      StartInside = StartInside::hit);
template <class = void>
std::optional<Ray> bounce_off(const Ray& ray, const Circle& ball);

// Those of <segcircle/motion.hpp>, but for `bounce_off`, which has many right answers.

template <class Target = Circle>
Problem validate(const MovingCircle& mover, const Target& target);
template <class Target = Circle>
Relation classify(const MovingCircle& mover, const Target& target);
template <class Target = Circle>
bool collides(const MovingCircle& mover, const Target& target);
template <class Target = Circle>
std::optional<Impact> find_impact(const MovingCircle& mover, const Target& target);

}  // namespace segcircle::reference

// The same for <segcircle/space.hpp>.
namespace segcircle::reference::space {

using segcircle::space::Crossings;
using segcircle::space::Hit;
using segcircle::space::Impact;
using segcircle::space::MovingSphere;
using segcircle::space::Nearest;
using segcircle::space::Point;
using segcircle::space::Ray;
using segcircle::space::Segment;
using segcircle::space::Sphere;

Problem validate(const Segment& segment, const Sphere& ball);
Relation classify(const Segment& segment, const Sphere& ball);
bool intersects(const Segment& segment, const Sphere& ball);
bool intersects_outline(const Segment& segment, const Sphere& ball);
Nearest find_nearest(const Segment& segment, Point point);
Crossings find_crossings(const Segment& segment, const Sphere& ball);
std::optional<Hit> raycast(const Segment& segment, const Sphere& ball,
                           StartInside = StartInside::hit);
std::optional<double> incidence_angle(const Segment& segment, const Sphere& ball,
                                      StartInside = StartInside::hit);
std::optional<Segment> bounce_off(const Segment& segment, const Sphere& ball);

template <class = void>
Problem validate(const Ray& ray, const Sphere& ball);
template <class = void>
Relation classify(const Ray& ray, const Sphere& ball);
template <class = void>
bool intersects(const Ray& ray, const Sphere& ball);
template <class = void>
bool intersects_outline(const Ray& ray, const Sphere& ball);
template <class = void>
Nearest find_nearest(const Ray& ray, Point point);
template <class = void>
Crossings find_crossings(const Ray& ray, const Sphere& ball);
template <class = void>
std::optional<Hit> raycast(const Ray& ray, const Sphere& ball, StartInside = StartInside::hit);
template <class = void>
std::optional<double> incidence_angle(const Ray& ray, const Sphere& ball,
                                      StartInside = StartInside::hit);
template <class = void>
std::optional<Ray> bounce_off(const Ray& ray, const Sphere& ball);

template <class Target = Sphere>
Problem validate(const MovingSphere& mover, const Target& target);
template <class Target = Sphere>
Relation classify(const MovingSphere& mover, const Target& target);
template <class Target = Sphere>
bool collides(const MovingSphere& mover, const Target& target);
template <class Target = Sphere>
std::optional<Impact> find_impact(const MovingSphere& mover, const Target& target);

}  // namespace segcircle::reference::space
