// The stages' numbers, against the reference's.
#include <gtest/gtest.h>

#include <cfloat>

#include "cases/dice.hpp"
#include "exact/fraction.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"
#include "segcircle/detail/arithmetic/interval.hpp"

namespace segcircle::test {
namespace {

using detail::exact_of;
using detail::Interval;
using detail::Sign;
using reference::Fraction;

/// Often all ones or a single bit, and at nearby exponents, so that carries run far.
double awkward_number(cases::Dice& dice) {
  const int reach = dice.one_in(4) ? 1022 : 70;
  const double significand =
      dice.one_in(2) ? dice.real(1, 2) : 1 + dice.whole(0, 1) * (1 - 0x1p-52);
  const double sign = dice.one_in(16) ? 0 : dice.sign();
  return sign * std::ldexp(significand, dice.between(-reach - 52, reach));
}

bool encloses(const Interval& interval, const Fraction& value) {
  if (interval.middle == 0 && interval.error == 0) return value.sign() == 0;
  const Fraction middle(interval.middle, 1, interval.exponent);
  const Fraction error(interval.error, 1, interval.exponent);
  return !(value < middle - error) && !(middle + error < value);
}

template <class Convert>
auto polynomial(const std::array<double, 6>& x, Convert number) {
  const auto left = (number(x[0]) - number(x[1])) * (number(x[2]) + number(x[3]));
  const auto right = number(x[4]) * number(x[5]);
  return (left + right) * (left - right) - left * left;
}

TEST(Arithmetic, IntervalsEncloseAndExactNumbersEqualTheTrueValue) {
  cases::Dice dice(1);
  for (int i = 0; i < 50'000; ++i) {
    std::array<double, 6> x{};
    for (double& number : x) number = awkward_number(dice);
    const Fraction truth = polynomial(x, [](double value) { return Fraction(value); });
    ASSERT_TRUE(
        encloses(polynomial(x, [](double value) { return detail::interval_of(value); }), truth))
        << "round " << i;

    // The polynomial is −right², after every other bit has cancelled.
    const auto value = polynomial(x, [](double number) { return exact_of(number); });
    const auto right = exact_of(x[4]) * exact_of(x[5]);
    ASSERT_EQ(sign_of(value), truth.sign() == 0 ? Sign::zero : Sign::negative) << "round " << i;
    ASSERT_EQ(sign_of(value + right * right), Sign::zero) << "round " << i;
  }
}

TEST(Arithmetic, AnIntervalThatReachesZeroHasNoSign) {
  constexpr std::int64_t half = std::int64_t{1} << 61;
  EXPECT_EQ(sign_of(Interval{half, half, 0}), Sign::undecided);
  EXPECT_EQ(sign_of(Interval{-half - 1, half, 0}), Sign::negative);
}

TEST(Arithmetic, ExactNumbersHoldEveryBitFromLargestToLeast) {
  const auto large = exact_of(DBL_MAX);
  const auto least = exact_of(DBL_TRUE_MIN);
  const auto wide = large + large + least;
  const auto square = wide * wide;
  const auto lower = (wide - least) * (wide + least);
  const auto tiny = least * least;
  EXPECT_EQ(sign_of(square * square - lower * square), Sign::positive);
  EXPECT_EQ(sign_of(square * square - lower * square - tiny * square), Sign::zero);
}

}  // namespace
}  // namespace segcircle::test
