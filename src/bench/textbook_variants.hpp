// The textbook formula at its fastest, and the two shortcuts that usually come with it.
#pragma once

#include <algorithm>

#include "engines/textbook_in_general.hpp"

namespace segcircle::bench {

[[gnu::always_inline]] inline bool branch_free_textbook(const Segment& segment,
                                                        const Circle& circle) {
  const auto& [a, b] = segment;
  const auto& [c, r] = circle;
  return engines::passes_within(r, c.x - a.x, c.y - a.y, b.x - a.x, b.y - a.y);
}

[[gnu::always_inline]] inline bool textbook_in_space(const space::Segment& segment,
                                                     const space::Sphere& sphere) {
  return engines::textbook_intersects(segment, sphere);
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
