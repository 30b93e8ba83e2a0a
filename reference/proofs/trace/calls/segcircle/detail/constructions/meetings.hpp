// Stands in for the library's header of this name. No verdict needs a number, so it has only the
// names that the obstacles' headers must know.
#pragma once

#include "segcircle/detail/formulas/meeting.hpp"

namespace segcircle::detail {

struct Unrounded {};

template <class Result, class Formula, class Query>
Unrounded unrounded(Formula formula, const Query& query);

}  // namespace segcircle::detail
