#include "advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gate.hpp"

namespace segcircle::audit {
namespace {

constexpr std::array<cases::Range, 4> worlds{{{1e-60, 1e60}, {1e-8, 1e8}, {1e-3, 1e4}, {0.1, 100}}};

/// The families that no tolerance for rounding would pass.
std::vector<std::string> broken_families(const Report& report) {
  std::vector<std::string> names;
  for (const auto& family : report.families) {
    if (family.counts.gross + family.counts.breakdowns() > 0) names.push_back(family.name);
  }
  return names;
}

/// Looking for those again, in each range, would take too long.
bool crashes_or_hangs(const Report& report) {
  const Counts totals = report.totals();
  return totals.breakdowns() > totals.errors;
}

/// Whether an audit without the `skipped` families would still have cases, and enough verdicts.
bool shows_something(const Report& report, const std::vector<std::string>& skipped) {
  std::vector<FamilyResult> rest = report.families;
  std::erase_if(rest,
                [&](const auto& family) { return std::ranges::count(skipped, family.name) > 0; });
  return why_nothing_is_shown(rest).empty();
}

/// The audit in the widest range that leaves the fewest families broken.
Report in_best_range(const Report& report, Engine& engine, const Progress& progress) {
  Report best = report;
  const double largest = report.options.precision == Precision::f32 ? 1e38 : HUGE_VAL;
  const cases::Range given = report.options.range.value_or(cases::Range{0, largest});
  for (const cases::Range& world : worlds) {
    if (broken_families(best).empty()) break;
    Options options = report.options;
    const cases::Range range{std::max(world.min, given.min), std::min(world.max, given.max)};
    if (range == given || 100 * range.min > range.max) continue;
    if (options.precision == Precision::f32 && world.max > largest) continue;
    options.range = range;
    options.grades_numbers = false;
    Report tried = judge_cases(
        *generated_cases(options), &engine, options, [&](std::string_view, std::uint64_t done) {
          progress(fmt::format("trying --range {}:{}", range.min, range.max), done);
        });
    if (crashes_or_hangs(tried)) break;
    if (!shows_something(tried, {})) continue;
    if (broken_families(tried).size() < broken_families(best).size()) best = std::move(tried);
  }
  return best;
}

std::string flags_for(const Report& report, const std::vector<std::string>& skipped) {
  double worst = 1;
  for (const FamilyResult& family : report.families) {
    if (std::ranges::count(skipped, family.name) == 0)
      worst = std::max(worst, family.worst_gap_ulps);
  }
  const std::optional<cases::Range>& range = report.options.range;
  return fmt::format(
      "{}--allow-ulps {}{}{}", range ? fmt::format("--range {}:{} ", range->min, range->max) : "",
      std::ceil(worst), skipped.empty() ? "" : " --skip-family ", fmt::join(skipped, ","));
}

}  // namespace

std::vector<std::string> ways_to_pass(const Report& report, Engine* engine,
                                      const Progress& progress) {
  if (report.passed() || !report.objections.empty() || crashes_or_hangs(report)) return {};
  const bool is_generated = report.options.file.empty();
  const Report best = is_generated ? in_best_range(report, *engine, progress) : report;
  const std::vector<std::string> broken = broken_families(best);
  if (broken.empty()) return {"It would pass with " + flags_for(best, {})};

  std::vector<std::string> ways;
  if (best.totals().errors == 0) {
    ways.push_back("Hiding its gross faults, it would pass with " + flags_for(best, {}));
  }
  if (is_generated && shows_something(best, broken)) {
    ways.push_back("Without the faulty families, it would pass with " + flags_for(best, broken));
  }
  return ways;
}

}  // namespace segcircle::audit
