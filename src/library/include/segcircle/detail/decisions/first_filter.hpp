// The first stage: the margin in doubles, with no branch, beside a bound on its error. The symbols
// and the steps are those of "The first filter" in docs/error-analysis.md.
#pragma once

#include "segcircle/detail/arithmetic/fenced.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"
#include "segcircle/detail/formulas/inputs.hpp"

namespace segcircle::detail {

// The L keeps a constant whole under -fsingle-precision-constant.
inline constexpr double relative_bound = 0x1p-46;     // Step 5: the roundings.
inline constexpr double underflow_bound = 0x1p-500L;  // Step 6: what underflow can lose.
inline constexpr double size_limit = 0x1p500L;        // Step 1: below it nothing overflows.

SEGCIRCLE_INLINE Fenced dot(FencedPair a, FencedPair b) noexcept {
  const FencedPair terms = a * b;
  return Fenced(terms.x()) + Fenced(terms.y());
}

struct AsFenced {
#ifndef SEGCIRCLE_FUSED_FILTER
  // Pairs save a few operations, but fusing saves more.
  SEGCIRCLE_INLINE FencedPair operator()(double x, double y) const noexcept { return {x, y}; }
#endif
  SEGCIRCLE_INLINE Fenced operator()(double input) const noexcept { return Fenced(input); }
};

/// Every verdict is a function of these.
template <class Number>
struct Terms {
  Number r, N, L, p;
};

template <class Line>
SEGCIRCLE_INLINE auto terms_of(const Line& line) noexcept {
  return Terms<decltype(line.r)>{line.r, dot(line.a, line.a), dot(line.d, line.d),
                                 dot(line.a, line.d)};
}

/// A margin, positive for overlap, that is within `bound` of the true one if `scale` + L is below
/// `size_limit`.
template <class Number>
struct Filtered {
  Number value, bound;
  Number scale;  ///< R + N.
};

/// 2a − b.
template <class Number>
SEGCIRCLE_INLINE Number twice_less(const Number& a, const Number& b) noexcept {
  return a + a - b;
}

/// S = (R − N)·L + q·(2p − q), which is L·(r² − D²).
template <class Number>
SEGCIRCLE_INLINE Filtered<Number> filter_path(const Terms<Number>& terms, bool has_end) noexcept {
  const auto& [r, N, L, p] = terms;
  const Number ahead = greater(p, Number(0));
  const Number q = has_end ? lesser(ahead, L) : ahead;
  const Number scale = multiply_add(r, r, N);
  return {multiply_add(multiply_subtract(r, r, N), L, q * twice_less(p, q)),
          multiply_add(scale, L * Number(relative_bound), Number(underflow_bound)), scale};
}

/// R − N, which is S for L = 1 and q = 0, so the same bound holds.
template <class Number>
SEGCIRCLE_INLINE Filtered<Number> filter_point(const Number& r, const Number& N) noexcept {
  const Number scale = multiply_add(r, r, N);
  return {multiply_subtract(r, r, N),
          multiply_add(scale, Number(relative_bound), Number(underflow_bound)), scale};
}

template <class Vector, class Number>
SEGCIRCLE_INLINE auto filter_terms(const Shot<Vector, Number>& in) noexcept {
  return terms_of(line_of(in));
}

/// A sweep's d may cancel. Taken as a − b, that only moves the segment's ends by an ulp each.
template <class Vector, class Number>
SEGCIRCLE_INLINE auto filter_terms(const Sweep<Vector, Number>& in) noexcept {
  Vector a = in.a();
  return terms_of(Line{a, a - in.b(), in.r()});
}

/// One comparison refuses overflow, NaN, infinities and a negative radius.
SEGCIRCLE_INLINE bool is_in_range(Fenced size, Word radii) noexcept {
  return (bits_of(size.value()) | (radii & sign_bit)) < bits_of(size_limit) && has_full_precision();
}

/// What the first filter makes of a margin. It never finds a tie.
struct Guess {
  bool is_certain;
  bool is_negative;
};

template <class Inputs>
SEGCIRCLE_INLINE Guess guess_of(const Filtered<Fenced>& margin, Fenced size,
                                const Inputs& in) noexcept {
  const Word value = bits_of(margin.value.value());
  Word radii = bits_of(in.radius.value());
  if constexpr (has_two_radii<Inputs>) radii |= bits_of(in.target_radius.value());
  return {is_in_range(size, radii) && (value & ~sign_bit) > bits_of(margin.bound.value()),
          (value & sign_bit) != 0};
}

// These take fenced inputs, valid or not.

template <class Inputs>
SEGCIRCLE_INLINE Guess guess_path(const Inputs& in, const Terms<Fenced>& terms) noexcept {
  Filtered<Fenced> margin = filter_path(terms, in.has_end());
  return guess_of(margin, margin.scale + terms.L, in);
}

template <class Inputs>
SEGCIRCLE_INLINE Guess guess_path(const Inputs& in) noexcept {
  return guess_path(in, filter_terms(in));
}

template <class Inputs>
SEGCIRCLE_INLINE Guess guess_start(const Inputs& in) noexcept {
  auto a = in.a();
  Filtered<Fenced> margin = filter_point(in.r(), dot(a, a));
  return guess_of(margin, margin.scale, in);
}

/// The start's margin in x, and the end's in y. |b| is at most |a| + |d|, so the path's size test
/// serves both.
template <class Inputs>
SEGCIRCLE_INLINE Filtered<FencedPair> filter_ends(const Inputs& in,
                                                  const Terms<Fenced>& terms) noexcept {
  auto b = in.has_end() ? in.b() : in.a();
  return filter_point(FencedPair(terms.r.value()), FencedPair(terms.N.value(), dot(b, b).value()));
}

}  // namespace segcircle::detail
