// Arcs the usual way, in doubles: find the centre and the radius, cross the whole circles, and keep
// what lies on the arc's side of its chord. That is faster than the usual comparison of angles.
#pragma once

#include <cmath>

#include "segcircle/arc_types.hpp"

namespace segcircle::engines {

struct TextbookArc {
  Point start, center;
  Vector outward;  ///< From the chord, toward the arc.
  double squared_radius;

  [[nodiscard]] bool holds(double x, double y) const {
    return (x - start.x) * outward.x + (y - start.y) * outward.y >= 0;
  }
};

inline TextbookArc textbook_arc(const Point& start, const Vector& chord, double along,
                                double turn) {
  // The centre lies `along` chords to the left of the chord's middle.
  const Vector to{chord.x / 2 - along * chord.y, chord.y / 2 + along * chord.x};
  return {start,
          {start.x + to.x, start.y + to.y},
          {turn * chord.y, -turn * chord.x},
          to.x * to.x + to.y * to.y};
}

inline TextbookArc textbook_arc(const Arc& arc) {
  const auto& [a, m, b] = arc;
  const Vector p{m.x - a.x, m.y - a.y}, q{b.x - m.x, b.y - m.y};
  const double area = p.x * q.y - p.y * q.x;
  return textbook_arc(a, {b.x - a.x, b.y - a.y}, (p.x * q.x + p.y * q.y) / (2 * area),
                      std::copysign(1, area));
}

inline TextbookArc textbook_arc(const BulgeArc& arc) {
  const auto& [a, b, bulge] = arc;
  return textbook_arc(a, {b.x - a.x, b.y - a.y}, (1 - bulge * bulge) / (4 * bulge),
                      std::copysign(1, bulge));
}

template <class AnArc>
bool textbook_meets(const Segment& segment, const AnArc& given) {
  const TextbookArc arc = textbook_arc(given);
  const auto& [start, end] = segment;
  const Vector d{end.x - start.x, end.y - start.y},
      a{arc.center.x - start.x, arc.center.y - start.y};
  const double L = d.x * d.x + d.y * d.y, p = a.x * d.x + a.y * d.y;
  const double delta = p * p - L * (a.x * a.x + a.y * a.y - arc.squared_radius);
  if (delta < 0) return false;
  const auto is_crossing = [&](double t) {
    return t >= 0 && t <= 1 && arc.holds(start.x + t * d.x, start.y + t * d.y);
  };
  const double root = std::sqrt(delta);
  return is_crossing((p - root) / L) || is_crossing((p + root) / L);
}

inline bool textbook_meets(const Arc& first, const Arc& second) {
  const TextbookArc a = textbook_arc(first), b = textbook_arc(second);
  const Vector d{b.center.x - a.center.x, b.center.y - a.center.y};
  const double L = d.x * d.x + d.y * d.y;
  const double share = (L + a.squared_radius - b.squared_radius) / (2 * L);
  const double squared_height = a.squared_radius / L - share * share;
  if (squared_height < 0) return false;
  const auto is_crossing = [&](double height) {
    const double x = a.center.x + share * d.x - height * d.y,
                 y = a.center.y + share * d.y + height * d.x;
    return a.holds(x, y) && b.holds(x, y);
  };
  const double height = std::sqrt(squared_height);
  return is_crossing(height) || is_crossing(-height);
}

}  // namespace segcircle::engines
