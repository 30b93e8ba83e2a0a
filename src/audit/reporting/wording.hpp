// The sentences that the terminal, JUnit and HTML reports share.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "audit/report.hpp"

namespace segcircle::audit {

/// Such as "58000 cases (disk, f64, seed 1)".
std::string setting_of(const Report& report);

struct Tally {
  std::uint64_t count;
  std::string name, detail;
};

/// The wrong verdicts by severity, gross first, and then whatever else occurred.
std::vector<Tally> tallies_of(const Report& report);

/// A family's own name, or another where the options have made that untrue.
std::string shown_name(const std::string& family, const Report& report);

/// What got worse than the baseline, family by family, or that nothing did.
std::vector<std::string> against_the_baseline(const Report& report);

/// Hints that the audit asks the wrong question, or that its cases are not all there.
std::vector<std::string> remarks_on(const Report& report);

/// Empty unless numbers are wrong and nothing gates them.
std::string warning_on_numbers(const Report& report);

/// Such as "Likely cause, overflow: 84 gross faults where the numbers are huge."
std::string title_of(const Finding& finding);

/// What follows the cause's name there.
std::string account_of(const Finding& finding);

/// Such as "false hit" or "leak".
std::string kind_of(const Fault& fault);

/// Such as "false hit, gross".
std::string account_of(const Fault& fault);

/// The gap, with any wrong number; or what the engine said.
std::string detail_of(const Failure& failure, Precision precision);

/// In two digits, and in words where it is not finite.
std::string ulps_text(double ulps);

}  // namespace segcircle::audit
