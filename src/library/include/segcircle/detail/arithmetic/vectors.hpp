// Vectors of any kind of number. A result's type may be wider than its operands'.
#pragma once

#include "segcircle/detail/arithmetic/compiler.hpp"

namespace segcircle::detail {

// A kind of number may have its own, better, version of these four.

template <class Number>
SEGCIRCLE_INLINE auto square(const Number& a) noexcept {
  return a * a;
}

template <class Number>
SEGCIRCLE_INLINE auto doubled(const Number& a) noexcept {
  return a + a;
}

template <class A, class B, class C>
SEGCIRCLE_INLINE auto multiply_add(const A& a, const B& b, const C& c) noexcept {
  return a * b + c;
}

template <class A, class B, class C>
SEGCIRCLE_INLINE auto multiply_subtract(const A& a, const B& b, const C& c) noexcept {
  return a * b - c;
}

/// A vector of the plane. `FencedPair` and `Twofold` are two more, which keep x and y in one
/// register.
template <class Number>
struct Pair {
  Number x, y;
};

template <class Number>
Pair(Number, Number) -> Pair<Number>;

template <class A, class B>
SEGCIRCLE_INLINE auto operator+(const Pair<A>& a, const Pair<B>& b) noexcept {
  return Pair{a.x + b.x, a.y + b.y};
}

template <class A, class B>
SEGCIRCLE_INLINE auto operator-(const Pair<A>& a, const Pair<B>& b) noexcept {
  return Pair{a.x - b.x, a.y - b.y};
}

template <class Scalar, class A>
SEGCIRCLE_INLINE auto operator*(const Scalar& k, const Pair<A>& a) noexcept {
  return Pair{k * a.x, k * a.y};
}

template <class A, class B>
SEGCIRCLE_INLINE auto dot(const Pair<A>& a, const Pair<B>& b) noexcept {
  return multiply_add(a.x, b.x, a.y * b.y);
}

template <class A>
SEGCIRCLE_INLINE auto squared_length(const Pair<A>& a) noexcept {
  return square(a.x) + square(a.y);
}

template <class A, class B>
SEGCIRCLE_INLINE auto cross(const Pair<A>& a, const Pair<B>& b) noexcept {
  return a.x * b.y - a.y * b.x;
}

template <class A>
SEGCIRCLE_INLINE Pair<A> turned_left(const Pair<A>& a) noexcept {
  return {-a.y, a.x};
}

/// |a × b|², in the plane.
template <class A, class B>
SEGCIRCLE_INLINE auto squared_cross(const A& a, const B& b) noexcept {
  return square(cross(a, b));
}

/// A vector of space: any vector of the plane, and a height.
template <class Plane, class Number>
struct Triple {
  Plane xy;
  Number z;
};

template <class Plane, class Number>
Triple(Plane, Number) -> Triple<Plane, Number>;

template <class Vector>
inline constexpr bool is_triple = false;
template <class Plane, class Number>
inline constexpr bool is_triple<Triple<Plane, Number>> = true;

template <class P, class A, class Q, class B>
SEGCIRCLE_INLINE auto operator+(const Triple<P, A>& a, const Triple<Q, B>& b) noexcept {
  return Triple{a.xy + b.xy, a.z + b.z};
}

template <class P, class A, class Q, class B>
SEGCIRCLE_INLINE auto operator-(const Triple<P, A>& a, const Triple<Q, B>& b) noexcept {
  return Triple{a.xy - b.xy, a.z - b.z};
}

template <class Scalar, class P, class A>
SEGCIRCLE_INLINE auto operator*(const Scalar& k, const Triple<P, A>& a) noexcept {
  return Triple{k * a.xy, k * a.z};
}

template <class P, class A, class Q, class B>
SEGCIRCLE_INLINE auto dot(const Triple<P, A>& a, const Triple<Q, B>& b) noexcept {
  return multiply_add(a.z, b.z, dot(a.xy, b.xy));
}

template <class P, class A>
SEGCIRCLE_INLINE auto squared_length(const Triple<P, A>& a) noexcept {
  return square(a.z) + squared_length(a.xy);
}

/// The cross product's z is the plane's. Its x and y are those of the last term, turned.
template <class P, class A, class Q, class B>
SEGCIRCLE_INLINE auto squared_cross(const Triple<P, A>& a, const Triple<Q, B>& b) noexcept {
  return squared_cross(a.xy, b.xy) + squared_length(b.z * a.xy - a.z * b.xy);
}

/// The x and y of a cross product in space.
template <class A, class B>
SEGCIRCLE_INLINE auto cross_in_xy(const Triple<Pair<A>, A>& a,
                                  const Triple<Pair<B>, B>& b) noexcept {
  return Pair{a.xy.y * b.z - a.z * b.xy.y, a.z * b.xy.x - a.xy.x * b.z};
}
template <class P, class A, class Q, class B>
SEGCIRCLE_INLINE auto cross_in_xy(const Triple<P, A>& a, const Triple<Q, B>& b) noexcept {
  return turned_left(a.z * b.xy - b.z * a.xy);
}

template <class P, class A, class Q, class B>
SEGCIRCLE_INLINE auto cross(const Triple<P, A>& a, const Triple<Q, B>& b) noexcept {
  return Triple{cross_in_xy(a, b), cross(a.xy, b.xy)};
}

// In the plane a cross product is one number: the z of a vector that stands upright. These two take
// it as that vector, so that one formula serves both dimensions.

template <class A, class B>
SEGCIRCLE_INLINE auto dot_of_crosses(const A& a, const B& b) noexcept {
  if constexpr (is_triple<A>) {
    return dot(a, b);
  } else {
    return a * b;
  }
}

/// |a × `upright`|².
template <class A, class B>
SEGCIRCLE_INLINE auto squared_cross_of_cross(const A& a, const B& upright) noexcept {
  if constexpr (is_triple<A>) {
    return squared_cross(a, upright);
  } else {
    return squared_length(a) * square(upright);
  }
}

}  // namespace segcircle::detail
