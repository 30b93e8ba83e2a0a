#include "gate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "io/error.hpp"

namespace segcircle::audit {
namespace {

using Objections = std::vector<std::string>;

constexpr std::array breakdown_counts{
    NamedCount{"crashed", &Counts::crashed}, NamedCount{"timed out", &Counts::timed_out},
    NamedCount{"errors", &Counts::errors}, NamedCount{"not judged", &Counts::abandoned},
    NamedCount{"failed runs that no one case repeats", &Counts::unrepeated}};

Objections objections_to(const Counts& counts) {
  Objections objections;
  if (counts.disallowed > 0) objections.push_back(fmt::format("{} wrong", counts.disallowed));
  for (const auto& [name, member] : breakdown_counts) {
    if (counts.*member > 0) objections.push_back(fmt::format("{} {}", counts.*member, name));
  }
  return objections;
}

Objections objections_to(const Counts& now, const Counts& then) {
  Objections objections;
  // Other rounding trades some faults for others, like drawing them afresh: three standard
  // deviations of such a count.
  const auto compare = [&](std::string_view name, std::uint64_t count, std::uint64_t former) {
    const auto limit =
        former + static_cast<std::uint64_t>(3 * std::sqrt(static_cast<double>(former)));
    if (count <= limit) return;
    objections.push_back(fmt::format("{} rose from {} to {}, past {}", name, former, count, limit));
  };
  // Both count the gaps above some limit, so the lesser counts those above both.
  compare("gross faults", std::min(now.gross, now.disallowed),
          std::min(then.gross, then.disallowed));
  for (const auto& [name, member] : breakdown_counts) compare(name, now.*member, then.*member);
  compare("skipped", now.skipped, then.skipped);
  return objections;
}

const Counts& former_counts(const FamilyResult& family, const Baseline& baseline) {
  const auto found = baseline.families.find(family.name);
  if (found != baseline.families.end() && found->second.cases == family.counts.cases) {
    return found->second;
  }
  throw io::Error(fmt::format("the baseline {} is from other cases: it lacks the {} of '{}'",
                              baseline.path, family.counts.cases, family.name));
}

}  // namespace

void decide(Report& report, const std::optional<Baseline>& baseline) {
  const Counts totals = report.totals();
  if (totals.cases == 0) {
    throw io::Error(report.options.range ? "no case lies within the range"
                                         : "there is no case to judge");
  }
  if (totals.skipped == totals.cases) {
    report.objections.emplace_back("The engine skipped every case.");
  } else if (totals.skipped + totals.breakdowns() - totals.unrepeated == totals.cases) {
    report.objections.emplace_back("The engine gave no verdict on any case that it was asked.");
  }
  if (baseline) report.baseline = baseline->path;
  for (FamilyResult& family : report.families) {
    family.objections = baseline ? objections_to(family.counts, former_counts(family, *baseline))
                                 : objections_to(family.counts);
  }
}

}  // namespace segcircle::audit
