// A report, in each of its forms.
#pragma once

#include <string>

#include "audit/report.hpp"

namespace segcircle::audit {

inline constexpr int report_format_version = 1;

// `beside` is the textbook formula's report on the same cases, or null.

/// For a terminal: one screen, or with `in_full`, everything and the table of families.
std::string summary_of(const Report& report, const Report* beside, bool in_full);

std::string json_of(const Report& report, const Report* beside);
std::string html_of(const Report& report, const Report* beside);

/// The shrunk cases with their right answers, as a case file.
std::string counterexamples_as_csv(const Report& report);

/// One test for each family.
std::string junit_of(const Report& report);

}  // namespace segcircle::audit
