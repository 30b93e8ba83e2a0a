// The kernel, compiled for space.
#include "segcircle/detail/definitions.hpp"

namespace segcircle::detail {

#define POINT space::Point
#include "instances.inc"
#undef POINT

}  // namespace segcircle::detail
