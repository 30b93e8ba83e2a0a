// The formulas of "Where it hits" in docs/derivation.md, in twofold numbers.
#pragma once

#include "numbers.hpp"
#include "twofold.hpp"

namespace segcircle::detail {

template <class Cpu>
struct EstimatedLine {
  FencedVector start, end, center;
  Twofold<Cpu, 1> a, d;

  SEGCIRCLE_INLINE explicit EstimatedLine(const Query& query) noexcept
      : start(query.inputs[0], query.inputs[1]),
        end(query.inputs[2], query.inputs[3]),
        center(query.inputs[4], query.inputs[5]),
        a(difference<Cpu>(center, start)),
        d(difference<Cpu>(end, query.is_ray ? both(0) : start)) {}
};

SEGCIRCLE_INLINE Point as_point(const Vector& vector) noexcept { return {vector.x, vector.y}; }

/// `round` takes a twofold number to a `Vector`. The search for the worst error passes its own.
template <class Cpu, Wanted wanted, class Round>
SEGCIRCLE_INLINE Meeting estimated_meeting(const Query& query, Root root, Round round) noexcept {
  const auto [start, end, center, a, d] = EstimatedLine<Cpu>(query);
  const auto r = exactly<Cpu>(both(query.inputs.back()));
  const auto cc = sharp_square(cross(a, d));
  const auto dd = squared_length(d);
  const auto discriminant = r * r * dd - cc;
  if (!has_root(discriminant)) return unknown_meeting(wanted);

  const auto s = square_root(discriminant, root == Root::entry ? -1 : 1);
  const auto t = (dot(a, d) + s) * reciprocal(dd);
  const auto way = t * d;
  Meeting meeting{round(t).x, as_point(round(exactly<Cpu>(start) + way)), {}, {}, {}};
  if (wanted == Wanted::point) return meeting;

  // d·n is s / r.
  const auto per_radius = reciprocal(r);
  const auto normal = (way - a) * per_radius;
  const auto kick = s * doubled(per_radius) * normal;
  meeting.normal = round(normal);
  meeting.reflected = round(d - kick);
  if (wanted == Wanted::reflection) return meeting;

  meeting.mirrored_end = as_point(round(exactly<Cpu>(end) - (exactly<Cpu>(both(1)) - t) * kick));
  return meeting;
}

/// Whether a scalar is certainly at most zero, and whether it is certainly above.
template <class Number>
SEGCIRCLE_INLINE bool is_at_most_zero(const Number& a) noexcept {
  return (a.high + (a.low + doubt_of(a))).x() <= 0;
}
template <class Number>
SEGCIRCLE_INLINE bool is_above_zero(const Number& a) noexcept {
  return (a.high + (a.low - doubt_of(a))).x() > 0;
}

template <class Number, class Round>
SEGCIRCLE_INLINE double rounded_root(const Number& square, Round round) noexcept {
  return has_root(square) ? round(square_root(square, 1)).x : known_if(is_zero(square.size.x()), 0);
}

template <class Cpu, class Round>
SEGCIRCLE_INLINE Nearest estimated_nearest(const Query& query, Round round) noexcept {
  const auto [start, end, center, a, d] = EstimatedLine<Cpu>(query);
  const auto p = dot(a, d);
  if (is_at_most_zero(p)) {
    return {0, as_result(Point{start.x(), start.y()}), rounded_root(dot(a, a), round)};
  }
  if (!is_above_zero(p)) return unknown_nearest();
  if (!query.is_ray) {
    const auto back = difference<Cpu>(end, center);
    const auto short_of_end = dot(back, d);
    if (is_at_most_zero(short_of_end)) {
      return {1, as_result(Point{end.x(), end.y()}), rounded_root(dot(back, back), round)};
    }
    if (!is_above_zero(short_of_end)) return unknown_nearest();
  }
  const auto per_dd = reciprocal(squared_length(d));
  const auto t = p * per_dd;
  return {round(t).x, as_point(round(exactly<Cpu>(start) + t * d)),
          rounded_root(sharp_square(cross(a, d)) * per_dd, round)};
}

/// Whether each operation is rounded once, to nearest, to 53 bits.
SEGCIRCLE_INLINE bool rounds_to_nearest() noexcept {
  const FencedVector sums = both(1) + FencedVector(0x1p-53L + 0x1p-105L, 0x1p-60);
  return bits_of(sums.x()) == bits_of(1.0) + 1 && bits_of(sums.y()) == bits_of(1.0);
}

/// Zero, or from 2⁻⁸⁰ to 2⁸⁰. Then no twofold number overflows, and none loses to underflow.
SEGCIRCLE_INLINE bool is_moderate(double input) noexcept {
  const std::uint64_t magnitude = magnitude_bits(input);
  return magnitude - bits_of(0x1p-80) <= bits_of(0x1p80) - bits_of(0x1p-80) || magnitude == 0;
}

SEGCIRCLE_INLINE bool can_estimate(const Query& query) noexcept {
  for (const double input : query.inputs) {
    if (!is_moderate(input)) return false;
  }
  return rounds_to_nearest();
}

}  // namespace segcircle::detail
