// Exact numbers (α + β√γ) / δ. They are what a formula gives in exact arithmetic, if it takes one
// root and divides only by polynomials.
#pragma once

#include <type_traits>

#include "segcircle/detail/arithmetic/exact.hpp"
#include "segcircle/detail/arithmetic/rounding.hpp"

namespace segcircle::detail {

// A part that is known at compile time takes no room and no work.
struct Zero {};
struct One {};

template <class A, class B>
inline decltype(auto) times(const A& a, const B& b) noexcept {
  if constexpr (std::is_same_v<A, Zero> || std::is_same_v<B, One>) {
    return a;
  } else if constexpr (std::is_same_v<B, Zero> || std::is_same_v<A, One>) {
    return b;
  } else {
    return a * b;
  }
}

template <class A, class B>
inline decltype(auto) plus(const A& a, const B& b) noexcept {
  if constexpr (std::is_same_v<B, Zero>) {
    return a;
  } else if constexpr (std::is_same_v<A, Zero>) {
    return b;
  } else {
    return a + b;
  }
}

template <class A, class B>
inline decltype(auto) minus(const A& a, const B& b) noexcept {
  if constexpr (std::is_same_v<B, Zero>) {
    return a;
  } else if constexpr (std::is_same_v<A, Zero>) {
    return -b;
  } else {
    return a - b;
  }
}

/// δ is positive. γ is not negative, is shared by all the numbers of a formula, and outlives them.
template <class Alpha, class Beta, class Gamma, class Delta>
struct Surd {
  Alpha alpha;
  Beta beta;
  const Gamma* gamma;
  Delta delta;
};

template <class Alpha, class Beta, class Gamma, class Delta>
Surd(Alpha, Beta, const Gamma*, Delta) -> Surd<Alpha, Beta, Gamma, Delta>;

inline constexpr Zero no_root{};

template <class... Types>
inline const Surd<Types...>& as_surd(const Surd<Types...>& a) noexcept {
  return a;
}

template <int Bits>
inline Surd<const Exact<Bits>&, Zero, Zero, One> as_surd(const Exact<Bits>& a) noexcept {
  return {a, {}, &no_root, {}};
}

/// For an operation on two numbers of which at least one is a surd.
template <class A, class B>
using IfSurds = decltype(as_surd(std::declval<A>()), as_surd(std::declval<B>()), void());

template <class A, class B>
inline auto common_root(const A* a, const B* b) noexcept {
  if constexpr (std::is_same_v<A, Zero>) {
    return b;
  } else {
    return a;
  }
}

// Two `Exact` numbers have more special operators, which are chosen before these.

template <class A, class B, class = IfSurds<A, B>>
inline auto operator+(const A& left, const B& right) noexcept {
  const auto& a = as_surd(left);
  const auto& b = as_surd(right);
  return Surd{plus(times(a.alpha, b.delta), times(b.alpha, a.delta)),
              plus(times(a.beta, b.delta), times(b.beta, a.delta)), common_root(a.gamma, b.gamma),
              times(a.delta, b.delta)};
}

template <class A, class B, class = IfSurds<A, B>>
inline auto operator-(const A& left, const B& right) noexcept {
  const auto& a = as_surd(left);
  const auto& b = as_surd(right);
  return Surd{minus(times(a.alpha, b.delta), times(b.alpha, a.delta)),
              minus(times(a.beta, b.delta), times(b.beta, a.delta)), common_root(a.gamma, b.gamma),
              times(a.delta, b.delta)};
}

template <class A, class B, class = IfSurds<A, B>>
inline auto operator*(const A& left, const B& right) noexcept {
  const auto& a = as_surd(left);
  const auto& b = as_surd(right);
  const auto gamma = common_root(a.gamma, b.gamma);
  return Surd{plus(times(a.alpha, b.alpha), times(times(a.beta, b.beta), *gamma)),
              plus(times(a.alpha, b.beta), times(a.beta, b.alpha)), gamma, times(a.delta, b.delta)};
}

template <class... Types>
inline auto doubled(const Surd<Types...>& a) noexcept {
  return Surd{plus(a.alpha, a.alpha), plus(a.beta, a.beta), a.gamma, a.delta};
}

/// 1 − a.
template <class A, class = IfSurds<A, A>>
inline auto complement(const A& a) noexcept {
  return exact_one() - a;
}

// A formula asks these first, for the sake of the estimate. Exact numbers always can.
template <int Bits>
constexpr bool has_root(const Exact<Bits>& /*a*/) noexcept {
  return true;
}
template <int Bits>
constexpr bool has_reciprocal(const Exact<Bits>& /*a*/) noexcept {
  return true;
}

template <int Bits>
inline auto square_root(const Exact<Bits>& a, bool negative) noexcept {
  return Surd{Zero{}, exact_one(negative), &a, One{}};
}
template <int Bits>
void square_root(Exact<Bits>&& temporary, bool negative) = delete;

/// For a > 0.
template <int Bits>
inline auto reciprocal(const Exact<Bits>& a) noexcept {
  return Surd{One{}, Zero{}, &no_root, a};
}

template <int Bits>
inline const Exact<Bits>& as_exact(const Exact<Bits>& a) noexcept {
  return a;
}
inline Exact<1> as_exact(Zero /*a*/) noexcept { return {}; }
inline Exact<1> as_exact(One /*a*/) noexcept { return exact_one(); }

/// β√γ.
template <class... Types>
inline auto root_term(const Surd<Types...>& a) noexcept {
  auto term = radical(as_exact(a.beta), as_exact(*a.gamma));
  if (sign_of(term.square) == Sign::zero) term.sign = Sign::zero;
  return term;
}

template <int Degree, class A, class = IfSurds<A, A>>
inline ExactValue<Degree> exact_value(const A& number) noexcept {
  const auto& a = as_surd(number);
  const auto term = root_term(a);
  return {as_exact(a.alpha), {term.sign, term.square}, as_exact(a.delta)};
}

/// In the inputs, of an `Exact` polynomial.
template <class Number>
inline constexpr int degree_of = 0;
template <int Bits>
inline constexpr int degree_of<Exact<Bits>> = Bits / double_bits;

/// Most numbers fit the first degree here. Only a capsule's side in space needs the second, and its
/// stack.
template <class A, class = IfSurds<A, A>>
SEGCIRCLE_NOINLINE double nearest_double(const A& number) noexcept {
  using Term = decltype(root_term(as_surd(number)).square);
  using Alpha = std::decay_t<decltype(as_exact(as_surd(number).alpha))>;
  using Delta = std::decay_t<decltype(as_exact(as_surd(number).delta))>;
  constexpr bool is_narrow =
      degree_of<Alpha> <= 7 && degree_of<Term> <= 14 && degree_of<Delta> <= 6;
  constexpr int degree = is_narrow ? 7 : 15;
  return nearest_double(exact_value<degree>(number));
}

}  // namespace segcircle::detail
