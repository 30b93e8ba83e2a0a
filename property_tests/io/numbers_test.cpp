#include "io/numbers.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <cfloat>
#include <cmath>

#include "cases/dice.hpp"
#include "io/text.hpp"

namespace segcircle::io {
namespace {

TEST(NumberText, DecimalAndHexadecimalReadWithEitherSign) {
  EXPECT_EQ(read_number("+1.5"), 1.5);
  EXPECT_EQ(read_number("-.5"), -0.5);
  EXPECT_EQ(read_number("5."), 5);
  EXPECT_EQ(read_number("1E+03"), 1000);
  EXPECT_EQ(read_number("-0x1.8p1"), -3);
  EXPECT_EQ(read_number("+0XfF"), 255);
}

TEST(NumberText, OtherTextIsRefused) {
  for (const char* text : {"", "-", "+-1", "--1", "++1", "1e", "1 2", "0x", "0x-1", "0xinf", "1f",
                           ".", "0x1p", "0x0x1"}) {
    EXPECT_EQ(read_number(text), std::nullopt) << text;
  }
}

TEST(NumberText, SubnormalsRoundToNearest) {
  EXPECT_EQ(read_number("5e-324"), DBL_TRUE_MIN);
  EXPECT_EQ(read_number("2.4703282292062328e-324"), DBL_TRUE_MIN);
  EXPECT_EQ(read_number("2.4703282292062327e-324"), 0);
  EXPECT_EQ(read_number("1e-99999999999999999999"), 0);
  EXPECT_EQ(read_number("0x1p-1075"), 0);
  EXPECT_EQ(read_number("0x1.00000000000001p-1075"), DBL_TRUE_MIN);
  EXPECT_EQ(read_number("0x1.8p-1074"), 2 * DBL_TRUE_MIN);
}

TEST(NumberText, HexadecimalTextWithExtraBitsRoundsOnce) {
  cases::Dice dice(1);
  for (int i = 0; i < 100'000; ++i) {
    const int dropped = dice.between(1, 62);
    const std::uint64_t half = std::uint64_t{1} << (dropped - 1);
    const std::uint64_t kept = dice.bits() >> std::max(dropped + 1, 11);
    const std::uint64_t tail = (half + dice.between(0U, 2U) - 1) % (2 * half);
    const bool rounds_up = tail > half || (tail == half && kept % 2 == 1);
    const std::string text = fmt::format("0x{:x}p-{}", kept * 2 * half + tail, 1074 + dropped);
    ASSERT_EQ(read_number(text), std::bit_cast<double>(kept + (rounds_up ? 1 : 0))) << text;
  }
}

TEST(NumberText, AFloatLiteralIsWhatTheCompilerMakesOfIt) {
  const auto value_of = [](const char* text) { return read_number(plain_number(text)); };
  EXPECT_EQ(value_of("0.1f"), 0.1F);
  EXPECT_EQ(value_of("−1e-45F"), -FLT_TRUE_MIN);
  // By way of a double, this would round to 1.
  EXPECT_EQ(value_of("1.00000005960464477539063f"), 1 + FLT_EPSILON);
  EXPECT_EQ(value_of("0x1f"), 31);
  EXPECT_EQ(value_of("1e39f"), INFINITY);
  for (const char* text : {"f", "1ff", "inff", "1,5f"})
    EXPECT_EQ(value_of(text), std::nullopt) << text;
}

TEST(NumberText, AnInputSaysWhyItIsBad) {
  EXPECT_EQ(read_input("1.7976931348623158e308").value, DBL_MAX);
  EXPECT_EQ(read_input("1.7976931348623159e308").objection, "is too large for a double");
  EXPECT_EQ(read_input("-0x1p1024").objection, "is too large for a double");
  EXPECT_EQ(read_input("-inf").objection, "is not finite");
  EXPECT_EQ(read_input("NaN").objection, "is not a number");
  EXPECT_EQ(read_input("-5e-324", true).objection, "is a negative radius");
  EXPECT_EQ(read_input("-0", true).objection, "");
}

TEST(NumberText, PrintedTextIsShortAndReadsBack) {
  EXPECT_EQ(number_text(0.3), "0.3");
  EXPECT_EQ(number_text(0.1 + 0.2), "0.30000000000000004");
  cases::Dice dice(1);
  for (int i = 0; i < 100'000; ++i) {
    const double number = dice.magnitude(-1074, 1023);
    ASSERT_EQ(read_number(number_text(number)), number);
    ASSERT_EQ(read_number(fmt::format("{:a}", -number)), -number);
  }
}

TEST(Printable, LeavesNothingThatATerminalObeysOrXmlForbids) {
  EXPECT_EQ(printable("a\x1b[2J\n\u009bé\uffff\xff"), "a [2J  é \ufffd");
  EXPECT_EQ(printable("abcdef", 3), "abc...");
}

}  // namespace
}  // namespace segcircle::io
