// Runs a formula in two stages. The estimate is fast, and leaves what it cannot round *unknown*,
// which is to say not finite. The exact stage fills in just those.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>

#include "segcircle/detail/arithmetic/coordinates.hpp"
#include "segcircle/detail/arithmetic/surd.hpp"
#include "segcircle/detail/arithmetic/twofold.hpp"
#include "segcircle/detail/decisions/validity.hpp"
#include "segcircle/detail/formulas/remembered.hpp"

namespace segcircle::detail {

/// Of a struct of doubles.
template <class Numbers>
SEGCIRCLE_INLINE bool any_unknown(const Numbers& numbers) noexcept {
  std::array<double, sizeof(Numbers) / sizeof(double)> all{};
  std::memcpy(all.data(), &numbers, sizeof numbers);
  bool any = false;
  for (const double number : all) any |= !is_finite(number);
  return any;
}

struct AllAxes {
  template <class Vector>
  SEGCIRCLE_INLINE Vector&& operator()(Vector&& vector) const noexcept {
    return std::forward<Vector>(vector);
  }

  template <class... Points>
  SEGCIRCLE_INLINE static bool needs(const Points&... /*results*/) noexcept {
    return true;
  }
};

struct OneAxis {
  int index;

  template <class Vector>
  SEGCIRCLE_INLINE auto& operator()(Vector&& vector) const noexcept {
    using Type = std::decay_t<Vector>;
    if constexpr (is_triple<Type>) {
      return index == 2 ? vector.z : (*this)(vector.xy);
    } else if constexpr (dimension_of<Type> == 3) {
      return index == 2 ? vector.z : (index == 1 ? vector.y : vector.x);
    } else {
      return index == 1 ? vector.y : vector.x;
    }
  }

  template <class... Points>
  [[nodiscard]] SEGCIRCLE_INLINE bool needs(const Points&... results) const noexcept {
    return (!is_finite((*this)(results)) || ...);
  }
};

/// Rounds twofold numbers.
struct Estimating {
  static constexpr bool takes_every_number = true;

  FencedPair total;  ///< Unknown if any result is.

  template <class Vector>
  SEGCIRCLE_INLINE static std::array<AllAxes, 1> axes(const Vector& /*any*/) noexcept {
    return {};
  }

  template <class Cpu, int K>
  SEGCIRCLE_INLINE void operator()(double& out, const Twofold<Cpu, K>& a) noexcept {
    out = counted(rounded(a)).x();
  }

  template <class Point, class Cpu, int K>
  SEGCIRCLE_INLINE void operator()(Point& out, const Twofold<Cpu, K>& a) noexcept {
    // As one store, since the caller's load of both would stall on two.
    const FencedPair lanes = counted(rounded(a));
    std::memcpy(static_cast<void*>(&out), &lanes, sizeof lanes);
  }

  template <class Point, class Plane, class Number>
  SEGCIRCLE_INLINE void operator()(Point& out, const Triple<Plane, Number>& a) noexcept {
    (*this)(out, a.xy);
    (*this)(out.z, a.z);
  }

  /// √a, for a that is not negative.
  template <class Number>
  SEGCIRCLE_INLINE void root(double& out, const Number& a) noexcept {
    if (has_root(a)) return (*this)(out, square_root(a, false));
    out = counted(FencedPair(from_bits(is_zero(a.size.x()) ? 0 : infinity_bits))).x();
  }

  SEGCIRCLE_INLINE FencedPair counted(FencedPair result) noexcept {
    total = total + result;
    return result;
  }
};

/// Rounds exact numbers, where the result is still unknown.
struct Completing {
  static constexpr bool takes_every_number = true;

  template <class Vector>
  SEGCIRCLE_INLINE static auto axes(const Vector& /*any*/) noexcept {
    if constexpr (is_triple<Vector>) {
      return std::array<OneAxis, 3>{{{0}, {1}, {2}}};
    } else {
      return std::array<OneAxis, 2>{{{0}, {1}}};
    }
  }

  template <class Number>
  SEGCIRCLE_INLINE void operator()(double& out, const Number& a) const noexcept {
    if (!is_finite(out)) out = nearest_double(a);
  }

  /// √(α / δ), which is √(α·δ) / δ.
  template <class Number>
  void root(double& out, const Number& number) const noexcept {
    if (is_finite(out)) return;
    const auto& a = as_surd(number);
    const auto& delta = as_exact(a.delta);
    if (sign_of(delta) == Sign::zero) {
      out = from_bits(sign_of(a.alpha) == Sign::zero ? 0 : infinity_bits);
      return;
    }
    out = nearest_double(ExactValue<7>{{}, {sign_of(a.alpha), a.alpha * delta}, delta});
  }
};

/// A time or a clearance, before it is rounded. `compare` orders two of them.
using Unrounded = ExactValue<5>;

/// Keeps the first number of a formula as it is.
struct Keeping {
  static constexpr bool takes_every_number = false;

  std::optional<Unrounded> value;

  template <class Number>
  void operator()(double& /*out*/, const Number& a) noexcept {
    value.emplace(exact_value<5>(a));
  }
};

/// Gathers the bits of each input that is below 2⁻⁸⁰.
struct TinyInputs {
  FencedPair bits;

  SEGCIRCLE_INLINE bool operator()(double x, double y) noexcept {
    bits = bits | absolute(FencedPair(x, y)).where_below(FencedPair(0x1p-80));
    return true;
  }
  SEGCIRCLE_INLINE bool operator()(double input) noexcept { return (*this)(input, 0); }
};

/// Whether each input is zero, or from 2⁻⁸⁰ to below 2⁸⁰. Then no twofold number overflows, and
/// none loses to underflow.
template <class Query>
SEGCIRCLE_INLINE bool can_estimate(const Query& query) noexcept {
  TinyInputs tiny;
  query.in(tiny);
  return SEGCIRCLE_LIKELY(bits_of((tiny.bits | swapped(tiny.bits)).x()) == 0) &&
         SEGCIRCLE_LIKELY(bits_of(scale_of(query).x()) < bits_of(0x1p80)) &&
         SEGCIRCLE_LIKELY(rounds_to_nearest());
}

enum class Known { nothing, part, all };

template <class Cpu, class Formula, class Query, class Result>
SEGCIRCLE_INLINE Known estimate_with(Formula formula, const Query& query, Result& out) noexcept {
  Estimating round;
  using Arithmetic = std::conditional_t<Formula::is_of_high_degree, Guarded<Cpu>, Cpu>;
  if (!formula(remembered(query.in(AsTwofold<Arithmetic>())), out, round)) return Known::nothing;
  return is_finite((round.total + swapped(round.total)).x()) ? Known::all : Known::part;
}

template <class Formula, class Query, class Result>
SEGCIRCLE_NOINLINE Known estimate_unfused(Formula formula, const Query& query,
                                          Result& out) noexcept {
  return estimate_with<Unfused>(formula, query, out);
}

#ifdef SEGCIRCLE_MAY_HAVE_FMA
template <class Formula, class Query, class Result>
SEGCIRCLE_FMA_TARGET Known estimate_fused(Formula formula, const Query& query,
                                          Result& out) noexcept {
  return estimate_with<Fused>(formula, query, out);
}
#endif

/// Returns whether every number is known. One that is not wanted is left as it was, or unknown.
template <class Formula, class Query, class Result>
SEGCIRCLE_INLINE bool estimate(Formula formula, const Query& query, Result& out) noexcept {
  Known known = Known::nothing;
  if (SEGCIRCLE_LIKELY(can_estimate(query))) {
#ifdef SEGCIRCLE_MAY_HAVE_FMA
    known =
        cpu_has_fma() ? estimate_fused(formula, query, out) : estimate_unfused(formula, query, out);
#else
    known = estimate_unfused(formula, query, out);
#endif
  }
  if (known == Known::nothing) std::memset(&out, 0xff, sizeof out);
  return SEGCIRCLE_LIKELY(known == Known::all);
}

/// For input that is finite.
template <class Formula, class Query, class Result>
SEGCIRCLE_NOINLINE void complete(Formula formula, const Query& query, Result& out) noexcept {
  Completing round;
  formula(query.in(AsExact()), out, round);
}

template <class Formula, class Query, class Result>
SEGCIRCLE_INLINE void construct(Formula formula, const Query& query, Result& out) noexcept {
  if (!estimate(formula, query, out)) complete(formula, query, out);
}

template <class Result, class Formula, class Query>
SEGCIRCLE_INLINE Result construct(Formula formula, const Query& query) noexcept {
  Result out{};
  construct(formula, query, out);
  return out;
}

/// The first number of the formula's `Result`, exactly.
template <class Result, class Formula, class Query>
SEGCIRCLE_NOINLINE Unrounded unrounded(Formula formula, const Query& query) noexcept {
  Result out{};
  Keeping keep;
  formula(query.in(AsExact()), out, keep);
  return keep.value.value_or(Unrounded{});
}

/// Whether a sum of these two, in doubles, is rounded to nearest, with an error that can be found.
SEGCIRCLE_INLINE bool can_add(double a, double b) noexcept {
  struct Operands {
    double a, b;
    SEGCIRCLE_INLINE void in(TinyInputs& visit) const noexcept { visit(a, b); }
    SEGCIRCLE_INLINE void in(LargestMagnitude& visit) const noexcept { visit(a, b); }
  };
  return can_estimate(Operands{a, b});
}

/// a − b, rounded to nearest in any mode. Both are finite.
inline double rounded_difference(double a, double b) noexcept {
  if (SEGCIRCLE_LIKELY(can_add(a, b))) return as_result((Fenced(a) - Fenced(b)).value());
  return nearest_double(exact_of(a) - exact_of(b));
}

/// The least double that is at least a + b. Both are finite.
inline double sum_rounded_up(double a, double b) noexcept {
  const double sum = rounded_difference(a, negated(b));
  if (!is_finite(sum)) return is_negative(sum) ? from_bits(bits_of(sum) - 1) : sum;
  const bool falls_short =
      can_add(a, b) ? rank_of(sum_error(FencedPair(a), FencedPair(b), FencedPair(sum)).x()) > 0
                    : sign_of(exact_of(a) + exact_of(b) - exact_of(sum)) == Sign::positive;
  if (!falls_short) return sum;
  return from_bits(is_negative(sum) ? bits_of(sum) - 1 : bits_of(sum) + 1);
}

inline double sum_rounded_down(double a, double b) noexcept {
  return negated(sum_rounded_up(negated(a), negated(b)));
}

/// The mover's own motion.
template <class Query>
PointOf<Query> rounded_direction(const Query& query) noexcept {
  if (query.form == Form::ray_along) return as_result(query.aim);
  return each_axis<PointOf<Query>>(rounded_difference, query.aim, query.start);
}

}  // namespace segcircle::detail
