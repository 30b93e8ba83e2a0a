#include "advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "audit/judging/gate.hpp"

namespace segcircle::audit {
namespace {

constexpr std::array<cases::Range, 3> worlds{{{1e-60, 1e60}, {1e-6, 1e6}, {1e-3, 1e4}}};

/// The tolerance of one digit that covers a fixed slop, if that is small enough to be meant; else
/// 0.
double tolerance_for(const Report& report) {
  const double slop = report.evidence.slop();
  if (slop == 0 || slop > 0.02) return 0;
  const double unit = std::pow(10, std::floor(std::log10(slop)));
  return std::stod(fmt::format("{:.1g}", std::ceil(slop * 1.2 / unit) * unit));
}

/// The allowances under which `report` passes, if they are only for rounding and for `tolerance`.
std::optional<std::string> allowances_for(const Report& report, double tolerance) {
  const Counts totals = report.totals();
  if (totals.breakdowns() > 0 || !report.objections.empty()) return {};
  if (report.gates_numbers && totals.wrong_numbers > 0) return {};
  double ulps = 1;
  for (const FamilyResult& family : report.families) {
    if (family.counts.gross_disallowed > 0 &&
        (tolerance == 0 || family.widest_gross_length > tolerance))
      return {};
    ulps = std::max(ulps, std::ceil(std::min(family.worst_gap_ulps(), gross_ulps)));
  }
  std::string flags =
      fmt::format("--allow-ulps {}", std::max(ulps, report.options.allow_ulps.value_or(0)));
  if (totals.gross_disallowed > 0) flags += fmt::format(" --tolerance {}", tolerance);
  return flags;
}

/// The same for the widest usual range that has any.
std::optional<std::string> in_some_range(const Report& report, double tolerance, Engine& engine,
                                         const Progress& progress) {
  const double largest = report.options.precision == Precision::f32 ? 1e38 : HUGE_VAL;
  const cases::Range given = report.options.range.value_or(cases::Range{0, largest});
  for (const cases::Range& world : worlds) {
    Options options = report.options;
    const cases::Range range{std::max(world.min, given.min), std::min(world.max, given.max)};
    options.range = range;
    if (range == given || 100 * range.min > range.max || world.max > largest) continue;
    if (report.examples.has_gross_fault_in(options.world(), tolerance)) continue;
    const std::string flag = fmt::format("--range {}:{}", range.min, range.max);
    Report tried = judge_cases(
        *generated_cases(options), &engine, options,
        [&](const std::string& doing) { progress(fmt::format("trying {}, {}", flag, doing)); });
    if (tried.totals().cases == 0) continue;
    decide(tried, std::nullopt);
    if (const auto flags = allowances_for(tried, tolerance)) return flag + ' ' + *flags;
    if (tried.totals().breakdowns() > 0) break;
  }
  return {};
}

}  // namespace

std::optional<std::string> advice_on_ends(const Report& report, Engine* engine,
                                          const Progress& progress) {
  if (report.options.geometry != Geometry::room) return {};
  const Counts totals = report.totals();
  if (totals.with_numbers == 0)
    return "No reply has end_x and end_y, so leaks, sinking and snags were not looked for.";
  if (engine == nullptr || !report.options.file.empty() || !report.baseline.empty() ||
      totals.breakdowns() > 0 || totals.sunk + totals.snags <= totals.leaks)
    return {};
  const auto wrong_ends_with = [&](cases::Response response, std::optional<double> tolerance) {
    Options options = report.options;
    std::tie(options.count, options.response, options.tolerance) =
        std::tuple(std::min<std::uint64_t>(options.count, 20), response, tolerance);
    return judge_cases(*generated_cases(options), engine, options, progress).totals().wrong_numbers;
  };
  const cases::Response response = report.options.response;
  const std::uint64_t now = wrong_ends_with(response, report.options.tolerance);
  const auto other =
      response == cases::Response::slide ? cases::Response::bounce : cases::Response::slide;
  if (10 * wrong_ends_with(other, report.options.tolerance) < now)
    return fmt::format("Try --response {}: nearly all the wrong ends are right for it.",
                       name_of(other));
  if (report.options.tolerance) return {};
  for (const double tolerance : {1e-4, 0.02}) {
    if (10 * wrong_ends_with(response, tolerance) < now)
      return fmt::format(
          "Try --tolerance {}, or twice your skin: nearly all the wrong ends are within it.",
          tolerance);
  }
  return {};
}

std::string way_to_pass(const Report& report, Engine* engine, const Progress& progress) {
  const Counts totals = report.totals();
  if (report.passed() || !report.objections.empty() || totals.breakdowns() > totals.errors)
    return {};
  const double tolerance = tolerance_for(report);
  std::optional<std::string> flags = allowances_for(report, tolerance);
  if (!flags && report.options.file.empty())
    flags = in_some_range(report, tolerance, *engine, progress);
  if (flags) return "It would pass with " + *flags;
  return "To gate only on what gets worse, keep --json FILE, and pass it as "
         "--baseline FILE.";
}

}  // namespace segcircle::audit
