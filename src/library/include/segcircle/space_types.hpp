// The shapes and answers of <segcircle/types.hpp> and <segcircle/motion_types.hpp>, with a z.
// A named guard lets the single header stand beside <segcircle/reference.hpp>.
#ifndef SEGCIRCLE_SPACE_TYPES_HPP
#define SEGCIRCLE_SPACE_TYPES_HPP

#include "segcircle/types.hpp"

namespace segcircle::space {

using segcircle::Contact;
using segcircle::Problem;
using segcircle::Relation;
using segcircle::Side;
using segcircle::StartInside;

struct Point {
  double x, y, z;
};

struct Vector {
  double x, y, z;
};

struct Segment {
  Point start, end;
};

struct Ray {
  Point origin;
  Vector direction;
};

struct Sphere {
  Point center;
  double radius;
};

struct MovingSphere {
  Segment path;
  double radius;
};

struct Capsule {
  Segment axis;
  double radius;
};

struct Nearest {
  double t;
  Point point;
  double distance;
};

struct Crossing {
  double t;
  Point point;
};

class Crossings : public detail::UpToTwo<Crossing> {
 public:
  using UpToTwo::UpToTwo;
};

struct Hit {
  double t;
  Point point;
  Vector normal, reflected;
  bool started_inside;
};

struct Impact {
  double t;
  Point center, point;
  Vector normal, reflected;
  bool approaching, started_inside;
};

struct Box {
  Point min, max;
};

constexpr bool operator==(const Point& a, const Point& b) noexcept {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}
constexpr bool operator==(const Vector& a, const Vector& b) noexcept {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}
constexpr bool operator==(const Segment& a, const Segment& b) noexcept {
  return a.start == b.start && a.end == b.end;
}
constexpr bool operator==(const Ray& a, const Ray& b) noexcept {
  return a.origin == b.origin && a.direction == b.direction;
}
constexpr bool operator==(const Sphere& a, const Sphere& b) noexcept {
  return a.center == b.center && a.radius == b.radius;
}
constexpr bool operator==(const MovingSphere& a, const MovingSphere& b) noexcept {
  return a.path == b.path && a.radius == b.radius;
}
constexpr bool operator==(const Capsule& a, const Capsule& b) noexcept {
  return a.axis == b.axis && a.radius == b.radius;
}

constexpr bool operator!=(const Point& a, const Point& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Vector& a, const Vector& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Segment& a, const Segment& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Ray& a, const Ray& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Sphere& a, const Sphere& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Capsule& a, const Capsule& b) noexcept { return !(a == b); }
constexpr bool operator!=(const MovingSphere& a, const MovingSphere& b) noexcept {
  return !(a == b);
}

}  // namespace segcircle::space

#endif
