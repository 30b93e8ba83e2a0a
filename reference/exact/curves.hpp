// The reference's arcs. Each is cut from a line, or from a circle whose centre and squared radius
// are rational.
#pragma once

#include <utility>
#include <variant>
#include <vector>

#include "rounding.hpp"
#include "segcircle/arc_reference.hpp"

namespace segcircle::reference::arcs {

struct Xy {
  Fraction x{0}, y{0};

  friend Xy operator+(const Xy& a, const Xy& b) { return {a.x + b.x, a.y + b.y}; }
  friend Xy operator-(const Xy& a, const Xy& b) { return {a.x - b.x, a.y - b.y}; }
  friend Xy operator*(const Fraction& k, const Xy& a) { return {k * a.x, k * a.y}; }
  friend bool operator==(const Xy& a, const Xy& b) { return a.x == b.x && a.y == b.y; }
  friend Fraction dot(const Xy& a, const Xy& b) { return a.x * b.x + a.y * b.y; }
  friend Fraction cross(const Xy& a, const Xy& b) { return a.x * b.y - a.y * b.x; }
  friend Fraction norm(const Xy& a) { return dot(a, a); }
  friend Xy left_of(const Xy& a) { return {-a.y, a.x}; }
};

template <class Coordinates>
Xy xy_of(const Coordinates& p) {
  return {Fraction(p.x), Fraction(p.y)};
}

/// The point `base` + √`square`·`way`.
struct Spot {
  Xy base, way{};
  Fraction square{0};

  /// (itself − `origin`)·`axis`.
  [[nodiscard]] RootSum along(const Xy& origin, const Xy& axis) const {
    return RootSum(dot(base - origin, axis)) + RootSum::root(dot(way, axis), square);
  }

  [[nodiscard]] Point rounded() const {
    return {along({}, {Fraction(1), Fraction(0)}).nearest_double(),
            along({}, {Fraction(0), Fraction(1)}).nearest_double()};
  }
};

/// A point is a whole circle of no size.
struct Curve {
  Xy start, end;
  int turn = 0;  ///< +1 anticlockwise, −1 clockwise, and 0 on a line.
  Xy center{};
  Fraction squared_radius{0};
  bool is_ray = false;  ///< It goes on through `end`.

  [[nodiscard]] Xy chord() const { return end - start; }
  [[nodiscard]] bool is_whole() const { return start == end; }
  [[nodiscard]] bool is_point() const { return turn != 0 && squared_radius.sign() == 0; }

  /// The point of its line that is nearest to `p`.
  [[nodiscard]] Xy foot_of(const Xy& p) const {
    return start + (dot(p - start, chord()) / norm(chord())) * chord();
  }

  /// For a spot on its line or circle. An arc is what lies on one side of its chord.
  [[nodiscard]] bool holds(const Spot& spot) const {
    if (turn != 0) return turn * spot.along(start, left_of(chord())).sign() <= 0;
    return spot.along(start, chord()).sign() >= 0 &&
           (is_ray || spot.along(end, chord()).sign() <= 0);
  }

  /// For two spots on it, `base` ± √`square`·`way`: whether `spot` comes before its twin.
  [[nodiscard]] bool meets_first(const Spot& spot) const {
    if (turn == 0) return dot(spot.way, chord()).sign() < 0;
    // The start, the first and the second go round as the curve does, unless the start is the
    // first.
    const int round = turn * cross(spot.way, spot.base - start).sign();
    return (round != 0 ? round : dot(spot.way, start - spot.base).sign()) > 0;
  }

  /// Those of the two spots that it holds, in order.
  [[nodiscard]] std::vector<Spot> held(const Xy& base, const Xy& way,
                                       const Fraction& square) const {
    std::vector<Spot> spots{{base, way, square}, {base, Xy{} - way, square}};
    if (square.sign() == 0) spots.pop_back();
    if (!holds(spots.back())) spots.pop_back();
    if (!spots.empty() && !holds(spots.front())) spots.erase(spots.begin());
    if (spots.size() == 2 && !meets_first(spots.front())) std::swap(spots.front(), spots.back());
    return spots;
  }
};

inline Curve about(const Xy& center, const Xy& start, const Xy& end, int turn) {
  return {start, end, turn, center, norm(start - center)};
}

inline Curve point_at(const Xy& p) { return about(p, p, p, +1); }

inline Curve straight(const Xy& start, const Xy& end, bool is_ray = false) {
  return start == end ? point_at(start) : Curve{start, end, 0, {}, Fraction(0), is_ray};
}

// For shapes that are valid. A circle is its outline, and a wall its axis.

inline Curve curve_of(const Point& point) { return point_at(xy_of(point)); }
inline Curve curve_of(const Segment& s) { return straight(xy_of(s.start), xy_of(s.end)); }
inline Curve curve_of(const Wall& wall) { return curve_of(wall.axis); }

inline Curve curve_of(const Ray& ray) {
  return straight(xy_of(ray.origin), xy_of(ray.origin) + xy_of(ray.direction), true);
}

inline Curve curve_of(const detail::RayThrough<Point>& ray) {
  return straight(xy_of(ray.origin), xy_of(ray.through), true);
}

inline Curve curve_of(const Circle& circle) {
  const Xy rightmost = xy_of(circle.center) + Xy{Fraction(circle.radius), Fraction(0)};
  return about(xy_of(circle.center), rightmost, rightmost, +1);
}

/// The centre is where the perpendicular bisectors meet.
inline Curve through(const Xy& start, const Xy& middle, const Xy& end) {
  const Xy u = middle - start, v = end - start;
  if (start == end) return about(start + Fraction(0.5) * u, start, end, +1);
  const Fraction area = cross(u, v);
  if (area.sign() == 0) return straight(start, end);
  const Xy center = start + (Fraction(0.5) / area) * left_of(norm(v) * u - norm(u) * v);
  return about(center, start, end, area.sign());
}

/// The centre is cot(angle / 2) half chords to the left of the chord's middle.
inline Curve bulging(const Xy& start, const Xy& end, const Fraction& b) {
  const Xy half = Fraction(0.5) * (end - start);
  if (start == end || b.sign() == 0) return straight(start, end);
  return about(start + half + ((Fraction(1) - b * b) / (b + b)) * left_of(half), start, end,
               b.sign());
}

inline Curve curve_of(const Arc& arc) {
  return through(xy_of(arc.start), xy_of(arc.middle), xy_of(arc.end));
}

inline Curve curve_of(const BulgeArc& arc) {
  return bulging(xy_of(arc.start), xy_of(arc.end), Fraction(arc.bulge));
}

inline Curve curve_of(const FlatShape& shape) {
  return std::visit([](const auto& each) { return curve_of(each); }, shape);
}

}  // namespace segcircle::reference::arcs
