// The usual formulas for the other geometries, in plain doubles and with no branch: the baselines
// for speed, and the audit's built-in example.
#pragma once

#include "segcircle/motion_types.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::engines {

/// A constant that the compiler cannot see. Against a visible 0 or 1, g++ clamps with branches.
inline double opaque(double constant) {
#if defined(__SSE2_MATH__)
  __asm__("" : "+x"(constant));
#elif defined(__aarch64__)
  __asm__("" : "+w"(constant));
#endif
  return constant;
}

/// To [0, 1]. NaN gives 0.
inline double clamped(double t) {
  const double zero = opaque(0);
  const double one = opaque(1);
  t = t > zero ? t : zero;
  return t < one ? t : one;
}

[[gnu::always_inline]] inline bool passes_within(double r, double ax, double ay, double dx,
                                                 double dy) {
  const double t = clamped((ax * dx + ay * dy) / (dx * dx + dy * dy));
  const double ex = ax - t * dx, ey = ay - t * dy;
  return ex * ex + ey * ey <= r * r;
}

[[gnu::always_inline]] inline bool passes_within(double r, double ax, double ay, double az,
                                                 double dx, double dy, double dz) {
  const double t = clamped((ax * dx + ay * dy + az * dz) / (dx * dx + dy * dy + dz * dz));
  const double ex = ax - t * dx, ey = ay - t * dy, ez = az - t * dz;
  return ex * ex + ey * ey + ez * ez <= r * r;
}

[[gnu::always_inline]] inline bool textbook_intersects(const space::Segment& segment,
                                                       const space::Sphere& sphere) {
  const auto& [a, b] = segment;
  const auto& [c, r] = sphere;
  return passes_within(r, c.x - a.x, c.y - a.y, c.z - a.z, b.x - a.x, b.y - a.y, b.z - a.z);
}

// For a pair: add the radii, and subtract the motions.

[[gnu::always_inline]] inline bool textbook_intersects(const MovingCircle& mover,
                                                       const MovingCircle& target) {
  const auto& [a, b] = mover.path;
  const auto& [c, d] = target.path;
  return passes_within(mover.radius + target.radius, c.x - a.x, c.y - a.y,
                       (b.x - a.x) - (d.x - c.x), (b.y - a.y) - (d.y - c.y));
}

[[gnu::always_inline]] inline bool textbook_intersects(const space::MovingSphere& mover,
                                                       const space::MovingSphere& target) {
  const auto& [a, b] = mover.path;
  const auto& [c, d] = target.path;
  return passes_within(mover.radius + target.radius, c.x - a.x, c.y - a.y, c.z - a.z,
                       (b.x - a.x) - (d.x - c.x), (b.y - a.y) - (d.y - c.y),
                       (b.z - a.z) - (d.z - c.z));
}

/// The nearest points of two segments: where their lines cross, clamped to each in turn.
[[gnu::always_inline]] inline bool textbook_intersects(const MovingCircle& mover,
                                                       const Wall& wall) {
  const auto& [a, b] = mover.path;
  const auto& [c, d] = wall.axis;
  const double ax = c.x - a.x, ay = c.y - a.y, dx = b.x - a.x, dy = b.y - a.y;
  const double ex = d.x - c.x, ey = d.y - c.y;
  const double t = clamped((ax * ey - ay * ex) / (dx * ey - dy * ex));
  const double s = clamped(((t * dx - ax) * ex + (t * dy - ay) * ey) / (ex * ex + ey * ey));
  return passes_within(mover.radius + wall.radius, ax + s * ex, ay + s * ey, dx, dy);
}

/// The same in space, from where their lines are nearest.
[[gnu::always_inline]] inline bool textbook_intersects(const space::MovingSphere& mover,
                                                       const space::Capsule& capsule) {
  const auto& [a, b] = mover.path;
  const auto& [c, d] = capsule.axis;
  const double ax = c.x - a.x, ay = c.y - a.y, az = c.z - a.z;
  const double dx = b.x - a.x, dy = b.y - a.y, dz = b.z - a.z;
  const double ex = d.x - c.x, ey = d.y - c.y, ez = d.z - c.z;
  const double dd = dx * dx + dy * dy + dz * dz, ee = ex * ex + ey * ey + ez * ez;
  const double de = dx * ex + dy * ey + dz * ez;
  const double ad = ax * dx + ay * dy + az * dz, ae = ax * ex + ay * ey + az * ez;
  const double t = clamped((ad * ee - ae * de) / (dd * ee - de * de));
  const double s = clamped((t * de - ae) / ee);
  return passes_within(mover.radius + capsule.radius, ax + s * ex, ay + s * ey, az + s * ez, dx, dy,
                       dz);
}

}  // namespace segcircle::engines
