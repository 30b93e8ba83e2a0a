// The first impact, with its point, normal and reflection, the usual way in plain doubles.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "segcircle/motion_types.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::engines {

/// The first t at which t·v comes within r of a, from outside; above 1 if there is none.
inline double textbook_time(Vector a, Vector v, double r) {
  const double vv = v.x * v.x + v.y * v.y;
  const double p = a.x * v.x + a.y * v.y;
  const double discriminant = p * p - vv * (a.x * a.x + a.y * a.y - r * r);
  return discriminant < 0 || p < 0 ? 2 : (p - std::sqrt(discriminant)) / vv;
}

/// `base` is the target's centre, or nearest axis point, at that time.
inline Impact textbook_impact_at(double t, const MovingCircle& mover, Point base, Vector v,
                                 double radius) {
  const auto& [a, b] = mover.path;
  const Vector d{b.x - a.x, b.y - a.y};
  const Point center{a.x + t * d.x, a.y + t * d.y};
  const double reach = mover.radius + radius;
  const Vector n{(center.x - base.x) / reach, (center.y - base.y) / reach};
  const double twice = 2 * (v.x * n.x + v.y * n.y);
  return {t,
          center,
          {base.x + radius * n.x, base.y + radius * n.y},
          n,
          {d.x - twice * n.x, d.y - twice * n.y},
          twice < 0,
          false};
}

inline std::optional<Impact> textbook_impact(const MovingCircle& mover,
                                             const MovingCircle& target) {
  const auto& [a, b] = mover.path;
  const auto& [c, d] = target.path;
  const Vector e{d.x - c.x, d.y - c.y}, v{b.x - a.x - e.x, b.y - a.y - e.y};
  const double t = textbook_time({c.x - a.x, c.y - a.y}, v, mover.radius + target.radius);
  if (t > 1) return std::nullopt;
  return textbook_impact_at(t, mover, {c.x + t * e.x, c.y + t * e.y}, v, target.radius);
}

/// The near side, and if that is reached beyond an end, that end's circle.
inline std::optional<Impact> textbook_impact(const MovingCircle& mover, const Wall& wall) {
  const auto& [a, b] = mover.path;
  const auto& [c, d] = wall.axis;
  const Vector v{b.x - a.x, b.y - a.y}, e{d.x - c.x, d.y - c.y}, w{a.x - c.x, a.y - c.y};
  const double reach = mover.radius + wall.radius;
  const double ee = e.x * e.x + e.y * e.y;
  const double height = w.y * e.x - w.x * e.y;
  const double above = std::abs(height) - reach * std::sqrt(ee);
  double t = above > 0 ? above / (std::copysign(1, height) * (v.x * e.y - v.y * e.x)) : 0;
  const double along = ((w.x + t * v.x) * e.x + (w.y + t * v.y) * e.y) / ee;
  const double s = std::clamp(along, 0.0, 1.0);
  const Point base{c.x + s * e.x, c.y + s * e.y};
  if (s != along) t = textbook_time({base.x - a.x, base.y - a.y}, v, reach);
  if (t < 0 || t > 1) return std::nullopt;
  return textbook_impact_at(t, mover, base, v, wall.radius);
}

/// The cylinder, and if that is reached beyond an end, that end's sphere.
inline std::optional<space::Impact> textbook_impact(const space::MovingSphere& mover,
                                                    const space::Capsule& capsule) {
  using V = space::Vector;
  const auto between = [](const auto& p, const auto& q) {
    return V{q.x - p.x, q.y - p.y, q.z - p.z};
  };
  const auto dot = [](const V& p, const V& q) { return p.x * q.x + p.y * q.y + p.z * q.z; };
  const auto plus = []<class Xyz>(const Xyz& p, double k, const V& q) {
    return Xyz{p.x + k * q.x, p.y + k * q.y, p.z + k * q.z};
  };
  const auto& [a, b] = mover.path;
  const auto& [c, d] = capsule.axis;
  const V v = between(a, b), e = between(c, d), w = between(c, a);
  const double reach = mover.radius + capsule.radius;
  const double ee = dot(e, e), ve = dot(v, e), we = dot(w, e), vv = dot(v, v);
  const double square = ee * vv - ve * ve, half = ee * dot(w, v) - we * ve;
  const double above = ee * (dot(w, w) - reach * reach) - we * we;
  const double discriminant = half * half - square * above;
  if (discriminant < 0) return std::nullopt;
  double t = above > 0 ? (-half - std::sqrt(discriminant)) / square : 0;
  const double along = (we + t * ve) / ee;
  const double s = std::clamp(along, 0.0, 1.0);
  const space::Point base = plus(c, s, e);
  if (s != along) {
    const V to_cap = between(a, base);
    const double p = dot(to_cap, v);
    t = (p - std::sqrt(p * p - vv * (dot(to_cap, to_cap) - reach * reach))) / vv;
  }
  if (!(t >= 0 && t <= 1)) return std::nullopt;  // NOLINT(readability-simplify-boolean-expr): NaN.
  const space::Point center = plus(a, t, v);
  const V n = plus(V{}, 1 / reach, between(base, center));
  const double twice = 2 * dot(v, n);
  return {{t, center, plus(base, capsule.radius, n), n, plus(v, -twice, n), twice < 0, false}};
}

}  // namespace segcircle::engines
