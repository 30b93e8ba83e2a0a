// Everything that is not compiled into the caller. The folders are layers, and each uses only those
// before it. docs/building.md describes them, and .ci/layers.py holds them to that order.
#pragma once

#include "segcircle/detail/queries/bounces.hpp"
#include "segcircle/detail/queries/boxes.hpp"
#include "segcircle/detail/queries/clearances.hpp"
#include "segcircle/detail/queries/curve_clearances.hpp"
#include "segcircle/detail/queries/order.hpp"
#include "segcircle/detail/queries/stops.hpp"
