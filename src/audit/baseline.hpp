// A former JSON report, as the measure of a new audit.
#pragma once

#include <map>
#include <string>

#include "report.hpp"

namespace segcircle::audit {

struct Baseline {
  std::string path;
  std::map<std::string, Counts> families;
};

/// Throws `io::Error` if the file is no report, or comes from options that change the counts.
Baseline read_baseline(const std::string& path, const Options& options);

}  // namespace segcircle::audit
