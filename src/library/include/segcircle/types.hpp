// The shapes that segcircle is asked about, and its answers.
// A named guard lets the single header stand beside <segcircle/reference.hpp>.
#ifndef SEGCIRCLE_TYPES_HPP
#define SEGCIRCLE_TYPES_HPP

#include <array>
#include <cstddef>

#include "segcircle/version.h"

namespace segcircle {

struct Point {
  double x, y;
};

struct Vector {
  double x, y;
};

/// The points from `start` to `end`, both included. They may be equal.
struct Segment {
  Point start, end;
};

/// The points `origin` + t·`direction` for t ≥ 0. With a zero direction, the origin alone.
struct Ray {
  Point origin;
  Vector direction;
};

/// With a radius of zero, the centre alone.
struct Circle {
  Point center;
  double radius;
};

/// How the distance from the centre compares with the radius: greater, equal or less.
enum class Contact { apart, touch, overlap, invalid };

/// Where a point lies, relative to the outline.
enum class Side { inside, on, outside };

struct Relation {
  Contact contact;
  Side start;
  Side end;       ///< For a ray `outside`, unless its direction is zero.
  int crossings;  ///< Distinct points shared with the outline: 0, 1 or 2.
};

/// Why input is invalid. Where several apply, the first.
enum class Problem {
  none,
  not_finite,
  negative_radius,
  middle_beyond_end  ///< An `Arc`'s three points are in line, and its middle is beyond an end.
};

/// The point of a path that is nearest to another, at `t` along it.
struct Nearest {
  double t;
  Point point;
  double distance;
};

struct Crossing {
  double t;
  Point point;
};

namespace detail {

template <class Crossing>
class UpToTwo {
 public:
  using value_type = Crossing;

  constexpr UpToTwo() noexcept = default;
  constexpr explicit UpToTwo(const Crossing& only) noexcept : items_{{only, {}}}, size_(1) {}
  constexpr UpToTwo(const Crossing& first, const Crossing& second) noexcept
      : items_{{first, second}}, size_(2) {}

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] constexpr const Crossing* begin() const noexcept { return items_.data(); }
  [[nodiscard]] constexpr const Crossing* end() const noexcept { return begin() + size_; }
  constexpr const Crossing& operator[](std::size_t index) const noexcept { return items_[index]; }

 private:
  std::array<Crossing, 2> items_{};
  std::size_t size_ = 0;
};

}  // namespace detail

/// Up to two crossings, in their order along the path: a range with `size`, `empty` and `[]`.
class Crossings : public detail::UpToTwo<Crossing> {
 public:
  using UpToTwo::UpToTwo;
};

/// What a cast reports when it starts inside the circle: a hit at once, the way out, or nothing.
enum class StartInside { hit, exit, ignore };

struct Hit {
  double t;
  Point point;
  Vector normal;     ///< Outward and of length 1; zero if the radius is, or for a hit from inside.
  Vector reflected;  ///< As long as the path's direction.
  bool started_inside;
};

/// The points from `min` to `max` in each coordinate, both included.
struct Box {
  Point min, max;
};

constexpr bool operator==(const Point& a, const Point& b) noexcept {
  return a.x == b.x && a.y == b.y;
}
constexpr bool operator==(const Vector& a, const Vector& b) noexcept {
  return a.x == b.x && a.y == b.y;
}
constexpr bool operator==(const Segment& a, const Segment& b) noexcept {
  return a.start == b.start && a.end == b.end;
}
constexpr bool operator==(const Ray& a, const Ray& b) noexcept {
  return a.origin == b.origin && a.direction == b.direction;
}
constexpr bool operator==(const Circle& a, const Circle& b) noexcept {
  return a.center == b.center && a.radius == b.radius;
}
constexpr bool operator==(const Relation& a, const Relation& b) noexcept {
  return a.contact == b.contact && a.start == b.start && a.end == b.end &&
         a.crossings == b.crossings;
}

constexpr bool operator!=(const Point& a, const Point& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Vector& a, const Vector& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Segment& a, const Segment& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Ray& a, const Ray& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Circle& a, const Circle& b) noexcept { return !(a == b); }
constexpr bool operator!=(const Relation& a, const Relation& b) noexcept { return !(a == b); }

}  // namespace segcircle

#endif
