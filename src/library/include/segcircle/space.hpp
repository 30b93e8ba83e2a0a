// Every query of <segcircle/segcircle.hpp> and <segcircle/motion.hpp>, in space: with a `Sphere`
// for the circle, and a `Capsule` for the wall. The three files that are included below list them.
#pragma once

#include <optional>

#include "segcircle/detail/calls/calls.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::space {

#include "segcircle/mover_queries.inc"
#include "segcircle/path_queries.inc"
#include "segcircle/shape_queries.inc"

}  // namespace segcircle::space
