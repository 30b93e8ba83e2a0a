// Whether the numbers of a reply are right.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "audit/running/engine.hpp"
#include "fault.hpp"

namespace segcircle::audit {

struct GradedNumber {
  const answers::Column* column;
  double got, expected;
  double error_ulps;        ///< In ulps of the exact value, or of 1 for a normal.
  fast_reference::Gap gap;  ///< Infinite if only the exact value is finite.
};

struct NumbersVerdict {
  std::vector<GradedNumber> graded{};  ///< Those for which there is an exact value.
  std::optional<Fault> fault{};        ///< Of the worst, if it is wrong.
};

/// Whether the gap is over `--allow-number-ulps`, or else 16 ulps, and over any `--tolerance`.
bool is_wrong_number(const fast_reference::Gap& gap, const Options& options);

/// In ulps of `expected`, or of 1 for a normal.
double error_in_ulps(double got, double expected, bool is_normal, Precision precision);

inline Fault wrong_number(const fast_reference::Gap& gap, const WrongNumber& number) {
  return {Kind::wrong_number, gap, gap.ulps > gross_ulps ? Severity::gross : Severity::rounding,
          number};
}

inline const Fault unreadable_numbers =
    wrong_number({HUGE_VAL, HUGE_VAL, HUGE_VAL}, {.slip = Slip::unreadable});

/// For a reply whose verdict is right. An end in a room is judged whatever the verdict.
NumbersVerdict judge_numbers(const Case& c, const Reply& reply, const Options& options);

}  // namespace segcircle::audit
