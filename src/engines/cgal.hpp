#pragma once

#include "segcircle/types.hpp"

namespace segcircle::engines {

/// CGAL's fastest exact predicate for the closed disk.
bool cgal_intersects(const Segment& segment, const Circle& circle);

}  // namespace segcircle::engines
