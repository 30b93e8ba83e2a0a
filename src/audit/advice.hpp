#pragma once

#include <string>
#include <vector>

#include "audit.hpp"

namespace segcircle::audit {

/// The options under which a failed audit would pass. A range changes the cases, so each is tried
/// on the engine, which is null for recorded answers.
std::vector<std::string> ways_to_pass(const Report& report, Engine* engine,
                                      const Progress& progress);

}  // namespace segcircle::audit
