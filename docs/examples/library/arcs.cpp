#include <array>
#include <cmath>
#include <segcircle/arc.hpp>

using segcircle::BulgeArc;
using segcircle::Point;

// SVG's "A radius radius 0 large sweep x y". A radius that is too small grows, as SVG says.
BulgeArc from_svg(Point start, Point end, double radius, bool large, bool sweep) {
  const double sine =
      std::fmin(1, std::hypot(end.x - start.x, end.y - start.y) / (2 * std::abs(radius)));
  const double small = sine / (1 + std::sqrt(1 - sine * sine));
  const double bulge = radius == 0 || small == 0 ? 0 : large ? 1 / small : small;
  return {start, end, sweep ? bulge : -bulge};
}

// G-code's G2 (clockwise) or G3, with the centre at start + (I, J). It comes in two halves, since
// the ends of a whole circle, or of nearly one, say little about its size.
std::array<BulgeArc, 2> from_gcode(Point start, Point end, double i, double j, bool clockwise) {
  const double x = end.x - start.x, y = end.y - start.y, turn = 2 * std::acos(-1);
  double angle = std::atan2(j * x - i * y, i * (i - x) + j * (j - y));
  if (clockwise ? angle >= 0 : angle <= 0) angle += clockwise ? -turn : turn;
  const double c = 1 - std::cos(angle / 2), s = std::sin(angle / 2), bulge = std::tan(angle / 8);
  const Point halfway{start.x + i * c + j * s, start.y + j * c - i * s};
  return {{{start, halfway, bulge}, {halfway, end, bulge}}};
}

int main() {
  const segcircle::Arc arch{{5, 0}, {0, 5}, {-5, 0}};
  const segcircle::Segment beam{{-10, 3}, {10, 3}};
  const auto crossings = segcircle::find_crossings(beam, arch);  // (-4, 3), and then (4, 3)
  const auto nearest = segcircle::find_nearest(arch, {6, 8});    // (3, 4), at the distance 5

  const auto passes = [](const BulgeArc& arc, Point point) { return is_within(arc, point, 1e-14); };
  const bool are_converted = passes(from_svg({5, 0}, {0, 5}, 5, false, true), {3, 4}) &&
                             passes(from_svg({5, 0}, {0, 5}, 5, true, false), {-3, -4}) &&
                             passes(from_gcode({5, 0}, {0, 5}, -5, 0, false)[1], {3, 4}) &&
                             passes(from_gcode({5, 0}, {0, 5}, -5, 0, true)[0], {-3, -4}) &&
                             passes(from_gcode({5, 0}, {5, 0}, -5, 0, true)[1], {3, 4});
  const BulgeArc nearly_whole =
      from_gcode({3.536, 3.536}, {3.536, 3.535}, -3.536, -3.536, false)[1];
  const bool keeps_its_size = std::abs(clearance(nearly_whole, Point{0, 0}) - 5) < 0.001;
  return are_converted && keeps_its_size && crossings[1].point == Point{4, 3} &&
                 nearest.distance == 5
             ? 0
             : 1;
}
