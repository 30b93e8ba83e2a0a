#include "numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "answers/asking.hpp"
#include "arc_numbers.hpp"
#include "ends.hpp"
#include "gauge.hpp"
#include "io/numbers.hpp"

namespace segcircle::audit {
namespace {

using answers::Measure;

bool is_first(const answers::Column& column, Measure measure) {
  return column.needs.first && column.measure == measure;
}

std::optional<double> first_t_of(const Reply& reply) {
  for (const auto& [column, value] : reply.numbers) {
    if (is_first(*column, Measure::time)) return value;
  }
  return std::nullopt;
}

/// Whether the engine takes the start for the hit, which inside a solid disk is as good as the way
/// out.
bool reports_the_start(const Case& c, const Reply& reply, const Options& options) {
  if (options.convention == Convention::outline || cases::is_impact(c.geometry())) return false;
  if (const std::optional<double> t = first_t_of(reply)) return *t == 0;
  bool gives_first = false;
  for (const auto& [column, value] : reply.numbers) {
    if (!is_first(*column, Measure::place)) continue;
    if (cases::rounded(value, options.precision) != c[column->axis]) return false;
    gives_first = true;
  }
  return gives_first;
}

/// Whether it is the exact value, cut short as `%f` or `%g` would.
bool has_few_digits(const GradedNumber& number, Precision precision) {
  const auto reads_as_got = [&](const std::string& text) {
    return cases::rounded(io::read_number(text).value_or(NAN), precision) == number.got;
  };
  for (int digits = 3; digits < 16; ++digits) {
    if (reads_as_got(fmt::format("{:.{}f}", number.expected, digits)) ||
        reads_as_got(fmt::format("{:.{}g}", number.expected, digits)))
      return true;
  }
  return false;
}

/// The library's numbers are the reference's, at a thousandth of the cost.
answers::Answer exact_answer(const Case& c, const Reply& reply, const Options& options) {
  answers::Parts parts;
  for (const ReturnedNumber& number : reply.numbers) parts |= number.column->needs;
  answers::Answer answer = answers::library_answer(c, parts);
  if (answer.relation.start == Side::inside && reports_the_start(c, reply, options)) {
    const space::Point start = cases::point_at<InSpace>(cases::in_space(c), 0);
    answer.first = {0, start, start, {NAN, NAN, NAN}, {NAN, NAN, NAN}, false, true};
  }
  return answer;
}

class Examination {
 public:
  Examination(const Case& c, const Reply& reply, const Options& options)
      : c_(c),
        options_(options),
        exact_(exact_answer(c, reply, options)),
        gauge_(c, exact_, first_t_of(reply), options),
        is_at_start_(reports_the_start(c, reply, options)) {
    for (const auto& [column, value] : reply.numbers) {
      const io::Value truth = column->value_of(exact_);
      const double* exact = std::get_if<double>(&truth);
      if (exact == nullptr || std::isnan(*exact)) {
        // From a start inside, a hit may have no one right number. It must still be a number.
        if (options.edition >= 2 && column->needs.first && !std::isfinite(value))
          graded.push_back({column, value, NAN, HUGE_VAL, {HUGE_VAL, HUGE_VAL, HUGE_VAL}});
        continue;
      }
      GradedNumber number{column,
                          cases::rounded(value, options.precision),
                          cases::rounded(*exact, options.precision),
                          0,
                          {}};
      number.error_ulps = error_in_ulps(number.got, number.expected,
                                        column->measure == Measure::normal, options.precision);
      number.gap = gap_of(number, number.got);
      graded.push_back(number);
    }
  }

  /// The first repair that would put the reply right, or at least a thousand times nearer.
  [[nodiscard]] Slip slip_behind(const GradedNumber& worst) const {
    if (!std::isfinite(worst.got)) return Slip::not_finite;
    const double limit = std::max(gross_ulps, worst.gap.ulps / 1000);
    const answers::Sketch& sketch = gauge_.sketch();
    if (worst.gap.ulps <= gross_ulps) return Slip::unknown;
    if (is_repaired(Measure::normal, -1, limit)) return Slip::flipped_normal;
    for (const double size : {length_of_normal(), cases::reach_of(c_)}) {
      if (is_repaired(Measure::normal, size, limit)) return Slip::long_normal;
    }
    // A tiny number prints as 0 in %f, but so many other slips give 0.
    if (worst.got != 0 && has_few_digits(worst, options_.precision)) return Slip::few_digits;
    const auto span = static_cast<double>(length(sketch.own) / sketch.scale);
    if (is_repaired(Measure::time, span, gross_ulps)) return Slip::t_as_distance;
    const auto fits_the_other_root = [&](const GradedNumber& number) {
      return !number.column->needs.first ||
             gap_of(number, number.got, Gauge::Root::other).ulps <= limit;
    };
    // Near a tangent, any number just past the first root fits the other, unless it is that root.
    const bool are_roots_apart = worst.gap.ulps * worst.gap.radii > 4 * gross_ulps ||
                                 std::abs(worst.gap.length / gauge_.half_chord() - 1) < 0.25;
    if (worst.column->needs.first && are_roots_apart &&
        std::ranges::all_of(graded, fits_the_other_root))
      return Slip::wrong_root;
    // A percentage, milliseconds, or seconds at so many frames a second.
    const double ratio = worst.got / worst.expected;
    const double unit = ratio > 1 ? std::round(ratio) : 1 / std::round(1 / ratio);
    const bool is_round = unit != 1 && std::abs(std::log(unit)) < 7;
    if (is_round && is_repaired(Measure::time, unit, gross_ulps)) return Slip::t_scaled;
    return is_repaired(Measure::time, span, limit) ? Slip::t_as_distance : Slip::unknown;
  }

  std::vector<GradedNumber> graded;

 private:
  [[nodiscard]] fast_reference::Gap gap_of(const GradedNumber& number, double got,
                                           Gauge::Root root = Gauge::Root::first) const {
    const Measure measure = number.column->measure;
    answers::Real gap = HUGE_VALL;
    if (root == Gauge::Root::first && (got == number.expected || !std::isfinite(number.expected)))
      return {};
    if (std::isfinite(got)) gap = gauge_.gap(*number.column, got, number.expected, root);
    if (is_at_start_ && std::isfinite(got) &&
        (measure == Measure::normal || measure == Measure::reflection)) {
      gap = std::min(gap, gauge_.gap_of_the_start());
    }
    return {static_cast<double>(gap), static_cast<double>(gap / options_.ulp_in(c_)),
            gap == 0 ? 0 : static_cast<double>(gap / cases::reach_of(c_))};
  }

  /// Whether all is within `limit`, once each number of that measure is divided by `divisor`.
  [[nodiscard]] bool is_repaired(Measure measure, double divisor, double limit) const {
    return std::ranges::all_of(graded, [&](const GradedNumber& number) {
      return (number.column->measure == measure ? gap_of(number, number.got / divisor) : number.gap)
                 .ulps <= limit;
    });
  }

  [[nodiscard]] double length_of_normal() const {
    double size = 0;
    for (const GradedNumber& number : graded) {
      if (number.column->measure == Measure::normal) size = std::hypot(size, number.got);
    }
    return size;
  }

  const Case& c_;
  const Options& options_;
  answers::Answer exact_;
  Gauge gauge_;
  bool is_at_start_;
};

}  // namespace

double error_in_ulps(double got, double expected, bool is_normal, Precision precision) {
  if (got == expected) return 0;
  if (!std::isfinite(got) || !std::isfinite(expected)) return HUGE_VAL;
  const double ulp = cases::ulp_of(is_normal ? 1 : expected, precision);
  return std::abs(got / ulp - expected / ulp);
}

bool is_wrong_number(const fast_reference::Gap& gap, const Options& options) {
  return gap.ulps > options.allow_number_ulps.value_or(gross_ulps) &&
         (!options.tolerance || gap.length > *options.tolerance);
}

NumbersVerdict judge_numbers(const Case& c, const Reply& reply, const Options& options) {
  NumbersVerdict verdict;
  if (c.geometry() == Geometry::room) {
    verdict = judge_ends(c, reply, options);
  } else if (cases::has_arc(c.geometry())) {
    verdict = judge_numbers_of_arcs(c, reply, options);
  } else if (!reply.numbers.empty()) {
    Examination examination(c, reply, options);
    const auto worst = std::ranges::max_element(
        examination.graded, {}, [](const GradedNumber& number) { return number.gap.ulps; });
    if (worst != examination.graded.end() && is_wrong_number(worst->gap, options)) {
      verdict.fault = wrong_number(worst->gap, {worst->column, worst->got, worst->expected,
                                                examination.slip_behind(*worst)});
    }
    verdict.graded = std::move(examination.graded);
  }
  if (!reply.ungraded.empty() && !verdict.fault) verdict.fault = unreadable_numbers;
  return verdict;
}

}  // namespace segcircle::audit
