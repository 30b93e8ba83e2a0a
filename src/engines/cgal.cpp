#include "cgal.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

namespace segcircle::engines {

bool cgal_intersects(const Segment& segment, const Circle& circle) {
  using Kernel = CGAL::Epick;
  using Point2 = Kernel::Point_2;
  const Kernel::Segment_2 path({segment.start.x, segment.start.y}, {segment.end.x, segment.end.y});
  // The radius goes in as the distance between two points, because r·r would be rounded.
  return Kernel().compare_squared_distance_2_object()(Point2(circle.center.x, circle.center.y),
                                                      path, Point2(0, 0),
                                                      Point2(circle.radius, 0)) != CGAL::LARGER;
}

}  // namespace segcircle::engines
