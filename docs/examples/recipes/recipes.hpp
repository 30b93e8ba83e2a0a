// Casts in plain floating point, to copy into an engine. docs/recipes.md explains them.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace recipes {

template <class Real>
struct Vec {
  Real x = 0, y = 0, z = 0;
  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vec operator*(Real k, Vec a) { return {k * a.x, k * a.y, k * a.z}; }
  friend Real dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend Real length(Vec a) { return std::sqrt(dot(a, a)); }
  friend Vec unit(Vec a) { return dot(a, a) > 0 ? 1 / length(a) * a : Vec{}; }
};

template <class Real>
struct Hit {
  Real t;
  Vec<Real> normal;
};

// `from` is the start less the centre, and `motion` is the end less the start.
template <class Real>
std::optional<Hit<Real>> cast_at_ball(Vec<Real> from, Vec<Real> motion, Real radius) {
  if (length(from) <= radius) return Hit<Real>{0, unit(from)};
  const Real approach = -dot(from, motion);
  if (approach <= 0) return std::nullopt;  // It is still, or leaving.

  // Go to the line's nearest point first. From there on, every length is small.
  const Real speed_squared = dot(motion, motion);
  const Real nearest_t = approach / speed_squared;
  const Vec<Real> nearest = from + nearest_t * motion;
  const Real half_chord_squared = radius * radius - dot(nearest, nearest);
  if (half_chord_squared < 0) return std::nullopt;

  const Real back = std::sqrt(half_chord_squared / speed_squared);
  if (nearest_t - back > 1) return std::nullopt;
  return Hit<Real>{std::max<Real>(nearest_t - back, 0), unit(nearest - back * motion)};
}

// One ball goes from `a` to `b`, while the other goes from `c` to `d`.
template <class Real>
std::optional<Hit<Real>> meet(Vec<Real> a, Vec<Real> b, Real radius, Vec<Real> c, Vec<Real> d,
                              Real other_radius) {
  return cast_at_ball(a - c, (b - a) - (d - c), radius + other_radius);
}

// `from` is the start less one end of the axis, and `axis` leads to the other end. `radius` is the
// sum of the ball's and the wall's.
template <class Real>
std::optional<Hit<Real>> cast_at_wall(Vec<Real> from, Vec<Real> motion, Vec<Real> axis,
                                      Real radius) {
  if (dot(axis, axis) == 0) return cast_at_ball(from, motion, radius);
  // Seen along its axis, the side is a circle.
  const Real start = dot(from, axis) / dot(axis, axis), rate = dot(motion, axis) / dot(axis, axis);
  const Vec<Real> across = from - start * axis, closing = motion - rate * axis;
  const auto side = cast_at_ball(across, closing, radius);
  if (!side) return std::nullopt;
  const auto foot_at = [&](Real t) { return std::clamp<Real>(start + t * rate, 0, 1); };
  const auto hit_at = [&](Real t) {
    return Hit<Real>{t, unit(from + t * motion - foot_at(t) * axis)};
  };
  const Real place = start + side->t * rate, end = foot_at(side->t);
  if (place == end) return side;

  // Beyond an end, the only way in is through that end's ball.
  if (const auto cap = cast_at_ball(from - end * axis, motion, radius)) return hit_at(cap->t);
  // Rounding can slip past that ball. A mover that crosses the seam still closing has hit.
  if ((end - place) * rate <= 0) return std::nullopt;
  const Real seam_t = (end - start) / rate;
  if (seam_t > 1 || dot(across + seam_t * closing, closing) >= 0) return std::nullopt;
  return hit_at(seam_t);
}

}  // namespace recipes
