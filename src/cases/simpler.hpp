// The steps by which a counterexample shrinks.
#pragma once

#include <vector>

#include "case.hpp"
#include "exact/fast_reference.hpp"

namespace segcircle::cases {

/// With the radius, or the sum of the two, at that distance, but for rounding.
Case with_reach_at(Case c, fast_reference::Gap fast_reference::Gaps::* distance);

/// How hard `c` is to read: its printed length, and a little for each digit's value.
int complexity_of(const Case& c, Precision precision);

/// Cases like `c` that belong to `world` and are strictly simpler, the simplest first.
std::vector<Case> simpler_cases(const Case& c, const World& world);

}  // namespace segcircle::cases
