// The proofs assume that the loops over words are exact. Here the library's own loops run on a word
// of three bits, for every pair of operands of up to three words.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "segcircle/detail/arithmetic/fixed.hpp"
#include "segcircle/detail/arithmetic/long_numbers.hpp"

namespace segcircle::detail {
namespace {

using Integer = std::int64_t;

constexpr int most_words = 3;

Word word_of(Integer value, std::size_t place) {
  return static_cast<int>(value >> (word_bits * place));
}

template <int Bits, bool Signed>
Fixed<Bits, Signed> fixed_of(Integer value) {
  Fixed<Bits, Signed> number{};
  for (std::size_t i = 0; i < number.size; ++i) number.words.at(i) = word_of(value, i);
  return number;
}

/// Whether it has this value and its sign, within the bounds of its type.
template <int Bits, bool Signed>
bool is(const Fixed<Bits, Signed>& number, Integer value) {
  const Sign sign = value == 0 ? Sign::zero : Sign::positive;
  return std::abs(value) < Integer{1} << Bits && (Signed || value >= 0) &&
         number.words == fixed_of<Bits, Signed>(value).words &&
         sign_of(number) == (value < 0 ? Sign::negative : sign);
}

/// A type of `Fixed`.
struct Width {
  int bits;
  bool is_signed;

  [[nodiscard]] Integer greatest() const { return (Integer{1} << bits) - 1; }
  [[nodiscard]] Integer least() const { return is_signed ? -greatest() : 0; }
};

/// Every width that takes up to three words, signed and not.
constexpr int widths = 2 * (most_words * word_bits - 1);
constexpr Width width_at(int index) { return {index / 2 + 1, index % 2 == 0}; }

template <int Pair>
bool are_results_exact(Integer x, Integer y) {
  constexpr Width left = width_at(Pair / widths), right = width_at(Pair % widths);
  const auto a = fixed_of<left.bits, left.is_signed>(x);
  const auto b = fixed_of<right.bits, right.is_signed>(y);
  return is(a + b, x + y) && is(a - b, x - y) && is(a * b, x * y) && is(-a, -x) &&
         is(square(a), x * x);
}

template <int... Pairs>
auto checks_of(std::integer_sequence<int, Pairs...> /*pairs*/) {
  return std::array{&are_results_exact<Pairs>...};
}

TEST(NarrowWords, EveryFixedOperationIsExactAndFitsItsType) {
  int pair = 0;
  for (const auto check : checks_of(std::make_integer_sequence<int, widths * widths>())) {
    const Width left = width_at(pair / widths), right = width_at(pair % widths);
    ++pair;
    for (Integer x = left.least(); x <= left.greatest(); ++x) {
      for (Integer y = right.least(); y <= right.greatest(); ++y) {
        ASSERT_TRUE(check(x, y)) << x << " in " << left.bits << " bits, and " << y << " in "
                                 << right.bits;
      }
    }
  }
}

/// The farthest that one number lies above another: far enough to leave a gap between their words.
constexpr int highest_place = most_words + 1;

struct Long {
  Extent extent;
  std::array<Word, highest_place + most_words + 2> words;

  /// Each word that is not in use holds this, so that a stray read or write shows.
  static constexpr int filler = 5;

  Long() { words.fill(filler); }

  [[nodiscard]] Word word(int i) const { return words.at(static_cast<std::size_t>(i)); }

  [[nodiscard]] Integer value() const {
    Integer sum = 0;
    for (int i = extent.size; i-- > 0;) sum = sum * word_base + word(i).value();
    return (extent.negative ? -sum : sum) * (Integer{1} << (word_bits * extent.low));
  }

  /// Whether it has this value, with a top word that is not zero, and wrote only `room` words.
  [[nodiscard]] bool is(Integer expected, int room) const {
    return value() == expected && (extent.size == 0 || word(extent.size - 1) != 0) &&
           std::all_of(words.begin() + room, words.end(),
                       [](Word unused) { return unused == filler; });
  }
};

/// With a zero of each sign, and with zeros at the low end, which a product may have.
std::vector<Long> every_long_number(int low) {
  std::vector<Long> numbers;
  for (Integer size = 0; size < Integer{1} << (most_words * word_bits); ++size) {
    Long number;
    number.extent.low = low;
    for (std::size_t i = 0; size >> (word_bits * i) != 0; ++i) {
      number.words.at(i) = word_of(size, i);
      ++number.extent.size;
    }
    for (const bool negative : {false, true}) {
      number.extent.negative = negative;
      numbers.push_back(number);
    }
  }
  return numbers;
}

template <class Operation>
Long result_of(Operation operation, const Long& a, const Long& b) {
  Long result;
  result.extent =
      operation(a.extent, a.words.data(), b.extent, b.words.data(), result.words.data());
  return result;
}

bool are_results_exact(const Long& a, const Long& b) {
  const int span =
      std::max(a.extent.high(), b.extent.high()) - std::min(a.extent.low, b.extent.low);
  return result_of(long_sum, a, b).is(a.value() + b.value(), span + 1) &&
         result_of(long_product, a, b).is(a.value() * b.value(), a.extent.size + b.extent.size);
}

TEST(NarrowWords, EveryLongCopySumAndProductIsExactAndKeepsToItsRoom) {
  const std::vector<Long> lowest = every_long_number(0);
  for (int low = 0; low <= highest_place; ++low) {
    for (const Long& a : every_long_number(low)) {
      Long copy;
      copy.extent = copy_words(a.extent, a.words.data(), copy.words.data());
      ASSERT_TRUE(copy.is(a.value(), a.extent.size)) << a.value();
      for (const Long& b : lowest) {
        ASSERT_TRUE(are_results_exact(a, b) && are_results_exact(b, a))
            << a.value() << " from place " << low << ", and " << b.value();
      }
    }
  }
}

}  // namespace
}  // namespace segcircle::detail
