#pragma once

#include "segcircle/arc_types.hpp"

namespace segcircle::engines {

/// CGAL's fastest exact predicate for the closed disk.
bool cgal_intersects(const Segment& segment, const Circle& circle);

/// The points, without their t, from CGAL's exact circular kernel. Not for a segment that is a
/// point.
Crossings cgal_crossings(const Segment& segment, const Circle& circle);

/// The same, for arcs that are bent, and that do not overlap.
Crossings cgal_crossings(const Segment& segment, const Arc& arc);
Crossings cgal_crossings(const Arc& first, const Arc& second);

}  // namespace segcircle::engines
