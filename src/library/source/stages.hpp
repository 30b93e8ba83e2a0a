// The stages after the filter, fastest first. Each takes valid input, and gives the sign of
// r² − distance² or `undecided`.
#pragma once

#include "segcircle/detail/query.hpp"
#include "sign.hpp"

namespace segcircle::detail {

/// Decides whenever all seven inputs lie on one grid of 62 bits, ties included, unless its step
/// is subnormal. Leaves input that is not finite undecided.
SEGCIRCLE_COMPILED Sign grid_stage(const Query& query) noexcept;

/// Decides at any mixture of scales, unless the case is within a few parts in 2⁵⁶ of a tie.
SEGCIRCLE_COMPILED Sign ball_stage(const Query& query) noexcept;

/// Always decides.
SEGCIRCLE_COMPILED Sign exact_stage(const Query& query) noexcept;

}  // namespace segcircle::detail
