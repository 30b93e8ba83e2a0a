#include <CGAL/Exact_circular_kernel_2.h>

#include <iterator>
#include <utility>
#include <vector>

#include "cgal.hpp"

namespace segcircle::engines {

Crossings cgal_crossings(const Segment& segment, const Circle& circle) {
  using Kernel = CGAL::Exact_circular_kernel_2;
  using Point2 = Kernel::Point_2;
  const Kernel::Line_arc_2 path(Point2(segment.start.x, segment.start.y),
                                Point2(segment.end.x, segment.end.y));
  const Kernel::FT r(circle.radius);
  const Kernel::Circle_2 outline(Point2(circle.center.x, circle.center.y), r * r);
  std::vector<CGAL::CK2_Intersection_traits<Kernel, Kernel::Line_arc_2, Kernel::Circle_2>::type>
      found;
  CGAL::intersection(path, outline, std::back_inserter(found));

  const auto crossing = [&](std::size_t index) {
    const auto& point =
        boost::get<std::pair<Kernel::Circular_arc_point_2, unsigned>>(found[index]).first;
    return Crossing{0, {CGAL::to_double(point.x()), CGAL::to_double(point.y())}};
  };
  if (found.empty()) return {};
  return found.size() == 1 ? Crossings(crossing(0)) : Crossings(crossing(0), crossing(1));
}

}  // namespace segcircle::engines
