// The kernel, compiled for arcs.
#define SEGCIRCLE_DETAIL_KERNEL
#include "segcircle/detail/queries/curve_clearances.hpp"

namespace segcircle::detail {

template Problem problem_in(const Curves<Point>&) noexcept;
template bool curves_meet(const Curves<Point>&) noexcept;
template ArcCrossings crossings_of(const Curves<Point>&) noexcept;
template ArcNearest nearest_on(const Curves<Point>&) noexcept;
template double clearance_of(const Curves<Point>&) noexcept;
template bool is_clearance_within(const Curves<Point>&, double) noexcept;

}  // namespace segcircle::detail
