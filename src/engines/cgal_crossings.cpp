#include <CGAL/Exact_circular_kernel_2.h>

#include <iterator>
#include <utility>
#include <vector>

#include "cgal.hpp"

namespace segcircle::engines {
namespace {

using Kernel = CGAL::Exact_circular_kernel_2;

Kernel::Point_2 exact(const Point& point) { return {point.x, point.y}; }

Kernel::Line_arc_2 exact(const Segment& segment) {
  return {exact(segment.start), exact(segment.end)};
}

Kernel::Circle_2 exact(const Circle& circle) {
  const Kernel::FT r(circle.radius);
  return {exact(circle.center), r * r};
}

/// Its arcs run anticlockwise.
Kernel::Circular_arc_2 exact(const Arc& arc) {
  const Kernel::Point_2 a = exact(arc.start), m = exact(arc.middle), b = exact(arc.end);
  return CGAL::left_turn(a, m, b) ? Kernel::Circular_arc_2(a, m, b)
                                  : Kernel::Circular_arc_2(b, m, a);
}

template <class First, class Second>
Crossings crossings_of(const First& first, const Second& second) {
  std::vector<typename CGAL::CK2_Intersection_traits<Kernel, First, Second>::type> found;
  CGAL::intersection(first, second, std::back_inserter(found));

  const auto crossing = [&](std::size_t index) {
    const auto& point =
        boost::get<std::pair<Kernel::Circular_arc_point_2, unsigned>>(found[index]).first;
    return Crossing{0, {CGAL::to_double(point.x()), CGAL::to_double(point.y())}};
  };
  if (found.empty()) return {};
  return found.size() == 1 ? Crossings(crossing(0)) : Crossings(crossing(0), crossing(1));
}

}  // namespace

Crossings cgal_crossings(const Segment& segment, const Circle& circle) {
  return crossings_of(exact(segment), exact(circle));
}

Crossings cgal_crossings(const Segment& segment, const Arc& arc) {
  return crossings_of(exact(segment), exact(arc));
}

Crossings cgal_crossings(const Arc& first, const Arc& second) {
  return crossings_of(exact(first), exact(second));
}

}  // namespace segcircle::engines
