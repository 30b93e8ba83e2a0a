// The sentences that the terminal, JUnit and HTML reports share.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report.hpp"

namespace segcircle::audit {

/// Such as "58000 cases (disk, f64, seed 1)".
std::string setting_of(const Report& report);

struct Tally {
  std::uint64_t count;
  std::string name, detail;
};

/// The wrong verdicts by severity, gross first, and then whatever else occurred.
std::vector<Tally> tallies_of(const Counts& totals);

/// Objections, likely causes and advice.
std::vector<std::string> remarks_on(const Report& report);

/// Such as "false hit, gross".
std::string account_of(const Fault& fault);

/// The gap and its likely cause, or what the engine said.
std::string detail_of(const Failure& failure);

}  // namespace segcircle::audit
