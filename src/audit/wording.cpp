#include "wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"

namespace segcircle::audit {

std::string setting_of(const Report& report) {
  const Options& options = report.options;
  std::string text = fmt::format("{} cases ({}, {}", report.totals().cases,
                                 name_of(options.convention), name_of(options.precision));
  if (options.file.empty()) text += fmt::format(", seed {}", options.seed);
  if (options.range) text += fmt::format(", range {}:{}", options.range->min, options.range->max);
  if (options.allow_ulps) text += fmt::format(", {} ulps allowed", *options.allow_ulps);
  if (!report.baseline.empty()) text += ", against " + io::printable(report.baseline);
  return text + ')';
}

std::vector<Tally> tallies_of(const Counts& totals) {
  std::vector<Tally> tallies{
      {totals.gross, "gross",
       fmt::format("over {} ulps out: {} false hits, {} false misses", gross_ulps,
                   totals.gross_false_hit, totals.gross - totals.gross_false_hit)},
      {totals.below_resolution, "below resolution", "a few ulps out, but half the radius or more"},
      {totals.rounding, "rounding", fmt::format("within {} ulps", gross_ulps)}};
  for (const Tally& tally : std::initializer_list<Tally>{
           {totals.crashed, "crashed", "each when asked alone"},
           {totals.timed_out, "timed out", "each when asked alone"},
           {totals.errors, "errors", "reported by the engine, or lines that are no reply"},
           {totals.unrepeated, "failed runs", "whose cases all passed in smaller runs"},
           {totals.abandoned, "not judged", "given up after too many failures"},
           {totals.skipped, "skipped", "by the engine"}}) {
    if (tally.count > 0) tallies.push_back(tally);
  }
  return tallies;
}

std::vector<std::string> remarks_on(const Report& report) {
  constexpr std::size_t most_worsened = 5;
  std::vector<std::string> remarks = report.objections;
  std::size_t worsened = 0;
  for (const FamilyResult& family : report.families) {
    if (report.baseline.empty() || family.objections.empty() || ++worsened > most_worsened)
      continue;
    remarks.push_back(
        fmt::format("Worse in {}: {}.", family.name, fmt::join(family.objections, "; ")));
  }
  if (worsened > most_worsened) {
    remarks.push_back(fmt::format("Worse in {} more families.", worsened - most_worsened));
  }
  const auto unrepeated = std::ranges::find_if(
      report.families, [](const FamilyResult& family) { return family.counts.unrepeated > 0; });
  if (unrepeated != report.families.end()) {
    remarks.push_back(
        fmt::format("A run failed that no one case repeats ({}). The engine may keep state, stop "
                    "reading early, or need a longer --timeout.",
                    unrepeated->unrepeated_text));
  }
  for (const std::string& cause : report.causes) remarks.push_back("Likely cause, " + cause + '.');
  if (!report.grades.ungraded().empty()) {
    remarks.push_back("Some numbers are not graded. The first: " + report.grades.ungraded() + '.');
  }
  remarks.insert(remarks.end(), report.notes.begin(), report.notes.end());
  return remarks;
}

std::string account_of(const Fault& fault) {
  std::string text(name_of(fault.kind));
  if (fault.is_wrong_verdict()) text += fmt::format(", {}", name_of(fault.severity));
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::string detail_of(const Failure& failure) {
  if (!failure.fault.is_wrong_verdict()) return failure.text;
  const twin::Gap& gap = failure.fault.gap;
  return fmt::format("Gap {:.3g}: {:.3g} radii, {:.3g} ulps.{}", gap.length, gap.radii, gap.ulps,
                     failure.cause.empty() ? "" : " Likely cause: " + failure.cause + '.');
}

}  // namespace segcircle::audit
