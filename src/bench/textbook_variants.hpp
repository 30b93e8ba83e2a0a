// The textbook formula at its fastest, and the two shortcuts that usually come with it.
#pragma once

#include <algorithm>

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

inline bool branch_free_textbook(const Segment& segment, const Circle& circle) {
  const double dx = segment.end.x - segment.start.x;
  const double dy = segment.end.y - segment.start.y;
  const double ax = circle.center.x - segment.start.x;
  const double ay = circle.center.y - segment.start.y;
  const double zero = opaque(0);
  const double one = opaque(1);
  double t = (ax * dx + ay * dy) / (dx * dx + dy * dy);
  t = t > zero ? t : zero;
  t = t < one ? t : one;
  const double ex = ax - t * dx;
  const double ey = ay - t * dy;
  return ex * ex + ey * ey <= circle.radius * circle.radius;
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
