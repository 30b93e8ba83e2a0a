// The ground truth: project, clamp, measure. `Q` is an exact rational type, so nothing here
// rounds, overflows or underflows.
#pragma once

#include <cmath>
#include <type_traits>

#include "plane.hpp"

namespace segcircle::reference::geometry {

template <class Q>
struct Vec {
  Q x, y, z;

  friend Vec operator+(const Vec& a, const Vec& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vec operator-(const Vec& a, const Vec& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vec operator*(const Q& k, const Vec& a) { return {k * a.x, k * a.y, k * a.z}; }
  friend Q dot(const Vec& a, const Vec& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
};

/// The points `start` + t·`direction`, for t from 0 to 1 or, in a ray, without end; and a ball.
template <class Q>
struct Scene {
  Vec<Q> start, direction;
  bool is_ray;
  Vec<Q> center;
  Q radius;

  [[nodiscard]] bool is_point() const { return dot(direction, direction) == Q(0); }

  [[nodiscard]] Vec<Q> point_at(const Q& t) const { return start + t * direction; }

  [[nodiscard]] Q squared_distance_at(const Q& t) const {
    const Vec<Q> offset = point_at(t) - center;
    return dot(offset, offset);
  }

  /// Where the perpendicular from the centre meets the whole line.
  [[nodiscard]] Q projection() const {
    return is_point() ? Q(0) : dot(center - start, direction) / dot(direction, direction);
  }

  [[nodiscard]] Q nearest_t() const {
    Q t = projection();
    if (t < Q(0)) return Q(0);
    if (!is_ray && Q(1) < t) return Q(1);
    return t;
  }

  [[nodiscard]] Side side_at(const Q& t) const {
    const Q squared_distance = squared_distance_at(t);
    if (squared_distance == radius * radius) return Side::on;
    return squared_distance < radius * radius ? Side::inside : Side::outside;
  }

  [[nodiscard]] Contact contact() const {
    const Side nearest = side_at(nearest_t());
    if (nearest == Side::on) return Contact::touch;
    return nearest == Side::inside ? Contact::overlap : Contact::apart;
  }

  /// The line meets the outline at t = projection ± √this, by Pythagoras. Not for a point.
  [[nodiscard]] Q squared_half_chord() const {
    return (radius * radius - squared_distance_at(projection())) / dot(direction, direction);
  }

  /// Whether t = `middle` + `sign`·√`square` lies on the path.
  [[nodiscard]] bool covers(const Q& middle, int sign, const Q& square) const {
    return is_at_least_zero(middle, sign, square) &&
           (is_ray || is_at_least_zero(Q(1) - middle, -sign, square));
  }

  [[nodiscard]] int crossings() const {
    if (is_point()) return side_at(Q(0)) == Side::on ? 1 : 0;
    const Q middle = projection();
    const Q square = squared_half_chord();
    if (square < Q(0)) return 0;
    const int entries = covers(middle, -1, square) ? 1 : 0;
    const int exits = Q(0) < square && covers(middle, +1, square) ? 1 : 0;
    return entries + exits;
  }

  [[nodiscard]] Relation relation() const {
    const Side end = is_ray && !is_point() ? Side::outside : side_at(Q(1));
    return {contact(), side_at(Q(0)), end, crossings()};
  }

  /// Whether `a` + `sign`·√`square` ≥ 0.
  static bool is_at_least_zero(const Q& a, int sign, const Q& square) {
    if (sign > 0) return !(a < Q(0)) || !(square < a * a);
    return !(a < Q(0)) && !(a * a < square);
  }
};

template <class Q, class PointOrVector>
Vec<Q> exactly(const PointOrVector& point) {
  const auto [x, y, z] = lifted(point);
  return {Q(x), Q(y), Q(z)};
}

template <class Q, class Path>
Scene<Q> scene_of(const Path& path, const BallFor<Path>& ball) {
  constexpr bool is_ray = !std::is_same_v<Path, typename WorldOfPath<Path>::Segment>;
  constexpr bool has_direction = std::is_same_v<Path, typename WorldOfPath<Path>::Ray>;
  const auto& [start, onward] = path;
  return {exactly<Q>(start),
          has_direction ? exactly<Q>(onward) : exactly<Q>(onward) - exactly<Q>(start), is_ray,
          exactly<Q>(ball.center), Q(ball.radius)};
}

template <class Path>
Problem problem_of(const Path& path, const BallFor<Path>& ball) {
  const auto [a, b] = lifted(path);
  const auto [c, r] = lifted(ball);
  for (const double number : {a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, r}) {
    if (!std::isfinite(number)) return Problem::not_finite;
  }
  return r < 0 ? Problem::negative_radius : Problem::none;
}

inline constexpr Relation invalid_relation{Contact::invalid, Side::outside, Side::outside, 0};

}  // namespace segcircle::reference::geometry
