#include "wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "audit/judging/ends.hpp"
#include "io/text.hpp"
#include "replay.hpp"

namespace segcircle::audit {
namespace {

using io::counted;

/// A family that is named for its size, in quarters of the format's exponent limit.
struct SizedFamily {
  std::string_view name, otherwise;
  int quarters;
};

constexpr auto sized_families = std::to_array<SizedFamily>({
    {"fourth_powers_overflow", "top_of_range", 1},
    {"squares_overflow", "top_of_range_2", 2},
    {"sums_overflow", "top_of_range_3", 4},
    {"fourth_powers_underflow", "bottom_of_range", -1},
    {"squares_underflow", "bottom_of_range_2", -2},
    {"subnormal", "bottom_of_range_3", -4},
});

std::string measured(double size, std::string_view one, std::string_view many) {
  const std::string number = fmt::format("{:.3g}", size);
  return fmt::format("{} {}", number, number == "1" ? one : many);
}

std::string gap_text(const fast_reference::Gap& gap, Geometry geometry) {
  if (gap.length == 0 && gap.ulps == 0)
    return gap.radii == 0 ? "an exact tie" : "a gap too small for a double";
  std::vector<std::string> units;
  if (std::isfinite(gap.radii) && !cases::has_arc(geometry))
    units.push_back(measured(gap.radii, "radius", "radii"));
  if (std::isfinite(gap.ulps)) units.push_back(measured(gap.ulps, "ulp", "ulps"));
  if (!std::isfinite(gap.length)) return "a gap too large for a double";
  return fmt::format("gap {:.3g}{}", gap.length,
                     units.empty() ? "" : fmt::format(" ({})", fmt::join(units, ", ")));
}

/// For faults of no known cause.
std::string_view heading_for(const Fault& fault) {
  const bool is_gross = fault.severity == Severity::gross;
  switch (fault.kind) {
    case Kind::crashed: return "The engine crashes";
    case Kind::timed_out: return "The engine hangs";
    case Kind::error: return "The engine gives errors";
    case Kind::wrong_number: return is_gross ? "Grossly wrong numbers" : "Numbers off by rounding";
    default: break;
  }
  if (is_gross) return fault.kind == Kind::false_hit ? "Gross false hits" : "Gross false misses";
  return fault.severity == Severity::rounding
             ? "Rounding at near-ties"
             : "Rounding, where the radius is zero, or too small for its coordinates";
}

}  // namespace

std::string setting_of(const Report& report) {
  const Options& options = report.options;
  std::string text = counted(report.totals().cases, "case") + " (";
  if (options.geometry != Geometry::circle)
    text += fmt::format("{}, ", cases::name_of(options.geometry));
  const bool is_room = options.geometry == Geometry::room;
  text += fmt::format("{}, {}", is_room ? name_of(options.response) : name_of(options.convention),
                      name_of(options.precision));
  if (options.file.empty()) text += fmt::format(", seed {}", options.seed);
  if (options.range) text += fmt::format(", range {}:{}", options.range->min, options.range->max);
  if (options.radii)
    text += fmt::format(", radius {:g}:{:g}", options.radii->min, options.radii->max);
  if (options.allow_ulps)
    text += fmt::format(", {} allowed", measured(*options.allow_ulps, "ulp", "ulps"));
  if (options.tolerance) text += fmt::format(", tolerance {}", *options.tolerance);
  if (!report.baseline.empty()) text += ", against " + io::printable(report.baseline);
  text += ')';
  if (const std::uint64_t count = report.totals().wrong_numbers; count > 0)
    text += fmt::format("; wrong {} in {}", is_room ? "ends" : "numbers", count);
  std::vector<std::string> skipped;
  for (const FamilyResult& family : report.families) {
    if (2 * family.counts.skipped > family.counts.cases)
      skipped.push_back(shown_name(family.name, report));
  }
  if (!skipped.empty()) text += "; mostly skipped: " + skipped.front();
  if (skipped.size() > 1) text += fmt::format(" and {} more", skipped.size() - 1);
  return text;
}

std::vector<Tally> tallies_of(const Report& report) {
  const Counts totals = report.totals();
  std::vector<Tally> tallies{
      {totals.gross, "gross",
       fmt::format("over {} ulps out: {}, {}", gross_ulps,
                   counted(totals.gross_false_hit, "false hit"),
                   counted(totals.gross - totals.gross_false_hit, "false miss", "false misses"))},
      {totals.below_resolution, "below resolution", "a few ulps out, but half the radius or more"},
      {totals.rounding, "rounding", fmt::format("within {} ulps", gross_ulps)}};
  const double limit = report.options.allow_number_ulps.value_or(gross_ulps);
  const std::uint64_t numbers = totals.wrong_numbers - totals.leaks - totals.sunk - totals.snags;
  for (const Tally& tally : std::initializer_list<Tally>{
           {totals.wrong - totals.disallowed, "allowed",
            fmt::format("of those, {} gross", totals.gross - totals.gross_disallowed)},
           {totals.leaks, totals.leaks == 1 ? "leak" : "leaks", "the mover ends outside the room"},
           {totals.sunk, "sunk", "it ends overlapping a wall"},
           {totals.snags, totals.snags == 1 ? "snag" : "snags", "it ends short of the right end"},
           {numbers, numbers == 1 ? "wrong number" : "wrong numbers",
            fmt::format("over {} out, of {} with numbers", measured(limit, "ulp", "ulps"),
                        counted(totals.with_numbers, "reply", "replies"))},
           {totals.crashed, "crashed", "each when asked alone"},
           {totals.timed_out, "timed out", "each when asked alone"},
           {totals.errors, totals.errors == 1 ? "error" : "errors",
            "reported by the engine, or lines that are no reply"},
           {totals.unrepeated, totals.unrepeated == 1 ? "failed run" : "failed runs",
            "whose cases all passed in smaller runs"},
           {totals.abandoned, "not judged", "given up after too many failures"},
           {totals.skipped, "skipped", "by the engine"}}) {
    if (tally.count > 0) tallies.push_back(tally);
  }
  return tallies;
}

std::string shown_name(const std::string& family, const Report& report) {
  const Options& options = report.options;
  if (options.radii && options.radii->min > 0) {
    if (family == "zero_radius" || family == "zero_radii") return "least_radius";
    if (family == "thin") return "thinnest";
  }
  const auto sized = std::ranges::find(sized_families, family, &SizedFamily::name);
  const auto result = std::ranges::find(report.families, family, &FamilyResult::name);
  if (sized == sized_families.end() || result == report.families.end() ||
      (!options.range && !options.radii))
    return family;
  const int exponent = sized->quarters * (cases::exponent_limit_of(options.precision) / 4);
  const bool is_true = sized->quarters > 0 ? result->sizes.min >= std::ldexp(1, exponent - 1)
                                           : result->sizes.max <= std::ldexp(1, exponent + 2);
  return is_true ? family : std::string(sized->otherwise);
}

std::vector<std::string> against_the_baseline(const Report& report) {
  if (report.baseline.empty()) return {};
  if (report.passed()) {
    const Counts totals = report.totals();
    return {
        totals.wrong + totals.wrong_numbers + totals.breakdowns() == 0
            ? "It passes: nothing is wrong, so nothing is worse than in the baseline."
            : "It passes because nothing is worse than in the baseline. The known faults remain."};
  }
  std::vector<std::string> lines;
  for (const FamilyResult& family : report.families) {
    if (family.objections.empty()) continue;
    lines.push_back(fmt::format("Worse in {}: {}.", shown_name(family.name, report),
                                fmt::join(family.objections, "; ")));
  }
  return lines;
}

std::vector<std::string> remarks_on(const Report& report) {
  std::vector<std::string> remarks = report.notes;
  const auto unrepeated = std::ranges::find_if(
      report.families, [](const FamilyResult& family) { return family.counts.unrepeated > 0; });
  if (unrepeated != report.families.end()) {
    remarks.push_back(
        fmt::format("A run failed that no one case repeats ({}). The engine may keep state, stop "
                    "reading early, or need a longer --timeout.",
                    unrepeated->unrepeated_text));
  }
  return remarks;
}

std::string warning_on_numbers(const Report& report) {
  const Counts totals = report.totals();
  if (report.gates_numbers || totals.wrong_numbers == 0) return {};
  return fmt::format(
      "Numbers are grossly wrong in {} of {}, and the status leaves them out. To gate on them, {}.",
      totals.wrong_numbers, counted(totals.with_numbers, "reply", "replies"),
      report.options.ignores_numbers ? "drop --ignore-numbers" : "record a new baseline");
}

std::string account_of(const Finding& finding) {
  const Fault& fault = finding.example.fault;
  std::string faults = counted(finding.count, "gross fault");
  if (fault.kind == Kind::wrong_number)
    faults = counted(finding.count, "reply", "replies") + " with wrong numbers";
  if (const std::string_view end = fault.end_name(); !end.empty())
    faults = counted(finding.count, end == "sunk" ? "sunk end" : std::string(end));
  return faults + ' ' + finding.cause.condition;
}

std::string title_of(const Finding& finding) {
  if (!finding.cause.name.empty())
    return fmt::format("Likely cause, {}: {}.", finding.cause.name, account_of(finding));
  return fmt::format("{}: {}.", heading_for(finding.example.fault), counted(finding.count, "case"));
}

std::string kind_of(const Fault& fault) {
  std::string text(fault.end_name().empty() ? name_of(fault.kind) : fault.end_name());
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::string account_of(const Fault& fault) {
  if (fault.is_breakdown()) return kind_of(fault);
  std::string severity(name_of(fault.severity));
  std::ranges::replace(severity, '_', ' ');
  return kind_of(fault) + ", " + severity;
}

std::string detail_of(const Failure& failure, Precision precision) {
  const Fault& fault = failure.fault;
  if (fault.is_breakdown()) return failure.reply.text;
  if (fault.is_wrong_verdict()) return gap_text(fault.gap, failure.shrunk.geometry());
  const auto& [column, got, expected, slip] = fault.number;
  if (column == nullptr)
    return failure.reply.ungraded.empty() ? "an end needs both x and y" : failure.reply.ungraded;
  if (const auto end = column->needs.ends ? end_in(failure.reply, *column) : std::nullopt) {
    const auto text = [&](double each) {
      return number_text(cases::rounded(each, precision), precision);
    };
    return fmt::format(
        "it ends at {} {}{}", text(end->x), text(end->y),
        slip == Slip::not_finite ? "" : "; " + gap_text(fault.gap, failure.shrunk.geometry()));
  }
  if (std::isnan(expected)) return fmt::format("{} is {}", column->name, got);
  return fmt::format(
      "{} is {}, not {}{}", column->name, number_text(got, precision),
      number_text(expected, precision),
      std::isfinite(got) ? "; " + gap_text(fault.gap, failure.shrunk.geometry()) : "");
}

std::string ulps_text(double ulps) {
  if (!std::isfinite(ulps)) return "not finite";
  return fmt::format(ulps >= 100 && ulps < 1e5 ? fmt::runtime("{:.0f}") : fmt::runtime("{:.2g}"),
                     ulps);
}

}  // namespace segcircle::audit
