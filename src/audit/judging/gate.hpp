// Pass or fail.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "audit/report.hpp"
#include "baseline.hpp"

namespace segcircle::audit {

/// Why these families, together, show too little of the engine; empty if they show enough.
std::string why_too_little_is_shown(std::span<const FamilyResult> families, int edition);

/// Objects to unreadable rows, and to an engine that has shown too little. Then to every breakdown,
/// and every wrong verdict beyond the allowed ulps; or with a baseline, to what got worse. Throws
/// `io::Error` if there were no cases, or not the baseline's.
void decide(Report& report, const std::optional<Baseline>& baseline);

}  // namespace segcircle::audit
