// The kernel, compiled for the plane.
#include "segcircle/detail/definitions.hpp"

namespace segcircle::detail {

#define POINT Point
#include "instances.inc"
#undef POINT

}  // namespace segcircle::detail
