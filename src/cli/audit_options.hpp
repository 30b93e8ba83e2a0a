#pragma once

#include "audit/options.hpp"
#include "commands.hpp"

namespace segcircle::cli {

/// Throws `io::Error` for a bad value, or arguments that do not go together.
audit::Options options_of(const AuditArguments& arguments);

}  // namespace segcircle::cli
