// The kernel, compiled for space.
#define SEGCIRCLE_DETAIL_KERNEL
#include "segcircle/detail/definitions.hpp"

namespace segcircle::detail {

#define POINT space::Point
#include "instances.inc"
#undef POINT

}  // namespace segcircle::detail
