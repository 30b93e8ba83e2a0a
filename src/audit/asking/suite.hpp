// The published regression suite: see docs/formats.md.
#pragma once

#include <string>

#include "audit/options.hpp"

namespace segcircle::audit {

/// Goes up if an id is dropped or its case changes. New cases and columns do not move it.
inline constexpr int suite_version = 1;

std::string suite_as_csv(Geometry geometry, Precision precision);
std::string suite_as_json(Geometry geometry, Precision precision);

}  // namespace segcircle::audit
