// The HTML report's pictures, as SVG.
#pragma once

#include <string>

#include "report.hpp"
#include "ulp_map.hpp"

namespace segcircle::audit {

/// The place where the verdict turns, enlarged until the gap shows, with the centre straight
/// below. Empty if the picture of the whole case already shows the gap.
std::string close_up_of(const Failure& failure, const Options& options);

std::string picture_of(const UlpMap& map);

}  // namespace segcircle::audit
