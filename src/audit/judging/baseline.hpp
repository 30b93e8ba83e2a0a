// A former JSON report, as the measure of a new audit.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "audit/report.hpp"

namespace segcircle::audit {

struct Baseline {
  std::string path;
  std::map<std::string, Counts> families{};
  Counts totals{};
  bool knows_numbers = false;           ///< The first release counts no wrong ones.
  std::vector<std::string> columns{};   ///< The numbers that it graded.
  std::optional<std::string> digest{};  ///< Empty for generated cases. The first release has none.
};

/// Sets `options` to the baseline's edition.
/// Throws `io::Error` if the file is no report, or comes from options that change the counts.
Baseline read_baseline(const std::string& path, Options& options);

}  // namespace segcircle::audit
