#include "gate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/error.hpp"
#include "io/text.hpp"

namespace segcircle::audit {
namespace {

using Objections = std::vector<std::string>;

constexpr std::array breakdown_counts{
    NamedCount{"crashed", &Counts::crashed}, NamedCount{"timed out", &Counts::timed_out},
    NamedCount{"errors", &Counts::errors}, NamedCount{"not judged", &Counts::abandoned},
    NamedCount{"failed runs that no one case repeats", &Counts::unrepeated}};

/// Each is gated by itself, so that mending snags leaves no room for new leaks.
constexpr std::array end_counts{NamedCount{"leaks", &Counts::leaks},
                                NamedCount{"sunk ends", &Counts::sunk},
                                NamedCount{"snags", &Counts::snags}};

Objections objections_to(const Counts& counts) {
  Objections objections;
  if (counts.disallowed > 0) objections.push_back(fmt::format("{} wrong", counts.disallowed));
  for (const NamedCount& count : breakdown_counts) {
    if (counts.*count.member > 0)
      objections.push_back(fmt::format("{} {}", counts.*count.member, count.name));
  }
  return objections;
}

/// Other rounding trades some faults for others, like drawing them afresh. So a count may rise by
/// three standard deviations.
void object_to_a_rise(std::string_view name, std::uint64_t count, std::uint64_t former,
                      Objections& objections) {
  const auto limit =
      former + static_cast<std::uint64_t>(3 * std::sqrt(static_cast<double>(former)));
  if (count > limit)
    objections.push_back(fmt::format("{} rose from {} to {}, past {}", name, former, count, limit));
}

Objections objections_to(const Counts& now, const Counts& then, bool was_exact) {
  Objections objections;
  object_to_a_rise("gross faults", now.gross_disallowed, then.gross_disallowed, objections);
  for (const NamedCount& count : breakdown_counts) {
    object_to_a_rise(count.name, now.*count.member, then.*count.member, objections);
  }
  object_to_a_rise("skipped", now.skipped, then.skipped, objections);
  // Other rounding turns some of a family of ties. A changed comparison turns nearly all.
  if (was_exact && now.disallowed > 0) {
    objections.push_back(
        fmt::format("{} wrong, where the whole baseline had none", now.disallowed));
  } else if (now.disallowed > then.disallowed + now.cases / 4) {
    objections.push_back(
        fmt::format("wrong answers rose from {} to {}, by over a quarter of {} cases",
                    then.disallowed, now.disallowed, now.cases));
  }
  return objections;
}

/// Refuses a baseline from another file. Generated cases follow from the options, which match.
void check_cases(const Report& report, const Baseline& baseline) {
  const auto refuse = [&](const std::string& why) {
    return io::Error(fmt::format("the baseline {} is from other cases: {}", baseline.path, why));
  };
  for (const FamilyResult& family : report.families) {
    if (!baseline.families.contains(family.name)) throw refuse("it lacks '" + family.name + "'");
  }
  if (report.options.file.empty()) return;
  const std::uint64_t cases = report.totals().cases;
  if (baseline.totals.cases != cases) {
    throw refuse(fmt::format("it has {}, and this file {}", baseline.totals.cases, cases));
  }
  if (baseline.digest && baseline.digest != report.file.digest) {
    throw refuse("this file has as many, but other numbers");
  }
}

void compare_with(const Baseline& baseline, Report& report) {
  check_cases(report, baseline);
  report.baseline = baseline.path;
  for (FamilyResult& family : report.families) {
    family.objections =
        objections_to(family.counts, baseline.families.at(family.name), baseline.totals.wrong == 0);
  }
  if (report.options.edition < latest_edition) {
    report.notes.emplace_back(
        "The baseline is from an earlier release, so the audit leaves out the newer families and "
        "checks. To have them, leave out --baseline, and record a new one.");
  }
  if (!baseline.digest && report.options.precision == Precision::f32 && !report.passed()) {
    report.notes.emplace_back(
        "The baseline is from the first release, which could ask cases that are not floats. If the "
        "engine has not changed, record a new one.");
  }
}

FamilyResult merged(std::span<const FamilyResult> families) {
  FamilyResult all;
  for (const FamilyResult& family : families) all.merge(family);
  return all;
}

/// Against a baseline that has numbers, only those that got worse count.
void gate_numbers(Report& report, const std::optional<Baseline>& baseline) {
  const Options& options = report.options;
  const bool compares = baseline && baseline->totals.with_numbers > 0;
  const bool predates_numbers = options.edition < 2 && !compares && !options.allow_number_ulps;
  report.gates_numbers = !options.ignores_numbers && !predates_numbers;
  if (!report.gates_numbers) return;
  const Coverage hits = merged(report.families).hits;
  const std::uint64_t given = report.totals().with_numbers;
  if (given == 0) {
    if (compares || options.allow_number_ulps)
      report.objections.emplace_back("The engine gave no number to judge.");
  } else if (!compares && options.edition >= 2 && 2 * hits.with_numbers < hits.from_outside) {
    report.objections.push_back(
        fmt::format("The engine gave numbers for only {} of {} hits from outside, under half.",
                    hits.with_numbers, hits.from_outside));
  } else if (compares &&
             2 * given < baseline->totals.with_numbers - baseline->totals.wrong_numbers) {
    report.objections.push_back(fmt::format("The replies with numbers fell from {} to {}.",
                                            baseline->totals.with_numbers, given));
  }
  for (FamilyResult& family : report.families) {
    const std::uint64_t wrong = family.counts.wrong_numbers;
    if (compares) {
      const Counts& former = baseline->families.at(family.name);
      object_to_a_rise("wrong numbers", wrong, former.wrong_numbers, family.objections);
      for (const auto& [name, member, is_in_every_report] : end_counts)
        object_to_a_rise(name, family.counts.*member, former.*member, family.objections);
    } else if (wrong > 0) {
      family.objections.push_back(fmt::format("{} with wrong numbers", wrong));
    }
  }
}

/// A number that is no longer given would no longer be gated.
void require_columns(const Baseline& baseline, Report& report) {
  std::vector<std::string> gone = baseline.columns;
  for (const auto& [column, grade] : report.grades.columns()) std::erase(gone, column->name);
  if (gone.empty()) return;
  report.objections.push_back(
      fmt::format("The baseline has {}, which the engine no longer gives.",
                  io::printable(fmt::format("{}", fmt::join(gone, ", ")), 300)));
}

}  // namespace

std::string why_too_little_is_shown(std::span<const FamilyResult> families, int edition) {
  const FamilyResult all = merged(families);
  const Counts& counts = all.counts;
  if (counts.skipped == counts.cases) return "The engine skipped every case.";
  if (counts.skipped + counts.breakdowns() - counts.unrepeated == counts.cases) {
    return "The engine gave no verdict on any case that it was asked.";
  }
  if (10 * counts.skipped > 9 * counts.cases) {
    return fmt::format("The engine skipped {} of {} cases, over nine in ten: it has shown nothing.",
                       counts.skipped, counts.cases);
  }
  // An engine that skips whatever it takes for a hit still answers the hits that it gets wrong.
  for (const auto& [name, coverage] : {std::pair{"hit", all.hits}, {"miss", all.misses}}) {
    if (edition >= 2 && 3 * coverage.skipped > coverage.all) {
      return fmt::format("The engine skipped {} of the {} cases that {}, over a third.",
                         coverage.skipped, coverage.all, name);
    }
    if (coverage.skipped == 0 || coverage.right > 0) continue;
    return fmt::format(
        "The engine got no {0} right, and skipped {1} cases that {0}: it has shown nothing.", name,
        coverage.skipped);
  }
  return {};
}

void decide(Report& report, const std::optional<Baseline>& baseline) {
  const FileFacts& file = report.file;
  if (report.totals().cases == 0) {
    throw io::Error((report.options.range || report.options.radii) && file.unreadable_rows == 0
                        ? "no case lies within the range"
                        : "there is no case to judge");
  }
  if (file.unreadable_rows > 0) {
    report.objections.push_back(
        fmt::format("{} of the file's rows could not be read, and went unjudged. The first is {}.",
                    file.unreadable_rows, file.first_unreadable));
  }
  if (const std::string why = why_too_little_is_shown(report.families, report.options.edition);
      !why.empty()) {
    report.objections.push_back(why);
  }
  if (baseline) {
    compare_with(*baseline, report);
    if (!report.options.ignores_numbers) require_columns(*baseline, report);
  } else {
    for (FamilyResult& family : report.families) family.objections = objections_to(family.counts);
  }
  gate_numbers(report, baseline);
}

}  // namespace segcircle::audit
