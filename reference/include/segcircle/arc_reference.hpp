// The answers of <segcircle/arc.hpp>, computed in exact rationals by another route. Slow, and meant
// for tests.
#pragma once

#include <variant>

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/worlds.hpp"

namespace segcircle::reference::arcs {

/// Each query takes the shapes that the library's does.
using FlatShape =
    std::variant<Point, Segment, Ray, detail::RayThrough<Point>, Circle, Wall, Arc, BulgeArc>;

Problem validate(const FlatShape& a, const FlatShape& b = Point{});
bool intersects(const FlatShape& a, const FlatShape& b);
ArcCrossings find_crossings(const FlatShape& a, const FlatShape& b);
ArcNearest find_nearest(const FlatShape& arc, Point point);
double clearance(const FlatShape& a, const FlatShape& b);
bool is_within(const FlatShape& a, const FlatShape& b, double distance);

/// For two valid curves, in multiples of `unit`: how far one must be moved to change whether they
/// meet. If they do meet, it is a distance within which they still would.
double gap_between(const FlatShape& a, const FlatShape& b, double unit);

}  // namespace segcircle::reference::arcs
