// Pass or fail.
#pragma once

#include <optional>

#include "baseline.hpp"
#include "report.hpp"

namespace segcircle::audit {

/// Objects to every breakdown, and every wrong verdict beyond the allowed ulps; or with a
/// baseline, to what got worse. Throws `io::Error` if there were no cases, or not the baseline's.
void decide(Report& report, const std::optional<Baseline>& baseline);

}  // namespace segcircle::audit
