// Rounds (α + β√γ) / δ exactly: see "Exact rounding" in docs/error-analysis.md.
#pragma once

#include <algorithm>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"
#include "segcircle/detail/arithmetic/roots.hpp"

namespace segcircle::detail {

/// (α + β√γ) / δ with δ > 0, where α has at most this degree in the inputs. A few such types hold
/// the numbers of every formula, so that few functions round and compare them all.
template <int Degree>
struct ExactValue {
  using Numerator = Exact<Degree * double_bits + 64>;
  using RootTerm = Radical<Exact<2 * Degree * double_bits + 128>>;
  using Denominator = Exact<(Degree - 1) * double_bits + 64>;

  Numerator alpha;
  RootTerm root;
  Denominator delta;
};

/// The least bit pattern of a magnitude that `is_below` the value no more, searched outward from
/// `guess`. A poor guess costs only time.
template <class IsBelow>
Word first_not_below(const Rough& guess, IsBelow is_below) noexcept {
  constexpr auto infinity = static_cast<std::int64_t>(infinity_bits);
  const std::int64_t shift = std::clamp(guess.exponent, -1500, 1500) * (std::int64_t{1} << 52);
  const auto start = static_cast<std::int64_t>(bits_of(guess.significand));
  std::int64_t probe = shift > infinity - start ? infinity : start + shift;
  std::int64_t below = -1;
  std::int64_t above = infinity;
  for (std::int64_t step = 1; above - below > 1; step += smaller(step, infinity - step)) {
    probe = std::clamp(probe, below + 1, above - 1);
    const bool go_up = is_below(static_cast<Word>(probe));
    (go_up ? below : above) = probe;
    const std::int64_t stride = smaller(step, (above - below) / 2);
    probe += go_up ? stride : -stride;
  }
  return static_cast<Word>(above);
}

/// Of a quotient whose denominator is positive. `excess_over(z)` is the sign of the quotient less
/// z. A tie goes to the even double.
template <class ExcessOver>
double nearest_double(const Measure& numerator, const Measure& denominator,
                      ExcessOver excess_over) noexcept {
  if (numerator.sign == Sign::zero) return 0;
  const bool negative = numerator.sign == Sign::negative;
  const Word magnitude = first_not_below(numerator.size / denominator.size, [&](Word bits) {
    const Parts below = parts_of_bits(bits);
    const Sign beyond =
        excess_over(exact_of(Parts{negative, 2 * below.significand + 1, below.exponent - 1}));
    return beyond == Sign::zero ? bits % 2 == 1 : beyond == numerator.sign;
  });
  return from_bits(magnitude | (negative && magnitude != 0 ? sign_bit : 0));
}

template <int Degree>
SEGCIRCLE_NOINLINE double nearest_double(const ExactValue<Degree>& value) noexcept {
  return nearest_double(measure(value.alpha, value.root), measure(value.delta), [&](const auto& z) {
    return sign_of_sum(value.alpha - z * value.delta, value.root);
  });
}

/// The sign of a − b, though their roots differ: see "Ordering hits" in docs/error-analysis.md.
template <int Degree>
SEGCIRCLE_NOINLINE Sign compare(const ExactValue<Degree>& a, const ExactValue<Degree>& b) noexcept {
  const auto scaled = [](Sign sign, const auto& root, const auto& factor) {
    return Radical<decltype(root.square * square(factor))>{sign, root.square * square(factor)};
  };
  return measure(a.alpha * b.delta - b.alpha * a.delta, scaled(a.root.sign, a.root, b.delta),
                 scaled(opposite(b.root.sign), b.root, a.delta))
      .sign;
}

}  // namespace segcircle::detail
