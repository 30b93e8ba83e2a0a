#pragma once

#include <string>

#include "audit/audit.hpp"

namespace segcircle::audit {

/// For a failed audit, a gate that it passes and that hides no gross fault at everyday sizes; or
/// else how to use a baseline. A range changes the cases, so it is tried on the engine, which is
/// null for recorded answers.
std::string way_to_pass(const Report& report, Engine* engine, const Progress& progress);

}  // namespace segcircle::audit
