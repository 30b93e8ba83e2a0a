// The stages' numbers, against the reference's.
#include <gtest/gtest.h>

#include <cfloat>
#include <span>
#include <tuple>
#include <type_traits>

#include "cases/dice.hpp"
#include "exact/fraction.hpp"
#include "exact/rounding.hpp"
#include "segcircle/detail/arithmetic/bounded.hpp"
#include "segcircle/detail/arithmetic/fixed.hpp"
#include "segcircle/detail/arithmetic/interval.hpp"
#include "segcircle/detail/arithmetic/surd.hpp"
#include "support/float_mode.hpp"

namespace segcircle::test {
namespace {

using detail::exact_of;
using detail::Fixed;
using detail::Interval;
using detail::Sign;
using reference::Fraction;
using reference::Integer;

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

TEST(Arithmetic, ASignMadeFromAnUndecidedOneIsUndecided) {
  EXPECT_EQ(opposite(Sign::undecided), Sign::undecided);
  EXPECT_EQ(product_of(Sign::positive, Sign::undecided), Sign::undecided);
  EXPECT_EQ(product_of(Sign::undecided, Sign::negative), Sign::undecided);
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

// A product stores its zero words at the low end too, which the room at the top must make up for.
TEST(Arithmetic, ExactNumbersHaveRoomAtTheHighestDegree) {
  const auto wide = exact_of(DBL_MAX) + exact_of(DBL_MAX) + exact_of(DBL_TRUE_MIN);
  const auto seventh = square(square(wide)) * square(wide) * wide;
  const auto power = square(seventh);
  EXPECT_LE(2 * static_cast<std::size_t>(seventh.extent.size), power.words.size());
  EXPECT_EQ(sign_of(power - seventh * wide * square(square(wide) * wide)), Sign::zero);
}

Sign sign_from(int sign) { return static_cast<Sign>(sign + 1); }

// A wider or signed number is no narrower or unsigned one. narrowing.cpp shows the same of `Exact`.
static_assert(std::is_same_v<decltype(Fixed<62>() * Fixed<63>() - Fixed<9>()), Fixed<126>>);
static_assert(!std::is_constructible_v<Fixed<62>, decltype(Fixed<62>() + Fixed<62>())>);
static_assert(!std::is_assignable_v<Fixed<62>&, Fixed<63>>);
static_assert(!std::is_constructible_v<Fixed<62, false>, Fixed<62>>);

/// The extremes of the bound, the ends of words, and some others.
std::vector<Integer> awkward_integers(int bits, bool is_signed) {
  cases::Dice dice(1);
  const Integer limit = Integer(1) << bits;
  std::vector<Integer> all{0, 1, limit - 1, limit / 2, limit / 2 + 1};
  for (const int place : {63, 64}) {
    if (place < bits) all.insert(all.end(), {Integer(1) << place, (Integer(1) << place) - 1});
  }
  for (int i = 0; i < 4; ++i) {
    const Integer upper = Integer(dice.bits()) << 64;
    all.emplace_back((upper + dice.bits()) % limit);
  }
  const std::size_t count = all.size();
  for (std::size_t i = 0; is_signed && i < count; ++i) all.emplace_back(-all[i]);
  return all;
}

/// In two's complement.
void write_words(Integer value, std::span<detail::Word> words) {
  if (value < 0) value += Integer(1) << (64 * words.size());
  for (detail::Word& word : words) {
    word = static_cast<detail::Word>(value & ~detail::Word{0});
    value >>= 64;
  }
}

void expect_words(std::span<const detail::Word> words, int bits, bool is_signed, Sign sign,
                  const Integer& truth) {
  std::vector<detail::Word> expected(words.size());
  write_words(truth, expected);
  EXPECT_TRUE(std::ranges::equal(words, expected) && sign == sign_from(truth.sign()) &&
              abs(truth) < Integer(1) << bits && (is_signed || truth >= 0))
      << truth << " in " << bits << " bits";
}

template <int Bits, bool Signed>
[[gnu::noinline]] void expect_fixed(const Fixed<Bits, Signed>& a, const Integer& truth) {
  expect_words(a.words, Bits, Signed, sign_of(a), truth);
}

struct Operands {
  Integer a, b, sum, difference, product;
};

std::vector<Operands> operands_of(const std::vector<Integer>& lefts,
                                  const std::vector<Integer>& rights) {
  std::vector<Operands> all;
  for (const Integer& a : lefts) {
    for (const Integer& b : rights) all.push_back({a, b, a + b, a - b, a * b});
  }
  return all;
}

template <int A, bool S, int B, bool T>
void check_operations(Fixed<A, S> a, Fixed<B, T> b) {
  for (const Operands& truth : operands_of(awkward_integers(A, S), awkward_integers(B, T))) {
    write_words(truth.a, a.words);
    write_words(truth.b, b.words);
    expect_fixed(a + b, truth.sum);
    expect_fixed(a - b, truth.difference);
    expect_fixed(a * b, truth.product);
    if constexpr (A == B && S == T) {
      expect_fixed(-a, -truth.a);
      expect_fixed(square(a), truth.a * truth.a);
    }
  }
}

TEST(Arithmetic, FixedNumbersEqualTheTrueValueAtEachWidthAndSign) {
  const std::tuple<Fixed<31>, Fixed<33, false>, Fixed<63>, Fixed<63, false>, Fixed<64>, Fixed<127>,
                   Fixed<128, false>>
      kinds{};
  const auto with_each = [&](auto a) {
    std::apply([&](auto... b) { (check_operations(a, b), ...); }, kinds);
  };
  std::apply([&](auto... a) { (with_each(a), ...); }, kinds);
}

TEST(Arithmetic, BoundedNumbersHaveTheTrueSignOrNone) {
  const auto formula = [](const std::array<double, 6>& x, auto number) {
    using detail::square;
    const auto inner =
        (number(x[0]) + number(x[1])) * (number(x[2]) - number(x[3])) - square(number(x[4]));
    return square(inner) - square(square(number(x[5])));
  };
  cases::Dice dice(1);
  std::array<int, 4> counts{};
  for (int i = 0; i < 20'000; ++i) {
    // Both differences cancel, by any number of bits, at sizes down to underflow.
    const int exponent = dice.between(-300, detail::bounded_input_bits - 3);
    std::array<double, 6> x{dice.real(1, 2), dice.real(0, 1), dice.real(1, 2), dice.real(0, 1)};
    const double product = (x[0] + x[1]) * (x[2] - x[3]);
    x[4] = std::sqrt(product * (1 - dice.magnitude(-55, -2)));
    x[5] = std::sqrt(std::abs(product - x[4] * x[4]) * (1 + dice.magnitude(-55, -2)));
    for (double& number : x) number = std::ldexp(number, exponent);
    const Sign sign = in_mode(float_modes.at(dice.bits() % float_modes.size()), x, [&](auto in) {
      return sign_of(
          formula(in, [](double value) { return detail::BoundedInput{detail::Fenced(value)}; }));
    });
    const Sign truth = sign_from(formula(x, [](double value) { return Fraction(value); }).sign());
    ASSERT_TRUE(sign == truth || sign == Sign::undecided) << "round " << i;
    ++counts.at(static_cast<std::size_t>(sign));
  }
  EXPECT_GT(counts.at(static_cast<std::size_t>(Sign::negative)), 1000);
  EXPECT_GT(counts.at(static_cast<std::size_t>(Sign::undecided)), 1000);
}

TEST(Arithmetic, SurdsRoundAsTheReferenceDoes) {
  cases::Dice dice(1);
  for (int i = 0; i < 2000; ++i) {
    const double a = awkward_number(dice);
    const double b = awkward_number(dice);
    const double c = std::abs(awkward_number(dice));
    const double d = std::abs(awkward_number(dice)) + DBL_TRUE_MIN;
    const auto radicand = exact_of(c);
    const auto root = square_root(radicand, true);
    const auto x = (exact_of(a) + root) * reciprocal(exact_of(d));
    // With x = (a − √c) / d, this is (1 − x)·2(b + √c).
    const double rounded = nearest_double(complement(x) * doubled(exact_of(b) - root));
    const Fraction factor = Fraction(2) / Fraction(d);
    const Fraction rest = Fraction(d) - Fraction(a);
    ASSERT_EQ(rounded, reference::SquareRoot(Fraction(c))
                           .nearest_double(factor * (rest * Fraction(b) + Fraction(c)),
                                           factor * (rest + Fraction(b))))
        << "round " << i;
  }
}

TEST(Arithmetic, SurdsWithDifferentRootsAreOrderedTiesIncluded) {
  // Each is (α ± √γ) / δ.
  std::vector<std::array<double, 4>> surds;
  for (const double alpha : {-3, -1, 0, 1, 2}) {
    for (const double gamma : {0, 1, 2, 4, 8, 9}) {
      for (const double delta : {1, 2}) {
        surds.insert(surds.end(), {{alpha, -1, gamma, delta}, {alpha, 1, gamma, delta}});
      }
    }
  }
  const auto exactly = [](const std::array<double, 4>& x, const auto& gamma) {
    return exact_value<5>((exact_of(x[0]) + square_root(gamma, x[1] < 0)) *
                          reciprocal(exact_of(x[3])));
  };
  // Numbers this simple are equal if they round alike.
  const auto nearest = [](const std::array<double, 4>& x) {
    return reference::SquareRoot(Fraction(x[2]))
        .nearest_double(Fraction(x[0] / x[3]), Fraction(x[1] / x[3]));
  };
  for (const auto& a : surds) {
    for (const auto& b : surds) {
      const double gap = nearest(a) - nearest(b);
      ASSERT_EQ(compare(exactly(a, exact_of(a[2])), exactly(b, exact_of(b[2]))),
                sign_from(int{gap > 0} - int{gap < 0}))
          << testing::PrintToString(a) << " and " << testing::PrintToString(b);
    }
  }
}

}  // namespace
}  // namespace segcircle::test
