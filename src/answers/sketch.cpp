#include "sketch.hpp"

#include <algorithm>

#include "cases/case.hpp"

namespace segcircle::answers {
namespace {

/// Where on the way from the origin to `end` a point is nearest, from 0 to `most`.
Real foot_of(const Xyz& point, const Xyz& end, Real most = 1) {
  const Real along = dot(point, end);
  return along > 0 ? std::min(along / dot(end, end), most) : 0;
}

}  // namespace

Sketch::Sketch(const cases::Case& c)
    : scale(std::ldexp(1.0, -std::clamp(std::ilogb(cases::magnitudes_of(c).max), -1000, 1000))),
      other_radius(scale * c.back()),
      has_axis(cases::has_axis(c.geometry())),
      is_ray(c.is_ray()) {
  const std::size_t n = c.dimension();
  const auto point = [&](std::size_t x) {
    return scale * Xyz{c[x], c[x + 1], n == 3 ? c[x + 2] : 0};
  };
  const bool is_impact = cases::is_impact(c.geometry());
  origin = point(is_impact ? 2 * n + 1 : 2 * n);
  start = point(0) - origin;
  own = point(n) - point(0);
  if (!is_impact) return;
  radius = scale * c[2 * n];
  other = point(3 * n + 1) - origin;
}

Xyz Sketch::target_at(Real t) const { return (has_axis ? foot_of(mover_at(t), other) : t) * other; }

Real Sketch::nearest_t() const {
  Real best = foot_of(Xyz{} - start, motion(), is_ray ? 1e150L : 1);
  if (!has_axis) return best;
  // The lines are nearest where the path crosses the plane of the axis and their common normal.
  const Xyz across = cross(unit(cross(own, other)), other);
  const Real crossing = dot(own, across) == 0 ? 0 : -dot(start, across) / dot(own, across);
  for (const Real t :
       {Real{0}, Real{1}, foot_of(other - start, own), std::clamp<Real>(crossing, 0, 1)}) {
    if (distance_at(t) < distance_at(best)) best = t;
  }
  return best;
}

}  // namespace segcircle::answers
