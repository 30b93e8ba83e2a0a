#include <fmt/format.h>

#include <algorithm>

#include "io/columns.hpp"
#include "io/text.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

constexpr std::string_view counterexample_heading = "  worst      x1 y1 x2 y2 cx cy r";

std::string count_text(std::uint64_t count) { return count == 0 ? "." : std::to_string(count); }

std::string headline_of(const Report& report) {
  return fmt::format("{}: {}. {} wrong of {}\n", io::printable(report.engine),
                     report.passed() ? "PASSED" : "FAILED", report.totals().wrong,
                     setting_of(report));
}

std::string counterexample_of(const FamilyResult& family, const Options& options) {
  const Failure* failure = family.worst_failure();
  if (failure == nullptr) return {};
  return fmt::format("  {:<11}{}", name_of(failure->fault.kind),
                     case_text(failure->shrunk, options.precision));
}

std::string table_of(const std::vector<const FamilyResult*>& faulty, const Options& options,
                     std::size_t most_rows) {
  constexpr auto row = "{:<23}{:>7}{:>7}{:>7}{:>9}{}\n";
  std::string text = fmt::format("{:<23}{:>14}{:>7}{:>9}\n", "", "gross false", "other", "worst");
  text += fmt::format(row, "family", "hits", "misses", "wrong", "ulps", counterexample_heading);
  for (const FamilyResult* family : std::span(faulty).first(std::min(faulty.size(), most_rows))) {
    const Counts& counts = family->counts;
    text += fmt::format(row, family->name, count_text(counts.gross_false_hit),
                        count_text(counts.gross - counts.gross_false_hit),
                        count_text(counts.wrong - counts.gross),
                        counts.wrong == 0 ? "." : fmt::format("{:.2g}", family->worst_gap_ulps),
                        counterexample_of(*family, options));
  }
  if (faulty.size() > most_rows) {
    text += fmt::format("and {} more families, which --html and --json show\n",
                        faulty.size() - most_rows);
  }
  return text;
}

std::string table_of(const Grades& grades) {
  constexpr auto row = "{:<12}{:>8}{:>8}{:>13}{:>12}  {}\n";
  std::string text =
      fmt::format(row, "number", "graded", "exact", "median ulps", "worst ulps", "on");
  for (const auto& [column, grade] : grades.columns()) {
    text += fmt::format(row, io::all_columns()[column].name, grade.graded, grade.exact(),
                        fmt::format("{:.3g}", grade.median_ulps()),
                        fmt::format("{:.2g}", grade.worst.ulps),
                        grade.worst.ulps > 0 ? grade.worst.id : "");
  }
  return text;
}

}  // namespace

std::string summary_of(const Report& report) {
  std::string text = headline_of(report);
  const Counts totals = report.totals();
  if (totals.wrong + totals.breakdowns() + totals.skipped > 0) {
    for (const auto& [count, name, detail] : tallies_of(totals)) {
      if (count > 0 || name == "gross")
        text += fmt::format("{:>8} {:<17} {}\n", count, name, detail);
    }
  }
  std::vector<const FamilyResult*> faulty = report.faulty_families();
  std::ranges::stable_partition(faulty,
                                [](const auto* family) { return !family->objections.empty(); });
  if (!faulty.empty())
    text += '\n' + table_of(faulty, report.options, 20 - report.grades.columns().size()) + '\n';
  if (!report.grades.columns().empty()) text += table_of(report.grades) + '\n';
  for (const std::string& remark : remarks_on(report)) text += remark + '\n';
  if (!faulty.empty()) {
    const Failure& first = *faulty.front()->worst_failure();
    text += fmt::format("\nThe first, from {}: {}. {}\n  {}\n", first.id, account_of(first.fault),
                        detail_of(first), report.replay_of(first));
  }
  return text;
}

std::string summary_of(const Report& report, const Report& beside) {
  constexpr auto row = "{:<23}{:>7}{:>10}{:>9}{:>7}{}\n";
  std::string text = fmt::format("{:<30}{:>10}{:>9}\n", "", report.engine, beside.engine);
  text += fmt::format(row, "family", "cases", "wrong", "wrong", "gross", counterexample_heading);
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
