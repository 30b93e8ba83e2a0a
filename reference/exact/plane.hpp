// The reference works in space alone, and takes the plane as z = 0.
#pragma once

#include <optional>

#include "shapes.hpp"

namespace segcircle::reference {

inline InSpace::Point lifted(const Point& p) { return {p.x, p.y, 0}; }
inline InSpace::Vector lifted(const Vector& v) { return {v.x, v.y, 0}; }
inline InSpace::Segment lifted(const Segment& s) { return {lifted(s.start), lifted(s.end)}; }
inline InSpace::Ray lifted(const Ray& ray) { return {lifted(ray.origin), lifted(ray.direction)}; }
inline RayThrough<InSpace::Point> lifted(const RayThrough<Point>& ray) {
  return {lifted(ray.origin), lifted(ray.through)};
}
inline InSpace::Ball lifted(const Circle& circle) { return {lifted(circle.center), circle.radius}; }
inline InSpace::Capsule lifted(const Wall& wall) { return {lifted(wall.axis), wall.radius}; }
inline InSpace::Mover lifted(const MovingCircle& m) { return {lifted(m.path), m.radius}; }

template <class AlreadyInSpace>
AlreadyInSpace lifted(const AlreadyInSpace& shape) {
  return shape;
}

inline Point flat(const InSpace::Point& p) { return {p.x, p.y}; }
inline Vector flat(const InSpace::Vector& v) { return {v.x, v.y}; }
inline Segment flat(const InSpace::Segment& s) { return {flat(s.start), flat(s.end)}; }
inline Ray flat(const InSpace::Ray& ray) { return {flat(ray.origin), flat(ray.direction)}; }
inline Nearest flat(const InSpace::Nearest& n) { return {n.t, flat(n.point), n.distance}; }

inline Hit flat(const InSpace::Hit& hit) {
  return {hit.t, flat(hit.point), flat(hit.normal), flat(hit.reflected), hit.started_inside};
}

inline Impact flat(const InSpace::Impact& i) {
  return {i.t,           flat(i.center),  flat(i.point), flat(i.normal), flat(i.reflected),
          i.approaching, i.started_inside};
}

inline Crossings flat(const InSpace::Crossings& all) {
  const auto at = [&](std::size_t i) { return Crossing{all[i].t, flat(all[i].point)}; };
  if (all.empty()) return {};
  return all.size() == 1 ? Crossings(at(0)) : Crossings(at(0), at(1));
}

template <class Result>
auto flat(const std::optional<Result>& result) {
  return result ? std::optional(flat(*result)) : std::nullopt;
}

/// A result from space, in the dimension of `Path`.
template <class Path, class Result>
auto lowered_for(const Result& result) {
  if constexpr (WorldOfPath<Path>::dimension == 2) {
    return flat(result);
  } else {
    return result;
  }
}

}  // namespace segcircle::reference
