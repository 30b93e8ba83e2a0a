#include <fmt/format.h>

#include "io/text.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

std::string count_text(std::uint64_t count) { return count == 0 ? "." : std::to_string(count); }

std::string headline_of(const Report& report) {
  const Counts totals = report.totals();
  const Options& options = report.options;
  return fmt::format("{}: {}. {} wrong of {} cases ({}, {}{})\n", io::printable(report.engine),
                     report.passed() ? "PASSED" : "FAILED", totals.wrong, totals.cases,
                     name_of(options.convention), name_of(options.precision),
                     options.file.empty() ? fmt::format(", seed {}", options.seed) : "");
}

std::string counterexample_of(const FamilyResult& family, const Options& options) {
  const Failure* failure = family.worst_failure();
  if (failure == nullptr) return {};
  return fmt::format("  {:<11}{}", name_of(failure->fault.kind),
                     case_text(failure->shrunk, options.precision));
}

}  // namespace

std::string summary_of(const Report& report) {
  constexpr auto row = "{:<23}{:>7}{:>7}{:>9}{:>11}{}\n";
  std::string text = headline_of(report);
  text += fmt::format(row, "family", "gross", "below", "rounding", "worst ulps",
                      "  worst      x1 y1 x2 y2 cx cy r");
  for (const FamilyResult* family : report.faulty_families()) {
    text += fmt::format(
        row, family->name, count_text(family->counts.gross),
        count_text(family->counts.below_resolution), count_text(family->counts.rounding),
        fmt::format("{:.2g}", family->worst_gap_ulps), counterexample_of(*family, report.options));
  }
  return text;
}

std::string summary_of(const Report& report, const Report& beside) {
  constexpr auto row = "{:<23}{:>7}{:>10}{:>9}{:>7}{}\n";
  std::string text = fmt::format("{:<30}{:>10}{:>9}\n", "", report.engine, beside.engine);
  text += fmt::format(row, "family", "cases", "wrong", "wrong", "gross",
                      "  worst      x1 y1 x2 y2 cx cy r");
  for (std::size_t i = 0; i < report.families.size(); ++i) {
    const FamilyResult& ours = report.families[i];
    const FamilyResult& theirs = beside.families[i];
    text += fmt::format(row, ours.name, ours.counts.cases, ours.counts.wrong, theirs.counts.wrong,
                        theirs.counts.gross, counterexample_of(theirs, report.options));
  }
  text += fmt::format(
      "\nGross: the radius is over {} ulps from where the verdict would be right.\n", gross_ulps);
  return text + headline_of(beside) + (report.passed() ? headline_of(report) : summary_of(report));
}

}  // namespace segcircle::audit
