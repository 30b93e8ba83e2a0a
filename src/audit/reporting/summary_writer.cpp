#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cures.hpp"
#include "io/text.hpp"
#include "replay.hpp"
#include "screen.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

/// What is left out of a full screen last comes first.
enum Rank { headline, essential, first_findings, guidance, tallies, other_findings, details };

std::string headline_of(const Report& report) {
  return fmt::format("{}: {}. {} wrong of {}", io::printable(report.engine),
                     report.passed() ? "PASSED" : "FAILED", report.totals().wrong,
                     setting_of(report));
}

std::string count_text(std::uint64_t count) { return count == 0 ? "." : std::to_string(count); }

std::string table_of_families(const Report& report) {
  constexpr auto row = "{:<23}{:>7}{:>7}{:>7}{:>7}{:>9}{:>9}  {}\n";
  const std::vector<const FamilyResult*> faulty = report.faulty_families();
  if (faulty.empty()) return {};
  std::string text =
      fmt::format("{:<30}{:>14}{:>7}{:>9}{:>9}\n", "", "gross false", "other", "worst", "wrong");
  text += fmt::format(row, "family", "cases", "hits", "misses", "wrong", "ulps", "numbers",
                      fmt::join(cases::input_names_of(report.options.geometry), " "));
  for (const FamilyResult* family : faulty) {
    const Counts& counts = family->counts;
    const Failure& example = family->widest ? *family->widest : family->failures.begin()->second;
    text += fmt::format(
        row, shown_name(family->name, report), counts.cases, count_text(counts.gross_false_hit),
        count_text(counts.gross - counts.gross_false_hit), count_text(counts.wrong - counts.gross),
        counts.wrong == 0 ? "." : ulps_text(family->worst_gap_ulps()),
        count_text(counts.wrong_numbers), case_text(example.original, report.options.precision));
  }
  return text;
}

std::string table_of(const Grades& grades) {
  constexpr auto row = "{:<12}{:>8}{:>8}{:>8}{:>18}{:>12}\n";
  std::string text =
      fmt::format(row, "number", "graded", "exact", "wrong", "median gap, ulps", "worst");
  for (const auto& [column, grade] : grades.columns()) {
    text += fmt::format(row, column->name, grade.errors.count(), grade.errors.zeros(), grade.wrong,
                        ulps_text(grade.gaps.median()), ulps_text(grade.gaps.worst()));
  }
  return text;
}

void add_tallies(Screen& screen, const Report& report) {
  const Counts totals = report.totals();
  if (totals.wrong + totals.wrong_numbers + totals.breakdowns() + totals.skipped == 0) return;
  std::string text;
  for (const auto& [count, name, detail] : tallies_of(report)) {
    if (count > 0) text += fmt::format("{:>8} {:<17} {}\n", count, name, detail);
  }
  screen.add(tallies, text);
}

/// Such as "Cures in docs/recipes.md: #extreme-sizes for 1, 3; #tolerances for 2."
std::string cures_of(const Report& report) {
  std::vector<std::pair<std::string, std::vector<std::size_t>>> cures;
  for (std::size_t i = 0; i < report.findings.size(); ++i) {
    const std::string_view cure = report.findings[i].cure;
    if (cure.empty()) continue;
    const auto is_it = [&](const auto& each) { return each.first == anchor_of(cure); };
    if (std::ranges::none_of(cures, is_it)) cures.push_back({anchor_of(cure), {}});
    std::ranges::find_if(cures, is_it)->second.push_back(i + 1);
  }
  std::vector<std::string> texts;
  texts.reserve(cures.size());
  for (const auto& [anchor, numbers] : cures)
    texts.push_back(fmt::format("#{} for {}", anchor, fmt::join(numbers, ", ")));
  return texts.empty() ? "" : fmt::format("Cures in docs/recipes.md: {}.", fmt::join(texts, "; "));
}

void add_findings(Screen& screen, const Report& report) {
  const Precision precision = report.options.precision;
  for (std::size_t i = 0; i < report.findings.size(); ++i) {
    const Failure& example = report.findings[i].example;
    screen.add(i == 0 ? essential : (i < 3 ? first_findings : other_findings),
               fmt::format("{}. {}\n   {}   {}: {}", i + 1, title_of(report.findings[i]),
                           case_text(example.shrunk, precision), kind_of(example.fault),
                           detail_of(example, precision)));
  }
  if (report.findings.empty()) return;
  screen.add(guidance, cures_of(report));
  screen.add_command(guidance,
                     fmt::format("A case is {}. To replay the first:",
                                 fmt::join(cases::input_names_of(report.options.geometry), " ")),
                     replay_words(report.findings.front().example, report));
}

void add_body(Screen& screen, const Report& report) {
  add_tallies(screen, report);
  for (const std::string& objection : report.objections) screen.add(essential, objection);
  const std::vector<std::string> worse = against_the_baseline(report);
  constexpr std::size_t most = 3;
  for (std::size_t i = 0; i < worse.size(); ++i)
    screen.add(i < most ? essential : details, worse[i]);
  add_findings(screen, report);
  if (!report.grades.columns().empty()) screen.add(details, table_of(report.grades));
  screen.add_footer("There is more: see --full, or --html FILE.");
  for (const std::string& remark : remarks_on(report)) screen.add(first_findings, remark);
  screen.add(guidance, report.safe_zone);
  screen.add(guidance, report.way_to_pass);
  screen.add(essential, warning_on_numbers(report));
}

}  // namespace

std::string summary_of(const Report& report, const Report* beside, bool in_full) {
  // The library's verdict comes last, as it sets the status. If it fails, it needs the screen.
  const bool shows_textbook = beside != nullptr && report.passed();
  const Report& shown = shows_textbook ? *beside : report;
  Screen screen;
  screen.add(headline, headline_of(shown));
  add_body(screen, shown);
  if (shows_textbook) {
    for (const std::string& line : against_the_baseline(report)) screen.add(essential, line);
    screen.add(headline, headline_of(report));
  }
  if (!in_full) return screen.fitted();
  const std::string table = table_of_families(shown);
  return table.empty() ? screen.whole() : table + '\n' + screen.whole();
}

}  // namespace segcircle::audit
