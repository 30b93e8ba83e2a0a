// Pass or fail.
#pragma once

#include "report.hpp"

namespace segcircle::audit {

/// Objects to every breakdown, and to every wrong verdict beyond the allowed ulps.
void decide(Report& report);

}  // namespace segcircle::audit
