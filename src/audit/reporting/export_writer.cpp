#include <fmt/format.h>

#include <set>

#include "audit/asking/suite.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {

std::string counterexamples_as_csv(const Report& report) {
  std::vector<NamedCase> rows;
  std::set<Case> seen;
  const auto add = [&](const Failure& failure) {
    if (!seen.insert(failure.shrunk).second) return;
    const std::string cause = failure.cause.empty() ? "" : "; likely cause: " + failure.cause;
    rows.push_back({fmt::format("found-{}", rows.size() + 1), failure.family, failure.shrunk,
                    account_of(failure.fault) + cause, report.options.edition});
  };
  for (const Finding& finding : report.findings) add(finding.example);
  for (const FamilyResult* family : report.faulty_families()) {
    for (const auto& [kind, failure] : family->failures) {
      if (!is_allowed(failure.fault, report.options)) add(failure);
    }
  }
  return csv_of(rows, report.options);
}

}  // namespace segcircle::audit
