// Exact impacts of a moving circle on a `Circle`, a `MovingCircle` or a `Wall`. The file that is
// included below lists the queries. All else is as in <segcircle/segcircle.hpp>.
#pragma once

#include "segcircle/segcircle.hpp"

namespace segcircle {

#include "segcircle/mover_queries.inc"

}  // namespace segcircle
