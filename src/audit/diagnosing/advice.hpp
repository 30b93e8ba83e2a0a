#pragma once

#include <optional>
#include <string>

#include "audit/audit.hpp"

namespace segcircle::audit {

/// For a failed audit, a gate that it passes and that hides no gross fault at everyday sizes; or
/// else how to use a baseline. A range changes the cases, so it is tried on the engine, which is
/// null for recorded answers.
std::string way_to_pass(const Report& report, Engine* engine, const Progress& progress);

/// For an audit of rooms: that no end was judged, or a `--response` or a `--tolerance` under which
/// most wrong ends would be right. Each is tried on the engine, in a few rooms.
std::optional<std::string> advice_on_ends(const Report& report, Engine* engine,
                                          const Progress& progress);

}  // namespace segcircle::audit
