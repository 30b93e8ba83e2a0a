// The HTML report's pictures, as SVG.
#pragma once

#include <string>

#include "audit/diagnosing/ulp_map.hpp"
#include "audit/report.hpp"

namespace segcircle::audit {

/// The whole case. Beside it, a wrong verdict has a close-up of its gap if that is too small to
/// see, and a wrong number has what the engine said.
std::string picture_of(const Failure& failure, const Options& options);

std::string picture_of(const UlpMap& map);

}  // namespace segcircle::audit
