// Exact tests of a segment or a ray against a circle or a wall, and how near two shapes come. The
// two files that are included below list the queries.
//
// Every finite double stands for its exact value. NaN, an infinity or a negative radius is
// invalid, and meets nothing. The queries are thread-safe, never allocate, and give the same
// answers whatever the caller's compiler flags and floating-point mode.
#pragma once

#include <optional>

#include "segcircle/detail/calls/calls.hpp"
#include "segcircle/motion_types.hpp"
#include "segcircle/types.hpp"

namespace segcircle {

#include "segcircle/path_queries.inc"
#include "segcircle/shape_queries.inc"

}  // namespace segcircle
