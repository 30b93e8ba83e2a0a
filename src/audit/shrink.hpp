#pragma once

#include "engine.hpp"
#include "report.hpp"

namespace segcircle::audit {

/// Replaces each failure's case by the simplest found on which `engine` fails in the same way, and
/// about as badly. A hang stays as it is, since every try would cost the timeout.
void shrink_failures(Report& report, Engine& engine);

}  // namespace segcircle::audit
