#pragma once

#include "numbers.hpp"

namespace segcircle::audit {

/// For a case of arcs. A crossing's number is right if it belongs to a point that is on both
/// curves, or all but: near a tangent, a small move of either takes the crossing far along them.
NumbersVerdict judge_numbers_of_arcs(const Case& c, const Reply& reply, const Options& options);

/// A length in a case of arcs, in the three units. The arc's size stands for a radius.
fast_reference::Gap gap_of_arcs(double ulps, const Case& c, const Options& options);

}  // namespace segcircle::audit
