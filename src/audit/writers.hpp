// A report, in each of its forms.
#pragma once

#include <string>

#include "report.hpp"

namespace segcircle::audit {

/// For a terminal.
std::string summary_of(const Report& report);

/// The same for two engines on the same cases; the first decides.
std::string summary_of(const Report& report, const Report& beside);

inline constexpr int report_format_version = 1;

// `beside` may be null.
std::string json_of(const Report& report, const Report* beside);
std::string html_of(const Report& report, const Report* beside);

/// One test for each family.
std::string junit_of(const Report& report);

}  // namespace segcircle::audit
