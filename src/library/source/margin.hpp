// The one formula of the stages after the filter, for any kind of number.
#pragma once

#include "segcircle/detail/compiler.hpp"
#include "sign.hpp"

namespace segcircle::detail {

template <class Number>
SEGCIRCLE_INLINE auto square(const Number& a) noexcept {
  return a * a;
}

template <class Number>
struct Pair {
  Number x, y;
};

template <class Number>
SEGCIRCLE_INLINE Pair<Number> operator-(const Pair<Number>& a, const Pair<Number>& b) {
  return {a.x - b.x, a.y - b.y};
}

template <class Number>
SEGCIRCLE_INLINE auto dot(const Pair<Number>& a, const Pair<Number>& b) {
  return a.x * b.x + a.y * b.y;
}

template <class Number>
SEGCIRCLE_INLINE auto cross(const Pair<Number>& a, const Pair<Number>& b) {
  return a.x * b.y - a.y * b.x;
}

/// The sign of r² − distance², from whichever is nearest the centre: the start, the end, or the
/// foot of the perpendicular. For a ray, `end` holds the direction.
template <class Number>
SEGCIRCLE_INLINE Sign margin_sign(const Pair<Number>& start, const Pair<Number>& end,
                                  const Pair<Number>& center, const Number& r,
                                  bool is_ray) noexcept {
  const Pair<Number> a = center - start;
  const Pair<Number> d = is_ray ? end : end - start;

  const Sign past_start = sign_of(dot(a, d));
  if (past_start == Sign::undecided) return Sign::undecided;
  if (past_start != Sign::positive) return sign_of(r * r - dot(a, a));

  if (!is_ray) {
    const Pair<Number> b = center - end;
    const Sign past_end = sign_of(dot(b, d));
    if (past_end == Sign::undecided) return Sign::undecided;
    if (past_end != Sign::negative) return sign_of(r * r - dot(b, b));
  }

  return sign_of(r * r * dot(d, d) - square(cross(a, d)));
}

}  // namespace segcircle::detail
