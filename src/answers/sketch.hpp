// A case of any geometry in plain floating point, for pictures and for measuring how wrong an
// engine is. It never decides a verdict.
#pragma once

#include <cmath>

#include "cases/geometry.hpp"

namespace segcircle::answers {

/// A few bits more than a double, on most CPUs.
using Real = long double;

struct Xyz {
  Real x = 0, y = 0, z = 0;

  [[nodiscard]] Real operator[](std::size_t axis) const {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  friend Xyz operator+(const Xyz& a, const Xyz& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Xyz operator-(const Xyz& a, const Xyz& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Xyz operator*(Real k, const Xyz& a) { return {k * a.x, k * a.y, k * a.z}; }
  friend Real dot(const Xyz& a, const Xyz& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend Xyz cross(const Xyz& a, const Xyz& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend Real length(const Xyz& a) { return std::sqrt(dot(a, a)); }

  /// Zero stays zero.
  friend Xyz unit(const Xyz& a) { return length(a) > 0 ? 1 / length(a) * a : a; }

  /// What is left of `v` without its part along the unit vector `way`.
  friend Xyz without(const Xyz& v, const Xyz& way) { return v - dot(v, way) * way; }
};

/// A segment's point is a mover of no radius, and a circle a target that stands still. Places are
/// from the target's first point, and all is multiplied by `scale`, so that nothing overflows.
struct Sketch {
  explicit Sketch(const cases::Case& c);

  [[nodiscard]] Xyz mover_at(Real t) const { return start + t * own; }

  /// Its centre, or the point of its axis that is nearest the mover.
  [[nodiscard]] Xyz target_at(Real t) const;

  [[nodiscard]] Xyz offset_at(Real t) const { return mover_at(t) - target_at(t); }
  [[nodiscard]] Real distance_at(Real t) const { return length(offset_at(t)); }

  /// The mover's motion, less the target's.
  [[nodiscard]] Xyz motion() const { return has_axis ? own : own - other; }

  [[nodiscard]] Real reach() const { return radius + other_radius; }
  [[nodiscard]] Real nearest_t() const;

  Real scale;
  Xyz origin, start, own;
  Xyz other;  ///< The target's motion, or its axis.
  Real radius = 0, other_radius;
  bool has_axis, is_ray;
};

}  // namespace segcircle::answers
