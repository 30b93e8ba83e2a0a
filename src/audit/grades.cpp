#include "grades.hpp"

#include <algorithm>
#include <cmath>

#include "judge.hpp"
#include "reference_answer.hpp"

namespace segcircle::audit {
namespace {

std::string_view column_name(const ReturnedNumber& number) {
  return io::all_columns()[number.column].name;
}

/// Whether the engine takes a start inside a solid disk for the hit, which is as good as the way
/// out.
bool reports_the_start(const Case& c, const Reply& reply, const Options& options) {
  if (options.convention == Convention::outline) return false;
  bool gives_first = false;
  for (const ReturnedNumber& number : reply.numbers) {
    const std::string_view name = column_name(number);
    if (name == "first_t") return number.value == 0;
    if (name != "first_x" && name != "first_y") continue;
    if (cases::rounded(number.value, options.precision) != c[name == "first_x" ? 0 : 1])
      return false;
    gives_first = true;
  }
  return gives_first;
}

double error_in_ulps(double got, double expected, bool is_normal, Precision precision) {
  if (got == expected) return 0;
  if (!std::isfinite(got) || !std::isfinite(expected)) return HUGE_VAL;
  const double ulp = cases::ulp_of(is_normal ? 1 : expected, precision);
  return std::abs(got / ulp - expected / ulp);
}

}  // namespace

std::uint64_t Grade::exact() const { return errors.contains(0) ? errors.at(0) : 0; }

double Grade::median_ulps() const {
  std::uint64_t seen = 0;
  for (const auto& [bound, count] : errors) {
    seen += count;
    if (2 * seen >= graded) return std::min(bound, worst.ulps);
  }
  return 0;
}

void Grades::observe(const std::string& id, const Case& c, const Reply& reply,
                     const Options& options) {
  if (ungraded_.empty() && !reply.ungraded.empty()) ungraded_ = id + ", " + reply.ungraded;
  if (reply.numbers.empty()) return;
  io::Parts parts;
  for (const ReturnedNumber& number : reply.numbers)
    parts |= io::all_columns()[number.column].needs;
  io::Answer answer = with_path(c, options, [&](const auto& path, const Circle& circle) {
    return io::answer_of<Twin>(path, circle, parts);
  });
  const bool is_at_start =
      answer.relation.start == Side::inside && reports_the_start(c, reply, options);
  if (is_at_start) answer.first = {0, {c[0], c[1], 0}, {NAN, NAN, NAN}, {NAN, NAN, NAN}, true};

  for (const ReturnedNumber& number : reply.numbers) {
    const io::Value value = io::all_columns()[number.column].value_of(answer);
    const double* exact = std::get_if<double>(&value);
    if (exact == nullptr || std::isnan(*exact)) continue;
    const double expected = cases::rounded(*exact, options.precision);
    const double got = cases::rounded(number.value, options.precision);
    const double ulps =
        error_in_ulps(got, expected, column_name(number).starts_with("normal"), options.precision);
    Grade& grade = columns_[number.column];
    ++grade.graded;
    ++grade.errors[ulps == 0 ? 0 : std::max(1.0, std::exp2(std::ceil(std::log2(ulps))))];
    if (ulps > grade.worst.ulps) grade.worst = {ulps, id, c, got, expected};
  }
}

void Grades::merge(const Grades& later) {
  if (ungraded_.empty()) ungraded_ = later.ungraded_;
  for (const auto& [column, theirs] : later.columns_) {
    Grade& grade = columns_[column];
    grade.graded += theirs.graded;
    for (const auto& [bound, count] : theirs.errors) grade.errors[bound] += count;
    if (theirs.worst.ulps > grade.worst.ulps) grade.worst = theirs.worst;
  }
}

}  // namespace segcircle::audit
