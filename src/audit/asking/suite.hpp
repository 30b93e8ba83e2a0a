// The published regression suite: see docs/suite.md.
#pragma once

#include <string>
#include <vector>

#include "audit/options.hpp"

namespace segcircle::audit {

/// Goes up if an id is dropped or its case changes. New cases and columns do not move it.
inline constexpr int suite_version = 1;

struct NamedCase {
  std::string id, family;
  Case c;
  std::string note;
  int edition;  ///< A published row never changes, so it keeps to the edition that first had it.
};

std::vector<NamedCase> suite_cases(Geometry geometry, Precision precision);

/// With their exact answers, in the suite's columns. `hit` and `gap` are under the options'
/// convention.
std::string csv_of(const std::vector<NamedCase>& rows, const Options& options);

std::string suite_as_csv(Geometry geometry, Precision precision);
std::string suite_as_json(Geometry geometry, Precision precision);

}  // namespace segcircle::audit
