// The kernel, compiled for the plane.
#define SEGCIRCLE_DETAIL_KERNEL
#include "segcircle/detail/definitions.hpp"

namespace segcircle::detail {

#define POINT Point
#include "instances.inc"
#undef POINT

}  // namespace segcircle::detail
