// The textbook formula at its fastest, and the two shortcuts that usually come with it.
#pragma once

#include <algorithm>

#include "segcircle/space_types.hpp"
#include "segcircle/types.hpp"

namespace segcircle::bench {

/// A constant that the compiler cannot see. Against a visible 0 or 1, g++ clamps with branches.
inline double opaque(double constant) {
#if defined(__SSE2_MATH__)
  __asm__("" : "+x"(constant));
#elif defined(__aarch64__)
  __asm__("" : "+w"(constant));
#endif
  return constant;
}

inline double clamped(double t) {
  const double zero = opaque(0);
  const double one = opaque(1);
  t = t > zero ? t : zero;
  return t < one ? t : one;
}

[[gnu::always_inline]] inline bool branch_free_textbook(const Segment& segment,
                                                        const Circle& circle) {
  const double dx = segment.end.x - segment.start.x;
  const double dy = segment.end.y - segment.start.y;
  const double ax = circle.center.x - segment.start.x;
  const double ay = circle.center.y - segment.start.y;
  const double t = clamped((ax * dx + ay * dy) / (dx * dx + dy * dy));
  const double ex = ax - t * dx;
  const double ey = ay - t * dy;
  return ex * ex + ey * ey <= circle.radius * circle.radius;
}

[[gnu::always_inline]] inline bool textbook_in_space(const space::Segment& segment,
                                                     const space::Sphere& sphere) {
  const auto& [start, end] = segment;
  const auto& [center, r] = sphere;
  const double dx = end.x - start.x, dy = end.y - start.y, dz = end.z - start.z;
  const double ax = center.x - start.x, ay = center.y - start.y, az = center.z - start.z;
  const double t = clamped((ax * dx + ay * dy + az * dz) / (dx * dx + dy * dy + dz * dz));
  const double ex = ax - t * dx, ey = ay - t * dy, ez = az - t * dz;
  return ex * ex + ey * ey + ez * ez <= r * r;
}

inline bool is_in_disk(double x, double y, const Circle& circle) {
  const double ex = x - circle.center.x;
  const double ey = y - circle.center.y;
  return ex * ex + ey * ey <= circle.radius * circle.radius;
}

inline bool textbook_with_end_shortcut(const Segment& segment, const Circle& circle) {
  return is_in_disk(segment.start.x, segment.start.y, circle) ||
         is_in_disk(segment.end.x, segment.end.y, circle) || branch_free_textbook(segment, circle);
}

inline bool textbook_with_axis_shortcut(const Segment& segment, const Circle& circle) {
  const auto& [start, end] = segment;
  if (start.x != end.x && start.y != end.y) return branch_free_textbook(segment, circle);
  // The segment is its own bounding box, so clamping the centre to it gives the nearest point.
  const auto clamp = [](double value, double a, double b) {
    return std::min(std::max(value, std::min(a, b)), std::max(a, b));
  };
  return is_in_disk(clamp(circle.center.x, start.x, end.x), clamp(circle.center.y, start.y, end.y),
                    circle);
}

}  // namespace segcircle::bench
